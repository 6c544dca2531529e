//! `cargo xtask doctor`

use std::process::Command;

use anyhow::{Error, Result};
use colored::Colorize;
use whittle_native::Toolchain;

use crate::course::Course;
use crate::subject::binary::run_binary;
use crate::subject::{OPT, Runner, cargo, child};

/// Says what this machine can run, by trying it. All is well if a pass can be graded.
pub fn doctor(course: &Course) -> Result<bool> {
    let rust = version(cargo(course));
    let exercises = course
        .exercises()
        .and_then(|all| all.iter().map(|exercise| exercise.tests()).collect::<Result<Vec<_>>>());
    let exercises = exercises
        .map(|all| format!("all {} can be read", all.len()))
        .map_err(|error| format!("{error:#}"));
    let can_grade = rust.is_ok() && exercises.is_ok();

    say!("{}", "Needed".bold());
    print_row("Rust", rust, "install it from https://rustup.rs");
    print_row("exercises", exercises, "`git status` shows what has changed");

    say!("\n{}", "Optional".bold());
    let program = whittle_ir::parse("define i32 @main() { ret i32 42 }")?;
    let runner = Runner::of_solutions(course, &[]).map(|(runner, _)| runner);
    let try_binary = |toolchain| {
        let runner = runner.as_ref().map_err(ToString::to_string);
        run_binary(toolchain, || runner.map_err(Error::msg)?.compile(&program, toolchain)).and_then(
            |behaviour| match behaviour.ends_with("exits with status 42") {
                true => Ok(format!("whole programs are assembled for {toolchain}, and run")),
                false => Err(format!("a trial program {behaviour}")),
            },
        )
    };
    print_row(
        "binaries",
        try_binary(Toolchain::HOST),
        "whole programs are simulated instead, and the grade is the same",
    );
    // Only Linux has qemu for single programs.
    let has_qemu = cfg!(target_os = "linux");
    for other in Toolchain::LINUX.into_iter().filter(|it| has_qemu && !it.is_host()) {
        let advice = format!("only `grade --target {other}` needs its gcc and qemu");
        print_row(other.machine(), try_binary(other), &advice);
    }
    print_row(
        "clang",
        whittle_native::clang().map_err(|error| error.to_string()).and_then(version),
        "it turns your own C into IR",
    );
    print_row(OPT, version(Command::new(OPT)), "instructors use it in `cargo xtask check`");

    say!(
        "\n{}",
        if can_grade { "Ready: `cargo xtask grade` starts the course." } else { "Not ready yet." }
    );
    Ok(can_grade)
}

/// The first line that a program prints about its version.
pub(super) fn version(mut program: Command) -> Result<String, String> {
    let [text, _] = child::ask(program.arg("--version"), "").map_err(|_| "not found")?;
    Ok(text.lines().next().unwrap_or_default().trim().to_string())
}

fn print_row(what: &str, found: Result<String, String>, otherwise: &str) {
    match found {
        Ok(detail) => say!("  {} {what:10} {detail}", "✓".green()),
        Err(problem) => {
            say!("  {} {what:10} {problem}\n{:15}{}", "✗".yellow(), "", otherwise.dimmed())
        }
    }
}
