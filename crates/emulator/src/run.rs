//! Running a program, or one function.

use std::io::{self, Read, Write};

use whittle_interp::Streams;
use whittle_interp::libc::Result;
use whittle_ir::Signature;

use crate::machine::Machine;
use crate::{End, Limits, Outcome, Program};

/// How to [`run`](Program::run) a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunOptions {
    /// All of `argv`: the program's name, then its arguments.
    pub args: Vec<String>,
    /// How much it may use.
    pub limits: Limits,
}

impl Default for RunOptions {
    fn default() -> RunOptions {
        RunOptions { args: vec!["program".into()], limits: Limits::default() }
    }
}

/// One scalar of the arguments of a [`call`](Program::call). A struct, array or vector is its
/// scalars in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// An integer, or the encoding of a floating-point number.
    Bits(u128),
    /// A pointer to these bytes, aligned to 64. The call leaves its changes in them.
    Buffer(Vec<u8>),
}

impl Program {
    /// Runs the constructors, `main` and the exit handlers.
    ///
    /// The streams are used a few bytes at a time, so give buffered ones.
    pub fn run(
        &self,
        options: &RunOptions,
        stdin: &mut dyn Read,
        stdout: &mut dyn Write,
        stderr: &mut dyn Write,
    ) -> Outcome {
        let streams = Streams { stdin, stdout, stderr: Some(stderr) };
        self.with_machine(options.limits, streams, &mut |machine, streams| {
            machine.run_main(&options.args, streams).map(End::Exited)
        })
    }

    /// Runs the constructors, then one function. All bits that the calling convention leaves open
    /// hold rubbish. Standard input is empty, and both other streams go to `output`.
    pub fn call(
        &self,
        function: &str,
        signature: &Signature,
        args: &mut [Argument],
        limits: Limits,
        output: &mut dyn Write,
    ) -> Outcome {
        let streams = Streams { stdin: &mut io::empty(), stdout: output, stderr: None };
        self.with_machine(limits, streams, &mut |machine, streams| {
            let mut scalars = Vec::new();
            for arg in &*args {
                scalars.push(match arg {
                    Argument::Bits(bits) => *bits,
                    Argument::Buffer(bytes) => {
                        let address = machine.memory.reserve("a buffer", bytes.len() as u64, 64)?;
                        machine.memory.initialize(address, bytes);
                        address.into()
                    }
                });
            }
            machine.construct(streams)?;
            let result = machine.invoke(machine.function(function)?, signature, &scalars, streams);
            for (arg, &address) in args.iter_mut().zip(&scalars) {
                if let Argument::Buffer(bytes) = arg {
                    *bytes = machine.memory.bytes(address as u64, bytes.len() as u64)?.to_vec();
                }
            }
            result.map(End::Returned)
        })
    }

    fn with_machine(
        &self,
        limits: Limits,
        mut streams: Streams,
        start: &mut dyn FnMut(&mut Machine, &mut Streams) -> Result<End>,
    ) -> Outcome {
        let mut machine = Machine::new(self, limits);
        let ended = machine.load(&|_| None).and_then(|()| start(&mut machine, &mut streams));
        let end = ended.unwrap_or_else(|stop| machine.end(*stop));
        let end = match streams.stdout.flush() {
            Err(error) if end.fault().is_none() => End::Io(error.kind()),
            _ => end,
        };
        Outcome { end, stats: machine.stats }
    }

    /// The symbol with this name that all files see, or else the first that one file defines.
    pub(crate) fn definition(&self, name: &str) -> Option<usize> {
        self.globals.get(name).copied().or_else(|| {
            self.symbols.iter().position(|known| known.definition.is_some() && known.name == name)
        })
    }
}
