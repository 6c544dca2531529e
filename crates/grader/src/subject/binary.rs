//! Running assembly on a real processor, or under qemu.

use std::fmt::Display;
use std::time::Duration;

use anyhow::Result;
use whittle_interp::End;
use whittle_native::Toolchain;

use super::child::{self, Ending};

/// A program that the interpreter finishes takes a real machine no time at all.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Assembles, links and runs a program, and says what it did. An error says why that cannot be done.
pub fn run_binary(
    toolchain: Toolchain,
    assembly: impl FnOnce() -> Result<String>,
) -> Result<String, String> {
    run_binary_with(toolchain, assembly, None)
}

/// The same, for a program of which a part may be in C.
pub fn run_binary_with(
    toolchain: Toolchain,
    assembly: impl FnOnce() -> Result<String>,
    c: Option<&str>,
) -> Result<String, String> {
    let run = || -> Result<String> {
        toolchain.c_compiler()?;
        let assembly = assembly()?;
        let folder = tempfile::tempdir()?;
        let program = folder.path().join("program");
        let mut options = vec!["-lm".into()];
        if let Some(c) = c {
            let path = folder.path().join("other.c");
            std::fs::write(&path, c)?;
            options.insert(0, path.into());
        }
        toolchain.link(&[assembly], &options, &program)?;
        let finished =
            child::run(toolchain.command(&program)?, child::Streams::Stdout, TIME_LIMIT)?;
        Ok(match finished.ending {
            Ending::Exited(_) => behaviour(&finished.output, finished.ending.in_words(TIME_LIMIT)),
            Ending::OutOfTime | Ending::TooMuchOutput => "does not stop".to_string(),
        })
    };
    run().map_err(|error| {
        error.to_string().lines().next().unwrap_or_default().trim_end_matches(':').to_string()
    })
}

/// What a program did, in words that are the same whatever has run it.
pub fn behaviour(output: &[u8], ending: impl Display) -> String {
    format!("prints \"{}\" and {ending}", output.escape_ascii())
}

/// As in "it exits with status 0", for a program that a simulator has run.
pub fn simulated_ending(end: &End<impl Display>) -> String {
    if let End::Exited(_) = end { end.to_string() } else { format!("stops: {end}") }
}
