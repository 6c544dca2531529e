//! The commands of the course. They live in `whittle-grader`; this only reads the command line.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use whittle_grader::commands::{self, Whose};
use whittle_grader::{Course, terminal};

/// Whittle: a course in which you write an optimizing compiler.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Grades one exercise, or the next unfinished one.
    Grade {
        /// The exercise, such as `constprop`.
        name: Option<String>,
        /// Grades every exercise.
        #[arg(long, conflicts_with_all = ["name", "watch"])]
        all: bool,
        /// Grades again each time that you save.
        #[arg(long)]
        watch: bool,
        /// Grades the reference solution instead of yours.
        #[arg(long)]
        solution: bool,
        /// Picks the generated programs.
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Shows the exercises, and how far you are.
    List,
    /// Gives the next hint for the step that you are on.
    Hint {
        /// The exercise; by default, the one that you graded last.
        name: Option<String>,
    },
    /// Shows the reference solution beside your own.
    Solution {
        /// The exercise.
        name: String,
    },
    /// Puts the stub back, and keeps a copy of your file.
    Reset {
        /// The exercise.
        name: String,
    },
    /// Runs your pass on one file, shows what it changed, and judges the result.
    Try {
        /// The exercise.
        name: String,
        /// A file of LLVM IR, or `-` for standard input.
        file: PathBuf,
        /// Runs the reference solution instead of yours.
        #[arg(long)]
        solution: bool,
    },
    /// Runs your pass on generated programs until one fails.
    Fuzz {
        /// The exercise.
        name: String,
        /// Stops after this many programs.
        #[arg(long, default_value_t = 5000)]
        count: usize,
        /// Runs the reference solution instead of yours.
        #[arg(long)]
        solution: bool,
        /// Picks the programs; by default, new ones each time.
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Says what this machine can run.
    Doctor,
    /// Builds the book into `target/book`.
    Book {
        /// Serves it on this machine, and rebuilds it on each change.
        #[arg(long)]
        serve: bool,
    },
    /// Measures the reference compiler beside LLVM.
    #[command(disable_help_flag = true)]
    Bench {
        /// The suite and its options, which `cargo xtask bench --help` lists.
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<std::ffi::OsString>,
    },
    /// For instructors: adds a small working exercise to start from.
    New {
        /// Its name, such as `jump-threading`.
        name: String,
    },
    /// For instructors: tests that exercises accept right answers and refuse wrong ones.
    Check {
        /// The exercise; by default, all of them.
        name: Option<String>,
        /// Fails, instead of leaving a check out, if `opt-22` or a C compiler is missing.
        #[arg(long)]
        require_tools: bool,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => terminal::report_error(&error),
    }
}

/// Says whether all was well.
fn run(command: Command) -> anyhow::Result<bool> {
    let course = Course::find()?;
    let whose = |solution| if solution { Whose::Solution } else { Whose::Student };
    match command {
        Command::Grade { all: true, solution, seed, .. } => {
            commands::grade_all(&course, whose(solution), seed)
        }
        Command::Grade { name, watch: true, solution, seed, .. } => {
            commands::watch(&course, name.as_deref(), whose(solution), seed)
        }
        Command::Grade { name, solution, seed, .. } => {
            commands::grade(&course, name.as_deref(), whose(solution), seed)
        }
        Command::List => commands::list(&course),
        Command::Hint { name } => commands::hint(&course, name.as_deref()),
        Command::Solution { name } => commands::solution(&course, &name),
        Command::Reset { name } => commands::reset(&course, &name),
        Command::Try { name, file, solution } => {
            commands::try_file(&course, &name, &file, whose(solution))
        }
        Command::Fuzz { name, count, solution, seed } => {
            commands::fuzz(&course, &name, whose(solution), seed, count)
        }
        Command::Doctor => commands::doctor(&course),
        Command::Book { serve } => commands::book(&course, serve),
        Command::Bench { arguments } => commands::bench(&course, &arguments),
        Command::New { name } => commands::new(&course, &name),
        Command::Check { name, require_tools } => {
            commands::check(&course, name.as_deref(), require_tools)
        }
    }
}
