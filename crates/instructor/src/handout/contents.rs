//! What a handout holds, and what it must not.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, table, value};
use whittle_grader::commands::SCORED_PROGRAMS;
use whittle_grader::{Course, Handout, reachable, stub};

use super::repository::Repository;
use crate::tree::Tree;

const WORKED_EXAMPLE: &str = "book/src/new-exercise.md";

/// The name of a withheld solution, and its [`telling_lines`].
type Answer<'n> = (&'n str, BTreeSet<String>);

/// Takes these solutions out of `tree`, with their mistakes, listings and the tests that run them.
pub fn withhold(tree: &mut Tree, course: &Course, names: &[String]) -> Result<()> {
    let mut answers = Vec::new();
    for name in names {
        let (solution, stub) =
            (tree.text(&format!("solutions/{name}/pass.rs"))?, course.stub(name)?);
        answers.push((name.as_str(), telling_lines(&solution, &stub)));
        // What a solution shares is no answer, and the stub needs it.
        let (folder, shared) =
            (format!("solutions/{name}/"), format!("solutions/{name}/shared.rs"));
        tree.files.retain(|path, _| !path.starts_with(&folder) || *path == shared);
        tree.set(&format!("{folder}stub.rs"), stub);
        remove_listings(tree, name)?;
    }
    if !names.is_empty() {
        for package in dependents(tree, "whittle-solutions")? {
            remove_tests(tree, &package)?;
        }
    }
    remove_worked_example(tree, &answers);
    require_no_copy(tree, &answers)
}

/// Leaves the student only the contract of `name`, in each place that has its stub.
pub fn make_blank(tree: &mut Tree, name: &str) -> Result<()> {
    for path in [format!("exercises/{name}/pass.rs"), format!("solutions/{name}/stub.rs")] {
        if tree.files.contains_key(&path) {
            tree.set(&path, stub::blank(&tree.text(&path)?));
        }
    }
    Ok(())
}

/// Keeps each stub that was handed out and has changed since, for `grade` to show the change. Gives
/// their exercises.
pub fn note_mends(tree: &mut Tree, earlier: &Repository, names: &[String]) -> Result<Vec<String>> {
    let mut mended = Vec::new();
    for name in names {
        let path = format!("exercises/{name}/pass.rs");
        let today = tree.text(&path)?;
        if let Some(first) = earlier.text(&path).filter(|first| first.lines().ne(today.lines())) {
            tree.set(&Handout::first_stub(name), first);
            mended.push(name.clone());
        }
    }
    Ok(mended)
}

/// Takes an exercise out of `tree`. Its solution stays, as a part of the compiler.
pub fn leave_out(tree: &mut Tree, name: &str) {
    // `cargo xtask score` needs its programs in every handout.
    let folder = format!("exercises/{name}/");
    tree.files.retain(|path, _| !path.starts_with(&folder) || path.starts_with(SCORED_PROGRAMS));
}

/// Adds the files that only a handout has.
pub fn finish(tree: &mut Tree, handout: &Handout) -> Result<()> {
    // These test the upkeep of the whole course, with its own exercises.
    remove_tests(tree, "xtask")?;
    remove_tests(tree, "crates/instructor")?;
    tree.set("README.md", include_str!("../../template/README.md"));
    tree.set(".github/workflows/grade.yml", include_str!("../../template/grade.yml"));

    let mut file = DocumentMut::new();
    file.decor_mut().set_prefix("# Written by `cargo xtask handout`.\n");
    file["withheld"] = value(Array::from_iter(&handout.withheld));
    file["withholds_all"] = value(handout.withholds_all == Some(true));
    if !handout.blank.is_empty() {
        file["blank"] = value(Array::from_iter(&handout.blank));
    }
    if handout.holds_chapters {
        file["holds_chapters"] = value(true);
    }
    file["needs"] = table();
    for (name, needs) in &handout.needs {
        file["needs"][name] = value(Array::from_iter(needs));
    }
    tree.set(Handout::FILE, file.to_string());
    Ok(())
}

/// Blanks each directive of the book that includes a part of the solution `name`.
fn remove_listings(tree: &mut Tree, name: &str) -> Result<()> {
    let folder = format!("solutions/{name}/");
    let is_listing =
        |line: &str| line.contains("{{#") && line.contains(&folder) && !line.contains("/shared.rs");
    for path in tree.chapters() {
        let text = tree.text(&path)?;
        let lines = text.split_inclusive('\n');
        let lines = lines.map(|line| if is_listing(line) { "// Withheld.\n" } else { line });
        tree.set(&path, lines.collect::<String>());
    }
    Ok(())
}

