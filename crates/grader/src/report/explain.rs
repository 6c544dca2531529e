//! Puts each kind of failure into words: what happened, and its likely cause.

use whittle_interp::{Counterexample, Difference};

use super::Explanation;
use super::machine::{cause_of_excess, explain_miscompiled};
use crate::course::{Exercise, Kind};
use crate::judge::{Failure, Fault, Shortfall};
use crate::subject::{Crash, MEMORY_LIMIT_MIB, TIME_LIMIT};

pub(super) fn explain(exercise: &Exercise, failure: &Failure) -> Explanation {
    let function =
        failure.function.map_or("the program".to_string(), |function| function.to_string());
    let false_fact = |fact: &str, input: &str| {
        Explanation::new(format!("A fact about {function} is false"))
            .field("claim", fact)
            .input(input)
    };
    match &failure.fault {
        Fault::Crash(crash) => explain_crash(exercise, crash, &function),
        Fault::Behaviour(counterexample) => explain_behaviour(counterexample, &function),
        Fault::LongerPath { path, actual } => Explanation::new(format!("Your pass made a path through {function} longer"))
            .field("path", path)
            .contrast("the same branches, and no more instructions, phis and jumps aside", actual)
            .field("cause", "A copy stands where some path does not need it, or what it was to replace is still there."),
        Fault::Facts { expected, actual } => {
            let only_in = |these: &[String], those: &[String]| {
                let only: Vec<&str> = these.iter().filter(|fact| !those.contains(fact)).map(String::as_str).collect();
                if only.is_empty() { "nothing else".to_string() } else { only.join(", ") }
            };
            Explanation::new(format!("Some facts about {function} are wrong"))
                .contrast(only_in(expected, actual), only_in(actual, expected))
        }
        Fault::Refuted { fact, input, truth } => false_fact(fact, input).field("actual", *truth),
        Fault::Unsound { fact, found } => false_fact(fact, &found.input)
            .contrast(&found.expected, &found.actual)
            .field("cause", format!("That is what {} does on this input, once it is rewritten to rely on the claim.", found.function)),
        Fault::Imprecise { missing } => Explanation::new(format!("There is more to find out about {function}"))
            .field("missing", missing.join("\n")),
        Fault::Liveness(wrong) => Explanation::new(format!("The liveness of {function} is wrong"))
            .contrast(&wrong.expected, &wrong.claim)
            .field("cause", &wrong.cause),
        Fault::Unassembled(error) => Explanation::new(format!("The code of {function} cannot be assembled"))
            .field("message", &error.message)
            .field("cause", if error.unsupported {
                "The grader's emulator knows only the usual instructions. Check the spelling, or use another."
            } else {
                "The instruction has no form that takes these operands, or their size is not that of its suffix."
            }),
        Fault::Miscompiled(found) => explain_miscompiled(found),
        Fault::Unmet { directive, line, is_forbidden, shortfall } => {
            let (headline, cause) = explain_unmet(*shortfall, *is_forbidden, &function);
            Explanation::new(headline)
                .field("wanted", format!("{directive}  (line {line})"))
                .field("cause", cause)
        }
        Fault::Binary { expected, actual } => Explanation::new("The assembled program misbehaves")
            .contrast(expected, actual)
            .field("cause", "The result may rely on a value that is not defined, such as memory or a register that was never written."),
        Fault::OverBudget { what, used, allowed } => Explanation::new("The result is right, but over its budget")
            .contrast(format!("at most {allowed} {what}"), format!("{used} {what}"))
            .field("cause", match exercise.manifest.kind {
                Kind::Pipeline => "A pass is missing, or runs before the one that gives it its chance. The `again` line shows what is left of the program.",
                _ => cause_of_excess(what),
            }),
    }
}

/// The headline and the cause of a CHECK line that is not met.
fn explain_unmet(
    shortfall: Shortfall,
    is_forbidden: bool,
    function: &str,
) -> (String, &'static str) {
    let headline = match shortfall {
        Shortfall::TooLittle => {
            format!("No input shows a fault in {function}, but there is more to do")
        }
        Shortfall::TooMuch if is_forbidden => {
            format!("Your pass made a change to {function} that the test rules out")
        }
        Shortfall::TooMuch => format!("Your pass changed something in {function} that had to stay"),
        Shortfall::Unsafe => format!("What your pass made of {function} is not safe"),
        Shortfall::Unknown => {
            format!("No input shows a fault in {function}, but it is not as the test asks")
        }
    };
    let cause = match (shortfall, is_forbidden) {
        (Shortfall::TooLittle, true) => "That should be gone, and is still there.",
        (Shortfall::TooLittle, false) => "The result has nothing like that at this point yet.",
        (Shortfall::TooMuch, true) => {
            "That was not at this point until your pass ran. A rewrite lacks a condition, or has a cheaper form."
        }
        (Shortfall::TooMuch, false) => {
            "That was at this point until your pass ran. A rewrite may be missing a condition."
        }
        (Shortfall::Unsafe, _) => {
            "No input shows it yet, but other code may rely on this. The comment above says how."
        }
        (Shortfall::Unknown, true) => {
            "That may not be at this point: it has yet to go, or your pass put it there."
        }
        (Shortfall::Unknown, false) => {
            "The result has nothing like that at this point: it has yet to be made, or it had to stay."
        }
    };
    (headline, cause)
}

