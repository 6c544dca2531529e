//! `stop-after`, `intervals` and `allocation`.

use std::sync::Mutex;

use whittle_codegen::{Options, Progress, Snapshot, Stage, Target};
use whittle_draw::Chart;
use whittle_ir::{Module, Symbol};

use super::graphs::INSTRUCTIONS;
use super::{Figure, Result, misuse, no_function};
use crate::html::Pane;
use crate::{FailureKind, Language, Words};

/// The machines that the course speaks of, and their triples. The first is the default.
pub const MACHINES: [(&str, &str); 3] = [
    ("x86-64", "x86_64-unknown-linux-gnu"),
    ("AArch64", "aarch64-unknown-linux-gnu"),
    ("RISC-V", "riscv64-unknown-linux-gnu"),
];

pub const DEFAULT_TRIPLE: &str = MACHINES[0].1;

/// Who hears of each stage of the back end.
type Watcher<'a> = &'a (dyn Fn(Progress) + Sync);

/// The assembly of `module` for `triple`, as the example's `words` ask for it.
pub fn compile(
    module: &Module,
    words: &Words,
    triple: &str,
    watch: Option<Watcher>,
) -> Result<String> {
    let triple = if triple.is_empty() { DEFAULT_TRIPLE } else { triple };
    Target::for_triple(Some(triple)).map_err(misuse)?;
    let options = Options {
        triple: Some(triple.to_string()),
        effort: words.effort(),
        registers: words.registers,
        schedules: words.schedule || words.stop_after.contains(&Stage::Schedule),
        allocator: words.regalloc.clone(),
        ..Options::default()
    };
    whittle::assembly(module.clone(), &options, watch).map_err(|error| (FailureKind::Error, error))
}

/// Compiles `module`, and gives all that `look` makes of each function after each stage.
pub fn look_at_stages<T: Send>(
    module: &Module,
    words: &Words,
    look: impl Fn(Snapshot) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let seen = Mutex::new(Vec::new());
    let watch = |progress: Progress| {
        if let Progress::Reached(snapshot) = progress {
            seen.lock().unwrap().extend(look(snapshot));
        }
    };
    compile(module, words, &words.target, Some(&watch))?;
    Ok(seen.into_inner().unwrap())
}

/// Adds the machine IR after each stage that is asked for, side by side, and then the charts.
pub fn machine_ir(figure: &mut Figure, module: &Module, words: &Words) -> Result<()> {
    let charts = [(Stage::Liveness, &words.intervals), (Stage::Assign, &words.allocation)];
    for name in charts.iter().filter_map(|(_, name)| name.as_ref()) {
        if !name.is_empty() && !module.functions.contains_key(&Symbol::new(name)) {
            return Err(no_function(name));
        }
    }
    if words.stop_after.is_empty() && charts.iter().all(|(_, name)| name.is_none()) {
        return Ok(());
    }

    let fits = module.inst_count() <= INSTRUCTIONS;
    if !fits && charts.iter().any(|(_, name)| name.is_some()) {
        figure.rows.push(vec![Pane::too_large(INSTRUCTIONS, "instructions")]);
    }
    let seen = look_at_stages(module, words, |snapshot| {
        let is_drawn = charts.iter().any(|(stage, name)| {
            let is_named = |name: &String| name.is_empty() || name == snapshot.code.name.as_str();
            *stage == snapshot.stage && name.as_ref().is_some_and(is_named)
        });
        (is_drawn || words.stop_after.contains(&snapshot.stage)).then(|| {
            let chart = Chart::of(snapshot).filter(|_| is_drawn && fits);
            (snapshot.stage, snapshot.listing(), chart)
        })
    })?;

    let mut row = Vec::new();
    for &stage in &words.stop_after {
        let listings = seen.iter().filter(|it| it.0 == stage).map(|(_, text, _)| text.as_str());
        let text = listings.collect::<Vec<_>>().join("\n");
        let title = format!("Machine IR after {}", stage.name());
        row.push(Pane::output(&title, &text, Language::Machine));
        figure.results += &text;
    }
    figure.rows.extend((!row.is_empty()).then_some(row));
    for (stage, text, chart) in &seen {
        if let Some(chart) = chart {
            figure.rows.push(vec![Pane::picture(chart, "", Language::Machine)]);
            if !words.stop_after.contains(stage) {
                figure.results += text;
            }
        }
    }
    Ok(())
}
