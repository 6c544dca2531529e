//! The commands of the course. They live in `whittle-grader`; this only reads the command line.

mod inside;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use whittle_grader::commands::{self, Building, Grading, Whose};
use whittle_grader::{Course, Format, Secrets, Toolchain, terminal};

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
        #[arg(long, conflicts_with_all = ["name", "watch", "command"])]
        all: bool,
        /// Grades again each time that you save.
        #[arg(long, conflicts_with = "command")]
        watch: bool,
        #[command(flatten)]
        pass: Pass,
        /// Picks the generated programs.
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// The form of the report: text, json, junit or gradescope.
        #[arg(long, default_value = "text", conflicts_with = "watch")]
        format: Format,
        /// Assembles whole programs for another machine, such as `aarch64-linux-gnu`, and runs them
        /// under qemu.
        #[arg(long, value_name = "TRIPLE")]
        target: Option<Toolchain>,
        /// For instructors: a folder of hidden tests, which the report does not show.
        #[arg(long, value_name = "DIR")]
        tests: Option<PathBuf>,
        /// For instructors: picks more generated programs, which the report does not show.
        #[arg(long, value_name = "N")]
        secret_seed: Option<u64>,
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
        /// Gives only the contract and an empty `run`, so that the design is all yours.
        #[arg(long)]
        blank: bool,
    },
    /// Runs your pass on one file, shows what it changed, and judges the result.
    Try {
        /// The exercise.
        name: String,
        /// A file of LLVM IR or Rust, or of C or C++ if clang is installed. `-` is IR on standard input.
        file: PathBuf,
        #[command(flatten)]
        pass: Pass,
    },
    /// Runs your pass on generated programs until one fails.
    Fuzz {
        /// The exercise.
        name: String,
        /// Stops after this many programs.
        #[arg(long, default_value_t = 5000)]
        count: usize,
        #[command(flatten)]
        pass: Pass,
        /// Picks the programs; by default, new ones each time.
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Builds a program with all the passes that you have finished, and runs it.
    Build(Build),
    /// Shows what your finished passes gain on whole programs, and which would gain most next.
    Score,
    /// Says what this machine can run.
    Doctor,
    /// Builds the book into `target/book`.
    Book {
        /// Serves it on this machine, and rebuilds it on each change.
        #[arg(long)]
        serve: bool,
        /// The port to serve it on, in place of 3000; 0 takes any that is free.
        #[arg(long, requires = "serve")]
        port: Option<u16>,
    },
    /// Measures the reference compiler beside LLVM.
    #[command(disable_help_flag = true)]
    Bench(Passed),
    /// For instructors: adds a small working exercise to start from.
    New {
        /// Its name, such as `jump-threading`.
        name: String,
        /// Makes an analysis, which reports facts, instead of a transform.
        #[arg(long)]
        analysis: bool,
        /// Puts it after this exercise, in the book and in the course; by default it comes last.
        #[arg(long, value_name = "NAME")]
        after: Option<String>,
    },
    /// For instructors: tests that exercises accept right answers and refuse wrong ones.
    Check {
        /// The exercise; by default, all of them.
        name: Option<String>,
        /// Fails, instead of leaving a check out, if `opt-22` or a C compiler is missing.
        #[arg(long)]
        require_tools: bool,
        /// Checks this folder of hidden tests too.
        #[arg(long, value_name = "DIR")]
        tests: Option<PathBuf>,
        #[command(flatten)]
        mutation: Mutation,
    },
    /// For instructors: prints a sheet of problems to work by hand, and its key.
    #[command(disable_help_flag = true)]
    Problems(Passed),
    /// For instructors: makes a repository for students, without some solutions.
    #[command(disable_help_flag = true)]
    Handout(Passed),
    /// For instructors: makes an autograder for Gradescope.
    #[command(disable_help_flag = true)]
    Gradescope(Passed),
    /// For instructors: grades a folder of submissions into one table.
    #[command(disable_help_flag = true)]
    Regrade(Passed),
}

/// Which pass to run, if not the one in `exercises`.
#[derive(Args)]
struct Pass {
    /// Takes the reference solution instead of your pass.
    #[arg(long)]
    solution: bool,
    /// Takes a pass in any language: a line for the shell, which reads IR on standard input and
    /// writes IR on standard output.
    #[arg(long, value_name = "CMD", requires = "name", conflicts_with = "solution")]
    command: Option<String>,
}

impl From<Pass> for Whose {
    fn from(pass: Pass) -> Whose {
        match pass.command {
            Some(line) => Whose::Command(line.leak()),
            None if pass.solution => Whose::Solution,
            None => Whose::Student,
        }
    }
}

