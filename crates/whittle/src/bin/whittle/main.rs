//! The `whittle` command. Its subcommands follow LLVM's tools, single dashes included.

mod build;
mod check;
mod files;
mod inspect;
mod instruments;
mod opt;
mod spelling;
mod threads;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use files::{Failure, Outcome};

/// An optimizing compiler for LLVM IR. Where a file is expected, `-` is standard input or output.
#[derive(Parser)]
#[command(name = "whittle", version)]
enum Command {
    /// Optimizes IR, and writes it as text.
    Opt(opt::Opt),
    /// Turns IR into assembly.
    Llc(build::Llc),
    /// Turns IR or C into a program: `opt`, `llc`, then the system's C compiler to link.
    Cc(build::Cc),
    /// Interprets a program, and reports any undefined behaviour.
    Run(inspect::Run),
    /// Looks for an input on which one module does what another does not allow.
    Compare(check::Compare),
    /// Matches standard input against the CHECK lines of a file, as LLVM's FileCheck does.
    #[command(alias = "FileCheck")]
    Filecheck(check::FileCheck),
    /// Draws control-flow graphs, as SVG or DOT.
    Cfg(inspect::Cfg),
}

/// A compiler makes and drops small lists all the time, which this does faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    threads::enable();
    let args = spelling::respell(Command::command(), std::env::args_os().collect());
    let outcome: Outcome = match Command::parse_from(args) {
        Command::Opt(opt) => opt.run(),
        Command::Llc(llc) => llc.run(),
        Command::Cc(cc) => cc.run(),
        Command::Run(run) => run.run(),
        Command::Compare(compare) => compare.run(),
        Command::Filecheck(filecheck) => filecheck.run(),
        Command::Cfg(cfg) => cfg.run(),
    };
    outcome.unwrap_or_else(Failure::report)
}