fn explain_crash(exercise: &Exercise, crash: &Crash, function: &str) -> Explanation {
    const ENDLESS: &str = "A loop goes on without changing anything, or two rewrites undo each other. Add work only when something has changed.";
    let course = &exercise.course;
    let local = |place: &str| course.show(&course.path(place));
    let is_list = exercise.manifest.kind == Kind::Pipeline;
    match crash {
        Crash::Unwritten { place, task } => Explanation::new(format!("Your pass reached a `todo!` on {function}"))
            .field("to do", if task.is_empty() { "write the code that goes there" } else { task })
            .field("at", local(place))
            .field("chapter", course.show(&exercise.chapter_file())),
        Crash::Panicked { place, message } => {
            Explanation::new(format!("Your pass panicked on {function}")).field("message", message).field("at", local(place))
        }
        Crash::Refused(why) if is_list => Explanation::new("Your list of passes cannot be run").field("message", why),
        Crash::OutOfTime | Crash::OutOfMemory if is_list => Explanation::new(format!("Your list of passes did not get through {function}"))
            .field("limits", format!("{} seconds, and {MEMORY_LIMIT_MIB} MiB of memory", TIME_LIMIT.as_secs()))
            .field("cause", "Each round of inlining or unrolling multiplies the code that the next one gets."),
        Crash::Refused(why) => Explanation::new(format!("The back end cannot compile {function}")).field("message", why),
        Crash::Malformed { rule, .. } if exercise.manifest.kind == Kind::Backend => {
            Explanation::new(format!("Your pass left the machine code of {function} broken")).field("rule", rule)
        }
        Crash::Malformed { rule, .. } => Explanation::new(format!("Your pass left {function} malformed"))
            .field("rule", rule.strip_prefix(&format!("in {function}, ")).unwrap_or(rule))
            .field("cause", "One change needs another to go with it, or a new instruction is in the wrong place."),
        Crash::OutOfTime => {
            let seconds = TIME_LIMIT.as_secs();
            Explanation::new(format!("Your pass did not finish {function} within {seconds} seconds")).field("cause", ENDLESS)
        }
        Crash::OutOfMemory => {
            Explanation::new(format!("Your pass took over {MEMORY_LIMIT_MIB} MiB of memory on {function}"))
                .field("cause", "A loop adds to a list, or to the function, without end.")
        }
        Crash::StackOverflow => Explanation::new(format!("Your pass overflowed its stack on {function}"))
            .field("cause", "A recursion does not end. Blocks and phis can form cycles: remember what you have seen."),
        Crash::TooMuchOutput => {
            Explanation::new(format!("Your pass printed without end on {function}")).field("cause", ENDLESS)
        }
        Crash::Failed(why) => Explanation::new("Your command gave no IR").field("cause", why),
        Crash::Exited(status) => Explanation::new(format!("Your pass ended the process on {function}"))
            .field("status", status)
            .field("cause", "A pass must return. It may not call `exit` or `abort`."),
    }
}

fn explain_behaviour(counterexample: &Counterexample, function: &str) -> Explanation {
    let cause = match counterexample.kind {
        Difference::Missing | Difference::Signature => {
            "Other files may use what is external, so it must stay as it is."
        }
        Difference::Result | Difference::Output => {
            "A value was replaced by one that differs on this input. Follow it through both versions."
        }
        Difference::Poison => {
            "A flag such as `nsw` is no longer true, or a value that may be poison is now used where it was not."
        }
        Difference::UndefinedBehaviour => {
            "An instruction has lost its guard or has another operand, or an attribute, a `tail` mark or an alignment is not true."
        }
        Difference::Memory => {
            "A store was dropped, moved or changed, though someone else can see that memory."
        }
        Difference::Call => {
            "Outside code may do anything, so it must be called as often, in the same order and with the same arguments."
        }
        Difference::Volatile => {
            "Volatile and atomic accesses can be observed, so each must happen just as it did."
        }
        Difference::Ending => "A call or a trap that ends the program was dropped, added or moved.",
        Difference::Stack => {
            "An `alloca` now runs in a loop, and nothing frees its slots until the function returns."
        }
        Difference::Linking => {
            "Ask the linkage before you learn from a definition: see `is_exact` and `is_replaceable`."
        }
        Difference::Endless => {
            "The test that ends a loop, or the value that it looks at, has changed."
        }
    };
    let mut explanation =
        Explanation::new(format!("Your pass broke {function}: {}", counterexample.kind))
            .input(&counterexample.input)
            .contrast(&counterexample.expected, &counterexample.actual);
    if let Some(poison) = &counterexample.poison {
        explanation = explanation.field("poison", &poison.message);
    }
    explanation.field("cause", cause)
}
