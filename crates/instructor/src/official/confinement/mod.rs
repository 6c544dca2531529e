//! What submitted code may reach, while it is compiled and while it runs.

#[cfg(target_os = "linux")]
mod linux;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use clap::{Args, ValueEnum};
use walkdir::WalkDir;
use whittle_grader::terminal::WrongCall;
use whittle_grader::{Course, child};

use super::Kit;

/// Bounds on all memory. A pass meets the runner's own, lower limit first.
const COMPILER_MIB: u64 = 2048;
const PASS_MIB: u64 = 1024;

/// How submitted code is kept from files. With the first two, a pass also gets no system call that
/// makes a socket, a process or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Confinement {
    /// By a list of what it may open.
    Landlock,
    /// By running as the user `nobody`. That suits only a container with one submission in it.
    Nobody,
    /// Not at all.
    None,
}

impl Confinement {
    /// The first of `choices` that proves to work on this machine.
    pub fn choose(
        course: &Course,
        kit: &Kit,
        choices: &[Confinement],
        or_none: bool,
    ) -> Result<Confinement> {
        let mut reasons = String::new();
        for &choice in choices {
            match choice.probe(course, kit) {
                Ok(()) => return Ok(choice),
                Err(error) => {
                    let why = format!("{error:#}");
                    reasons +=
                        &format!("\n  {}: {}", choice.name(), why.trim_start_matches("error: "));
                }
            }
        }
        if !or_none {
            bail!(WrongCall(format!(
                "submitted code cannot be confined here, so none was run:{reasons}\n\
                 `--unconfined` runs it with all of your rights; do that only in a throwaway machine"
            )));
        }
        eprintln!("warning: submitted code runs unconfined:{reasons}");
        Ok(Confinement::None)
    }

    /// How the command line spells it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Starts `program` as the compiler of what is in `scratch`, where it may write.
    pub fn compiler(self, kit: &Kit, program: &Path, scratch: &Path) -> Command {
        let readable = [kit.sysroot.join("lib"), kit.library_folder()];
        let flags = readable.into_iter().flat_map(|folder| ["--read".into(), folder.into()]);
        self.command(kit, program, scratch, COMPILER_MIB, flags.collect())
    }

    /// Starts `program` as a pass, which may use the files that are in `folder` already.
    pub fn pass(self, kit: &Kit, program: &Path, folder: &Path) -> Command {
        self.command(kit, program, folder, PASS_MIB, vec!["--few-calls".into()])
    }

    fn command(
        self,
        kit: &Kit,
        program: &Path,
        folder: &Path,
        mib: u64,
        flags: Vec<OsString>,
    ) -> Command {
        let mut command =
            Command::new(if self == Confinement::None { program.into() } else { kit.helper() });
        // A secret may be in a variable, which `env!` would read. Windows needs its own to work.
        if cfg!(unix) {
            command.env_clear();
        }
        command.current_dir(folder).env("TMPDIR", folder);
        if self != Confinement::None {
            command.args(["confine", &format!("--mib={mib}")]).args(flags);
            command
                .args((self == Confinement::Landlock).then_some("--landlock"))
                .arg("--")
                .arg(program);
        }
        #[cfg(target_os = "linux")]
        if self == Confinement::Nobody {
            linux::as_nobody(&mut command, folder);
        }
        command
    }

    /// Tries both confinements for real: programs must start, and find the secrets out of reach.
    fn probe(self, course: &Course, kit: &Kit) -> Result<()> {
        let is_off = std::env::var_os("WHITTLE_NO_LANDLOCK").is_some();
        ensure!(self != Confinement::Landlock || !is_off, "WHITTLE_NO_LANDLOCK is set");
        let hidden = kit.secrets.tests.iter().flat_map(WalkDir::new).flatten();
        let hidden = hidden.filter(|entry| entry.file_type().is_file()).take(1);
        let secrets: Vec<PathBuf> = [course.path("solutions/lib.rs"), kit.reference()]
            .into_iter()
            .chain(hidden.map(walkdir::DirEntry::into_path))
            .collect();

        let (scratch, helper) = (tempfile::tempdir_in(kit.scratch())?, kit.helper());
        let folder = scratch.path();
        child::ask(self.compiler(kit, &kit.rustc(), folder).arg("--version"), "")?;
        for mut command in [self.compiler(kit, &helper, folder), self.pass(kit, &helper, folder)] {
            let [reached, _] = child::ask(command.arg("reach").args(&secrets), "")?;
            ensure!(reached.is_empty(), "it could read {}", reached.trim_end());
        }
        Ok(())
    }
}

/// Gives up rights, and becomes another program. It may write only in the current folder.
#[derive(Args)]
pub struct Confine {
    #[arg(long)]
    pub mib: u64,
    /// Lets it read no file but the system's libraries, its own program and those named by `read`.
    #[arg(long)]
    pub landlock: bool,
    #[arg(long)]
    pub read: Vec<PathBuf>,
    /// Allows only the system calls that a pass needs.
    #[arg(long)]
    pub few_calls: bool,
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

impl Confine {
    #[cfg(target_os = "linux")]
    pub fn run(&self) -> Result<()> {
        linux::confine(self)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn run(&self) -> Result<()> {
        bail!("only Linux can do that")
    }
}
