//! `cargo xtask handout`: a repository for students.
//!
//! It has a history of its own, with a commit each time it is handed out. No later commit touches a
//! `pass.rs` in `exercises`, so a student's merge never does.

mod chapters;
mod contents;
mod repository;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use walkdir::WalkDir;
use whittle_grader::official::needs;
use whittle_grader::terminal::{WrongCall, counted, spinner};
use whittle_grader::{Course, Handout, cargo, child, say};

use crate::tree::{Tree, is_litter};
use repository::Repository;

#[derive(Args)]
pub struct Options {
    /// A new folder outside this checkout, or an earlier handout.
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The exercises, besides those already handed out; at first, by default, all.
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    exercises: Vec<String>,
    /// Leaves out these solutions, or `all`, which takes in later ones too, until they are released.
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    withhold: Vec<String>,
    /// Hands out these solutions, which were withheld, or `all` but those named by `--withhold`.
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    release: Vec<String>,
    /// Hands out these exercises, or `all` from now on, with only a contract and an empty `run`.
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    blank: Vec<String>,
    /// Which exercises have their chapters, from now on; at first, by default, all.
    #[arg(long, value_name = "WHICH", value_parser = ["all", "handed-out"])]
    chapters: Option<String>,
    /// Leaves out the built book.
    #[arg(long)]
    no_book: bool,
}

pub fn run(course: &Course, options: &Options) -> Result<()> {
    ensure!(!course.path(Handout::FILE).exists(), "this is a handout; run this in your checkout");
    let repository = Repository::open(course, &options.folder)?;
    let Plan { chosen, added, handout } = plan(course, options, &repository)?;
    child::ask(Command::new("git").arg("--version"), "")
        .context("a handout is a Git repository, so install Git first")?;

    let mut tree = Tree::of(course)?;
    contents::withhold(&mut tree, course, &handout.withheld)?;
    for name in chosen.iter().filter(|name| handout.is_blank(name)) {
        contents::make_blank(&mut tree, name)?;
    }
    let mended = contents::note_mends(&mut tree, &repository, &chosen)?;
    if handout.holds_chapters {
        chapters::hold_back(&mut tree, course, &chosen)?;
    }
    if !options.no_book {
        add_book(&mut tree, course, handout.withheld.is_empty())?;
    }
    for name in solutions(course)?.iter().filter(|name| !chosen.contains(name)) {
        contents::leave_out(&mut tree, name);
    }
    contents::finish(&mut tree, &handout)?;

    let is_new = repository.commit(tree, &chosen)?;
    let folder = options.folder.display();
    say!(
        "{folder} has {}, with {} withheld. {}",
        counted(chosen.len(), "exercise"),
        counted(handout.withheld.len(), "solution"),
        if is_new { "Push it to where your students can pull it." } else { "Nothing has changed." }
    );
    for name in mended {
        say!(
            "The stub of `{name}` is not as it was handed out. `grade` shows students the change."
        );
    }
    for name in &added {
        say!("`{name}` is handed out too, since it is needed and its solution is withheld.");
    }
    for (name, needs) in &handout.needs {
        say!("`{name}` is graded on the student's own {}.", needs.join(", "));
        let needs_it =
            |other: &&String| handout.needs.get(*other).is_some_and(|it| it.contains(name));
        for other in needs.iter().filter(needs_it).filter(|&other| name < other) {
            eprintln!(
                "warning: `{name}` and `{other}` need each other, so neither passes until both are written"
            );
        }
    }
    Ok(())
}

struct Plan {
    /// The exercises to hand out.
    chosen: Vec<String>,
    /// Those of them that nobody has asked for.
    added: Vec<String>,
    handout: Handout,
}

