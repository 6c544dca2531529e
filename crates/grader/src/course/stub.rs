//! Cuts a stub from its solution, so that the two cannot drift apart.
//!
//! The lines between `// solution N` and `// end solution` are the answer to step N. In the stub
//! they give way to the region's `// stub: CODE` lines, or to a `todo!` if it opens with
//! `// solution N: what goes here`, or else to nothing. Regions may nest.

use anyhow::Result;
use whittle_ir::{Source, Span};

use super::reading::error_at;

const CONTRACT: &str = "//! # Contract";

enum Line<'a> {
    Open { step: usize, task: Option<&'a str> },
    Stub(&'a str),
    Close,
    Code,
}

/// The file of a student who has done the first `steps_done` steps: for 0 the stub, and for
/// `usize::MAX` the solution without its markers.
pub fn cut(solution: &Source, steps_done: usize) -> Result<String> {
    let mut text = String::new();
    // The step of each region that is open, and where it opened.
    let mut open: Vec<(usize, Span)> = Vec::new();
    let (mut start, mut todo_end) = (0, None);
    for line in solution.text.split_inclusive('\n') {
        let indent = &line[..line.len() - line.trim_start().len()];
        let span =
            Span::from(start + indent.len()..start + line.trim_end().len().max(indent.len()));
        let error = |message| error_at(solution, span, message);
        start += line.len();

        let outermost_cut = open.iter().position(|&(step, _)| step > steps_done);
        match classify(line.trim()).ok_or_else(|| error("expected the number of a step"))? {
            Line::Open { step, task } => {
                if let Some(task) = task.filter(|_| outermost_cut.is_none() && step > steps_done) {
                    let task = task.replace('{', "{{").replace('}', "}}");
                    text += &format!("{indent}todo!({:?})\n", format!("step {step}: {task}"));
                    todo_end = Some(text.len() - 1);
                }
                open.push((step, span));
            }
            Line::Stub(_) | Line::Close if open.is_empty() => {
                return Err(error("no region is open here"));
            }
            Line::Stub(code) if outermost_cut == Some(open.len() - 1) => {
                text += &format!("{indent}{code}\n")
            }
            Line::Close => _ = open.pop(),
            Line::Code if outermost_cut.is_none() => {
                // A `todo!` that does not end its block is a statement.
                if let Some(end) = todo_end.take().filter(|_| !line.trim_start().starts_with('}')) {
                    text.insert(end, ';');
                }
                text += line;
            }
            Line::Stub(_) | Line::Code => {}
        }
    }
    match open.pop() {
        Some((_, span)) => Err(error_at(solution, span, "this has no `// end solution`")),
        None => Ok(text),
    }
}

/// What `file` says under `//! # Contract`, to the end of its header, as Markdown.
pub fn contract(file: &str) -> Option<String> {
    let lines = header(file).skip_while(|&line| line != CONTRACT).skip(1);
    let lines = lines.map(|line| line.strip_prefix("//! ").unwrap_or(""));
    let text = lines.collect::<Vec<_>>().join("\n");
    (!text.is_empty()).then(|| text.trim().to_string())
}

/// `stub` without its outline: the first line and the contract, and each entry with no body.
pub fn blank(stub: &str) -> String {
    let has_contract = contract(stub).is_some();
    let title = header(stub).take_while(|&line| line != "//!" || !has_contract);
    let mut lines: Vec<&str> = title.collect();
    if has_contract {
        lines.push("//!");
        lines.extend(header(stub).skip_while(|&line| line != CONTRACT));
    }
    lines.push("");
    let given = ["use whittle_pass", "use crate::shared"];
    lines.extend(stub.lines().filter(|line| given.iter().any(|it| line.starts_with(it))));
    let mut text = lines.join("\n") + "\n";

    // Whatever is public is named from outside, so it must stay.
    for item in stub.split("\n\n").filter(|it| it.lines().any(|line| line.starts_with("pub "))) {
        let body = item.find("pub fn ").and_then(|start| Some(start + item[start..].find('{')?));
        text += &match body {
            Some(body) => format!("\n{}{{\n    todo!(\"the contract\")\n}}\n", &item[..body]),
            None => format!("\n{}\n", item.trim_end()),
        };
    }
    text
}

/// Whether `own` has kept a line that went between the stubs `first` and `today`, or lacks one that
/// came. A `todo!` is there to be replaced, so none is missed.
pub fn lacks_mend(own: &str, first: &str, today: &str) -> bool {
    let count = |text: &str, line| text.lines().filter(|it| it.trim() == line).count();
    first.lines().chain(today.lines()).map(str::trim).filter(|line| !line.is_empty()).any(|line| {
        match (count(own, line), count(first, line), count(today, line)) {
            (own, first, today) if first < today => own < today && !line.starts_with("todo!"),
            (own, first, today) => first > today && own >= first,
        }
    })
}

/// How many lines of code `solution` has in its regions, and how many in all.
pub fn share(solution: &str) -> (usize, usize) {
    let (mut depth, mut inside, mut all) = (0, 0, 0);
    for line in solution.lines().map(str::trim) {
        match classify(line) {
            Some(Line::Open { .. }) => depth += 1,
            Some(Line::Close) => depth -= 1,
            _ if line.is_empty() || line.starts_with("//") => {}
            _ => (inside, all) = (inside + usize::from(depth > 0), all + 1),
        }
    }
    (inside, all)
}

fn header(file: &str) -> impl Iterator<Item = &str> {
    file.lines().map(str::trim_end).take_while(|line| line.starts_with("//!"))
}

fn classify(line: &str) -> Option<Line<'_>> {
    Some(if let Some(rest) = line.strip_prefix("// solution ") {
        let (step, task) =
            rest.split_once(':').map_or((rest, None), |(step, task)| (step, Some(task.trim())));
        Line::Open { step: step.parse().ok().filter(|&step| step > 0)?, task }
    } else if let Some(code) = line.strip_prefix("// stub: ") {
        Line::Stub(code)
    } else if line == "// end solution" {
        Line::Close
    } else {
        Line::Code
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: &str = "given
  // solution 1: say {it}
  one
  // solution 2
  // stub: instead
  two
  // end solution
  // end solution
";

    fn cut_text(text: &str, steps_done: usize) -> Result<String> {
        cut(&Source::new("pass.rs", text), steps_done)
    }

    #[test]
    fn each_step_uncovers_its_regions() {
        assert_eq!(cut_text(SOLUTION, 0).unwrap(), "given\n  todo!(\"step 1: say {{it}}\")\n");
        assert_eq!(cut_text(SOLUTION, 1).unwrap(), "given\n  one\n  instead\n");
        assert_eq!(cut_text(SOLUTION, usize::MAX).unwrap(), "given\n  one\n  two\n");
    }

    #[test]
    fn a_todo_is_a_statement_if_code_follows() {
        let stub = cut_text("// solution 1: a\n// end solution\nrest\n", 0).unwrap();
        assert_eq!(stub, "todo!(\"step 1: a\");\nrest\n");
    }

    #[test]
    fn a_blank_keeps_the_contract_and_what_is_public() {
        let top = "//! Title.\n//!\n//! # Contract\n//!\n//! - All.\n\nuse whittle_pass::*;\n";
        let entry =
            "\npub struct Facts(u8);\n\n/// Runs.\npub fn run(\n    f: &Function,\n) -> Facts {\n";
        let stub = top.replace("Title.", "Title.\n//!\n//! How.") + entry;
        let stub = stub + "    let a = 1;\n\n    help(a)\n}\n\nfn help(a: u8) -> Facts {\n}\n";
        let expected = format!("{top}{entry}    todo!(\"the contract\")\n}}\n");
        assert_eq!(blank(&stub), expected);
        assert_eq!(blank(&expected), expected);
        assert_eq!(contract(&stub.replace('\n', "\r\n")).as_deref(), Some("- All."));
        assert_eq!(contract("//! Title.\n"), None);
    }

    #[test]
    fn a_mend_is_missed_until_it_is_made() {
        let lacks = |own| lacks_mend(own, "a < b\ntodo!(1)\nold\n", "a <= b\ntodo!(2)\n");
        assert!(lacks("a < b\nmine\n") && lacks("mine\n") && lacks("a <= b\nmine\nold\n"));
        assert!(!lacks("  a <= b\r\nmine\r\n"));
    }

    #[test]
    fn the_share_counts_code_in_regions() {
        assert_eq!(share(SOLUTION), (2, 3));
    }

    #[test]
    fn broken_markers_are_placed() {
        for (text, message) in [
            ("a\n// solution 1\n", "no `// end solution`"),
            ("a\n// end solution\n", "no region is open"),
            ("a\n// solution one\n", "the number of a step"),
        ] {
            let error = cut_text(text, 0).unwrap_err().to_string();
            assert!(error.contains(message) && error.contains("pass.rs:2"), "{error}");
        }
    }
}
