//! Running other programs, most of which cannot be trusted to stop, or to keep quiet.

use std::io::{self, Read};
use std::path::Path;
use std::process::{ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

pub use super::clock::Start;
use super::clock::{Clock, TICK};
use super::lifeline::{Lifeline, SHARED};

/// How much a child may print.
pub const OUTPUT_LIMIT_MIB: usize = 8;

/// How much of standard error is kept, where it is not part of the output.
const ERRORS_KEPT: u64 = 4096;

/// A child that has ended.
pub struct Finished {
    /// Why.
    pub ending: Ending,
    /// What it printed.
    pub output: Vec<u8>,
    /// The start of its standard error, unless that is in `output`.
    pub errors: Vec<u8>,
}

/// What counts as a child's output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Streams {
    /// Standard output alone.
    Stdout,
    /// Standard output and standard error, as they were interleaved.
    Both,
}

/// Why a child ended.
#[derive(Clone, Copy)]
pub enum Ending {
    /// By itself.
    Exited(ExitStatus),
    /// It was killed at the limit on time.
    OutOfTime,
    /// It was killed at the limit on output.
    TooMuchOutput,
}

impl Ending {
    /// As in "it exits with status 0".
    pub(crate) fn in_words(self, time_limit: Duration) -> String {
        match self {
            Ending::Exited(status) => match status.code() {
                Some(code) => format!("exits with status {code}"),
                None => format!("ends with {status}"),
            },
            Ending::OutOfTime => format!("has not ended after {} s", time_limit.as_secs()),
            Ending::TooMuchOutput => format!("prints over {OUTPUT_LIMIT_MIB} MiB"),
        }
    }
}

/// Runs a tool to its end, and gives its standard output and its standard error. If it fails, the
/// error is `lead` and then what it had to say.
pub fn ask(tool: &mut Command, lead: &str) -> Result<[String; 2]> {
    let name = Path::new(tool.get_program()).file_stem().unwrap_or_default().to_owned();
    let ended = tool.output().with_context(|| format!("cannot run {}", name.display()))?;
    let [output, errors] =
        [ended.stdout, ended.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    ensure!(ended.status.success(), "{lead}{}", errors.trim_end());
    Ok([output, errors])
}

/// Runs `command` with no input, and kills it at a limit. Only its own time counts, as far as the
/// system tells, so that a slow or busy machine fails no right answer.
pub fn run(command: Command, streams: Streams, time_limit: Duration) -> io::Result<Finished> {
    run_on(Stdio::null(), command, streams, Start::Works, time_limit)
}

/// As [`run`], with `input` as its standard input, and its time counted from `start`.
pub fn run_on(
    input: Stdio,
    mut command: Command,
    streams: Streams,
    start: Start,
    time_limit: Duration,
) -> io::Result<Finished> {
    command.stdin(input);
    watch(&SHARED, command, streams, start, time_limit)
}

/// Runs a `command` whose input is set.
pub(super) fn watch(
    lifeline: &Lifeline,
    mut command: Command,
    streams: Streams,
    start: Start,
    time_limit: Duration,
) -> io::Result<Finished> {
    let (mut reader, writer) = io::pipe()?;
    let errors = if streams == Streams::Both { writer.try_clone()?.into() } else { Stdio::piped() };
    let mut child = lifeline.spawn(command.stdout(writer).stderr(errors))?;
    drop(command); // It holds the pipe open.
    let mut clock = Clock::new(child.id(), start, time_limit);

    // Nothing waits for these threads: a process that the child started may keep a pipe open.
    let errors = child.stderr.take().map(keep_start);
    let (sender, chunks) = mpsc::sync_channel(16);
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });

    let mut output = Vec::new();
    let ending = loop {
        if clock.has_run_out() {
            break child.try_wait()?.map_or(Ending::OutOfTime, Ending::Exited);
        }
        match chunks.recv_timeout(TICK) {
            Ok(_) if output.len() > OUTPUT_LIMIT_MIB << 20 => break Ending::TooMuchOutput,
            Ok(chunk) => output.extend(chunk),
            // Even if it has ended, more of its output may be on the way.
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => match child.try_wait()? {
                Some(status) => break Ending::Exited(status),
                None => std::thread::sleep(Duration::from_micros(200)),
            },
        }
    };
    child.kill()?;
    child.wait()?;
    let errors = errors.and_then(|kept| kept.recv_timeout(Duration::from_millis(100)).ok());
    Ok(Finished { ending, output, errors: errors.unwrap_or_default() })
}

/// Sends the start of what `pipe` holds, and drains the rest so that its writer never waits.
fn keep_start(mut pipe: ChildStderr) -> mpsc::Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut start = Vec::new();
        _ = pipe.by_ref().take(ERRORS_KEPT).read_to_end(&mut start);
        _ = sender.send(start);
        io::copy(&mut pipe, &mut io::sink())
    });
    receiver
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Whether `script` ends by itself. It says that it has started by writing to the file `$0`.
    fn finishes(script: &str) -> bool {
        let mark = tempfile::NamedTempFile::new().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(mark.path());
        let (start, limit) = (Start::Writes(mark.path()), Duration::from_secs(1));
        let finished = run_on(Stdio::null(), shell, Streams::Both, start, limit).unwrap();
        matches!(finished.ending, Ending::Exited(_))
    }

    #[test]
    fn the_time_before_a_child_starts_is_not_its_own() {
        assert!(finishes("sleep 2; echo >\"$0\""));
        assert!(!finishes("echo >\"$0\"; exec sleep 600"));
    }

    #[test]
    fn output_that_arrives_after_the_end_is_kept() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "(sleep 1; echo late) &"]);
        assert_eq!(run(shell, Streams::Both, Duration::from_secs(60)).unwrap().output, b"late\n");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_program_that_gives_no_sign_starts_when_it_works() {
        let ending = |script| {
            let mut shell = Command::new("sh");
            shell.args(["-c", script]);
            run(shell, Streams::Both, Duration::from_secs(1)).unwrap().ending
        };
        assert!(matches!(ending("exec sleep 2"), Ending::Exited(_)));
        assert!(matches!(ending("while :; do :; done"), Ending::OutOfTime));
    }
}
