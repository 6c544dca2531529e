//! From the text of an example to its figure.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use whittle_ir::{Diagnostic, Module, Source};

use crate::focus::Focus;
use crate::html::{self, Line, Mark, Pane};
use crate::views::{self, Figure, Version};
use crate::{Failure, FailureKind, Language, Report, Student, Words, controls, diff};

/// The most bytes in an example.
const TEXT_BYTES: usize = 1 << 20;

/// The line that parts the two modules of a `compare` block.
const AFTER: &str = "; AFTER";

/// The most pixels to which a figure widens, to keep its panes side by side.
const WIDEST: usize = 1180;

/// A block of IR, and what to do with it.
#[derive(Clone, Debug)]
pub struct Example<'a> {
    /// What to show.
    pub words: Words,
    /// The IR as the reader sees it.
    pub text: &'a str,
    /// The source that it came from.
    pub beside: Option<Beside<'a>>,
}

/// Source code that stands beside its IR.
#[derive(Clone, Copy, Debug)]
pub struct Beside<'a> {
    /// Its language, as a fence names it.
    pub language: &'a str,
    /// The code.
    pub text: &'a str,
}

impl Example<'_> {
    /// Does what the words ask. Whatever goes wrong is in the report, and shown in its figure.
    pub fn run(&self) -> Report {
        self.run_for(None)
    }

    pub(crate) fn run_for(&self, student: Option<&dyn Student>) -> Report {
        let mut figure = Figure::new(Source::new("example.ll", self.text));
        let inputs = if self.text.len() > TEXT_BYTES {
            let message = format!("the IR is larger than the limit of {} MiB", TEXT_BYTES >> 20);
            figure.refuse(FailureKind::Error, &Diagnostic::new(None, message));
            Vec::new()
        } else {
            if let Err((kind, diagnostic)) = self.fill(&mut figure, student) {
                figure.refuse(kind, &diagnostic);
            }
            self.inputs(&figure)
        };
        let html = self.arrange(inputs, &mut figure);
        Report { html, results: figure.results, failures: figure.failures }
    }

    fn fill(&self, figure: &mut Figure, student: Option<&dyn Student>) -> views::Result<()> {
        let words = &self.words;
        if words.mine.is_some() && student.is_none() {
            return Err(views::misuse("your own passes run only under `cargo xtask book --serve`"));
        }
        let (first, second) = self.halves();
        let before = read(first)?;
        if Focus::is_offered(&before, first) {
            figure.focus = Focus::choose(&before, words);
            figure.functions = before.definitions().map(|f| f.name()).collect();
        }
        let after = match (second, &words.passes) {
            (Some(second), None) => {
                (figure.removed, figure.added) = diff::changes(first, second);
                // Spaces in place of the first half keep each place where it is in the whole.
                Some(read(&(" ".repeat(self.text.len() - second.len()) + second))?)
            }
            (None, Some(passes)) => views::passes(figure, &before, passes, words, student)?,
            (None, None) => None,
            (Some(_), Some(_)) => {
                return Err(views::misuse("`; AFTER` does not go with `passes=`"));
            }
        };
        let versions = match &after {
            Some(after) => vec![
                Version { module: &before, suffix: ", before" },
                Version { module: after, suffix: ", after" },
            ],
            None => vec![Version { module: &before, suffix: "" }],
        };
        // An analysis or a step of the back end need not be among the passes.
        if let (Some(student), Some(exercise), []) = (student, &words.mine, &figure.verdicts[..]) {
            views::mine(figure, student, exercise, after.as_ref().unwrap_or(&before));
        }
        // What one view cannot show takes nothing from the others.
        let last = figure.focus.narrow(after.as_ref().unwrap_or(&before));
        let mut ends = vec![
            views::graphs(figure, &versions, words),
            views::watch(figure, &last, words),
            views::machine_ir(figure, &last, words),
            views::diagrams(figure, &last, words),
            views::assembly(figure, &last, words),
        ];
        if words.run {
            views::run(figure, &versions);
        }
        if words.compare {
            ends.push(views::compare(figure, &versions));
        }
        ends.into_iter().collect::<views::Result<()>>()?;
        if figure.results.is_empty() {
            figure.results = before.to_string();
        }
        Ok(())
    }

    /// The text before the line `; AFTER`, and the text after it.
    fn halves(&self) -> (&str, Option<&str>) {
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            if self.words.compare && line.trim() == AFTER {
                return (&self.text[..start], Some(&self.text[start + line.len()..]));
            }
            start += line.len();
        }
        (self.text, None)
    }

    fn inputs(&self, figure: &Figure) -> Vec<Pane> {
        let pane = |title, mut lines: Vec<Line>, first: usize| {
            for (number, line) in (first..).zip(&mut lines) {
                line.number = Some(number);
                if figure.failures.iter().any(|failure| failure.line == Some(number)) {
                    line.mark = Some(Mark::Fault);
                }
            }
            if self.words.is_in_editor {
                lines.retain(|line| line.mark.is_some());
                lines.iter_mut().for_each(|line| line.text = "");
            }
            Pane::listing("input", title, &lines, Language::Llvm)
        };
        let (first, second) = self.halves();
        let before = html::marked(first, &figure.removed, Mark::Removed);
        match second {
            None => vec![pane("LLVM IR", before, 1)],
            Some(second) => {
                let (after, start) =
                    (html::marked(second, &figure.added, Mark::Added), before.len() + 2);
                vec![pane("Before", before, 1), pane("After", after, start)]
            }
        }
    }

    /// Pairs the input with its source or with its first result, and puts the rest underneath.
    fn arrange(&self, mut inputs: Vec<Pane>, figure: &mut Figure) -> String {
        let (words, mut results) = (&self.words, std::mem::take(&mut figure.rows));
        // What passes made of the input has a better claim to its side than the source has.
        let has_room = inputs.len() == 1 && (self.beside.is_none() || words.passes.is_some());
        if has_room && !words.folded && results.first().is_some_and(|row| row.len() == 1) {
            inputs.append(&mut results.remove(0));
        }
        results.splice(..0, figure.verdicts.drain(..));
        results.sort_by_key(|row| !row.iter().any(|pane| pane.is_verdict));
        let mut given = Vec::new();
        match self.beside.map(Beside::pane) {
            Some(source) if inputs.len() == 1 => inputs.insert(0, source),
            Some(source) => given.push(vec![source]),
            None => {}
        }
        given.push(inputs);

        let rows = given.iter().chain(&results);
        let widths = rows.map(|row| row.iter().map(|pane| pane.width).sum::<usize>());
        let width = widths.filter(|&width| width <= WIDEST).max().unwrap_or(0);
        let (mut class, mut top, mut bottom) = ("example", rows_html(&given), rows_html(&results));
        if words.folded {
            class = "example folded";
            bottom = format!("<details><summary>Show the result</summary>{bottom}</details>");
        }
        if words.is_in_editor {
            top =
                outcome(figure) + &controls::function_menu(&figure.functions, figure.focus) + &top;
        } else if words.playground {
            // On a page with the class `playground`, mdBook calls play.rust-lang.org.
            class = "example workbench";
            top = controls::form() + &top;
        } else if words.asm == [""] {
            top += &controls::machine_menu();
        }
        let text = attribute(if words.is_in_editor { "" } else { self.text });
        let words = attribute(&words.text);
        format!(
            "<figure class=\"{class}\" style=\"--wide: {width}px\" data-words=\"{words}\" \
             data-text=\"{text}\">{top}<div class=\"results\">{bottom}</div></figure>"
        )
    }
}