/// The folders of the packages whose tests link `package`, however indirectly.
fn dependents(tree: &Tree, package: &str) -> Result<Vec<String>> {
    let folders = tree.files.keys().filter_map(|path| path.strip_suffix("/Cargo.toml"));
    let read = |folder| Ok((folder, tree.text(&format!("{folder}/Cargo.toml"))?.parse()?));
    let manifests: Vec<(&str, DocumentMut)> = folders.map(read).collect::<Result<_>>()?;
    fn name_of(manifest: &DocumentMut) -> &str {
        manifest.get("package").and_then(|it| it.get("name")?.as_str()).unwrap_or_default()
    }
    let lists = |manifest: &DocumentMut, list: &str, name: &str| {
        manifest.get(list).is_some_and(|list| list.get(name).is_some())
    };

    let linking = reachable([package], |name| {
        let users = manifests.iter().filter(|(_, it)| lists(it, "dependencies", name));
        users.map(|(_, it)| name_of(it)).collect()
    });
    let is_reached = |manifest: &DocumentMut| {
        linking.iter().any(|&it| it == name_of(manifest) || lists(manifest, "dev-dependencies", it))
    };
    Ok(manifests.iter().filter(|(_, it)| is_reached(it)).map(|(it, _)| it.to_string()).collect())
}

/// Turns off the tests of the package in `folder`, so that `cargo test --workspace` still passes.
fn remove_tests(tree: &mut Tree, folder: &str) -> Result<()> {
    tree.remove_folder(&format!("{folder}/tests"));
    let has = |file| tree.files.contains_key(&format!("{folder}/{file}"));
    let (has_library, has_main) = (has("src/lib.rs") || has("lib.rs"), has("src/main.rs"));
    let path = format!("{folder}/Cargo.toml");
    let mut manifest: DocumentMut = tree.text(&path)?.parse()?;
    manifest.remove("test");
    if has_library {
        let library = manifest["lib"].or_insert(table());
        (library["test"], library["doctest"]) = (value(false), value(false));
    }
    if has_main && !manifest.contains_key("bin") {
        let program = Table::from_iter([("name", manifest["package"]["name"].clone())]);
        manifest["bin"] = Item::ArrayOfTables(ArrayOfTables::from_iter([program]));
    }
    let programs = manifest.get_mut("bin").and_then(Item::as_array_of_tables_mut);
    for program in programs.into_iter().flat_map(ArrayOfTables::iter_mut) {
        program["test"] = value(false);
    }
    tree.set(&path, manifest.to_string());
    Ok(())
}

/// The lines of code that `solution` adds to `stub`, if they are too long to recur by chance.
fn telling_lines(solution: &str, stub: &str) -> BTreeSet<String> {
    let lines = solution.lines().map(str::trim);
    let is_telling =
        |line: &&str| line.len() >= 20 && !line.starts_with("//") && !stub.contains(line);
    lines.filter(is_telling).map(str::to_string).collect()
}

/// An instructor who follows the worked example makes the very exercise that it prints.
fn remove_worked_example(tree: &mut Tree, answers: &[Answer]) {
    if let Some(name) = tree.files.get(WORKED_EXAMPLE).and_then(|it| copied(&it.bytes, answers)) {
        let why = format!("This page is left out, since it holds the solution of `{name}`.");
        tree.set(WORKED_EXAMPLE, format!("# Adding an exercise\n\n{why}\n"));
    }
}

/// A last guard, against a copy under another name or pasted into a chapter.
fn require_no_copy(tree: &Tree, answers: &[Answer]) -> Result<()> {
    // An exercise that `new` has just made is a copy of its template, which is no secret.
    for (path, file) in tree.files.iter().filter(|it| !it.0.starts_with("crates/grader/template/"))
    {
        if let Some(name) = copied(&file.bytes, answers) {
            bail!("{path} holds most of the solution of `{name}`, so nothing was handed out");
        }
    }
    Ok(())
}

/// The first of `answers` of which `file` holds most of the telling lines.
fn copied<'n>(file: &[u8], answers: &[Answer<'n>]) -> Option<&'n str> {
    let text = String::from_utf8_lossy(file);
    let lines: BTreeSet<&str> = text.lines().map(str::trim).collect();
    answers.iter().find_map(|(name, answer)| {
        let shared = answer.iter().filter(|line| lines.contains(line.as_str())).count();
        (shared >= 3 && shared * 3 >= answer.len() * 2).then_some(*name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_stops_the_handout_unless_it_is_the_worked_example() {
        let page = include_str!("../../../../book/src/new-exercise.md");
        let solution = page.split("```").find_map(|it| it.strip_prefix("rust")).unwrap();
        let answers = [("mine", telling_lines(solution, ""))];
        let mut tree = Tree::default();
        tree.set(WORKED_EXAMPLE, page);
        remove_worked_example(&mut tree, &[]);
        assert_eq!(tree.text(WORKED_EXAMPLE).unwrap(), page);
        remove_worked_example(&mut tree, &answers);
        require_no_copy(&tree, &answers).unwrap();

        tree.set("book/src/mine.md", page);
        let error = require_no_copy(&tree, &answers).unwrap_err().to_string();
        assert!(error.starts_with("book/src/mine.md holds most of the solution of `mine`"));
    }
}
