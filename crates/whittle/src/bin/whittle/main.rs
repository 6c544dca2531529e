//! The `whittle` command. Its subcommands follow LLVM's tools, single dashes included.

mod cc;
mod check;
mod files;
mod inspect;
mod instruments;
mod llc;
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
    Llc(llc::Llc),
    /// Turns IR, C, C++ or Rust into a program: `opt`, `llc`, then the system's C compiler to link.
    Cc(cc::Cc),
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

// SAFETY: this is its signature in `mimalloc.h`, and it ignores an option that it does not know.
#[allow(unsafe_code, reason = "the crate `mimalloc` has no way to set an option")]
unsafe extern "C" {
    safe fn mi_option_set(option: std::ffi::c_int, value: std::ffi::c_long);
}

fn main() -> ExitCode {
    // What one pass frees the next will want, and the system would clear each page for it again.
    const PURGE_DELAY: std::ffi::c_int = 15;
    mi_option_set(PURGE_DELAY, -1);
    if !whittle::IS_STUDENTS {
        threads::enable();
    }
    run().unwrap_or_else(Failure::report)
}

fn run() -> Outcome {
    let mut command = Command::command();
    command.build();
    let mut args = spelling::respell(&command, std::env::args_os().collect());
    let others = match command.find_subcommand("cc") {
        Some(cc) if args.get(1).is_some_and(|name| name == "cc") => {
            cc::Others::take(cc, &mut args)?
        }
        _ => cc::Others::default(),
    };
    match Command::parse_from(args) {
        Command::Opt(opt) => opt.run(),
        Command::Llc(llc) => llc.run(),
        Command::Cc(cc) => cc.run(&others),
        Command::Run(run) => run.run(),
        Command::Compare(compare) => compare.run(),
        Command::Filecheck(filecheck) => filecheck.run(),
        Command::Cfg(cfg) => cfg.run(),
    }
}
