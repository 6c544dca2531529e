//! Exercises whose result is assembly.

use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, assert_has, run, text};

/// The report on the solution of `name`, with `old` replaced by `new`.
fn report(course: &Sandbox, name: &str, old: &str, new: &str) -> String {
    course.solve(name);
    course.edit(&format!("exercises/{name}/pass.rs"), old, new);
    text(course.xtask(&format!("grade {name}")).code(1))
}

#[test]
fn each_layer_says_what_is_wrong() {
    let course = Sandbox::new();
    let wrong_set =
        report(&course, "liveness", "predecessors[block].iter().copied()", "f.successors(block)");
    assert_has(&wrong_set, &["`live_in` of bb", "a path leads to the read of", "> bb", "65/100"]);
    let malformed =
        report(&course, "out-of-ssa", "take(&mut f[block].phis)", "f[block].phis.clone()");
    assert_has(&malformed, &["is still there", "= phi"]);
    let lost_copy = report(&course, "out-of-ssa", "f[from].only_jump().is_some()", "true");
    assert_has(&lost_copy, &["the result differs", "@last_below(i32 %n =", "+   %i."]);
    let clobbered =
        report(&course, "linear-scan", "!allocation.fixed(preg).overlaps(interval)", "true");
    assert_has(&clobbered, &["looks for", "After assignment"]);
    let costly = report(&course, "linear-scan", "max_by_key", "min_by_key");
    assert_has(&costly, &["stack accesses", "Assembly, with"]);
}

#[test]
fn a_file_may_limit_its_registers() {
    let course = Sandbox::new();
    course.solve("linear-scan");
    let crowded = course.read("exercises/linear-scan/tests/3-too-many.ll");
    let try_with = |count: &str| {
        course.write("mine.ll", crowded.replace("REGISTERS: 3", &format!("REGISTERS: {count}")));
        course.xtask("try linear-scan mine.ll")
    };
    try_with("3").success().stdout(contains("on the stack").and(contains("executed")));
    try_with("15").success().stdout(contains("on the stack").not());
    course.write("mine.ll", crowded.replace('\n', "\r"));
    course.xtask("try linear-scan mine.ll").success().stdout(contains("on the stack"));
    try_with("few").code(1).stderr(contains("mine.ll:1").and(contains("at least 3")));
}

#[test]
#[ignore = "needs a minute"]
fn check_holds_without_a_c_compiler() {
    let course = Sandbox::new();
    for name in ["liveness", "linear-scan"] {
        course.xtask(&format!("reset {name}")).success();
        run(course.command(&format!("check {name}")).env("CC", "no-such-compiler"))
            .success()
            .stdout(contains("Sound:").and(contains("cannot run the C compiler")));
    }
}
