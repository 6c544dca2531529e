//! Running a program.

use std::io::{Read, Write};

use whittle_interp::Streams;

use crate::machine::Machine;
use crate::{End, Outcome, Program, RunOptions};

/// The bytes of stack that a process has.
const STACK: u64 = 8 << 20;

impl Program {
    /// Runs the constructors, `main` and the exit handlers. A stack of 8 MiB stands in for the limit
    /// on depth.
    ///
    /// The streams are used a few bytes at a time, so give buffered ones.
    pub fn run(
        &self,
        options: &RunOptions,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        stderr: &mut dyn Write,
    ) -> Outcome {
        let mut streams = Streams { stdin, stdout, stderr: Some(stderr) };
        let mut machine = Machine::new(self, options.limits, STACK);
        let status =
            machine.load(&|_| None).and_then(|()| machine.run_main(&options.args, &mut streams));
        let end = status.map_or_else(|stop| machine.end(*stop), End::Exited);
        Outcome { end: streams.finish(end), stats: machine.stats }
    }
}
