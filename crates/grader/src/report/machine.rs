//! What the report on a step of the back end shows: the machine IR or the assembly that went wrong.

use colored::Colorize;
use whittle_emulator::{Counterexample, Difference, Stats};
use whittle_ir::Symbol;

use super::{Explanation, diff, print_field};
use crate::course::Exercise;
use crate::judge::{Accepted, Failure, Fault};
use crate::subject::Crash;
use crate::terminal::{counted, print_gap, print_tamed, tame};

const IR_LINES: usize = 16;
const CODE_LINES: usize = 30;

/// Prints what is most telling about `function`. `ir` is its text.
pub(super) fn print_code(
    exercise: &Exercise,
    failure: &Failure,
    function: Option<Symbol>,
    ir: &str,
) {
    let stages: Vec<_> = failure.listings.iter().filter(|it| it.function == function).collect();
    let stage = |name: &str| stages.iter().find(|it| it.stage == name).map(|it| it.text.as_str());
    let limit = failure.registers.map(|count| format!(", with {}", counted(count, "register")));
    let show = |title: &str, text: &str, marked: Option<usize>| {
        say!("  {}", format!("{title}{}:", limit.as_deref().unwrap_or_default()).cyan());
        print_around(text, marked);
    };

    match (&failure.fault, stage("constants").zip(stage("out-of-ssa"))) {
        (Fault::Liveness(wrong), _) => {
            let text = stage("block-order").unwrap_or_default();
            show("Machine IR", text, text.lines().position(|line| line.starts_with(&wrong.line)));
        }
        (_, Some((before, after))) if exercise.name == "out-of-ssa" => {
            diff::print(before, after, CODE_LINES)
        }
        (Fault::OverBudget { what: "cycles", .. }, _) => {
            let table = failure.listings.iter().find(|it| it.stage == "timetable");
            show(
                "The cycle in which each instruction starts",
                table.map_or("", |it| &it.text),
                None,
            )
        }
        (Fault::Crash(crash), _) => {
            // The checker of allocations speaks of the values, which the last stage has replaced.
            let Some(last) = stages.iter().rfind(|it| it.stage != "regalloc") else {
                return diff::print(ir, ir, IR_LINES);
            };
            if last.stage == "isel" {
                diff::print(ir, ir, IR_LINES);
            }
            let message = match crash {
                Crash::Malformed { rule: message, .. } | Crash::Panicked { message, .. } => message,
                _ => "",
            };
            let (code, values) = last.text.split_at(last.text.rfind("}\n").map_or(0, |at| at + 2));
            // An allocator may have renamed values since, but has left each instruction in its place.
            let numbered = stage("block-order").filter(|_| last.stage == "assignment");
            let marked = line_quoted_in(message, numbered.unwrap_or(code));
            show(&format!("After {}", last.stage), code, marked);
            let marked = marked.and_then(|index| code.lines().nth(index)).unwrap_or_default();
            let named: Vec<&str> = value_numbers(message).chain(value_numbers(marked)).collect();
            let is_named = |line: &&str| value_numbers(line).any(|it| named.contains(&it));
            values.lines().filter(is_named).for_each(|line| say!("    {}", tame(line)));
        }
        (fault, _) => {
            diff::print(ir, ir, IR_LINES);
            let line = match fault {
                Fault::Miscompiled(found) => found.place.as_ref().map(|place| place.line),
                Fault::Unassembled(error) => Some(error.place.line),
                _ => None,
            };
            let lines = assembly_of(failure.after.as_deref().unwrap_or_default(), function);
            let text: String = lines.iter().map(|(_, text)| format!("{text}\n")).collect();
            show("Assembly", &text, lines.iter().position(|&(number, _)| Some(number) == line));
        }
    }
}

/// The index of the instruction of `code` that `message` has between backticks.
fn line_quoted_in(message: &str, code: &str) -> Option<usize> {
    let quoted: Vec<String> =
        message.split('`').skip(1).step_by(2).map(|it| format!("  {it}")).collect();
    code.lines().position(|line| quoted.iter().any(|inst| line.ends_with(inst)))
}

/// The numbers of the virtual registers in `text`, whether it says `%7` or `%sum.7`.
fn value_numbers(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split([' ', ',', ':', '`', '[', ']', '+', '*']);
    words.filter_map(|word| word.strip_prefix('%')?.rsplit('.').next())
}

