//! Turns assembly into a program, with a C compiler as assembler and linker, and runs it.

use std::env::consts::{ARCH, OS};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::{env, fmt, io};

use whittle_ir::{Machine, Platform, System};

/// Why nothing is assembled or linked on Windows.
pub(crate) const NEEDS_WSL: &str = "on Windows, Whittle makes programs only inside WSL";

/// The tools that build and run programs for one machine and system. For this machine that is `cc`.
/// For Linux on another it is `ARCH-linux-gnu-gcc` and `qemu-ARCH`.
///
/// It is parsed from a triple, and displays as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toolchain {
    machine: &'static str,
    system: &'static str,
}

impl Toolchain {
    /// For this machine, which may be one that Whittle has no back end for.
    pub const HOST: Toolchain = Toolchain { machine: ARCH, system: OS };

    /// For x86-64 Linux.
    pub const X86_64: Toolchain = Toolchain::of(Machine::X86_64, System::Linux);

    /// For Linux, on each machine that Whittle has a back end for.
    pub const LINUX: [Toolchain; 3] = [
        Toolchain::X86_64,
        Toolchain::of(Machine::AArch64, System::Linux),
        Toolchain::of(Machine::RiscV64, System::Linux),
    ];

    /// For IR that names no machine: this one, or x86-64 Linux if Whittle has no back end for it.
    pub fn assumed() -> Toolchain {
        let Platform { machine, system } = Platform::assumed();
        Toolchain::of(machine, system)
    }

    /// The machine, as in `aarch64`.
    pub fn machine(self) -> &'static str {
        self.machine
    }

    /// Whether its programs run on this machine without an emulator.
    pub fn is_host(self) -> bool {
        self == Toolchain::HOST
    }

    /// Whether its object files are Mach-O.
    pub fn is_apple(self) -> bool {
        self.system == "macos"
    }

    /// A command for the C compiler. `$CC`, which may hold options too, wins unless it names Whittle.
    pub fn c_compiler(self) -> io::Result<Command> {
        let setting = env::var("CC").unwrap_or_default();
        // A build that uses Whittle as its C compiler leaves the variable set.
        let is_whittle = |word| Path::new(word).file_name() == Some("whittle".as_ref());
        let is_meant = !setting.split_whitespace().any(is_whittle);
        let mut words = setting.split_whitespace().filter(|_| is_meant);
        let name = match words.next() {
            _ if cfg!(windows) => return Err(io::Error::other(NEEDS_WSL)),
            _ if !self.has_back_end() => {
                return Err(io::Error::other(format!("there is no back end for {self}")));
            }
            Some(chosen) => chosen.to_string(),
            None if self.is_host() => "cc".to_string(),
            None if self.is_apple() => {
                return Err(io::Error::other(format!(
                    "this machine cannot link for {self}; set CC to a C compiler that can"
                )));
            }
            None => format!("{}-linux-gnu-gcc", self.machine),
        };
        let mut command = Command::new(name);
        // It may yet be a script that calls Whittle, which must not call that again.
        command.args(words).env_remove("CC");
        Ok(command)
    }

    /// An error that says why, unless the C compiler is there.
    pub fn require_c_compiler(self) -> io::Result<()> {
        let name = self.c_compiler()?.get_program().display().to_string();
        let missing = || io::Error::other(format!("the C compiler `{name}` is not installed"));
        is_installed(&name).then_some(()).ok_or_else(missing)
    }

    /// Assembles each of `units`, and links them into `output`. `options` go last on the C
    /// compiler's command line, which is the place for libraries. Gives its warnings; an error holds
    /// its messages.
    pub fn link(self, units: &[String], options: &[OsString], output: &Path) -> io::Result<String> {
        self.call("assemble and link", units, options, output)
    }

    /// As [`link`](Self::link), but makes an object file of one unit.
    pub fn assemble(self, unit: String, object: &Path) -> io::Result<String> {
        self.call("assemble", &[unit], &["-c"], object)
    }

    /// Has the C compiler do a `job`, which an error names.
    pub fn call(
        self,
        job: &str,
        units: &[String],
        options: &[impl AsRef<OsStr>],
        output: &Path,
    ) -> io::Result<String> {
        let folder = tempfile::tempdir()?;
        let mut command = self.c_compiler()?;
        for (number, assembly) in units.iter().enumerate() {
            let path = folder.path().join(format!("unit{number}.s"));
            std::fs::write(&path, assembly)?;
            command.arg(path);
        }
        command.args(options).arg("-o").arg(output).stdin(Stdio::null());

        let name = command.get_program().display().to_string();
        let finished = command.output().map_err(|error| {
            io::Error::other(format!(
                "cannot run the C compiler `{name}`: {error}; install it, or set CC to name another"
            ))
        })?;
        let messages = String::from_utf8_lossy(&finished.stderr).into_owned();
        if finished.status.success() {
            Ok(messages)
        } else {
            Err(io::Error::other(format!("`{name}` could not {job}:\n{}", messages.trim_end())))
        }
    }

    /// A command that runs `program`: by itself, or else under qemu.
    pub fn command(self, program: &Path) -> io::Result<Command> {
        let qemu = format!("qemu-{}", self.machine);
        if self.is_host() {
            return Ok(Command::new(program));
        } else if self.system != "linux" || OS != "linux" {
            return Err(io::Error::other(format!("this machine cannot run programs for {self}")));
        } else if !is_installed(&qemu) {
            return Err(io::Error::other(format!("`{qemu}` is not installed")));
        }
        // Where Debian and Ubuntu keep the other machine's C library.
        let libraries = format!("/usr/{}-linux-gnu", self.machine);
        let mut command = Command::new(qemu);
        command.arg("-L").arg(env::var_os("QEMU_LD_PREFIX").unwrap_or(libraries.into()));
        command.arg(program);
        Ok(command)
    }

    fn has_back_end(self) -> bool {
        Platform::of(&self.to_string()).is_some()
    }

    const fn of(machine: Machine, system: System) -> Toolchain {
        let system = if matches!(system, System::Linux) { "linux" } else { "macos" };
        Toolchain { machine: machine.name(), system }
    }
}

