//! How the runner tells the grader what happened.

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::sync::Arc;

use whittle_ir::Symbol;
use whittle_pass::Remark;

/// Where events go. In a file, each is a word and its fields, with a zero byte after each. They are
/// written as they happen, so that the grader learns how far a pass got even if it is killed.
#[derive(Clone)]
pub enum Report {
    Terminal,
    File(Arc<File>),
}

impl Report {
    /// A report that also hears of any panic.
    pub fn file(path: &str) -> Report {
        let file =
            Arc::new(File::options().write(true).open(path).expect("the grader has made it"));
        let report = Report::File(file.clone());
        std::panic::set_hook(Box::new(move |panic| {
            let place = panic.location().map(|place| place.to_string()).unwrap_or_default();
            let payload = panic.payload();
            let message = payload.downcast_ref::<String>().map(String::as_str);
            let message = message.or(payload.downcast_ref::<&str>().copied());
            report.event(&["panic", &place, message.unwrap_or("no message")]);
        }));
        Report::File(file)
    }

    /// The pass starts on this function, or on the whole module. Its time runs from the first event.
    pub fn running(&self, function: Option<Symbol>) {
        self.event(&["running", function.map_or("", |function| function.as_str())]);
    }

    /// The pass left IR that breaks `rule`.
    pub fn malformed(&self, rule: &str, module: &dyn Display) {
        match self {
            Report::Terminal => eprintln!("{module}\nerror: {rule}"),
            Report::File(_) => self.event(&["malformed", rule, &module.to_string()]),
        }
    }

    /// What a stage of the back end has made of the function that it is running on.
    pub fn stage(&self, name: &str, text: &str) {
        self.event(&["stage", name, text]);
    }

    /// Something that the pass in `slot` had to say.
    pub fn remark(&self, slot: &str, remark: &Remark) {
        let kind = if remark.missed { "missed" } else { "done" };
        let offset = remark.span.map(|span| span.range().start.to_string()).unwrap_or_default();
        self.event(&["remark", slot, kind, remark.function.as_str(), &remark.message, &offset]);
    }

    /// The back end cannot compile the input, or a list of passes cannot be run.
    pub fn refused(&self, why: &str) {
        match self {
            Report::Terminal => eprintln!("error: {why}"),
            Report::File(_) => self.event(&["refused", why]),
        }
    }

    /// The module, facts or assembly that the pass gave.
    pub fn result(&self, text: &str) {
        match self {
            Report::Terminal => print!("{text}"),
            Report::File(_) => self.event(&["result", text]),
        }
    }

    fn event(&self, fields: &[&str]) {
        let Report::File(file) = self else { return };
        let text: String = fields.iter().map(|field| field.replace('\0', "") + "\0").collect();
        if let Err(error) = (&**file).write_all(text.as_bytes()) {
            eprintln!("cannot write the report: {error}");
        }
    }
}

/// The events of a whole compiler.
#[cfg(feature = "compiler")]
impl Report {
    /// This slot starts on this function, or on the whole module.
    pub fn run(&self, slot: &str, function: Option<Symbol>) {
        self.event(&["run", slot, function.map_or("", |function| function.as_str())]);
    }

    /// The latest run has changed something.
    pub fn changed(&self) {
        self.event(&["changed"]);
    }

    /// The functions that the latest run has changed, as `-print-changed` shows them.
    pub fn dump(&self, text: &str) {
        self.event(&["dump", text]);
    }

    /// The latest run has taken too long.
    pub fn stalled(&self) {
        self.event(&["stalled"]);
    }
}
