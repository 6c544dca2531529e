//! `cargo xtask new`: a small exercise that already works, for an instructor to reshape.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use whittle_ir::Source;
use whittle_table::{is_name, module_name};

use crate::course::{Course, contents, stub};
use crate::terminal::WrongCall;

/// An exercise to start from: where each file goes, and what it holds. The first is the solution.
/// `NAME` stands for its name, `MODULE` for that of its module, and `PLACE` for its place in the book.
type Template = &'static [(&'static str, &'static str)];

const TRANSFORM: Template = &[
    ("solutions/NAME/pass.rs", include_str!("../../template/transform/pass.rs")),
    ("solutions/NAME/mistakes.toml", include_str!("../../template/transform/mistakes.toml")),
    ("exercises/NAME/exercise.toml", include_str!("../../template/transform/exercise.toml")),
    ("exercises/NAME/tests/1-basic.ll", include_str!("../../template/transform/test.ll")),
    ("book/src/NAME.md", include_str!("../../template/transform/chapter.md")),
];

const ANALYSIS: Template = &[
    ("solutions/NAME/pass.rs", include_str!("../../template/analysis/pass.rs")),
    ("solutions/NAME/shared.rs", include_str!("../../template/analysis/shared.rs")),
    ("solutions/NAME/mistakes.toml", include_str!("../../template/analysis/mistakes.toml")),
    ("exercises/NAME/exercise.toml", include_str!("../../template/analysis/exercise.toml")),
    ("exercises/NAME/tests/1-basic.ll", include_str!("../../template/analysis/test.ll")),
    ("book/src/NAME.md", include_str!("../../template/analysis/chapter.md")),
];

/// Names that `-passes=` or `handout` would read as something else, or that no module can have.
const RESERVED: &[&str] =
    &["default", "verify", "crate", "self", "super", "all", "tests", "shared", "formatted"];

/// Writes the files of a new transform or analysis. It comes `after` an exercise, or else last.
pub fn new(course: &Course, name: &str, analysis: bool, after: Option<&str>) -> Result<bool> {
    if !is_name(name) || RESERVED.contains(&name) {
        bail!(WrongCall(format!(
            "`{name}` cannot name an exercise; use lower-case words and dashes, as in `loop-unroll`"
        )));
    }
    let after = match after {
        Some(after) => course.exercise(after)?.manifest.chapter,
        None => {
            let last =
                contents::read(&course.path("book/src"))?.into_iter().rfind(|it| it.is_numbered);
            last.context("the book has no numbered chapter")?.file
        }
    };

    let template = if analysis { ANALYSIS } else { TRANSFORM };
    let stub = stub::cut(&Source::new("the template", template[0].1), 0)?;
    let named = |&(path, text): &(&str, &str)| {
        let text = text.replace("NAME", name).replace("MODULE", &module_name(name));
        (
            course.path(path.replace("NAME", name)),
            text.replace("PLACE", &contents::placement(&after)),
        )
    };
    let files: Vec<(PathBuf, String)> =
        [("exercises/NAME/pass.rs", &*stub)].iter().chain(template).map(named).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        bail!("{} already exists, so nothing was changed", course.show(path));
    }
    for (path, text) in files {
        std::fs::create_dir_all(path.with_file_name(""))?;
        say!("created {}", course.write(&path, &text)?);
    }
    show_to_rustfmt(course, name)?;
    say!(
        "\nIt works as it stands: try `cargo xtask check {name}`. book/src/formats.md explains each file."
    );
    Ok(true)
}

/// Adds the Rust files of the exercise `name` to those that `cargo fmt` finds, if they are not yet.
pub(super) fn show_to_rustfmt(course: &Course, name: &str) -> Result<()> {
    let list = course.path("exercises/formatted.rs");
    let old = course.read(&list)?.text;
    let mut lines: Vec<String> = old.lines().map(|line| format!("{line}\n")).collect();
    let solutions =
        ["pass", "second", "shared"].map(|file| format!("../solutions/{name}/{file}.rs"));
    for path in solutions.into_iter().chain([format!("{name}/pass.rs")]) {
        let line = format!("#[cfg_attr(rustfmt, path = {path:?})]\n");
        if list.with_file_name(path).exists() && !lines.contains(&line) {
            // In order, so that two new lines are seldom neighbours.
            let place = lines.iter().position(|other| !other.starts_with("//") && *other > line);
            lines.insert(place.unwrap_or(0), line);
        }
    }
    if lines.len() > old.lines().count() {
        say!("updated {}", course.write(&list, &lines.concat())?);
    }
    Ok(())
}
