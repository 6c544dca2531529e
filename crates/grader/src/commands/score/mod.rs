//! `cargo xtask score`: what the student's finished passes are worth on whole programs.

mod programs;

use std::cmp::Reverse;

use anyhow::Result;
use colored::Colorize;
use rayon::prelude::*;

use super::build::{compiler, print_left_out};
use crate::blame::Case;
use crate::course::{Course, Exercise, Kind, Standing, names_of};
use crate::judge::Cost;
use crate::report::{print_command, print_field, quoted};
use crate::subject::{Mix, OPT, Runner, TIME_LIMIT};
use crate::terminal::{bar, listed, padded, spinner};
pub use programs::SCORED_PROGRAMS;
use programs::{Program, costs, total};

/// How many unfinished passes are suggested.
const SUGGESTIONS: usize = 3;

/// Shows what the programs cost with each compiler, and what each pass has to do with that.
pub fn score(course: &Course) -> Result<bool> {
    let programs = Program::all(course)?;
    let mut finished = course.standing_at(Standing::Done)?;
    // Work is counted on the IR, so the back end has no part in it.
    finished.retain(|it| it.manifest.kind != Kind::Backend);
    let own = names_of(&finished);
    let done = names_of(finished.iter().filter(|it| it.manifest.kind.is_pass()));
    let runner = compiler(course, &finished, 0)?;

    let progress = spinner("Compiling the programs");
    let reference = Mix::reference(TIME_LIMIT);
    let alone = Mix { only: Some(done.clone()), ..reference.clone() };
    let mix = alone.with(&own);
    let columns = [
        ("unoptimized", programs.iter().map(|it| Some(it.unoptimized)).collect()),
        ("yours alone", costs(&programs, &runner, &mix)?),
        ("reference", costs(&programs, &runner, &reference)?),
        ("LLVM -O2", programs.par_iter().map(Program::cost_with_llvm).collect()),
    ];
    drop(progress);
    print_table(&programs, &columns);
    let [_, (_, yours), _, (_, llvm)] = &columns;

    print_field("yours", &if own.is_empty() { "no pass yet".into() } else { listed(&own) });
    print_left_out(course)?;
    if !course.handout.withheld.is_empty() {
        print_field("withheld", "The reference lacks the withheld passes, and none is suggested.");
    }
    if llvm.iter().all(Option::is_none) {
        print_field("LLVM", &format!("It is measured if `{OPT}` is installed."));
    }
    if let Some(broken) = yours.iter().position(Option::is_none) {
        return explain(course, &runner, &programs[broken], alone, &own).map(|()| false);
    }

    let now: Cost = yours.iter().flatten().copied().sum();
    let mut open = course.exercises()?;
    open.retain(|it| {
        it.manifest.kind.is_pass() && !done.contains(&it.name) && it.require_solution().is_ok()
    });
    let progress = bar("Weighing each pass", (done.len() + open.len()) as u64);
    let total_with = |only: Vec<String>| {
        progress.inc(1);
        let mix = Mix { only: Some(only), ..mix.clone() };
        costs(&programs, &runner, &mix).map(|costs| total(&costs))
    };
    let (mut contributions, mut forecasts) = (Vec::new(), Vec::new());
    for name in &done {
        let without = total_with(done.iter().filter(|it| *it != name).cloned().collect())?;
        contributions.push((name.clone(), without.map(|without| (without, now))));
    }
    for name in names_of(&open) {
        let with = total_with(done.iter().chain([&name]).cloned().collect())?;
        forecasts.push((name, with.map(|with| (now, with))));
    }
    drop(progress);

    if !done.is_empty() {
        let unoptimized = programs.iter().map(|it| it.unoptimized).sum();
        say!("\nTogether, your passes leave {}.", now.compared_with(unoptimized).bold());
    }
    print_ranking("What each adds to your other passes", contributions, usize::MAX);
    forecasts.retain(|(_, change)| change.is_some_and(|(now, with)| with.work < now.work));
    print_ranking("What would gain most next", forecasts, SUGGESTIONS);
    Ok(true)
}

fn print_table(programs: &[Program], columns: &[(&str, Vec<Option<Cost>>)]) {
    let width = programs.iter().map(|it| it.name.len()).fold("total".len(), usize::max);
    let row = |label: &str, cell: &dyn Fn(&str, &[Option<Cost>]) -> String| {
        let cells = columns.iter().map(|(title, costs)| format!("{:>15}", cell(title, costs)));
        format!("  {}{}", padded(label, width), cells.collect::<String>())
    };
    let figures = |cost: Option<Cost>| match cost {
        Some(Cost { work, size }) => format!("{work} {size:>5}"),
        None => "-     -".to_string(),
    };
    say!("{}", row("", &|title, _| title.to_string()).bold());
    say!("{}", row("", &|_, _| "work  size".to_string()).dimmed());
    for (index, program) in programs.iter().enumerate() {
        say!("{}", row(&program.name, &|_, costs| figures(costs[index])));
    }
    say!("{}\n", row("total", &|_, costs| figures(total(costs))).bold());
}

/// Passes with the cost before and after each, of which the `most` that save most work are shown.
fn print_ranking(heading: &str, mut passes: Vec<(String, Option<(Cost, Cost)>)>, most: usize) {
    let saved = |(before, after): (Cost, Cost)| i128::from(before.work) - i128::from(after.work);
    passes.sort_by_key(|(_, change)| Reverse(change.map(saved)));
    passes.truncate(most);
    let Some(width) = passes.iter().map(|(name, _)| name.len()).max() else { return };
    say!("\n{}", heading.bold());
    for (name, change) in passes {
        let text = change.map_or("a program goes wrong without it".into(), |(before, after)| {
            after.compared_with(before)
        });
        say!("  {}  {text}", padded(&name, width).cyan());
    }
}

/// Names those of the student's `own` slots that it takes to break `program`.
fn explain(
    course: &Course,
    runner: &Runner,
    program: &Program,
    base: Mix,
    own: &[String],
) -> Result<()> {
    let fails = |mix: &Mix| Ok(program.cost_with(runner, mix)?.is_none());
    let units = std::slice::from_ref(&program.text);
    let culprits = Case { course, runner, units, base, suspects: own, fails: &fails }.culprits()?;
    say!("\n{} {}", "No score: your compiler goes wrong on".red().bold(), program.file);
    if !culprits.is_empty() {
        print_field("cause", &format!("It takes your {}.", listed(&names_of(&culprits))));
    }
    for Exercise { name, .. } in &culprits {
        print_command("try", &format!("cargo xtask try {name} {}", quoted(&program.file)));
        print_command("or", &format!("cargo xtask fuzz {name}"));
    }
    Ok(())
}
