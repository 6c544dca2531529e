//! Running a program that cannot be trusted to stop, or to keep quiet.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// How much a child may print.
const OUTPUT_LIMIT_MIB: usize = 8;

/// A child that has ended.
pub struct Finished {
    /// Why.
    pub ending: Ending,
    /// What it printed.
    pub output: Vec<u8>,
}

/// What is kept of a child's output.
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

/// Runs `command` with no input, and kills it at a limit.
pub fn run(mut command: Command, streams: Streams, time_limit: Duration) -> io::Result<Finished> {
    let deadline = Instant::now() + time_limit;
    let (mut reader, writer) = io::pipe()?;
    let errors = if streams == Streams::Both { writer.try_clone()?.into() } else { Stdio::null() };
    let mut child = command.stdin(Stdio::null()).stdout(writer).stderr(errors).spawn()?;
    drop(command); // It holds the pipe open.

    // Nothing waits for this thread: a process that the child started may keep the pipe open.
    let (sender, chunks) = mpsc::sync_channel(16);
    std::thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });

    let mut output = Vec::new();
    let ending = loop {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            break Ending::OutOfTime;
        };
        match chunks.recv_timeout(time_left) {
            Ok(_) if output.len() > OUTPUT_LIMIT_MIB << 20 => break Ending::TooMuchOutput,
            Ok(chunk) => output.extend(chunk),
            Err(_) => match child.try_wait()? {
                Some(status) => return Ok(Finished { ending: Ending::Exited(status), output }),
                None => std::thread::sleep(Duration::from_micros(200)),
            },
        }
    };
    child.kill()?;
    child.wait()?;
    Ok(Finished { ending, output })
}
