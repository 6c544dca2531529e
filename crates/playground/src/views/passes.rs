//! `passes` and `steps`.

use whittle::{Level, Observer, Pass, Pipeline, Run, Step};
use whittle_ir::{Diagnostic, Module, verify};
use whittle_pass::Slot;

use super::mine::{Left, mine};
use super::{Figure, Result, Student, misuse};
use crate::focus::Focus;
use crate::html::{self, Line, Mark, Pane};
use crate::stepper::Stepper;
use crate::{FailureKind, Language, Words, diff};

/// Runs the passes in `list`, adds what they changed and printed, and gives the module after them.
/// A list that only prints has none, so that no view shows the same thing twice.
pub fn passes(
    figure: &mut Figure,
    before: &Module,
    list: &str,
    words: &Words,
    student: Option<&dyn Student>,
) -> Result<Option<Module>> {
    let (slots, focus) = (whittle::slots(), figure.focus);
    let withheld = student.map_or(&[][..], Student::withheld);
    let is_mine = |name: &str| words.mine.as_deref() == Some(name) || withheld.contains(&name);
    let passes = parse(list, withheld, words.mine.as_deref())?;
    let mut after = before.clone();
    let mut history = History::new(before, focus, list, words.steps);
    let mut looks = 0;
    for pass in &passes {
        match (pass, student) {
            (&(Pass::Transform(name) | Pass::Print(name)), Some(student)) if is_mine(name) => {
                match mine(figure, student, name, &after) {
                    Left::Same => looks += 1,
                    Left::Changed(module) => {
                        after = *module;
                        history.finished(Step { pass, module: &after, printed: "" });
                    }
                    Left::Nothing => return Err((FailureKind::Answer, Diagnostic::new(None, ""))),
                }
            }
            _ => {
                history.is_in_group = group(pass).is_some();
                let alone = Pipeline { passes: vec![pass.clone()] };
                alone.run_with(&mut after, &slots, &mut history).map_err(invalid)?;
            }
        }
    }
    verify(&after).map_err(invalid)?;

    let (old, new) = (before.to_string(), after.to_string());
    let only_prints = !passes.is_empty() && history.printed.len() + looks == passes.len();
    if !only_prints {
        let shown = focus.text(&after);
        let (_, added) = diff::changes(&history.start, &shown);
        let lines = html::marked(&shown, &added, Mark::Added);
        figure.rows.push(vec![if history.steps.is_empty() {
            let (removed, _) = diff::changes(&old, &new);
            figure.removed = diff::as_written(&removed, &old, &figure.source.text);
            let unchanged = if history.start == shown { ": no change" } else { "" };
            let title = format!("After {}{unchanged}", list.replace(',', ", "));
            Pane::listing("output", &title, &lines, Language::Llvm)
        } else {
            history.pane(&lines, words)
        }]);
        figure.outcome.push(match old == new {
            true => "The passes change nothing.".into(),
            false => format!(
                "Instructions: {} before, {} after.",
                before.inst_count(),
                after.inst_count()
            ),
        });
    }
    for (pass, text) in history.printed {
        figure.rows.push(vec![Pane::text("printed", &pass, &text)]);
        figure.results += &text;
    }
    if !only_prints {
        figure.results += &new;
    }
    Ok((!only_prints || words.compare).then_some(after))
}

/// The passes in `list`. An answer runs in a process of its own, so a group that has the one called
/// `mine` is taken apart, and one that is `withheld` counts only where `list` names it.
fn parse(list: &str, withheld: &[&'static str], mine: Option<&str>) -> Result<Vec<Pass>> {
    let (mut slots, mut list) = (whittle::slots(), with_levels_spelled_out(list));
    for &name in withheld {
        slots.set(name, Slot::Module(|_, _| {}));
        list = list.replace(&format!("print<{name}>"), name);
    }
    let is_wanted = |name: &str| {
        !withheld.contains(&name) || mine == Some(name) || names(&list).any(|it| it == name)
    };
    let apart = |pass: Pass| match (&pass, group(&pass)) {
        (_, Some(names)) if names.iter().any(|&name| mine == Some(name)) => {
            names.iter().copied().filter(|name| is_wanted(name)).map(Pass::Transform).collect()
        }
        (Pass::Transform(name), _) if !is_wanted(name) => Vec::new(),
        _ => vec![pass],
    };
    Ok(Pipeline::parse(&list, &slots).map_err(misuse)?.passes.into_iter().flat_map(apart).collect())
}

fn names(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '(', ')'])
}

