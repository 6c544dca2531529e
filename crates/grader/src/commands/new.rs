//! `cargo xtask new`: a small exercise that already works, for an instructor to reshape.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use whittle_ir::Source;

use crate::course::{Course, stub};
use crate::terminal::WrongCall;

/// An exercise to start from. `NAME` stands for its name in each text and path.
struct Template {
    /// What makes a `Slot` of its `run`.
    slot: &'static str,
    solution: &'static str,
    /// Where each other file goes, and what it holds.
    files: [(&'static str, &'static str); 4],
}

const TRANSFORM: Template = Template {
    slot: "Slot::Transform",
    solution: include_str!("../../template/transform/pass.rs"),
    files: [
        ("solutions/NAME/mistakes.toml", include_str!("../../template/transform/mistakes.toml")),
        ("exercises/NAME/exercise.toml", include_str!("../../template/transform/exercise.toml")),
        ("exercises/NAME/tests/1-basic.ll", include_str!("../../template/transform/test.ll")),
        ("book/src/NAME.md", include_str!("../../template/transform/chapter.md")),
    ],
};

const ANALYSIS: Template = Template {
    slot: "Slot::analysis",
    solution: include_str!("../../template/analysis/pass.rs"),
    files: [
        ("solutions/NAME/mistakes.toml", include_str!("../../template/analysis/mistakes.toml")),
        ("exercises/NAME/exercise.toml", include_str!("../../template/analysis/exercise.toml")),
        ("exercises/NAME/tests/1-basic.ll", include_str!("../../template/analysis/test.ll")),
        ("book/src/NAME.md", include_str!("../../template/analysis/chapter.md")),
    ],
};

/// Names that Cargo or `-passes=` would read as something else, and that Rust cannot give a module.
const RESERVED: &[&str] = &["default", "verify", "crate", "self", "super", "all", "tests"];

/// Writes the files of a new transform or analysis, and registers it.
pub fn new(course: &Course, name: &str, analysis: bool) -> Result<bool> {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    if !name.starts_with(|c: char| c.is_ascii_lowercase())
        || !name.split('-').all(is_word)
        || RESERVED.contains(&name)
    {
        bail!(WrongCall(format!(
            "`{name}` cannot name an exercise; use lower-case words and dashes, as in `loop-unroll`"
        )));
    }

    let template = if analysis { ANALYSIS } else { TRANSFORM };
    let stub = stub::cut(&Source::new("the template", template.solution), 0)?;
    let passes = [("solutions/NAME/pass.rs", template.solution), ("exercises/NAME/pass.rs", &stub)];
    let named = |(path, text): &(&str, &str)| {
        (course.path(path.replace("NAME", name)), text.replace("NAME", name))
    };
    let files: Vec<(PathBuf, String)> = passes.iter().chain(&template.files).map(named).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.exists()) {
        bail!("{} already exists, so nothing was changed", course.show(path));
    }

    // Every edit is worked out before anything is written.
    let edits = registrations(course, name, template.slot)?;
    for (verb, files) in [("created", files), ("updated", edits)] {
        for (path, text) in files {
            std::fs::create_dir_all(path.with_file_name(""))?;
            whittle_files::write(&path, text)
                .with_context(|| format!("cannot write {}", course.show(&path)))?;
            say!("{verb} {}", course.show(&path));
        }
    }
    say!(
        "\nIt works as it stands: try `cargo xtask check {name}`. book/src/formats.md explains each file."
    );
    Ok(true)
}

/// The new text of each file that lists the exercises.
fn registrations(course: &Course, name: &str, kind: &str) -> Result<Vec<(PathBuf, String)>> {
    let module = module_name(name);
    let slot = format!("    slots.set({name:?}, {kind}({module}::run));\n");
    let declaration = format!("#[path = \"{name}/pass.rs\"]\npub mod {module};\n");
    let feature = format!("#[cfg(feature = {name:?})]\n");

    // The file, a line to put some text before, that text, and text to put at the end.
    let edits = [
        ("solutions/lib.rs", "    slots", slot.clone(), format!("\n{declaration}")),
        (
            "exercises/lib.rs",
            "    slots",
            format!("    {feature}{slot}"),
            format!("\n{feature}{declaration}"),
        ),
        ("exercises/Cargo.toml", "]", format!("    {name:?},\n"), format!("{name} = []\n")),
        ("book/src/SUMMARY.md", "\n---", format!("- [{name}]({name}.md)\n"), String::new()),
    ];
    let edit = |(file, line, before_line, at_end): (&str, &str, String, String)| {
        let mut text = course.read(&course.path(file))?.text.trim_end().to_string() + "\n";
        let at = text
            .rfind(&format!("\n{line}\n"))
            .with_context(|| format!("{file} has no line `{}`", line.trim()))?;
        text.insert_str(at + 1, &before_line);
        Ok((course.path(file), text + &at_end))
    };
    edits.into_iter().map(edit).collect()
}

fn module_name(name: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern \
        false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return static \
        struct trait true try type typeof unsafe unsized use virtual where while yield";
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        format!("r#{name}")
    } else {
        name.replace('-', "_")
    }
}