/// Prints what a step made of a file with which nothing is wrong, and what running that took.
pub fn print_compiled(exercise: &Exercise, accepted: &Accepted) {
    let stage = match exercise.name.as_str() {
        "linear-scan" | "graph-coloring" | "regalloc" => "assignment",
        "schedule" => "timetable",
        name => name,
    };
    for listing in accepted.listings.iter().filter(|it| it.stage == stage) {
        print_tamed(&listing.text);
        say!();
    }
    assembly_of(&accepted.text, None)
        .iter()
        .for_each(|(_, line)| say!("{}", tame(line).trim_end()));
    if let Some(counts) = accepted.counts {
        let Stats { instructions, stack_accesses, moves, work, .. } = counts;
        say!();
        let text =
            format!("executed {instructions}, stack {stack_accesses}, moves {moves}, work {work}");
        print_field("main", &text);
    }
}

/// The labels and instructions of one function, or of all, each with the number of its line.
fn assembly_of(assembly: &str, function: Option<Symbol>) -> Vec<(usize, String)> {
    let label = function.map(|function| function.as_str());
    let is_start = |line: &str| {
        let name = line.split(':').next().unwrap_or_default().trim_matches('"');
        label.is_none_or(|label| name.strip_prefix(".L").unwrap_or(name) == label)
    };
    let lines = (1..).zip(assembly.lines()).skip_while(|(_, line)| !is_start(line));
    let lines = lines.take_while(|(_, line)| label.is_none() || !line.starts_with("\t.size"));
    let code = lines.filter(|(_, line)| !line.starts_with("\t.") && !line.is_empty());
    code.map(|(number, line)| (number, without_tabs(line))).collect()
}

fn without_tabs(line: &str) -> String {
    match line.strip_prefix('\t').map(|rest| rest.split_once('\t').unwrap_or((rest, ""))) {
        Some((mnemonic, rest)) => format!("  {mnemonic:7} {}", rest.replace('\t', "  ")),
        None => line.replace('\t', "  "),
    }
}

/// Prints as much of `text` as fits, with the `marked` line in it.
fn print_around(text: &str, marked: Option<usize>) {
    let total = text.lines().count();
    let start = marked.unwrap_or(0).saturating_sub(CODE_LINES * 2 / 3);
    let start = start.min(total.saturating_sub(CODE_LINES));
    print_gap("…", start);
    for (index, line) in text.lines().enumerate().skip(start).take(CODE_LINES) {
        match marked == Some(index) {
            true => say!("  {}", format!("> {}", tame(line)).trim_end().red().bold()),
            false => say!("    {}", tame(line).trim_end()),
        }
    }
    print_gap("…", total.saturating_sub(start + CODE_LINES));
}

pub(super) fn explain_miscompiled(found: &Counterexample) -> Explanation {
    let (what, cause) = match found.kind {
        Difference::UndefinedBehaviour => (
            "faults".to_string(),
            "The marked instruction is where it shows. Look back for what it relies on.",
        ),
        Difference::Missing | Difference::Signature => {
            ("cannot be linked".to_string(), "A symbol that the IR has is not in the assembly.")
        }
        Difference::Endless => (
            "does not end".to_string(),
            "A loop's counter or its test no longer gets the value that it should.",
        ),
        Difference::Call | Difference::Output => (
            format!("is wrong: {}", found.kind),
            "An argument has the wrong value, or is not where the callee looks for it.",
        ),
        kind => (
            format!("is wrong: {kind}"),
            "Some register holds the wrong value. Follow this input through the code.",
        ),
    };
    Explanation::new(format!("The assembly of {} {what}", found.function))
        .input(&found.input)
        .contrast(&found.expected, &found.actual)
        .field("cause", cause)
}

pub(super) fn cause_of_excess(what: &str) -> &'static str {
    match what {
        "stack accesses" => {
            "A value that is used often is on the stack. Look for `(%rsp)` in the loops."
        }
        "moves between registers" => {
            "The two ends of a copy that runs often are in different registers."
        }
        "visits" => {
            "A block is visited before those that it takes facts from, or when none of them has changed."
        }
        "units of lifetime" => {
            "A value is computed sooner than it need be, and holds a register while it waits."
        }
        "cycles" => "Where an instruction waits, is there another that could have run meanwhile?",
        "new copies" => "A value goes by way of a new register, though it is on no cycle.",
        "cache misses" => {
            "Some inner loop still jumps through memory, where it could walk along it."
        }
        _ => "Something that could go is still there, or what the pass makes could be cheaper.",
    }
}
