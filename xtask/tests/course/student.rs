//! The student's daily loop.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::SystemTime;

use predicates::prelude::*;
use predicates::str::contains;
use whittle_grader::Toolchain;

use crate::sandbox::{Sandbox, again, assert_has, json, run, text};

#[test]
fn the_stub_fails_and_says_where_to_start() {
    let course = Sandbox::new();
    let report = text(course.xtask("grade constprop").code(1));
    assert_has(&report, &["todo!", "step 1: replace `inst`", "pass.rs:", "constprop.md"]);
    assert_has(&report, &["cargo xtask hint constprop", "0/100"]);
    assert!(report.lines().count() <= 40 && !report.contains('\x1B'), "{report}");
}

#[test]
fn the_solution_passes_and_is_remembered() {
    let course = Sandbox::new();
    course.solve("constprop");
    let on_linux = Toolchain::LINUX.contains(&Toolchain::HOST);
    let binary = if on_linux { "Assembled and ran 1 whole program" } else { "whole program" };
    course
        .xtask("grade constprop")
        .success()
        .stdout(contains("100/100").and(contains(binary)).and(contains("grade dce")));
    course.xtask("list").success().stdout(contains("✓ constprop").and(contains("1 of ")));
    course.edit("exercises/constprop/pass.rs", "use whittle_pass", "\nuse whittle_pass");
    course.xtask("list").success().stdout(contains("edited since"));
}

#[test]
fn the_grade_is_the_same_without_a_c_compiler() {
    let course = Sandbox::new();
    let graded = run(course.command("grade constprop --solution").env("CC", "no-such-compiler"));
    graded.success().stdout(contains("100/100").and(contains("No binary was run")));
    run(course.command("doctor").env("CC", "no-such-compiler"))
        .success()
        .stdout(contains("✗ binaries"));
}

#[test]
fn the_grade_is_the_same_where_mach_o_does_not_link() {
    let course = Sandbox::new();
    let mut command = course.command("grade constprop --solution --target arm64-apple-macos");
    let graded = run(command.env("CC", "cc -lno-such-library"));
    graded.success().stdout(contains("100/100").and(contains("No binary was run")));
}

#[test]
#[ignore = "needs gcc and qemu for AArch64 and RISC-V"]
fn whole_programs_run_on_other_machines() {
    let course = Sandbox::new();
    course.xtask("doctor").success().stdout(contains("✓ aarch64").and(contains("✓ riscv64")));
    let line = "grade constprop --solution --target riscv64-linux-gnu";
    course.xtask(line).success().stdout(contains("Assembled and ran 1 whole program"));
    // Without its C library the program fails, but so does the test's own.
    let graded = run(course.command(line).env("QEMU_LD_PREFIX", "no-such-folder"));
    graded.success().stdout(contains("100/100").and(contains("no fault of the pass")));
}

#[test]
fn with_no_name_the_next_unfinished_exercise_is_graded() {
    let course = Sandbox::new();
    course.solve("opcount");
    course
        .xtask("grade")
        .success()
        .stdout(contains("opcount").and(contains("cargo xtask grade constfold")));
    course.xtask("grade").code(1).stdout(predicate::str::starts_with("constfold"));
}

#[test]
fn a_file_that_is_replaced_by_an_older_one_is_built_again() {
    let course = Sandbox::new();
    let stub = course.read("exercises/dce/pass.rs");
    course.solve("dce");
    course.xtask("grade dce").success();
    course.write("exercises/dce/pass.rs", stub);
    let file =
        std::fs::File::options().write(true).open(course.path("exercises/dce/pass.rs")).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    course.xtask("grade dce").code(1);
}

#[test]
fn hints_come_one_at_a_time_for_the_failing_step() {
    let course = Sandbox::new();
    course
        .xtask("hint constprop")
        .success()
        .stdout(contains("step 1").and(contains("hint 2/2").not()));
    course.xtask("hint constprop").success().stdout(contains("hint 1/2").and(contains("hint 2/2")));
    course.solve("constprop");
    course.edit("exercises/constprop/pass.rs", "value != inst.into()", "true");
    course
        .xtask("grade constprop")
        .code(1)
        .stdout(contains("✗ 3.").and(contains("so it is always 3")));
    course.xtask("hint").success().stdout(contains("constprop step 3"));
}