impl FromStr for Toolchain {
    type Err = io::Error;

    fn from_str(triple: &str) -> io::Result<Toolchain> {
        Platform::of(triple).map(|it| Toolchain::of(it.machine, it.system)).ok_or_else(|| {
            io::Error::other(format!("there is no back end for `{}`", triple.escape_debug()))
        })
    }
}

impl fmt::Display for Toolchain {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.system {
            "linux" => write!(out, "{}-linux-gnu", self.machine),
            "macos" => write!(out, "{}-apple-darwin", self.machine),
            system => write!(out, "{}-{system}", self.machine),
        }
    }
}

pub(crate) fn is_installed(name: &str) -> bool {
    Command::new(name).arg("--version").output().is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_triple_has_many_spellings() {
        for (triple, plain) in [
            ("x86_64", "x86_64-linux-gnu"),
            ("x86_64-pc-linux-gnu", "x86_64-linux-gnu"),
            ("arm64-apple-macosx14.0.0", "aarch64-apple-darwin"),
            ("aarch64-unknown-linux-musl", "aarch64-linux-gnu"),
            ("riscv64gc-unknown-linux-gnu", "riscv64-linux-gnu"),
        ] {
            let toolchain: Toolchain = triple.parse().unwrap();
            assert_eq!(toolchain.to_string(), plain);
            assert_eq!(plain.parse::<Toolchain>().unwrap(), toolchain);
        }
        for triple in ["", "sparc", "riscv64-apple-darwin", "x86_64-windows", "amd64-linux-gnux32"]
        {
            assert!(triple.parse::<Toolchain>().is_err(), "{triple}");
        }
    }
}