/// The transforms of a pass that takes one function through them all.
fn group(pass: &Pass) -> Option<&[&'static str]> {
    match pass {
        Pass::BottomUp(names) | Pass::OnLoops(names) | Pass::Devirtualizing(names) => Some(names),
        Pass::Transform(_) | Pass::Print(_) | Pass::Verify => None,
    }
}

/// Puts `default<O2>` for `-O2`, and so on.
fn with_levels_spelled_out(list: &str) -> String {
    let spell = |name: &str| match name.trim_start_matches('-').strip_prefix('O') {
        Some(level) if Level::from_name(level).is_some() => format!("default<O{level}>"),
        _ => name.to_string(),
    };
    list.split(',').map(spell).collect::<Vec<_>>().join(",")
}

fn invalid(error: Diagnostic) -> (FailureKind, Diagnostic) {
    misuse(format!("the passes left invalid IR: {error}"))
}

/// What the passes did, one after another.
struct History<'a> {
    focus: Focus,
    /// The passes, as they were asked for.
    list: &'a str,
    keeps_steps: bool,
    /// Whether the passes now take one function at a time, so that each run is a step.
    is_in_group: bool,
    start: String,
    /// The title of each step, and the text that it left.
    steps: Vec<(String, String)>,
    /// Each pass that prints, and what it printed.
    printed: Vec<(String, String)>,
}

impl<'a> History<'a> {
    fn new(module: &Module, focus: Focus, list: &'a str, keeps_steps: bool) -> History<'a> {
        let (start, steps, printed) = (focus.text(module), Vec::new(), Vec::new());
        History { focus, list, keeps_steps, is_in_group: false, start, steps, printed }
    }

    /// A pass that changed nothing is a step only if it was asked for by name.
    fn note(&mut self, title: String, module: &Module) {
        let text = self.focus.text(module);
        let is_named = names(self.list).any(|name| name == title);
        if is_named || text != self.before(self.steps.len()) {
            self.steps.push((title, text));
        }
    }

    fn before(&self, step: usize) -> &str {
        self.steps[..step].last().map_or(&self.start, |(_, text)| text)
    }

    /// What each step did to the text that the one before it left, and then the result.
    fn pane(&self, result: &[Line], words: &Words) -> Pane {
        let titles = self.steps.iter().map(|(title, _)| title.clone()).chain(["result".into()]);
        let changes = |(step, (_, text)): (usize, &(_, String))| self.before(step) != text;
        // A chapter tells a story from its start. In the playground, one wants the result.
        let first = self.steps.iter().enumerate().position(changes).filter(|_| !words.playground);
        let stepper = Stepper {
            name: "passes",
            titles: titles.collect(),
            first: first.unwrap_or(self.steps.len()),
        };
        let texts = self.steps.iter().map(|(_, text)| text).chain([&self.start]);
        let width = html::width_of(texts.flat_map(|text| text.lines()));
        stepper.pane("Step by step", width, words, |step| match self.steps.get(step) {
            None => html::listing(result, Language::Llvm),
            Some((_, text)) if text == self.before(step) => {
                html::paragraph("note", "This pass changes nothing.")
            }
            Some((_, text)) => {
                html::listing(&diff::unified(self.before(step), text), Language::Llvm)
            }
        })
    }
}

impl Observer for History<'_> {
    fn watches_runs(&self) -> bool {
        self.keeps_steps && self.is_in_group
    }

    fn ran(&mut self, run: Run) -> std::result::Result<(), Diagnostic> {
        let changed = run.function.filter(|&name| run.changed && self.focus.includes(name));
        if let Some(name) = changed.filter(|_| self.watches_runs()) {
            self.note(format!("{} on {name}", run.slot), run.module);
        }
        Ok(())
    }

    fn finished(&mut self, Step { pass, module, printed }: Step) {
        match pass {
            Pass::Print(_) => self.printed.push((pass.to_string(), printed.to_string())),
            Pass::Transform(name) if self.keeps_steps => self.note(name.to_string(), module),
            _ => {}
        }
    }
}