#[derive(Args)]
struct Build {
    /// Files of LLVM IR, one of Rust or a Cargo.toml; or of C or C++, if clang is installed.
    #[arg(required_unless_present_any = ["lua", "itself"], conflicts_with_all = ["lua", "itself"], value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Downloads Lua and builds that. It needs clang.
    #[arg(long)]
    lua: bool,
    /// Builds `whittle` with your passes in it, and has that compile itself again.
    #[arg(long = "self", conflicts_with_all = ["lua", "no_run", "input", "arguments"])]
    itself: bool,
    /// For a Cargo.toml with several programs: the one to build.
    #[arg(long, value_name = "NAME", conflicts_with_all = ["lua", "itself"])]
    bin: Option<OsString>,
    /// Where the program goes; by default, into `target/programs`.
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Does not run the program, and so cannot tell whether it is right.
    #[arg(long, conflicts_with = "arguments")]
    no_run: bool,
    /// A file for the program's standard input, which is otherwise empty.
    #[arg(long, conflicts_with = "no_run", value_name = "FILE")]
    input: Option<PathBuf>,
    /// How long one pass may take on one function.
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=600))]
    time_limit: u64,
    /// Links with a library, besides `m`.
    #[arg(short = 'l', value_name = "NAME")]
    libraries: Vec<OsString>,
    /// For C: looks for headers in a folder.
    #[arg(short = 'I', value_name = "FOLDER")]
    header_folders: Vec<OsString>,
    /// For C: defines a macro.
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    macros: Vec<OsString>,
    /// What the program is run with.
    #[arg(last = true, value_name = "ARG")]
    arguments: Vec<OsString>,
    #[command(flatten)]
    inside: inside::Options,
}

impl From<Build> for Building {
    fn from(build: Build) -> Building {
        let flagged = |flag: &'static str, values: Vec<OsString>| {
            values.into_iter().flat_map(move |value| [flag.into(), value])
        };
        Building {
            files: build.files,
            lua: build.lua,
            itself: build.itself,
            bin: build.bin,
            output: build.output,
            input: build.input,
            c_options: flagged("-I", build.header_folders)
                .chain(flagged("-D", build.macros))
                .collect(),
            link_options: flagged("-l", build.libraries).collect(),
            arguments: (!build.no_run).then_some(build.arguments),
            patience: Duration::from_secs(build.time_limit),
            inside: build.inside.into(),
        }
    }
}

/// `whittle-mutants` reads these again.
#[derive(Args)]
struct Mutation {
    /// Instead, tries the tests on every small slip in the solution, and shows those that pass.
    #[arg(long, conflicts_with = "require_tools")]
    mutants: bool,
    /// Tries only so many mutants of each exercise.
    #[arg(long, requires = "mutants", value_name = "N")]
    sample: Option<u64>,
    /// Picks the sample.
    #[arg(long, requires = "sample", value_name = "N")]
    seed: Option<u64>,
    /// Tries the mutants that pass on so many more generated programs.
    #[arg(long, requires = "mutants", value_name = "N")]
    more: Option<u64>,
}

/// The arguments of a command that another program carries out.
#[derive(Args)]
struct Passed {
    /// Add `--help` after the command to list them.
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    let args = inside::respell(std::env::args_os().collect());
    terminal::run(|| run(&args))
}

fn run(args: &[OsString]) -> anyhow::Result<ExitCode> {
    let command = Arguments::parse_from(args).command;
    let course = Course::find()?;
    // Another program takes the place of this one. If it has several commands, it is told which.
    let (with_command, without_command) = (&args[1..], &args[2..]);
    let (package, arguments) = match &command {
        &Command::Book { serve, port } => return commands::book(&course, serve, port),
        Command::Bench(_) => ("whittle-bench", without_command),
        Command::Check { mutation, .. } if mutation.mutants => ("whittle-mutants", without_command),
        Command::Problems(_) => ("whittle-book", with_command),
        Command::Handout(_) | Command::Gradescope(_) | Command::Regrade(_) => {
            ("whittle-instructor", with_command)
        }
        _ => return carry_out(course, command).map(terminal::status),
    };
    commands::hand_over(&course, package, arguments)
}

/// Says whether all was well.
fn carry_out(course: Course, command: Command) -> anyhow::Result<bool> {
    let _scratch = course.tidy();
    match command {
        Command::Grade { name, all, watch, pass, seed, format, target, tests, secret_seed } => {
            let secrets = Secrets { tests, seed: secret_seed };
            let target = target.unwrap_or(Toolchain::HOST);
            let how = Grading { whose: pass.into(), seed, secrets, format, target };
            match (all, watch) {
                (true, _) => commands::grade_all(&course, &how),
                (_, true) => commands::watch(&course, name.as_deref(), &how),
                _ => commands::grade(&course, name.as_deref(), &how),
            }
        }
        Command::List => commands::list(&course),
        Command::Hint { name } => commands::hint(&course, name.as_deref()),
        Command::Solution { name } => commands::solution(&course, &name),
        Command::Reset { name, blank } => commands::reset(&course, &name, blank),
        Command::Try { name, file, pass } => commands::try_file(&course, &name, &file, pass.into()),
        Command::Fuzz { name, count, pass, seed } => {
            commands::fuzz(&course, &name, pass.into(), seed, count)
        }
        Command::Build(build) => commands::build(&course, &build.into()),
        Command::Score => commands::score(&course),
        Command::Doctor => commands::doctor(&course),
        Command::New { name, analysis, after } => {
            commands::new(&course, &name, analysis, after.as_deref())
        }
        Command::Check { name, require_tools, tests, .. } => {
            commands::check(&course, name.as_deref(), &Secrets { tests, seed: None }, require_tools)
        }
        _ => unreachable!("another program carries it out"),
    }
}
