//! Ending every child along with this process, even if that is killed outright.

use std::sync::LazyLock;

pub use system::Lifeline;

/// The one that lasts as long as this process.
pub static SHARED: LazyLock<Lifeline> = LazyLock::new(Lifeline::new);

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// Ends what it has started, and all that those start, when it is dropped or this process ends.
    ///
    /// They join the process group of a shell that waits on a pipe. However this process ends, the
    /// system closes the pipe, and the shell then kills its whole group.
    pub struct Lifeline(Option<Child>);

    impl Lifeline {
        pub fn new() -> Lifeline {
            let mut shell = Command::new("/bin/sh");
            // A group that has a stopped member gets SIGHUP when its parent ends.
            shell.args(["-c", "trap '' HUP TERM; read line; kill -s KILL 0"]).process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Lifeline(shell.spawn().ok())
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            if let Some(shell) = &self.0 {
                command.process_group(shell.id() as i32);
            }
            // A program that was just written stays open in a child that another thread was
            // starting then, until that child runs.
            for _ in 0..1000 {
                match command.spawn() {
                    Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => {
                        std::thread::sleep(std::time::Duration::from_millis(5))
                    }
                    result => return result,
                }
            }
            command.spawn()
        }
    }

    impl Drop for Lifeline {
        fn drop(&mut self) {
            // Waiting closes the pipe first.
            _ = self.0.as_mut().map(Child::wait);
        }
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
mod system {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::process::{Child, Command};
    use std::{io, ptr};

    use windows_sys::Win32::System::JobObjects::*;

    /// The same by a job object, whose processes the system ends when its handle is closed.
    pub struct Lifeline(Option<OwnedHandle>);

    impl Lifeline {
        pub fn new() -> Lifeline {
            let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
            limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            // SAFETY: `limits` is of that class and size, and the handle is new, or else null.
            let job = unsafe {
                let job = CreateJobObjectW(ptr::null(), ptr::null());
                SetInformationJobObject(job, class, (&raw const limits).cast(), size);
                HandleOrNull::from_raw_handle(job)
            };
            Lifeline(job.try_into().ok())
        }

        pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            let child = command.spawn()?;
            if let Some(job) = &self.0 {
                // SAFETY: both handles are open.
                unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
            }
            Ok(child)
        }
    }
}
