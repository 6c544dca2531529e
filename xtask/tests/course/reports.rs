//! Reports for other programs, partial credit, and what must stay out of every report.

use predicates::str::contains;
use serde_json::Value;

use crate::sandbox::{Sandbox, json, text};

/// The solution of `dce`, with `extra` in front of its last step.
fn solve_with(course: &Sandbox, extra: &str) {
    course.solve("dce");
    let call = "    erase_unreachable_blocks(f);";
    course.edit("exercises/dce/pass.rs", call, &format!("{extra}\n{call}"));
}

#[test]
fn each_step_earns_its_points_in_every_format() {
    let course = Sandbox::new();
    solve_with(&course, "let unused = (); println!(\"<b>\\0&\"); if false {");
    course.edit(
        "exercises/dce/pass.rs",
        "    erase_unreachable_blocks(f);",
        "erase_unreachable_blocks(f); }",
    );

    let report = json(course.xtask("grade dce --format json").code(1));
    assert_eq!((&report["points"], &report["max_points"]), (&70.into(), &100.into()));
    let steps = report["exercises"][0]["steps"].as_array().unwrap();
    let statuses: Vec<&Value> = steps.iter().map(|step| &step["status"]).collect();
    assert_eq!(statuses, ["passed", "passed", "passed", "failed", "not-run"]);

    let report = json(course.xtask("grade dce --format gradescope").code(1));
    assert_eq!((&report["score"], &report["leaderboard"][0]["value"]), (&70.into(), &70.into()));
    let test = &report["tests"][3];
    assert_eq!((&test["score"], &test["max_score"]), (&0.into(), &20.into()));
    assert_eq!([&test["status"], &test["visibility"]], ["failed", "visible"]);
    assert!(test["output"].as_str().unwrap().contains("more to do"));

    let report = text(course.xtask("grade dce --format junit").code(1));
    assert!(
        report.starts_with("<?xml") && report.contains(r#"tests="5" failures="2""#),
        "{report}"
    );
    assert!(report.contains("&lt;b&gt;\u{FFFD}&amp;"), "{report}");
}

#[test]
fn code_that_does_not_compile_gets_a_report() {
    let course = Sandbox::new();
    course.write_dce("nonsense");
    let score = &json(course.xtask("grade dce --format json").code(1))["exercises"][0];
    assert_eq!(score["status"], "does-not-compile");
    assert!(score["output"].as_str().unwrap().contains("nonsense"));
}

#[test]
fn a_hidden_test_costs_points_and_shows_nothing() {
    let course = Sandbox::new();
    let test = "; About zebras.\ndefine i32 @zebra() {\n  ret i32 70707\n}\n";
    course.write("hidden/dce/2-zebra.ll", test);
    course.solve("dce");
    course.xtask("grade dce --tests hidden").success();
    course.xtask("grade dce --tests nowhere").code(2);

    let is_hidden = "f.to_string().contains(&(70706 + 1).to_string())";
    solve_with(&course, &format!("if {is_hidden} {{ println!(\"{{f}}\"); panic!(\"{{f}}\") }}"));
    for format in ["text", "json", "junit", "gradescope"] {
        let run = course.xtask(&format!("grade dce --tests hidden/dce --format {format}")).code(1);
        let all = format!("{:?}", run.get_output());
        assert!(all.contains("hidden tests"), "{all}");
        assert!(!all.contains("zebra") && !all.contains("70707"), "{all}");
    }
    assert_eq!(json(course.xtask("grade dce --tests hidden --format json").code(1))["points"], 65);
    assert!(!course.path(".whittle/failures").exists());

    // The instructor, who grades the solution, sees all of a test that it fails.
    course.write("hidden/dce/2-zebra.ll", format!("; CHECK: ret i32 8\n{test}"));
    course.xtask("grade dce --solution --tests hidden").code(1).stdout(contains("About zebras"));
}

#[test]
fn a_failure_on_the_secret_seed_is_neither_shown_nor_kept() {
    let course = Sandbox::new();
    // This pass knows the programs of the open seed by heart, once it has seen them.
    let known = course.path("hidden/known");
    std::fs::create_dir_all(&known).unwrap();
    solve_with(
        &course,
        &format!(
            "let mut hash = std::hash::DefaultHasher::new();
            f.insts().iter().for_each(|&it| std::hash::Hash::hash(&std::mem::discriminant(&f[it]), &mut hash));
            let file = std::path::Path::new({known:?}).join(std::hash::Hasher::finish(&hash).to_string());
            if std::env::var(\"LEARN\").is_ok() {{ std::fs::write(&file, \"\").unwrap() }}
            assert!(file.exists(), \"{{f}}\");"
        ),
    );
    crate::sandbox::run(course.command("grade dce").env("LEARN", "1")).success();
    let report = text(course.xtask("grade dce --secret-seed 31337").code(1));
    assert!(report.contains("secret seed") && report.contains("90/100"), "{report}");
    assert!(!report.contains("define") && !report.contains("31337"), "{report}");
    assert!(!course.path(".whittle/failures").exists());
}
