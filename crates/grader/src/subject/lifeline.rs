//! Ending every child along with this process, even if that is killed outright.

use std::process::Command;

/// Makes `command`, and all that it starts in turn, end when this process does.
///
/// They join the process group of a shell that waits on a pipe. However this process ends, the
/// system closes the pipe, and the shell then kills its whole group.
#[cfg(unix)]
pub fn tie(command: &mut Command) -> &mut Command {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Stdio};
    use std::sync::LazyLock;

    static GUARD: LazyLock<Option<Child>> = LazyLock::new(|| {
        let mut shell = Command::new("/bin/sh");
        // A group that has a stopped member gets SIGHUP when its parent ends.
        shell.args(["-c", "trap '' HUP TERM; read line; kill -s KILL 0"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
    });
    match &*GUARD {
        Some(guard) => command.process_group(guard.id() as i32),
        None => command,
    }
}

/// On Windows, the Cargo that has started this process ends all that is below it.
#[cfg(not(unix))]
pub fn tie(command: &mut Command) -> &mut Command {
    command
}
