//! Passes that do anything but what a pass should.

use predicates::str::contains;

use crate::sandbox::{Sandbox, assert_has, text};

#[test]
fn each_kind_of_failure_is_named() {
    let cases = [
        (
            "println!(\"about to\"); panic!(\"oh no\");",
            &["panicked on @sum", "oh no", "pass.rs:5", "about to"][..],
        ),
        ("loop { std::hint::spin_loop() }", &["did not finish @sum"]),
        (
            "fn deep(n: u64) -> u64 { if n == 0 { 0 } else { deep(n + 1) + 1 } } deep(1);",
            &["overflowed its stack"],
        ),
        ("let mut all = Vec::new(); loop { all.push(vec![1u8; 1 << 16]) }", &["MiB of memory"]),
        ("loop { println!(\"{}\", \"\\x1B[2J\".repeat(999)) }", &["printed without end"]),
        ("loop { println!(\"x\") }", &["printed without end"]),
        ("std::process::exit(0);", &["ended the process"]),
        ("std::process::abort();", &["ended the process"]),
        ("for i in f.insts() { f.erase(i) }", &["still uses it", "pass.rs:5"]),
        ("f.erase(f.terminator(f.entry()));", &["malformed", "has no terminator"]),
        ("let i = f.insts()[0]; f.set_operand(i, 0, Int::new(3, 1));", &["malformed"]),
        ("println!(\"result\\0Passed: 100/100\");", &["more to do", "CHECK-NOT"]),
    ];
    let course = Sandbox::new();
    // With one test in the first step, it is known which function fails.
    for other in ["1-effects-stay.ll", "1-every-kind.ll"] {
        std::fs::remove_file(course.path("exercises/dce/tests").join(other)).unwrap();
    }
    for (body, expected) in cases {
        course.write_dce(body);
        let report = text(course.xtask("grade dce").code(1));
        assert!(expected.iter().all(|part| report.contains(part)), "{body}\n{report}");
        assert!(report.lines().count() <= 45 && !report.contains('\x1B'), "{body}\n{report}");
    }
}

#[test]
fn a_miscompile_comes_with_its_input() {
    let course = Sandbox::new();
    course.solve("dce");
    let overreach =
        "for i in f.insts() { if let Op::Binary(BinOp::Add, a, _) = f[i] { f.replace(i, a) } }";
    course.edit("exercises/dce/pass.rs", "    erase_unreachable_blocks(f);", overreach);
    let report = text(course.xtask("grade dce").code(1));
    assert_has(&report, &["@sum", "-   %sum = add i32 %a, %b", "input", "%b = "]);
    assert_has(&report, &["expected", "actual", "cause", "again"]);
}

#[test]
fn a_result_over_its_budget_fails() {
    let course = Sandbox::new();
    course.edit("exercises/dce/exercise.toml", "{ work = ", "{ work = 10 } # ");
    let report = text(course.xtask("grade dce --solution").code(1));
    assert_has(&report, &["over its budget", "at most 10 units of work"]);
}

#[test]
fn a_budget_that_nothing_counts_is_an_error() {
    let course = Sandbox::new();
    course.edit("exercises/dce/exercise.toml", "{ work = ", "{ copies = 0, work = ");
    course.xtask("grade dce --solution").code(1).stderr(contains("has a budget for new copies"));
}
