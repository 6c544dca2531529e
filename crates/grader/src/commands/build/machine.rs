//! What runs a build: a processor, or a simulator where no program can be made.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Read};

use anyhow::{Result, bail};
use whittle_interp::{End, Limits, RunOptions};
use whittle_ir::Source;
use whittle_native::Toolchain;

use super::program::{Behaviour, Effort, advice};
use super::symptom::Symptom;
use super::{Building, Emit, Sources};
use crate::subject::binary::simulated_ending;
use crate::subject::child::OUTPUT_LIMIT_MIB;

#[derive(Clone, Copy)]
pub enum Machine {
    Real(Toolchain),
    /// It runs the assembly for x86-64 Linux.
    Emulator,
    /// It runs the optimized IR of one file, for any target.
    Interpreter,
}

impl Machine {
    /// The best that can do what is asked, and the reason if that is a simulator.
    pub fn choose(sources: &Sources, how: &Building) -> Result<(Machine, Option<io::Error>)> {
        let toolchain = sources.triple.parse::<Toolchain>();
        let simulator = match toolchain {
            Ok(Toolchain::X86_64) => Machine::Emulator,
            Err(error) if how.inside.emit == Some(Emit::Assembly) => return Err(error.into()),
            _ => Machine::Interpreter,
        };
        let usable = toolchain.and_then(|toolchain| {
            toolchain.require_c_compiler()?;
            if how.arguments.is_some() && how.inside.emit.is_none() {
                toolchain.command("program".as_ref())?;
            }
            Ok(toolchain)
        });
        match usable {
            Ok(toolchain) => Ok((Machine::Real(toolchain), None)),
            Err(_) if how.inside.emit.is_some() => Ok((simulator, None)),
            Err(reason) if how.output.is_some() || how.arguments.is_none() || how.itself => {
                bail!("no program can be made here: {reason}")
            }
            Err(reason) if simulator.runs_ir() && sources.units.len() > 1 => {
                bail!(
                    "no program can be made here, and the interpreter runs only one file: {reason}"
                )
            }
            Err(reason) => Ok((simulator, Some(reason))),
        }
    }

    /// Whether the back end has no part in what it runs.
    pub fn runs_ir(self) -> bool {
        matches!(self, Machine::Interpreter)
    }

    /// Runs the `texts` of a program's units for at most so many `steps`.
    pub fn simulate(
        self,
        texts: &[Source],
        arguments: &[OsString],
        input: &mut dyn Read,
        steps: u64,
    ) -> Result<Behaviour, Symptom> {
        let arguments = arguments.iter().map(|it| it.display().to_string());
        let args = ["program".to_string()].into_iter().chain(arguments).collect();
        let (mut output, mut errors, most) = (Vec::new(), Vec::new(), OUTPUT_LIMIT_MIB << 20);
        let limits = Limits { steps, output: most as u64, ..Limits::default() };
        let options = RunOptions { args, limits };
        let ((ending, advice), work) = if self.runs_ir() {
            let module = texts[0].module().map_err(|error| Symptom::Unlinked(error.message))?;
            let ran = whittle_interp::run(&module, &options, input, &mut output, &mut errors);
            (describe(&ran.end), ran.stats.work)
        } else {
            let program = whittle_emulator::Program::load(texts);
            let program = program.map_err(|error| Symptom::Unlinked(error.to_string()))?;
            let ran = program.run(&options, input, &mut output, &mut errors);
            (describe(&ran.end), ran.stats.work)
        };
        Ok(Behaviour { output, errors, ending, effort: Effort::Work(work), advice })
    }
}

/// How a simulated program ended, and what to do about it unless it exited.
fn describe(end: &End<impl Display>) -> (String, Option<&'static str>) {
    let advice = match end {
        End::Exited(_) => None,
        End::Limit(..) => Some(advice::ARGUMENTS),
        End::Unsupported(_) => Some(advice::REAL_MACHINE),
        _ => Some(advice::BUG),
    };
    (simulated_ending(end), advice)
}
