//! The options of `build` that look inside the compiler, spelled as clang and `whittle` spell them.

use std::ffi::OsString;

use clap::Args;
use regex_lite::Regex;
use whittle_grader::commands::{Emit, Inside};

#[derive(Args)]
#[command(next_help_heading = "Looking inside (one dash will do)")]
pub struct Options {
    /// Writes the assembly of each file, in place of a program.
    #[arg(short = 'S', conflicts_with_all = ["input", "arguments"])]
    assembly: bool,
    /// Writes the optimized IR of each file, in place of a program.
    #[arg(long, conflicts_with_all = ["input", "arguments"])]
    emit_llvm: bool,
    /// Prints each function after each pass of yours that changes it.
    #[arg(long)]
    print_changed: bool,
    /// Reports what those of your passes whose names match did.
    #[arg(long = "Rpass", value_name = "REGEX")]
    done: Vec<Regex>,
    /// Reports what those of your passes whose names match could not do, and why.
    #[arg(long = "Rpass-missed", value_name = "REGEX")]
    missed: Vec<Regex>,
}

impl From<Options> for Inside {
    fn from(Options { assembly, emit_llvm, print_changed, done, missed }: Options) -> Inside {
        let emit = emit_llvm.then_some(Emit::Ir).or(assembly.then_some(Emit::Assembly));
        Inside { emit, print_changed, done, missed }
    }
}

/// The command line, with the second dash that clap wants before each of these options.
pub fn respell(mut args: Vec<OsString>) -> Vec<OsString> {
    let options = Options::augment_args(clap::Command::new("build"));
    if args.get(1).is_some_and(|command| command == "build") {
        for arg in args.iter_mut().take_while(|arg| *arg != "--") {
            let name = arg.to_str().and_then(|text| text.strip_prefix('-')?.split('=').next());
            if name.is_some() && options.get_arguments().any(|it| it.get_long() == name) {
                *arg = OsString::from_iter(["-".as_ref(), arg.as_os_str()]);
            }
        }
    }
    args
}
