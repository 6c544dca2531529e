//! The layer of CHECK lines, for a result that is right.

use anyhow::{Result, bail};
use whittle_filecheck::{Mismatch, MismatchKind};
use whittle_ir::{Module, OrderedSet, Span, Symbol};

use super::normal_form::normal_form;
use super::{Accepted, Fault, Finding, Judge, Shortfall, backend};
use crate::course::{Kind, Test};

impl Judge<'_> {
    /// The first CHECK line of `test` that the result misses, and why.
    pub(super) fn unmet_check(
        &self,
        test: &Test,
        before: &Module,
        accepted: &Accepted,
    ) -> Result<Option<Finding>> {
        let Some(checks) = &test.checks else { return Ok(None) };
        let kind = self.exercise.manifest.kind;
        let text = match &accepted.module {
            // LLVM's tests go by the names and the order that the input has.
            Some(after) if test.run_line.is_none() => normal_form(after, &test.module),
            _ if kind == Kind::Backend => {
                in_order(&backend::for_checking(&accepted.text, &test.module), &test.module)
            }
            None => in_order(&accepted.text, &test.module),
            _ => accepted.text.clone(),
        };
        let Err(mismatch) = checks.run(&text) else { return Ok(None) };
        if matches!(mismatch.kind, MismatchKind::Limit | MismatchKind::BadVariable) {
            bail!("{} is a broken test: {}", test.source.name, mismatch.message);
        }

        let span = mismatch.directive.clone().map(Span::from);
        let directive = span.map_or("", |span| &test.source.text[span.range()]).to_string();
        let line = span.map_or(1, |span| test.source.line_of(span));
        let is_forbidden = mismatch.kind == MismatchKind::Forbidden;
        let mut function = function_at(test, &text, &mismatch);
        let show = |module: Module| match &test.run_line {
            Some(line) => Some(self.subject.run_solutions(&line.after, module).ok()?.to_string()),
            None => Some(normal_form(&module, &test.module)),
        };
        let shortfall = match &accepted.module {
            _ if guards_safety(test, line) => Some(Shortfall::Unsafe),
            Some(after) => match erased(&directive, before, after) {
                Some(erased) if !is_forbidden => {
                    function = Some(erased);
                    Some(Shortfall::TooMuch)
                }
                _ => shortfall(test, (&mismatch, &text), function, (before, after), show),
            },
            // An analysis starts from no facts, so one that is missing is yet to be found.
            None => (kind == Kind::Analysis && !is_forbidden).then_some(Shortfall::TooLittle),
        };
        let shortfall = shortfall.unwrap_or(Shortfall::Unknown);
        Ok(Some((Fault::Unmet { directive, line, is_forbidden, shortfall }, function)))
    }
}

/// Facts or code under the heading of each function, in the order that those have in `module`.
fn in_order(text: &str, module: &Module) -> String {
    let headings: OrderedSet<String> = module.functions.keys().map(|it| format!("{it}:")).collect();
    let mut section = None;
    let sections = text.split_inclusive('\n').map(|line| {
        section = headings.get_index_of(line.trim_end()).or(section);
        (section, line)
    });
    let mut lines: Vec<(Option<usize>, &str)> = sections.collect();
    lines.sort_by_key(|&(section, _)| section);
    lines.into_iter().map(|(_, line)| line).collect()
}

/// The function whose part of `text` the search had reached.
fn function_at(test: &Test, text: &str, mismatch: &Mismatch) -> Option<Symbol> {
    let line_end =
        text[mismatch.input.start..].find('\n').map_or(text.len(), |at| mismatch.input.start + at);
    text[..line_end].lines().rev().find_map(|line| {
        let starts = |name| {
            line == format!("{name}:")
                || (line.starts_with("define ") && line.contains(&format!(" {name}(")))
        };
        test.module.definitions().map(|f| f.name()).find(|&name| starts(name))
    })
}

/// Whether a comment `; SAFETY:` stands between the `CHECK-LABEL` and the directive on this `line`.
fn guards_safety(test: &Test, line: usize) -> bool {
    let above: Vec<&str> = test.source.text.lines().take(line - 1).collect();
    let comments = above.iter().rev().map_while(|line| line.trim().strip_prefix(';'));
    comments.take_while(|it| !it.contains("-LABEL:")).any(|it| it.trim().starts_with("SAFETY:"))
}

/// The function of `before` whose definition `directive` looks for, if `after` has lost it.
fn erased(directive: &str, before: &Module, after: &Module) -> Option<Symbol> {
    let is_heading = directive.contains("-LABEL:") || directive.contains("define ");
    let is_lost = |name: &Symbol| after.functions.get(name).is_none_or(|f| f.is_declaration());
    let mut lost = before.definitions().map(|f| f.name()).filter(is_lost);
    lost.find(|name| is_heading && directive.contains(&format!("{name}(")))
}

/// Explains `mismatch`, which is in the part of `result` that has `function`. `show` gives a module
/// as the CHECK lines see it.
///
/// The line alone cannot say why it is missed: `CHECK: load` fails both for a pass that has yet to make
/// a load, and for one that removed a load that had to stay. So the lines are tried again, with the
/// function put back as it was.
fn shortfall(
    test: &Test,
    (mismatch, result): (&Mismatch, &str),
    function: Option<Symbol>,
    (before, after): (&Module, &Module),
    show: impl Fn(Module) -> Option<String>,
) -> Option<Shortfall> {
    let checks = test.checks.as_ref()?;
    let restored = match function {
        Some(name) => {
            let mut restored = after.clone();
            *restored.functions.get_mut(&name)? = before.functions.get(&name)?.clone();
            restored
        }
        None => before.clone(),
    };
    let text = show(restored)?;
    let Err(again) = checks.run(&text) else { return Some(Shortfall::TooMuch) };
    let start = |it: &Mismatch| it.directive.as_ref().map(|span| span.start);
    let is_elsewhere = function.is_some() && function_at(test, &text, &again) != function;
    Some(if again.directive == mismatch.directive {
        // One line may forbid both what has to go and what must not come. Values are renumbered.
        let unnumbered = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
        let is_new = (mismatch.kind, again.kind)
            == (MismatchKind::Forbidden, MismatchKind::Forbidden)
            && !unnumbered(&text[again.region])
                .contains(&unnumbered(&result[mismatch.input.clone()]));
        if is_new { Shortfall::TooMuch } else { Shortfall::TooLittle }
    } else if is_elsewhere && start(&again) > start(mismatch) {
        Shortfall::TooMuch
    } else {
        Shortfall::Unknown
    })
}
