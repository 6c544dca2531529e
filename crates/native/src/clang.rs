//! The front end for C and C++.

use std::path::Path;
use std::process::Command;
use std::{env, io};

use crate::FrontEnd;
use crate::front_end::run;
use crate::toolchain::is_installed;

/// A command for clang: `$CLANG`, or else the newest that is installed.
pub fn clang() -> io::Result<Command> {
    if let Some(chosen) = env::var_os("CLANG") {
        return Ok(Command::new(chosen));
    }
    let versions = (14..=22).rev().map(|version| format!("clang-{version}"));
    let found = versions.chain(["clang".to_string()]).find(|name| is_installed(name));
    let how = match env::consts::OS {
        "macos" => "`xcode-select --install`",
        "windows" => "`winget install LLVM.LLVM`, and add it to PATH",
        _ => "on Debian, `apt install clang`",
    };
    found.map(Command::new).ok_or_else(|| {
        io::Error::other(format!(
            "turning C or C++ into IR takes clang, which is not installed. Install it ({how}), or \
             set CLANG to name it"
        ))
    })
}

impl FrontEnd {
    /// Writes what the preprocessor makes of `file` to standard output, or else to `output`.
    pub fn preprocess(&self, file: &Path, output: Option<&Path>) -> io::Result<()> {
        self.call_clang(&["-E"], file, output.unwrap_or("-".as_ref()))
    }

    /// Writes the IR that clang would hand to its own optimizer.
    pub(crate) fn c_to_ir(&self, file: &Path, ir: &Path) -> io::Result<()> {
        self.call_clang(&["-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"], file, ir)
    }

    fn call_clang(&self, job: &[&str], file: &Path, output: &Path) -> io::Result<()> {
        let mut clang = clang()?;
        clang.arg(if self.optimizes { "-O2" } else { "-O0" }).args(job);
        clang.args(self.target.iter().map(|triple| format!("--target={triple}")));
        clang.args(&self.c_options).arg("-o").arg(output).arg("--").arg(file);
        run(&mut clang, "clang", &format!("compile {}", file.display()))
    }
}
