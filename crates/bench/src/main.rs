//! `cargo xtask bench`: measures the compiler beside LLVM. `docs/bench.md` is the manual.
//!
//! Whittle is driven as a command and is not linked, so any build of it can be measured.

mod chart;
mod course;
mod measure;
mod programs;
mod shapes;
mod suites;
mod table;
mod tools;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};

use crate::tools::Tools;

/// Measures Whittle beside LLVM 22.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Task {
    #[command(flatten)]
    Measure(Suite),
    /// The first verdict, and the course's other commands, in a clean clone.
    Course,
    /// Measures nothing, and draws `docs/performance.svg` from `docs/performance.md`.
    Chart,
}

#[derive(Subcommand)]
enum Suite {
    /// Run time: `whittle cc -O2` against `clang -O2`, on the same IR.
    Run {
        /// The programs; by default, all of them.
        names: Vec<String>,
        /// Also pairs each optimizer with the other's back end.
        #[arg(long)]
        crossed: bool,
        /// Lets both sides use AVX2.
        #[arg(long)]
        avx2: bool,
    },
    /// Run time and compile time from Rust and C++: `whittle cc -O2` against `rustc -O` and
    /// `clang++ -O2`.
    Sources {
        /// The programs; by default, all of them.
        names: Vec<String>,
    },
    /// Run time: `whittle llc` against `llc -O2`, on IR that LLVM has optimized.
    Backend {
        /// The programs; by default, all of them.
        names: Vec<String>,
    },
    /// Time and peak memory, from IR to assembly.
    Compile {
        /// The programs; by default, all of them.
        names: Vec<String>,
    },
    /// How much longer ten times the input takes to compile.
    Growth {
        /// The shapes of input; by default, all of them.
        names: Vec<String>,
        /// The number of statements in the smaller input.
        #[arg(long, default_value = "2000")]
        size: NonZeroU32,
        /// Measures LLVM too, which takes many minutes.
        #[arg(long)]
        llvm: bool,
    },
    /// Executed instructions on AArch64 and RISC-V, against `clang -O2`.
    Cross {
        /// The programs; by default, all of them.
        names: Vec<String>,
        /// The machines.
        #[arg(long, value_parser = suites::MACHINES, default_values = suites::MACHINES)]
        target: Vec<String>,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Options of every suite")]
struct Options {
    /// Takes the least time of this many runs.
    #[arg(long, global = true, value_name = "N", default_value = "5")]
    runs: NonZeroU32,
    /// How much work each program does; by default 20, and 1 for `cross`.
    #[arg(long, global = true, value_name = "N")]
    scale: Option<NonZeroU32>,
    /// The `whittle` to measure; by default, a release build of this repository's.
    #[arg(long, global = true, value_name = "PATH")]
    whittle: Option<PathBuf>,
    /// Where the programs' IR is kept; by default, `programs` in the cache.
    #[arg(long, global = true, value_name = "FOLDER")]
    programs: Option<PathBuf>,
    /// Measures each `NAME.ll` in this folder instead, run with the words of any `NAME.args`.
    #[arg(long, global = true, value_name = "FOLDER", conflicts_with_all = ["programs", "scale"])]
    ir: Option<PathBuf>,
    /// Where LLVM's builds are kept; by default, `target/bench`.
    #[arg(long, global = true, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Leaves Whittle's assembly and all executables in this folder, for a profiler.
    #[arg(long, global = true, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { task, options } = Arguments::parse();
    let outcome = match task {
        Task::Measure(suite) => run(suite, options),
        Task::Course => course::run(),
        Task::Chart => draw_chart().map(|()| true),
    };
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Says whether every program was built, and printed what it should.
fn run(suite: Suite, options: Options) -> Result<bool> {
    let names = match &suite {
        Suite::Growth { names, .. } => programs::choose(names, &shapes::names())?,
        Suite::Sources { names } => programs::choose(names, &programs::sources()?)?,
        Suite::Run { names, .. }
        | Suite::Backend { names }
        | Suite::Compile { names }
        | Suite::Cross { names, .. } => match &options.ir {
            Some(folder) => programs::choose(names, &programs::names_in(folder)?)?,
            None => programs::choose(names, &programs::names()?)?,
        },
    };
    let bench = suites::Bench { tools: Tools::new(&options)?, options, names };
    match suite {
        Suite::Run { crossed, avx2, .. } => bench.run(crossed, avx2),
        Suite::Sources { .. } => bench.sources(),
        Suite::Backend { .. } => bench.backend(),
        Suite::Compile { .. } => bench.compile(),
        Suite::Growth { size, llvm, .. } => bench.growth(size.get() as usize, llvm),
        Suite::Cross { target, .. } => bench.cross(&target),
    }
}

fn draw_chart() -> Result<()> {
    let page = std::fs::read_to_string(in_repository("docs/performance.md"))?;
    Ok(whittle_files::write(in_repository("docs/performance.svg"), chart::chart(&page)?)?)
}

/// A path in the repository.
fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("a root").join(path)
}
