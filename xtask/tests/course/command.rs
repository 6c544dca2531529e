//! A pass in any language: `--command`.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, run, text};

fn with(course: &Sandbox, line: &str, command: &str) -> Assert {
    run(course.command(line).args(["--command", command]))
}

#[test]
fn a_command_is_judged_by_its_text_and_leaves_progress_alone() {
    let course = Sandbox::new();
    course.solve("dce");
    course.xtask("grade dce").success();
    // The runner, as it was just built, is such a command. The student's file has no part in it.
    let runner = course.path("target/debug/whittle-runner");
    std::fs::copy(runner, course.path(".whittle/my-dce")).unwrap();
    let dce = ".whittle/my-dce dce /dev/stdin";
    with(&course, "grade dce", "cat")
        .code(1)
        .stdout(contains(" 0/100").and(contains("--command cat")));
    course.xtask("list").stdout(contains("✓ dce"));
    course.write_dce("this does not compile");
    with(&course, "grade dce", dce).success().stdout(contains("100/100"));
    course.xtask("list").stdout(contains("edited since"));

    let wrong = format!("{dce} | sed 's/= sub /= add /'");
    let report = text(with(&course, "fuzz dce --seed 1", &wrong).code(1));
    assert!(report.contains("Your pass broke") && report.contains("shrunk"), "{report}");
    with(&course, "try dce .whittle/failures/dce-1.ll", &wrong).code(1);
    with(&course, "try dce .whittle/failures/dce-1.ll", dce).success();
}

#[test]
fn a_command_that_gives_no_ir_is_told_why() {
    let course = Sandbox::new();
    course.write("one.ll", "define void @f() {\n  ret void\n}\n");
    for (command, cause) in [
        ("echo sorry >&2; exit 3", "sorry"),
        ("true", "wrote nothing"),
        (r"printf 'BC\300\336'", "bitcode"),
        ("echo hello; cat", "malformed"),
        ("yes | cat", "without end"),
    ] {
        with(&course, "try dce one.ll", command).code(1).stdout(contains(cause));
    }
    with(&course, "grade dce", "./absent").code(2).stderr(contains("cannot run `./absent`"));
    with(&course, "grade domtree", "cat").code(2).stderr(contains("from IR to IR"));
}

#[test]
fn a_step_that_is_all_beyond_llvm_is_not_earned_by_doing_nothing() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    let test = "exercises/add-zero/tests/1-basic.ll";
    course.write(test, format!("; BEYOND-LLVM: suppose so.\n{}", course.read(test)));
    with(&course, "grade add-zero", "cat").code(1).stdout(contains(" 0/100"));
}

#[test]
#[ignore = "needs LLVM"]
fn llvms_own_pass_passes() {
    let course = Sandbox::new();
    let report = contains("100/100").and(contains("Not counted").and(contains("2-bytes.ll")));
    with(&course, "grade mem2reg", "opt-22 -passes=mem2reg -S").success().stdout(report);
    with(&course, "grade mem2reg", "cat").code(1).stdout(contains(" 0/100"));
}