impl Beside<'_> {
    /// mdBook highlights the `<code>`.
    fn pane(self) -> Pane {
        let (language, code) = (attribute(self.language), encode_text(self.text));
        let body =
            format!(r#"<pre class="text"><code class="language-{language}">{code}</code></pre>"#);
        let mut title = self.language.to_string();
        title.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Pane::new("source", &title, &body, html::width_of(self.text.lines()))
    }
}

/// How the example came out, for the line beside the editor.
fn outcome(figure: &mut Figure) -> String {
    // Before and after, a program mostly does the same.
    figure.outcome.dedup();
    // A wrong answer is the cause of whatever else goes wrong.
    let first = figure.failures.iter().max_by_key(|failure| failure.kind == FailureKind::Answer);
    match first.map(Failure::headline) {
        Some(headline) => html::paragraph("outcome bad", &headline),
        None if figure.outcome.is_empty() => html::paragraph("outcome", "The IR is valid."),
        None => html::paragraph("outcome", &figure.outcome.join(" ")),
    }
}

fn read(text: &str) -> views::Result<Module> {
    Source::new("", text).module().map_err(|diagnostic| (FailureKind::Error, diagnostic))
}

fn rows_html(rows: &[Vec<Pane>]) -> String {
    let row = |row: &Vec<Pane>| {
        let panes: String = row.iter().map(|pane| pane.html.as_str()).collect();
        format!(r#"<div class="row">{panes}</div>"#)
    };
    rows.iter().map(row).collect()
}