#[test]
fn reset_keeps_every_old_file() {
    let course = Sandbox::new();
    let stub = course.read("exercises/dce/pass.rs");
    for (number, work) in [(1, &b"first try"[..]), (2, b"not even UTF-8: \xFF\r\n")] {
        course.write("exercises/dce/pass.rs", work);
        course.xtask("solution dce").success().stdout(contains("+ fn has_effect"));
        course.xtask("reset dce").success().stdout(contains(format!("pass.old-{number}.rs")));
        assert_eq!(
            std::fs::read(course.path(format!("exercises/dce/pass.old-{number}.rs"))).unwrap(),
            work
        );
    }
    assert_eq!(course.read("exercises/dce/pass.old-1.rs"), "first try");
    assert_eq!(course.read("exercises/dce/pass.rs"), stub);
}

#[test]
fn a_blank_has_the_contract_and_a_file_without_it_is_told() {
    let course = Sandbox::new();
    course.xtask("reset dce --blank").success().stdout(contains("pass.old-1.rs"));
    let blank = course.read("exercises/dce/pass.rs");
    assert!(blank.contains("# Contract") && blank.matches("fn ").count() == 1, "{blank}");
    course.xtask("grade dce").code(1).stdout(contains("todo!").and(contains("today's").not()));
    course.write("exercises/dce/pass.rs", blank.replace("# Contract", ""));
    course.xtask("grade dce").code(1).stdout(contains("today's contract"));
}

#[test]
#[ignore = "grades every exercise"]
fn every_blank_compiles() {
    let course = Sandbox::new();
    let scores = || json(course.xtask("grade --all --format json"))["exercises"].take();
    for score in scores().as_array().unwrap() {
        course.xtask(&format!("reset {} --blank", score["exercise"].as_str().unwrap())).success();
    }
    for score in scores().as_array().unwrap() {
        assert!(score["status"] == "failed" && score["points"] == 0, "{score:#}");
    }
}

#[test]
fn a_syntax_error_stays_in_its_exercise() {
    let course = Sandbox::new();
    course.write_dce("let broken = (;");
    course.solve("opcount");
    course
        .xtask("grade dce")
        .code(1)
        .stdout(contains("does not compile").and(contains("pass.rs:5")));
    for line in
        ["grade opcount", "grade dce --solution", "hint dce", "list", "solution dce", "doctor"]
    {
        course.xtask(line).success();
    }
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    let course = Sandbox::new();
    course.xtask("grade const-prop").code(2).stderr(contains("did you mean `constprop`?"));
    course.xtask("hint zzz").code(2).stderr(contains("cargo xtask list"));
    course.xtask("hint exercises/dce/pass.rs").success().stdout(contains("dce step 1"));
}

#[test]
fn a_failure_can_be_repeated_from_any_folder() {
    let course = Sandbox::new();
    course.solve("dce");
    course.edit("exercises/dce/pass.rs", "!access.is_plain()", "false");
    let from_book =
        |line: &str| text(run(course.command(line).current_dir(course.path("book/src"))).code(1));
    let report = from_book("grade dce");
    assert_eq!(
        from_book(again(&report)).lines().next(),
        report.lines().find(|line| line.contains("3-loads.ll)"))
    );
}

#[test]
fn a_fault_that_only_generated_programs_show_is_shrunk() {
    let course = Sandbox::new();
    course.solve("constfold");
    course.edit(
        "exercises/constfold/pass.rs",
        "BinOp::Xor => x ^ y,",
        "BinOp::Xor if a.width() > 8 => x | y, BinOp::Xor => x ^ y,",
    );
    for line in ["grade constfold", "fuzz constfold --seed 500"] {
        let report = text(course.xtask(line).code(1));
        assert!(
            report.contains("shrunk from generated program") && report.contains(" = xor "),
            "{report}"
        );
    }
    let saved = course.read(".whittle/failures/constfold-1.ll");
    assert!(saved.lines().filter(|line| line.starts_with("  ")).count() < 15, "{saved}");
    course.xtask("try constfold .whittle/failures/constfold-1.ll").code(1);
    course.xtask("try constfold .whittle/failures/constfold-1.ll --solution").success();
    course.xtask("fuzz constfold --solution --seed 500 --count 20").success();
}

