//! Builds, checks and serves the book. With no command, it is the book's mdBook preprocessor.

mod chapter;
mod contents;
mod contract;
mod examples;
mod includes;
mod links;
mod preprocessor;
mod serve;
mod student;
mod wasm;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use mdbook_driver::MDBook;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use whittle_grader::terminal;

use crate::preprocessor::Whittle;

/// Builds, checks and serves the book. With no command, it is the book's mdBook preprocessor.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Runs every example and follows every link, and builds nothing
    Check {
        /// The folder that holds book.toml [default: the course's]
        book: Option<PathBuf>,
    },
    /// Builds the book
    Build {
        /// The folder that holds book.toml [default: the course's]
        book: Option<PathBuf>,
    },
    /// Builds the book, serves it to this machine, and rebuilds it on change
    Serve {
        /// The folder that holds book.toml [default: the course's]
        book: Option<PathBuf>,
        /// The port; 0 takes any that is free
        #[arg(long, default_value_t = 3000)]
        port: u16,
        /// Serves the book that is already built in this folder
        #[arg(long, value_name = "DIR", conflicts_with = "book")]
        built: Option<PathBuf>,
    },
    /// Prints a sheet of problems to work by hand, and then its key
    #[command(override_usage = "cargo xtask problems [OPTIONS] --seed <N> [KINDS]...")]
    Problems {
        /// The kinds of problem, such as `frontier`; name one twice for two [default: one of each]
        kinds: Vec<String>,
        /// Picks the problems
        #[arg(long, value_name = "N")]
        seed: u64,
        /// Prints just one of the two
        #[arg(long, value_name = "PART", value_parser = ["sheet", "key"])]
        only: Option<String>,
    },
    /// Tells mdBook whether the preprocessor serves a renderer
    #[command(hide = true)]
    Supports { renderer: String },
}

fn main() -> ExitCode {
    terminal::run(|| run(Cli::parse().command))
}

fn run(command: Option<Command>) -> Result<ExitCode> {
    let done = match command {
        None => preprocess(),
        Some(Command::Supports { renderer }) => return Ok(terminal::status(renderer == "html")),
        Some(Command::Check { book }) => check(&root(book)),
        Some(Command::Problems { kinds, seed, only }) => problems(&kinds, seed, only.as_deref()),
        Some(Command::Build { book }) => prepare(book).and_then(|root| build(&root)),
        Some(Command::Serve { built: Some(site), port, .. }) => serve::serve(None, &site, port),
        Some(Command::Serve { book, port, .. }) => {
            prepare(book).and_then(|root| serve::serve(Some(&root), &output(&load(&root)?)?, port))
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn preprocess() -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let book = Whittle.run(&context, book)?;
    wasm::install(&context.root, &context.config)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}

fn check(root: &Path) -> Result<()> {
    let book = load(root)?;
    let context = PreprocessorContext::new(book.root, book.config, "html".into());
    let chapters = Whittle.run(&context, book.book)?.chapters().count();
    println!("The examples and links of {chapters} chapters are right.");
    Ok(())
}

fn problems(kinds: &[String], seed: u64, only: Option<&str>) -> Result<()> {
    let [sheet, key] = whittle_playground::sheet(kinds, seed).map_err(anyhow::Error::msg)?;
    let text = match only {
        Some("sheet") => sheet,
        Some(_) => key,
        None => format!("{sheet}\n{key}"),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn build(root: &Path) -> Result<()> {
    let mut book = load(root)?;
    // This takes the place of the command that book.toml names, which is this same program.
    book.with_preprocessor(Whittle).build()?;
    println!("Built the book in {}", output(&book)?.display());
    Ok(())
}

/// Brings the book's WebAssembly up to date, and gives the book's folder.
fn prepare(book: Option<PathBuf>) -> Result<PathBuf> {
    let book = load(&root(book))?;
    wasm::install(&book.root, &book.config)?;
    Ok(book.root)
}

fn load(root: &Path) -> Result<MDBook> {
    MDBook::load(root).with_context(|| format!("cannot read the book in {}", root.display()))
}

/// The folder that the book is built into, which is made if it is missing.
fn output(book: &MDBook) -> Result<PathBuf> {
    let folder = book.build_dir_for("html");
    std::fs::create_dir_all(&folder)?;
    Ok(folder.canonicalize()?)
}

fn root(book: Option<PathBuf>) -> PathBuf {
    book.unwrap_or_else(|| workspace().join("book"))
}

fn workspace() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(2).expect("this package is in crates/")
}
