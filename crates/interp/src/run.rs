//! Running a program, or one function.

use std::io::{Read, Write};

use whittle_ir::{Const, Module, Symbol};

use crate::foreign::Outside;
use crate::libc::Stream;
use crate::machine::{Answer, Machine, World};

use crate::program::{CallSite, Program, Shared};
use crate::scalar::Scalar;
use crate::stop::{Result, Stop, unsupported};
use crate::{End, Limits, Outcome, Stats};

/// How to [`run`] a program.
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

/// Runs the constructors, `main` and the exit handlers of a verified module.
///
/// The streams are used a few bytes at a time, so give buffered ones. `stdout` is flushed before
/// the program reads, before it writes to `stderr`, and at the end.
pub fn run(
    module: &Module,
    options: &RunOptions,
    stdin: &mut dyn Read,
    stdout: &mut dyn Write,
    stderr: &mut dyn Write,
) -> Outcome {
    let mut streams = Streams { stdin, stdout, stderr: Some(stderr) };
    with_machine(module, options.limits, &mut streams, &|machine, world| {
        machine.run_main(world, &options.args).map(End::Exited)
    })
}

/// Runs the constructors of a verified module, then one of its functions on constant arguments.
///
/// Standard input is empty, and both other streams go to `output`. In the result, a number with
/// any undefined bit is `undef`.
pub fn call(
    module: &Module,
    function: Symbol,
    args: &[Const],
    limits: Limits,
    output: &mut dyn Write,
) -> Outcome {
    let mut streams = Streams { stdin: &mut std::io::empty(), stdout: output, stderr: None };
    with_machine(module, limits, &mut streams, &|machine, world| {
        let Some(f) = module.functions.get(&function) else {
            return unsupported(format!("there is no function {function} to run"));
        };
        if !args.iter().map(|arg| arg.ty()).eq(f.signature().params.iter().map(|param| param.ty)) {
            return unsupported(format!("the arguments do not match the parameters of {function}"));
        }
        let program = machine.program;
        let args: Vec<Scalar> = args.iter().flat_map(|&arg| program.evaluate(arg)).collect();
        machine.construct(world)?;
        let mut result = machine.invoke(world, program.address(function), &args)?.into_iter();
        let ty = Some(f.result_type()).filter(|&ty| ty != whittle_ir::Type::Void);
        Ok(End::Returned(ty.map(|ty| program.to_constant(ty, &mut result))))
    })
}

/// How often a verified program, given no input, misses a cache of 16 lines of 64 bytes that drops
/// the line that has been unused for longest.
pub fn cache_misses(module: &Module, options: &RunOptions) -> u64 {
    let (stdin, stdout) = (&mut std::io::empty(), &mut std::io::sink());
    let mut streams = Streams { stdin, stdout, stderr: None };
    let misses = std::cell::Cell::new(0);
    with_machine(module, options.limits, &mut streams, &|machine, world| {
        machine.cache = Some(Default::default());
        let end = machine.run_main(world, &options.args);
        misses.set(machine.cache.as_ref().map_or(0, |cache| cache.misses));
        end.map(End::Exited)
    });
    misses.get()
}

fn with_machine(
    module: &Module,
    limits: Limits,
    streams: &mut Streams,
    start: &dyn Fn(&mut Machine, &mut dyn World) -> Result<End>,
) -> Outcome {
    let program = match Program::new(module, &Shared::default(), limits.memory) {
        Ok(program) => program,
        Err(stop) => {
            return Outcome {
                end: End::new(*stop, limits, Vec::new(), None),
                stats: Stats::default(),
            };
        }
    };
    let mut machine = Machine::new(&program, limits);
    let end = start(&mut machine, streams).unwrap_or_else(|stop| machine.end(*stop));
    Outcome { end: streams.finish(end), stats: machine.stats() }
}

/// A world that has the standard streams and nothing else.
pub struct Streams<'a> {
    /// Standard input.
    pub stdin: &'a mut dyn Read,
    /// Standard output, which is flushed before either other stream is used.
    pub stdout: &'a mut dyn Write,
    /// Standard error; `None` if it goes to `stdout`.
    pub stderr: Option<&'a mut dyn Write>,
}

impl Streams<'_> {
    /// Flushes standard output after a run that came to `end`, and gives how it ends after all.
    pub fn finish<F>(&mut self, end: End<F>) -> End<F> {
        match self.stdout.flush() {
            Err(error) if end.fault().is_none() => End::Io(error.kind()),
            _ => end,
        }
    }
}

fn failed(error: std::io::Error) -> Box<Stop> {
    Stop::Io(error.kind()).into()
}

impl Outside for Streams<'_> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        match (stream, &mut self.stderr) {
            (Stream::Error, Some(stderr)) => {
                self.stdout.flush().and_then(|()| stderr.write_all(bytes))
            }
            _ => self.stdout.write_all(bytes),
        }
        .map_err(failed)
    }

    fn read(&mut self) -> Result<Option<u8>> {
        let mut byte = [0];
        let count =
            self.stdout.flush().and_then(|()| self.stdin.read(&mut byte)).map_err(failed)?;
        Ok((count == 1).then_some(byte[0]))
    }
}

impl World for Streams<'_> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        Outside::write(self, stream, bytes)
    }

    fn read(&mut self) -> Result<Option<u8>> {
        Outside::read(self)
    }

    fn call(&mut self, machine: &mut Machine, site: &CallSite, _: &[Scalar]) -> Result<Answer> {
        machine.not_a_function(machine.target(site))
    }

    fn has_runtime(&self) -> bool {
        true
    }
}
