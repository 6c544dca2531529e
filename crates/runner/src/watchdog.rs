//! A limit on the time of each run, since that of a whole program depends on its size.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::report::Report;

static IS_FED: AtomicBool = AtomicBool::new(false);

/// From now on, ends the process if this thread works for `patience` without calling [`feed`].
pub fn start(patience: Duration, report: Report) {
    let figures = Path::new("/proc/thread-self/schedstat").canonicalize().unwrap_or_default();
    let waited = move || time_kept_waiting(&figures).unwrap_or_default();
    std::thread::spawn(move || {
        // Naps are counted, and not the wall clock, which goes on while the process is stopped.
        let (mut napped, mut waited_before) = (Duration::ZERO, waited());
        while napped < patience + waited().saturating_sub(waited_before) {
            std::thread::sleep(patience / 20);
            napped += patience / 20;
            if IS_FED.swap(false, Relaxed) {
                (napped, waited_before) = (Duration::ZERO, waited());
            }
        }
        report.stalled();
        std::process::exit(1);
    });
}

/// Says that work goes on.
pub fn feed() {
    IS_FED.store(true, Relaxed);
}

/// How long a thread has been ready to run, and not running, which is no fault of a pass's. Only
/// Linux says.
fn time_kept_waiting(figures: &Path) -> Option<Duration> {
    let figures = std::fs::read_to_string(figures).ok()?;
    figures.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}
