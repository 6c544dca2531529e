//! `cargo xtask score`, and what `grade` says that a pass has gained.

use std::fs;

use crate::sandbox::{Sandbox, assert_has, text};

/// The work in all: unoptimized, with the student's passes, and with the reference.
fn totals(report: &str) -> [u64; 3] {
    let line = report.lines().find(|line| line.starts_with("  total")).unwrap();
    let cells: Vec<&str> = line.split_whitespace().collect();
    [1, 3, 5].map(|column| cells[column].parse().unwrap())
}

#[test]
fn the_score_grows_with_each_finished_pass() {
    let course = Sandbox::new();
    let score = || text(course.xtask("score").success());
    let report = score();
    let [unoptimized, yours, reference] = totals(&report);
    assert!(yours == unoptimized && reference < unoptimized / 2, "{report}");
    assert_has(&report, &["no pass yet", "What would gain most next", "  mem2reg "]);

    course.solve("mem2reg");
    let graded = text(course.xtask("grade mem2reg").success());
    assert_has(&graded, &["On its tests, your pass leaves ", "% less work and "]);
    let report = score();
    let [_, yours, _] = totals(&report);
    assert!(reference < yours && yours < unoptimized, "{report}");
    let (own, next) = report.split_once("What would gain most next").unwrap();
    let saved = 100 * (unoptimized - yours) / unoptimized;
    assert_has(own, &[&format!("  mem2reg  {saved}% less work")]);
    assert!(!next.contains("mem2reg"), "{report}");

    // As in a handout that leaves that exercise out.
    fs::remove_file(course.path("exercises/pipeline/exercise.toml")).unwrap();
    assert_eq!(totals(&score()), totals(&report));
}
