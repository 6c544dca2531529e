//! Running a step of the back end, which takes compiling the whole module.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use whittle_codegen::mir::{MFunction, VReg};
use whittle_codegen::{Effort, Liveness, Options, Progress, Stage, Step, compile_watched};
use whittle_ir::{Id, Module};
use whittle_pass::{Slot, Slots};

use crate::report::Report;

/// The one machine that the emulator runs, and so the same on every host.
const TRIPLE: &str = "x86_64-unknown-linux-gnu";

/// How the file with this `text` is compiled for `exercise`.
pub fn options(exercise: &str, text: &str) -> Options {
    let limit = |line: &str| {
        line.trim().strip_prefix(';')?.trim().strip_prefix("REGISTERS:")?.trim().parse().ok()
    };
    Options {
        triple: Some(TRIPLE.to_string()),
        schedules: exercise == "schedule",
        registers: text.lines().find_map(limit),
        keeps_allocation: true,
        check: true,
        ..with_allocator(exercise)
    }
}

/// The options under which the back end uses the slot `name`, if that allocates registers.
pub fn with_allocator(name: &str) -> Options {
    Options {
        effort: if name == "linear-scan" { Effort::Quick } else { Effort::Full },
        allocator: (name == "graph-coloring").then(|| name.to_string()),
        ..Options::default()
    }
}

/// Puts in the empty slot `exercise` a step that does nothing, where a given one would stand in.
pub fn fill_idly(slots: &mut Slots, exercise: &str) {
    match exercise {
        "out-of-ssa" => slots.set("out-of-ssa", Slot::Step(Step::LeaveSsa(|_| {}))),
        "liveness" => slots.set("liveness", Slot::Step(Step::Liveness(|_| Liveness::default()))),
        _ => {}
    }
}

/// Reports each function after each stage, and then the assembly. Says whether there is any.
pub fn apply(
    exercise: &str,
    slots: &Slots,
    module: &Module,
    options: &Options,
    report: &Report,
) -> bool {
    let is_broken = AtomicBool::new(false);
    let watch = |progress: Progress| match progress {
        Progress::Started(f) => report.running(Some(f.name())),
        Progress::Reached(snapshot) => {
            if let Some(liveness) = snapshot.liveness.filter(|_| exercise == "liveness") {
                report.stage("live", &liveness_table(snapshot.code, liveness));
            }
            if options.schedules && snapshot.stage == Stage::Allocate {
                report.stage("timetable", &snapshot.code.timetable());
            }
            report.stage(snapshot.stage.name(), &snapshot.listing());
        }
        Progress::Broken(rule) => {
            is_broken.store(true, Relaxed);
            report.malformed(rule, &"");
        }
    };
    report.running(None);
    let assembly = compile_watched(module, options, &slots.steps(), &watch);
    match &assembly {
        Ok(assembly) => report.result(assembly),
        Err(_) if is_broken.load(Relaxed) => {}
        Err(error) => report.refused(&error.to_string()),
    }
    assembly.is_ok()
}

/// The question that liveness was asked and its answer, so that the grader can work out its own.
/// Each line is a word and its fields, with tabs between. Registers and blocks are numbers.
fn liveness_table(f: &MFunction, liveness: &Liveness) -> String {
    fn numbers(ids: impl Iterator<Item = impl Id>) -> String {
        ids.map(|id| format!("{} ", id.index())).collect()
    }
    let mut text = String::new();
    for &block in &f.order {
        let successors = numbers(f.successors(block).into_iter());
        let live_in = numbers(liveness.live_in[block].iter());
        _ = writeln!(text, "block\t{}\t{successors}\t{live_in}", block.index());
        for inst in &f[block].insts {
            _ = writeln!(text, "inst\t{}\t{}", numbers(inst.reads()), numbers(inst.writes()));
        }
    }
    let bounds = |vreg: VReg| -> String {
        let segments = liveness.intervals[vreg].segments().iter();
        segments.map(|segment| format!("{} {} ", segment.start, segment.end)).collect()
    };
    for vreg in f.vregs() {
        _ = writeln!(text, "value\t{}\t{}", f.show_reg(vreg.into()), bounds(vreg));
    }
    text
}