#[test]
fn try_shows_a_diff_and_what_the_pass_printed() {
    let course = Sandbox::new();
    course.write_dce("dbg!(f.name()); f.erase(f.insts()[0]);");
    course.write(
        "mine.ll",
        "define void @mine(i8 %x) {\r\n\t%dead = add i8 %x, 1\r\n\tret void\r\n}",
    );
    course
        .xtask("try dce mine.ll")
        .success()
        .stdout(contains("-   %dead = add").and(contains("= @mine")));
    course.write("mine.ll", "define void @mine() {\n  ret i8\n}");
    course.xtask("try dce mine.ll").code(1).stderr(contains("mine.ll:3:1"));
}

#[test]
fn the_reports_in_the_documentation_are_real() {
    let course = Sandbox::new();
    let shown = [
        (
            include_str!("../../../book/src/grader.md"),
            "dce",
            "!access.is_plain()",
            "access.atomic.is_some()",
        ),
        (
            include_str!("../../../README.md"),
            "constfold",
            "(a.signed() / b.signed())",
            "a.signed().div_euclid(b.signed())",
        ),
    ];
    for (page, name, right, wrong) in shown {
        course.solve(name);
        course.edit(&format!("exercises/{name}/pass.rs"), right, wrong);
        let report = text(course.xtask(&format!("grade {name}")).code(1));
        let quoted = page.split("```").find_map(|block| block.strip_prefix("text\n")).unwrap();
        assert!(report.contains(quoted), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_grade_builds_nothing_twice() {
    let crates = |package: &str| {
        let mut tree = std::process::Command::new(env!("CARGO"));
        tree.args([
            "tree",
            "--edges=normal",
            "--prefix=none",
            "--no-dedupe",
            "--format={p} [{f}]",
            "-p",
            package,
        ]);
        text(run(&mut tree).success())
    };
    let (grader, runner) = (crates("xtask"), crates("whittle-runner"));
    let rebuilt: Vec<&str> = runner
        .lines()
        .filter(|line| !line.starts_with("whittle-") && !grader.contains(line))
        .collect();
    assert!(
        rebuilt.is_empty(),
        "the runner needs other features of {rebuilt:?} than the grader does"
    );
    assert!(
        ["whittle-exercises", "whittle-solutions", "mdbook"]
            .iter()
            .all(|name| !grader.contains(name))
    );
}

#[test]
fn colour_is_for_those_who_ask() {
    let course = Sandbox::new();
    run(course.command("list").env("CLICOLOR_FORCE", "1")).stdout(contains("\x1B["));
    run(course.command("list").env("NO_COLOR", "1")).stdout(contains("\x1B[").not());
}

#[test]
fn watch_grades_again_after_a_change() {
    let course = Sandbox::new();
    let mut watch = course.command("grade opcount --watch").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut round =
        || lines.by_ref().take_while(|line| !line.starts_with("Watching")).collect::<String>();
    let first = round();
    // In one step, so that no half-written file is graded.
    course.write("exercises/opcount/pass.new", course.read("solutions/opcount/pass.rs"));
    std::fs::rename(
        course.path("exercises/opcount/pass.new"),
        course.path("exercises/opcount/pass.rs"),
    )
    .unwrap();
    let second = round();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(first.contains("Not yet") && second.contains("Passed"), "{first}\n{second}");
}

#[test]
fn all_exercises_are_graded_even_beside_one_that_does_not_compile() {
    let course = Sandbox::new();
    course.keep_only(&["opcount", "constfold", "constprop", "dce"]);
    course.solve("constprop");
    course.write_dce("}");
    let report = text(course.xtask("grade --all").code(1));
    let marks: String = report.lines().take(4).filter_map(|line| line.chars().next()).collect();
    assert!(marks == "✗✗✓✗" && report.contains("does not compile"), "{report}");
    course.xtask("grade --all --solution").success();
}
