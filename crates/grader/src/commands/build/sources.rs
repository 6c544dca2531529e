//! The files of a program, as IR.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, bail, ensure};
use whittle_ir::Source;
use whittle_native::Toolchain;

use crate::judge::size_of;
use crate::terminal::{placed, spinner};

pub struct Sources {
    /// The IR of each file.
    pub units: Vec<String>,
    /// How many instructions they have.
    pub size: u64,
    /// For the machine that they name, or else for this one.
    pub toolchain: Toolchain,
}

impl Sources {
    pub fn read(files: &[PathBuf], c_options: &[OsString]) -> Result<Sources> {
        let _spinner = spinner("Reading the program");
        let (mut units, mut size, mut toolchain) = (Vec::new(), 0, None);
        for file in files {
            ensure!(
                units.is_empty() || file.extension().is_some() || file.exists(),
                "there is no file `{}`. Arguments for the program go after `--`",
                file.display()
            );
            let source = read_ir(file, c_options)?;
            let mut module = source.module().map_err(|error| placed(&source, &error))?;
            let triple = module.triple.get_or_insert_with(|| Toolchain::HOST.to_string());
            let own: Toolchain = triple.parse().with_context(|| source.name.clone())?;
            let first = *toolchain.get_or_insert(own);
            ensure!(own == first, "{} is for {own}, and an earlier file for {first}", source.name);
            size += size_of(&module);
            units.push(module.to_string());
        }
        Ok(Sources { units, size, toolchain: toolchain.unwrap_or(Toolchain::HOST) })
    }
}

/// A file of IR, or what clang makes of one of C.
pub fn read_ir(file: &Path, c_options: &[OsString]) -> Result<Source> {
    if is_c(file) { front_end(file, c_options) } else { Ok(Source::read(file)?) }
}

pub fn is_c(file: &Path) -> bool {
    file.extension() == Some("c".as_ref())
}

pub fn clang() -> Result<Command> {
    whittle_native::clang().map_err(|_| {
        anyhow!(
            "turning C into IR takes clang, which is not installed. Install it (`apt install clang`, \
             or on macOS `xcode-select --install`), or set CLANG to name it"
        )
    })
}

/// The IR that clang would hand to its own optimizer.
fn front_end(file: &Path, options: &[OsString]) -> Result<Source> {
    let mut clang = clang()?;
    clang.args(["-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-"]);
    let name = clang.get_program().display().to_string();
    let finished = clang.args(options).arg("--").arg(file).output();
    let finished = finished.with_context(|| format!("cannot run clang as `{name}`"))?;
    if !finished.status.success() {
        let messages = String::from_utf8_lossy(&finished.stderr);
        bail!("clang could not compile {}:\n{}", file.display(), messages.trim_end());
    }
    Ok(Source::new(
        format!("{} (as IR)", file.display()),
        String::from_utf8_lossy(&finished.stdout),
    ))
}