/// What to hand out and what to withhold. Both carry over from the last time.
fn plan(course: &Course, options: &Options, repository: &Repository) -> Result<Plan> {
    let (all, solutions) = (course.choose(&[])?, solutions(course)?);
    let is_all = |names: &[String]| names.iter().any(|name| name == "all");
    let named = |names: &[String], every: &[String]| match names {
        [] => Ok(Vec::new()),
        _ if is_all(names) => Ok(every.to_vec()),
        _ => course.choose(names),
    };
    let (mut chosen, earlier) = repository.handed_out()?;
    let begun = chosen.clone();
    chosen.extend(if chosen.is_empty() && options.exercises.is_empty() {
        all.clone()
    } else {
        named(&options.exercises, &all)?
    });

    let withholds_all = !is_all(&options.release)
        && (is_all(&options.withhold) || earlier.withholds_all == Some(true));
    let mut withheld = [earlier.withheld, named(&options.withhold, &solutions)?].concat();
    for name in solutions.iter().filter(|_| withholds_all) {
        if !withheld.contains(name) && !repository.ever_had_solution(name)? {
            withheld.push(name.clone());
        }
    }
    let mut released = named(&options.release, &solutions)?;
    if is_all(&options.release) && !is_all(&options.withhold) {
        let spared = named(&options.withhold, &solutions)?;
        released.retain(|name| !spared.contains(name));
    }
    let is_withheld = |name: &String| withheld.contains(name) && !released.contains(name);
    let withheld: Vec<String> = solutions.into_iter().filter(is_withheld).collect();
    for name in &withheld {
        if repository.ever_had_solution(name)? {
            bail!(WrongCall(format!(
                "the solution of `{name}` is in this handout's history; to withhold it, start a new one"
            )));
        }
    }

    // A student must be able to write what an exercise needs, so that is handed out too.
    let _spinner = spinner("Finding what each exercise needs");
    let holds_chapters = options.chapters.as_ref().map_or(earlier.holds_chapters, |it| it != "all");
    let mut handout = Handout {
        withheld,
        withholds_all: Some(withholds_all),
        holds_chapters,
        ..Handout::default()
    };
    let (asked, mut tried) = (chosen.clone(), Vec::new());
    loop {
        let fresh: Vec<String> =
            all.iter().filter(|it| chosen.contains(it) && !tried.contains(*it)).cloned().collect();
        if fresh.is_empty() {
            break;
        }
        for (name, needs) in
            fresh.iter().zip(needs(course, &fresh, &handout.withheld, &earlier.needs)?)
        {
            chosen.extend(needs.clone());
            if !needs.is_empty() {
                handout.needs.insert(name.clone(), needs);
            }
        }
        tried.extend(fresh);
    }

    // A file that has been handed out is never touched, so it is too late to make that one blank.
    let blank = named(&options.blank, &["all".into()])?;
    if let Some(name) = blank.iter().find(|it| begun.contains(it) && !earlier.blank.contains(it)) {
        bail!(WrongCall(format!("`{name}` has been handed out, so it cannot begin blank")));
    }
    handout.blank = [earlier.blank, blank].concat();
    if is_all(&handout.blank) {
        handout.blank.extend(chosen.iter().filter(|name| !begun.contains(name)).cloned());
    }
    handout.blank.sort();
    handout.blank.dedup();
    let chosen: Vec<String> = all.into_iter().filter(|name| chosen.contains(name)).collect();
    let added = chosen.iter().filter(|name| !asked.contains(name)).cloned().collect();
    Ok(Plan { chosen, added, handout })
}

/// The name of every solution. One that has no exercise, such as a draft, comes last.
fn solutions(course: &Course) -> Result<Vec<String>> {
    let mut names = course.choose(&[])?;
    let folders = WalkDir::new(course.path("solutions")).min_depth(1).max_depth(1);
    for entry in folders.sort_by_file_name() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().join("pass.rs").is_file() && !is_litter(&entry) && !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

/// Builds the chapters in `tree`, with this checkout's compiler, into `site`. Its WebAssembly is
/// compiled from every solution, so the examples are `live` only if none is withheld.
fn add_book(tree: &mut Tree, course: &Course, live: bool) -> Result<()> {
    let stage = tempfile::tempdir()?;
    tree.write(stage.path())?;
    let site = stage.path().join("site");
    let mut build = cargo(course);
    build.args(["run", "--quiet", "--package=whittle-book", "--", "build"]);
    build.arg(stage.path().join("book")).env("MDBOOK_BUILD__BUILD_DIR", &site);
    if !live {
        build.env("MDBOOK_PREPROCESSOR__WHITTLE__WASM", "false");
    }
    let _spinner = spinner("Building the book");
    let [_, messages] = child::ask(&mut build, "cannot build the book:\n")?;
    eprint!("{messages}");
    tree.add("site", &site)
}
