//! `whittle run` and `whittle cfg`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use whittle_draw::{Detail, Graph, dot_document, svg_document};
use whittle_interp::{End, Limit, Limits, RunOptions};
use whittle_ir::{Diagnostic, Function, Source};

use crate::files::{self, Failure, Input, Outcome};

/// What a shell shows for a program that `abort` ended.
const ABORTED: u8 = 134;

#[derive(Args)]
pub struct Run {
    /// Counts what ran, on standard error.
    #[arg(long)]
    stats: bool,
    /// Stops the program after this many steps.
    #[arg(long, value_name = "N", default_value_t = Limits::default().steps)]
    max_steps: u64,
    /// A file of LLVM IR or x86-64 assembly (`.s`) that has a `main`, and then the arguments for that.
    #[arg(required = true, trailing_var_arg = true, value_name = "FILE [ARG]")]
    command: Vec<String>,
}

impl Run {
    pub fn run(self) -> Outcome {
        let source = Source::read(self.command[0].as_ref())?;
        // Someone at a terminal should see a prompt before the program waits for the answer.
        let buffer = if io::stdout().is_terminal() { 0 } else { 1 << 16 };
        let mut output = BufWriter::with_capacity(buffer, Flushing(io::stdout()));
        let machine = if self.command[0].ends_with(".s") { emulate } else { interpret };
        let limits = Limits { steps: self.max_steps, ..Limits::default() };
        let (ending, counts) =
            machine(source, &RunOptions { args: self.command, limits }, &mut output)?;
        let flushed = output.flush();
        if self.stats {
            counts.iter().for_each(|(what, count)| files::note(&format!("{count:>12}  {what}\n")));
        }
        match (ending, flushed) {
            (Ending::Stopped { report, aborted, out_of_steps }, _) => {
                files::note(&(report + "\n"));
                if out_of_steps {
                    files::note("help: --max-steps raises the limit\n");
                }
                Ok(if aborted { ABORTED.into() } else { ExitCode::FAILURE })
            }
            (Ending::Io(kind), _) => stream_failed(kind),
            (_, Err(error)) => stream_failed(error.kind()),
            (Ending::Exited(status), Ok(())) => Ok(status.into()),
        }
    }
}

fn interpret(source: Source, options: &RunOptions, output: &mut dyn Write) -> Result<Ran, Failure> {
    let Input { source, module } = Input::parse(source)?;
    let whittle_interp::Outcome { end, stats } =
        whittle_interp::run(&module, options, &mut io::stdin().lock(), output, &mut io::stderr());
    let ending = Ending::of(&end, |fault| fault.render(&source, files::in_colour()));
    let totals = [("instructions", stats.instructions()), ("units of work", stats.work)];
    Ok((ending, stats.by_opcode.into_iter().chain(totals).collect()))
}

fn emulate(source: Source, options: &RunOptions, output: &mut dyn Write) -> Result<Ran, Failure> {
    let sources = [source];
    let program = whittle_emulator::Program::load(&sources)
        .map_err(|error| Failure::Input(error.render(&sources, files::in_colour())))?;
    let whittle_emulator::Outcome { end, stats } =
        program.run(options, &mut io::stdin().lock(), output, &mut io::stderr());
    let ending = Ending::of(&end, |fault| fault.render(&sources, files::in_colour()));
    let counts = vec![
        ("loads", stats.loads),
        ("stores", stats.stores),
        ("of those on the stack", stats.stack_accesses),
        ("moves between registers", stats.moves),
        ("taken branches", stats.taken_branches),
        ("calls", stats.calls),
        ("instructions", stats.instructions),
        ("units of work", stats.work),
    ];
    Ok((ending, counts))
}

/// How a program ended, and the counts of what it ran.
type Ran = (Ending, Vec<(&'static str, u64)>);

enum Ending {
    Exited(u8),
    Io(io::ErrorKind),
    Stopped { report: String, aborted: bool, out_of_steps: bool },
}

impl Ending {
    fn of<F>(end: &End<F>, render: impl FnOnce(&F) -> String) -> Ending {
        match (end, end.fault()) {
            (_, Some(fault)) => Ending::Stopped {
                report: render(fault),
                aborted: matches!(end, End::Aborted(_)),
                out_of_steps: matches!(end, End::Limit(Limit::Steps, _)),
            },
            (End::Io(kind), _) => Ending::Io(*kind),
            (End::Exited(status), _) => Ending::Exited(*status),
            _ => Ending::Exited(0),
        }
    }
}

/// A reader such as `head` that has seen enough needs no message.
fn stream_failed(kind: io::ErrorKind) -> Outcome {
    if kind == io::ErrorKind::BrokenPipe {
        Ok(ExitCode::FAILURE)
    } else {
        Err(io::Error::from(kind).into())
    }
}

/// Keeps nothing back, not even the start of a line.
struct Flushing(io::Stdout);

impl Write for Flushing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(bytes).and_then(|()| self.flush()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[derive(Args)]
pub struct Cfg {
    /// A file of LLVM IR.
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Where the picture goes.
    #[arg(short, default_value = "-", value_name = "FILE")]
    output: PathBuf,
    /// The kind of picture; by default `dot` if the output ends in `.dot`, and else `svg`.
    #[arg(long, value_parser = ["svg", "dot"])]
    format: Option<String>,
    /// Draws this function only.
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Draws the dominator tree instead.
    #[arg(long)]
    domtree: bool,
    /// Draws who calls whom instead.
    #[arg(long, conflicts_with_all = ["domtree", "function"])]
    call_graph: bool,
    /// Leaves the instructions out.
    #[arg(long)]
    brief: bool,
}

impl Cfg {
    pub fn run(self) -> Outcome {
        files::protect_input(&self.input, &self.output)?;
        let Input { source, module } = Input::read(&self.input)?;
        let wanted = self.function.as_deref().map(|name| name.trim_start_matches('@'));
        let detail = if self.brief { Detail::Names } else { Detail::Code };
        let draw = |f: &Function| {
            if self.domtree { Graph::dominator_tree(f) } else { Graph::cfg(f, detail) }
        };
        let functions =
            module.definitions().filter(|f| wanted.is_none_or(|name| name == f.name().as_str()));
        let graphs: Vec<Graph> = if self.call_graph && module.definitions().next().is_some() {
            vec![Graph::call_graph(&module)]
        } else {
            functions.map(draw).collect()
        };
        if graphs.is_empty() {
            let what =
                wanted.map_or("no function".to_string(), |name| format!("no function `@{name}`"));
            return Err(Failure::at(
                &source,
                &Diagnostic::new(None, format!("this defines {what}")),
            ));
        }
        let format = self
            .format
            .as_deref()
            .or(self.output.extension().and_then(|extension| extension.to_str()));
        files::write(
            &self.output,
            &if format == Some("dot") { dot_document(&graphs) } else { svg_document(&graphs) },
        )
    }
}
