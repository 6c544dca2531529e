//! A pass in any language: a command that reads IR on standard input and writes it on standard output.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail};
use whittle_ir::Module;

use super::child::{self, Ending, Finished, Start, Streams};
use super::lifeline::Lifeline;
use super::{Attempt, Crash, TIME_LIMIT};
use crate::terminal::{WrongCall, tame};

/// The version of LLVM's optimizer that serves as a second right answer.
pub const OPT: &str = "opt-22";

/// The machine of an input that names none. Without one, LLVM's cost models know nothing.
const TRIPLE: &str = "x86_64-unknown-linux-gnu";

/// The command that runs these `passes` of LLVM's.
pub fn llvm(passes: &str) -> String {
    format!("{OPT} -S \"-passes={passes}\"")
}

/// What these `passes` of LLVM's make of the IR in `input`.
pub fn run_llvm(passes: &str, input: &str) -> Result<String> {
    let Attempt { result, printed, .. } = run(&llvm(passes), input)?;
    result.map_err(|_| anyhow!("{OPT} failed: {printed}"))
}

/// Has the shell run `line` on the IR in `input`.
pub(super) fn run(line: &str, input: &str) -> Result<Attempt> {
    let before = whittle_ir::parse(input)?;
    let mut file = tempfile::tempfile()?;
    let triple = before.triple.clone().or(Some(TRIPLE.into()));
    file.write_all(Module { triple, ..before.clone() }.to_string().as_bytes())?;
    file.rewind()?;

    let mut shell = shell(line);
    shell.stdin(file);
    // Whatever the shell has started ends with this run.
    let finished = child::watch(&Lifeline::new(), shell, Streams::Stdout, Start::Now, TIME_LIMIT);
    let Finished { ending, output, errors } = finished.context("cannot start the shell")?;
    let printed = String::from_utf8_lossy(&errors).into_owned();
    let result = match ending {
        Ending::OutOfTime => Err(Crash::OutOfTime),
        Ending::TooMuchOutput => Err(Crash::TooMuchOutput),
        // How `sh` and `cmd` say that there is no such program, or that it may not be run.
        Ending::Exited(status) if matches!(status.code(), Some(126 | 127 | 9009)) => {
            bail!(WrongCall(format!("cannot run `{line}`: {}", tame(printed.trim()))))
        }
        Ending::Exited(status) if !status.success() => {
            Err(Crash::Failed(format!("It ended with {status}.")))
        }
        Ending::Exited(_) => read(&output, before),
    };
    Ok(Attempt { printed, ..Attempt::of(result) })
}

/// The module in `output` as Whittle prints it, with the heading that it had `before`.
fn read(output: &[u8], before: Module) -> Result<String, Crash> {
    let text = String::from_utf8_lossy(output);
    if output.starts_with(b"BC\xC0\xDE") || output.starts_with(b"\xDE\xC0\x17\x0B") {
        return Err(Crash::Failed("It wrote bitcode. With `-S`, `opt` writes text.".into()));
    } else if text.trim().is_empty() {
        return Err(Crash::Failed("It wrote nothing on standard output.".into()));
    }
    let Module { source_filename, data_layout, triple, .. } = before;
    match whittle_ir::parse(&text) {
        Ok(after) => Ok(Module { source_filename, data_layout, triple, ..after }.to_string()),
        // The judge says what is wrong with it.
        Err(_) => Ok(text.into_owned()),
    }
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    use std::os::windows::process::CommandExt;

    let mut shell = Command::new("cmd");
    shell.raw_arg(format!("/D /S /C \"{line}\""));
    shell
}
