//! Writing to the terminal: results on standard output, progress and errors on standard error.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::ExitCode;
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use colored::Colorize;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use unicode_width::UnicodeWidthStr;
use whittle_ir::{Diagnostic, Source};

/// As `println!`, but a reader that has gone, such as `head`, is no reason to panic.
#[macro_export]
macro_rules! say {
    () => { $crate::terminal::write_line(format_args!("")) };
    ($($argument:tt)*) => { $crate::terminal::write_line(format_args!($($argument)*)) };
}

thread_local! {
    /// Where this thread's lines go while it is in [`capture`].
    static CAPTURED: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Why standard output has lost a line, if it has.
static LOSS: OnceLock<io::Error> = OnceLock::new();

/// Runs a whole command, and gives the exit status for it.
pub fn run(command: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    #[cfg(windows)]
    let _ = colored::control::set_virtual_terminal(true);
    if is_dumb() && std::env::var_os("CLICOLOR_FORCE").is_none_or(|force| force == "0") {
        colored::control::set_override(false);
    }
    let status = command().and_then(|status| require_written().map(|()| status));
    status.unwrap_or_else(|error| report_error(&error))
}

/// The exit status of a command that has said whether all was well.
pub fn status(all_is_well: bool) -> ExitCode {
    if all_is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// An error, if something that was said could not be written.
pub(crate) fn require_written() -> Result<()> {
    match LOSS.get() {
        Some(error) => bail!("cannot write to standard output: {error}"),
        None => Ok(()),
    }
}

/// What [`say!`] calls.
pub fn write_line(line: fmt::Arguments) {
    let line = format!("{line}\n");
    CAPTURED.with_borrow_mut(|captured| match captured {
        Some(text) => *text += &line,
        None => match io::stdout().write_all(line.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => _ = LOSS.set(error),
            _ => {}
        },
    })
}

/// Does `work`, and gives what it said instead of printing it.
pub(crate) fn capture<T>(work: impl FnOnce() -> T) -> (T, String) {
    let outer = CAPTURED.replace(Some(String::new()));
    let result = work();
    (result, CAPTURED.replace(outer).unwrap_or_default())
}

/// Does `work` on a few of `items` at once, up to the first error. What it says comes out in order.
pub(crate) fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    /// One can build while the others judge, and they share the cores for that.
    const WORKERS: usize = 3;
    if let [only] = items {
        return Ok(vec![work(only)?]);
    }
    let (senders, receivers): (Vec<_>, Vec<_>) = items.iter().map(|_| mpsc::channel()).unzip();
    let queue = Mutex::new(items.iter().zip(senders));
    let next = || queue.lock().unwrap().next();
    let worker = || {
        while let Some((item, sender)) = next()
            && sender.send(capture(|| work(item))).is_ok()
        {}
    };
    thread::scope(|scope| {
        (0..WORKERS).for_each(|_| _ = scope.spawn(worker));
        let progress = bar("Done", items.len() as u64);
        let show = |receiver: mpsc::Receiver<(Result<R>, String)>| {
            let (result, said) = receiver.recv()?;
            progress.suspend(|| said.lines().for_each(|line| say!("{line}")));
            progress.inc(1);
            result
        };
        receivers.into_iter().map(show).collect()
    })
}

/// An error that is not the verdict on a pass, and that the command line caused.
#[derive(Debug)]
pub struct WrongCall(pub String);

/// An error that is already laid out, with its file, line and caret.
#[derive(Debug)]
struct Placed(String);

impl fmt::Display for WrongCall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Display for Placed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The error for something that is wrong in a file.
pub(crate) fn placed(source: &Source, diagnostic: &Diagnostic) -> anyhow::Error {
    anyhow::Error::msg(Placed(source.render(diagnostic, errors_in_colour())))
}

/// Prints an error, and gives the exit status for it.
pub(crate) fn report_error(error: &anyhow::Error) -> ExitCode {
    let label = if errors_in_colour() { "error".red().bold() } else { "error".normal() };
    // If this is lost too, the status still tells.
    _ = match error.downcast_ref::<Placed>() {
        Some(placed) => writeln!(io::stderr(), "{placed}"),
        None => writeln!(io::stderr(), "{label}: {error:#}"),
    };
    ExitCode::from(if error.is::<WrongCall>() { 2 } else { 1 })
}

pub(crate) fn in_colour() -> bool {
    colored::control::SHOULD_COLORIZE.should_colorize()
}

fn errors_in_colour() -> bool {
    in_colour() && io::stderr().is_terminal()
}

/// Whether the terminal knows no escape sequences, as in Emacs.
fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

pub(crate) fn clear_screen() {
    if io::stdout().is_terminal() && !is_dumb() {
        say!("\x1B[2J\x1B[H");
    }
}

/// Says why the work that `progress` shows is held up.
pub(crate) fn notify(progress: &ProgressBar, reason: &str) {
    progress.suspend(|| _ = writeln!(io::stderr(), "{reason}"));
}

/// Shows that something is going on, until it is dropped. In a pipe it shows nothing.
pub fn spinner(message: impl Into<String>) -> ProgressBar {
    progress(ProgressBar::new_spinner(), "{spinner} {msg}", message.into())
}

/// As [`spinner`], for work that has `total` parts.
pub fn bar(message: impl Into<String>, total: u64) -> ProgressBar {
    progress(ProgressBar::new(total), "{spinner} {msg} {pos}/{len}", message.into())
}

fn progress(bar: ProgressBar, template: &str, message: String) -> ProgressBar {
    // Those of several threads would write over each other.
    if is_dumb() || thread::current().name() != Some("main") {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = bar.with_style(style).with_message(message).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// One line of someone else's text, made safe and short enough to show.
pub fn tame(line: &str) -> String {
    const WIDTH: usize = 160;
    let visible = |c: char| if c.is_control() && c != '\t' { '\u{FFFD}' } else { c };
    let mut tamed: String = line.chars().take(WIDTH).map(visible).collect();
    if line.chars().nth(WIDTH).is_some() {
        tamed.push('…');
    }
    tamed
}

/// Prints all of someone else's text.
pub(crate) fn print_tamed(text: &str) {
    text.lines().for_each(|line| say!("{}", tame(line)));
}

/// Says that `count` lines of an indented text are left out, if any are.
pub(crate) fn print_gap(lead: &str, count: usize) {
    if count > 0 {
        say!("    {}", format!("{lead} {}", counted(count, "more line")).dimmed());
    }
}

/// `path` with `/` between its parts, which every shell of Windows takes too.
pub(crate) fn slashed(path: &Path) -> String {
    path.display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// `text`, with spaces after it to fill `columns` of a terminal.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    text.to_string() + &" ".repeat(columns.saturating_sub(text.width()))
}

/// `a, b and c`
pub(crate) fn listed(words: &[String]) -> String {
    match words {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => words.concat(),
    }
}

/// `3 tests`, `1 test`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
