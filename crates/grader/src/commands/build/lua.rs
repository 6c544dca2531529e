//! Getting Lua's source, which Cargo can download since a crate ships it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::course::Course;
use crate::subject::{cargo, child};
use crate::terminal::spinner;

const CRATE: &str = "lua-src";
const VERSION: &str = "551.1.1";
const FOLDER: &str = "lua-5.4.9";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
}

/// Adds the one file that includes all of Lua, and the options that compile it.
pub fn add(course: &Course, files: &mut Vec<PathBuf>, c_options: &mut Vec<OsString>) -> Result<()> {
    whittle_native::clang()?; // Nothing is downloaded in vain.
    let folder = course.state_folder("lua")?;
    c_options.extend(["-I".into(), download(course, &folder)?.into()]);
    let file = folder.join("lua.c");
    std::fs::write(&file, include_str!("../../../template/lua.c"))?;
    files.insert(0, file);
    Ok(())
}

/// Makes `folder` a package that depends on the crate, and says where the source has gone.
fn download(course: &Course, folder: &Path) -> Result<PathBuf> {
    let _spinner = spinner("Fetching Lua");
    let manifest = folder.join("Cargo.toml");
    let text = format!(
        "[workspace]\n[package]\nname = \"lua\"\nedition = \"2021\"\n[lib]\npath = \"lib.rs\"\n\
         [dependencies]\n{CRATE} = \"={VERSION}\"\n"
    );
    std::fs::write(&manifest, text)?;
    let mut command = cargo(course);
    command.args(["metadata", "--quiet", "--format-version=1", "--manifest-path"]).arg(manifest);
    let [metadata, _] = child::ask(&mut command, "cannot download Lua:\n")?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;
    let package = packages.into_iter().find(|package| package.name == CRATE);
    Ok(package.context("Cargo did not say where Lua is")?.manifest_path.with_file_name(FOLDER))
}
