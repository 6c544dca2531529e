//! Calls the two compilers, and keeps what LLVM has built.

use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::{TempDir, tempdir_in};

use crate::measure::measure;
use crate::{Options, in_repository};

/// The compilers, and the folders that they write to.
pub struct Tools {
    whittle: PathBuf,
    /// Kept from run to run.
    pub cache: PathBuf,
    scratch: TempDir,
    keep: Option<PathBuf>,
}

impl Tools {
    pub fn new(options: &Options) -> Result<Tools> {
        let cache = options.cache.clone().unwrap_or_else(|| in_repository("target/bench"));
        for folder in options.keep.iter().chain([&cache]) {
            fs::create_dir_all(folder).with_context(|| format!("cannot make {folder:?}"))?;
        }
        let whittle = options.whittle.clone().map_or_else(build_whittle, Ok)?;
        Ok(Tools { whittle, scratch: tempdir_in(&cache)?, cache, keep: options.keep.clone() })
    }

    /// A place for a file of this run.
    pub fn file(&self, name: &str) -> PathBuf {
        self.keep.as_deref().unwrap_or(self.scratch.path()).join(name)
    }

    /// `whittle ARGUMENTS INPUT -o OUTPUT`, ready to run.
    pub fn whittle_command(&self, arguments: &str, input: &Path, output: &Path) -> Command {
        command(&self.whittle, arguments, input, output)
    }

    /// Runs Whittle, and gives the file that it wrote.
    pub fn whittle(&self, arguments: &str, input: &Path, name: &str) -> Result<PathBuf> {
        let output = self.file(name);
        measure(&mut self.whittle_command(arguments, input, &output))?;
        Ok(output)
    }

    /// Runs `TOOL ARGUMENTS INPUT -o FILE`, and gives the file, which is of the kind `extension`.
    /// The same version of a tool never runs twice with the same arguments on the same content.
    pub fn cached(&self, line: &str, input: &Path, extension: &str) -> Result<PathBuf> {
        let (tool, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let version = measure(Command::new(tool).arg("--version"))?.stdout;
        let content = fs::read(input).with_context(|| format!("cannot read {input:?}"))?;
        let mut hasher = DefaultHasher::new();
        (line, version, content).hash(&mut hasher);
        let name = format!("{:016x}.{extension}", hasher.finish());
        let output = self.cache.join(&name);
        if !output.exists() {
            // A build that is interrupted must not look finished.
            let unfinished = self.scratch.path().join(name);
            measure(&mut command(tool, arguments, input, &unfinished))?;
            fs::rename(unfinished, &output)?;
        }
        Ok(output)
    }

    /// Links assembly or an object file: position-independent for this machine, and static for
    /// another, so that qemu needs no libraries.
    pub fn link(&self, code: &Path, machine: Option<&str>, name: &str) -> Result<PathBuf> {
        let program = self.file(name);
        let mut link = match machine {
            None => command("c++", "-pie -Wl,--as-needed", code, &program),
            Some(machine) => command(format!("{machine}-linux-gnu-gcc"), "-static", code, &program),
        };
        measure(link.arg("-lm"))?;
        Ok(program)
    }
}

/// `TOOL ARGUMENTS INPUT -o OUTPUT`, ready to run.
pub fn command(tool: impl AsRef<OsStr>, arguments: &str, input: &Path, output: &Path) -> Command {
    let mut command = Command::new(tool);
    command.args(arguments.split_whitespace()).arg(input).arg("-o").arg(output);
    command
}

fn build_whittle() -> Result<PathBuf> {
    let build = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--release", "--package=whittle-compiler", "--bin=whittle"])
        .arg("--message-format=json-render-diagnostics")
        .current_dir(in_repository(""))
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(build.status.success(), "`whittle` does not build");
    serde_json::Deserializer::from_slice(&build.stdout)
        .into_iter::<serde_json::Value>()
        .find_map(|message| Some(message.ok()?["executable"].as_str()?.into()))
        .context("cargo did not say where `whittle` is")
}
