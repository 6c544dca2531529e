//! What was written for an earlier release, or stored by it, still works.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use predicates::prelude::*;
use predicates::str::contains;
use walkdir::WalkDir;

use crate::sandbox::{Sandbox, json, run};

/// The released solutions that must now fail, each with what an input has shown.
const SHOWN_WRONG: &[(&str, &str)] = &[
    ("instcombine", "it reads a dividend twice that may be `undef`"),
    ("sroa", "one poison byte spoils its neighbours"),
    ("argpromotion", "it loads from a slot that has been freed"),
    ("inline", "it aligns a `byval` copy as the call says, and reuses a slot that has died"),
    ("gvn", "it puts `null` in a lifetime marker"),
    ("tailcallelim", "it reuses a slot that has died"),
    ("globaldce", "it drops an alias from a live comdat"),
    ("loop-vectorize", "it takes a link of a reduction for a counter"),
    ("loop-reduce", "it ends a loop by a pointer that only some rounds access"),
];

/// Puts the files under `part` of the archive in the course, and gives where all of it is unpacked.
fn restore(course: &Sandbox, part: &str) -> PathBuf {
    let archive = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released/5b784a4.tar.gz");
    let unpacked = course.path(".whittle/released");
    fs::create_dir_all(&unpacked).unwrap();
    run(Command::new("tar").arg("xzf").arg(archive).current_dir(&unpacked)).success();
    let root = unpacked.join(part);
    for entry in WalkDir::new(&root).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let file = entry.path().strip_prefix(&root).unwrap();
            course.write(file, fs::read(entry.path()).unwrap());
        }
    }
    unpacked
}

#[test]
#[ignore = "grades every exercise"]
fn each_solution_compiles_as_an_answer_and_passes_unless_it_is_shown_wrong() {
    let course = Sandbox::new();
    let answers = restore(&course, "answers").join("answers/exercises");
    let report = json(course.xtask("grade --all --format json"));

    let (mut graded, mut surprises) = (0, String::new());
    for score in report["exercises"].as_array().unwrap() {
        let name = score["exercise"].as_str().unwrap();
        if answers.join(name).exists() {
            graded += 1;
            let is_wrong = SHOWN_WRONG.iter().any(|&(wrong, _)| wrong == name);
            let expected = if is_wrong { "failed" } else { "passed" };
            if score["status"] != expected {
                surprises += &format!("`{name}` should have {expected}: {score:#}\n");
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises}");
    assert_eq!(graded, 40);
}

#[test]
fn an_instructors_exercises_pass_their_check() {
    let course = Sandbox::new();
    restore(&course, "new");
    // Of the lines that registered them, a merge keeps these.
    let entries = "- [add-zero](add-zero.md)\n- [tally](tally.md)\n\n---\n";
    course.edit("book/src/SUMMARY.md", "\n---\n", entries);
    let features = course.read("exercises/Cargo.toml") + "add-zero = []\ntally = []\n";
    course.write("exercises/Cargo.toml", features);
    for name in ["add-zero", "tally"] {
        course.xtask(&format!("check {name}")).success();
        course.xtask(&format!("grade {name}")).code(1).stdout(contains("todo!"));
    }
}

#[test]
fn progress_opens_whole() {
    let course = Sandbox::new();
    restore(&course, "progress");
    course.xtask("list").success().stdout(contains("✓ dce").and(contains("▸ constprop")));
    course.xtask("hint constprop").success().stdout(contains("hint 2/"));
}
