//! Builds the compiler as WebAssembly. It goes among the book's sources, from where any build of
//! mdBook copies it to the site.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use mdbook_preprocessor::config::Config;
use whittle_grader::child;

const TARGET: &str = "wasm32-unknown-unknown";
pub const FILE: &str = "whittle.wasm";

/// Names the folder of a Rust toolchain, which holds `bin/cargo`, to use for this build alone.
const TOOLCHAIN: &str = "WHITTLE_WASM_TOOLCHAIN";

/// Puts the WebAssembly in the book at `root`. If Rust lacks the target, it says how to get that.
pub fn install(root: &Path, config: &Config) -> Result<()> {
    let sources = &root.join(&config.book.src);
    if config.get("preprocessor.whittle.wasm")? == Some(false) {
        return remove(sources);
    }
    if !has_target()? {
        ensure!(env::var_os(TOOLCHAIN).is_none(), "the toolchain in {TOOLCHAIN} lacks {TARGET}");
        eprintln!(
            "note: examples will run only under `cargo xtask book --serve`. For a book that runs \
             them on any site, run\n\n    rustup target add {TARGET}\n\nand build it again."
        );
        return remove(sources);
    }
    // With a folder of its own, another toolchain does not throw the usual build away.
    let folder = crate::workspace().join("target/wasm");
    let status = Command::new(tool("cargo"))
        .args(["rustc", "--package=whittle-playground", "--crate-type=cdylib", "--profile=wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        .env("RUSTC", tool("rustc"))
        .current_dir(crate::workspace())
        .stdout(Stdio::null())
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "cannot build the WebAssembly");

    let built = fs::read(folder.join(TARGET).join("wasm/whittle_playground.wasm"))?;
    whittle_files::update(&sources.join(FILE), built)?;
    Ok(())
}

/// Takes away an earlier build's, whose results could differ from the page's.
fn remove(sources: &Path) -> Result<()> {
    match fs::remove_file(sources.join(FILE)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
        _ => Ok(()),
    }
}

fn has_target() -> Result<bool> {
    let mut rustc = Command::new(tool("rustc"));
    rustc.args(["--print=target-libdir", "--target", TARGET]).current_dir(crate::workspace());
    let [folder, _] = child::ask(&mut rustc, "rustc failed: ")?;
    Ok(Path::new(folder.trim()).is_dir())
}

fn tool(name: &str) -> PathBuf {
    env::var_os(TOOLCHAIN)
        .map_or_else(|| name.into(), |root| Path::new(&root).join("bin").join(name))
}
