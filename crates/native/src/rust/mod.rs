//! The front end for Rust.
//!
//! rustc runs as usual, but between two scripts. One has it write the IR of each crate, and the other
//! takes the linker's place and notes its arguments. So rustc itself says which crates and native
//! libraries a program needs. The standard library is linked in as it was shipped.

mod recipe;
mod workspace;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use crate::front_end::{output, run};
use crate::toolchain::NEEDS_WSL;
use crate::{FrontEnd, Language, Program, Toolchain, Unit};
pub use workspace::Workspace;

/// An archive of this has the glue between the standard library and the allocator. The linker takes
/// the allocator itself only if the program has none of its own.
const ALLOCATOR: &str =
    "#[global_allocator] static DEFAULT: std::alloc::System = std::alloc::System;";

/// With these, rustc writes the IR of a crate, and LLVM neither optimizes that nor makes code of it.
const FOR_IR: &str = "--emit=llvm-ir -Cno-prepopulate-passes -Clinker-plugin-lto -Clto=off \
                      -Ccodegen-units=1 -Cdebuginfo=0";

const SCRIPTS: [(&str, &str); 2] =
    [("wrapper", include_str!("wrapper.sh")), ("linker", include_str!("linker.sh"))];

/// A folder with the two scripts, in which rustc builds.
struct Workshop {
    folder: PathBuf,
    /// Where the tools are started, which decides their version and their settings.
    start: PathBuf,
    /// The machine, as rustc spells it.
    triple: String,
}

impl Workshop {
    fn new(folder: &Path, start: &Path, front_end: &FrontEnd) -> io::Result<Workshop> {
        if cfg!(windows) {
            return Err(io::Error::other(NEEDS_WSL));
        }
        for (name, text) in SCRIPTS {
            fs::write(folder.join(name), text.replace("FOR_IR", FOR_IR))?;
            #[cfg(unix)]
            {
                use std::os::unix::fs::PermissionsExt;
                fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o755))?;
            }
        }
        let toolchain = front_end.toolchain()?;
        let triple = if toolchain.is_host() {
            let mut rustc = Command::new(rustc());
            rustc.args(["--print", "host-tuple"]).current_dir(start);
            output(&mut rustc, "rustc", "name this machine")?.trim().to_string()
        } else {
            triple_of(toolchain)
        };
        Ok(Workshop { folder: folder.into(), start: start.into(), triple })
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.start);
        command
    }

    /// The programs for which rustc has left these `recipes`.
    fn programs(&self, recipes: &[PathBuf]) -> io::Result<Vec<Program>> {
        let [source, archive] = ["allocator.rs", "liballocator.a"].map(|it| self.folder.join(it));
        fs::write(&source, ALLOCATOR)?;
        let mut rustc = self.command(rustc());
        rustc.args(["-O", "--crate-type=staticlib", "--target", &self.triple]).arg(source);
        run(rustc.arg("-o").arg(&archive), "rustc", "pack the standard library")?;
        recipes.iter().map(|file| recipe::read(file, &self.folder, &archive)).collect()
    }
}

impl FrontEnd {
    /// The program whose root is `file`. If it may lack a `main` and does, it is a library.
    pub(crate) fn rust_file(&self, file: &Path, folder: &Path) -> io::Result<Program> {
        let cannot_read =
            |error| io::Error::other(format!("cannot read {}: {error}", file.display()));
        let is_program = has_main(&fs::read(file).map_err(cannot_read)?) || !self.is_unlinked;
        let folder = std::path::absolute(folder)?;
        let shop = (!self.is_unlinked).then(|| Workshop::new(&folder, ".".as_ref(), self));
        let (shop, out, toolchain) = (shop.transpose()?, folder.join("out"), self.toolchain()?);
        fs::create_dir(&out)?;
        let stem = file.file_stem().unwrap_or_default();
        let name = stem.to_string_lossy().replace(|c: char| !c.is_ascii_alphanumeric(), "_");

        let mut command = Command::new(rustc());
        command.args(FOR_IR.split(' ')).args(["--crate-name", &name, "--out-dir"]).arg(&out);
        if shop.is_some() {
            command.args(["--emit=link", &format!("-Clinker={}/linker", folder.display())]);
        }
        if !toolchain.is_host() {
            command.args(["--target", &triple_of(toolchain)]);
        } else if cfg!(windows) {
            // Whittle does not read the exceptions of Windows, even where they are never reached.
            command.args(["-Cpanic=abort", "-Cpasses=unreachableblockelim"]);
        }
        command.args(["--edition", self.edition.as_deref().unwrap_or("2024")]);
        command.args(self.optimizes.then_some("-Copt-level=3"));
        command.args(self.tests.then_some("--test"));
        if !is_program {
            // Unless it is incremental, rustc leaves small functions for their callers to compile.
            command.args(["--crate-type=lib", &format!("-Cincremental={}", out.display())]);
        }
        command.arg("-Cstrip=debuginfo").args(&self.rust_options).arg(file);
        run(&mut command, "rustc", &format!("compile {}", file.display()))?;

        let mut program = match shop {
            Some(shop) => shop.programs(&[out.join(&name)])?.remove(0),
            None => Program::default(),
        };
        let path = out.join(name + ".ll");
        program.units = vec![Unit { origin: file.into(), language: Language::Rust, path }];
        Ok(Program { name: stem.into(), ..program })
    }
}

/// Another machine, as rustc spells it.
fn triple_of(toolchain: Toolchain) -> String {
    toolchain.to_string().replace("-linux", "-unknown-linux").replace("riscv64", "riscv64gc")
}

fn has_main(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let code = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words: Vec<&str> = code
        .flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .filter(|it| !it.is_empty())
        .collect();
    words.windows(2).any(|pair| pair == ["fn", "main"])
}

fn rustc() -> OsString {
    env::var_os("RUSTC").unwrap_or("rustc".into())
}
