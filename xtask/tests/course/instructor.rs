//! Adding an exercise, and checking one.

use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::Sandbox;

#[test]
fn a_new_exercise_works_as_it_stands() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    course.xtask("check add-zero").success();
    course.xtask("list").success().stdout(contains("add-zero"));
    course.xtask("grade add-zero").code(1).stdout(contains("todo!"));
    course.solve("add-zero");
    course.xtask("grade add-zero").success();

    let work = course.read("exercises/add-zero/pass.rs");
    course.xtask("new add-zero").code(1).stderr(contains("already exists"));
    assert_eq!(course.read("exercises/add-zero/pass.rs"), work);
    course.xtask("new ../Outside").code(2);
}

/// Runs each command of the worked example, and writes each block to the file named just above it.
#[test]
fn the_worked_example_in_the_guide_works() {
    let course = Sandbox::new();
    let example = course.read("book/src/new-exercise.md");
    let parts: Vec<&str> = example.split("\n```").collect();
    let mut last_command = "";
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language == "console" {
            for line in block.lines() {
                last_command = line.strip_prefix("cargo xtask ").unwrap();
                course.xtask(last_command).success();
            }
        } else {
            let file = pair[0].rsplit('`').nth(1).unwrap();
            assert!(course.path(file).exists() || file.ends_with(".ll"), "{file}");
            course.write(file, format!("{block}\n"));
        }
    }
    assert_eq!(last_command, "check same-operands");
    // The chapter that `new` writes does not build without one.
    assert!(
        whittle_grader::stub::contract(&course.read("solutions/same-operands/pass.rs")).is_some()
    );
    course.xtask("grade same-operands").code(1).stdout(contains("0/100").and(contains("Equal")));
}

#[test]
fn each_shipped_exercise_has_a_contract_and_accounts_for_every_hazard() {
    let course = Sandbox::new();
    let folders = std::fs::read_dir(course.path("exercises")).unwrap().map(|it| it.unwrap().path());
    for folder in folders.filter(|folder| folder.join("exercise.toml").exists()) {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let manifest = course.read(&format!("exercises/{name}/exercise.toml"));
        assert!(manifest.contains("\ncannot-meet = "), "{name}");
        assert!(course.read(&format!("book/src/{name}.md")).contains("{{#contract}}"), "{name}");
    }
}

#[test]
fn check_finds_what_is_unsound() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    course.edit("exercises/add-zero/tests/1-basic.ll", "CHECK", "UNCHECKED");
    course.edit("exercises/add-zero/pass.rs", "use whittle_pass", "\nuse whittle_pass");
    course.edit("exercises/add-zero/exercise.toml", "hints = [\"Which", "hints = [] #");
    std::fs::remove_file(course.path("book/src/add-zero.md")).unwrap();
    let problems = contains("✗ the stub is cut")
        .and(contains("has no hint"))
        .and(contains("add-zero.md is missing"))
        .and(contains("✗ a pass that does nothing earns nothing"))
        .and(contains("a pass that looks only on the right is accepted"));
    course.xtask("check add-zero").code(1).stdout(problems);
}

#[test]
fn a_step_that_asks_for_no_work_and_a_hazard_with_no_test_are_unsound() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    let (manifest, test) =
        ("exercises/add-zero/exercise.toml", "exercises/add-zero/tests/2-stays.ll");
    let step = "[[steps]]\ntitle = \"Care\"\npoints = 5\nhints = [\"Mind.\"]\n[generated]";
    course.edit(manifest, "[generated]", step);
    course.edit(manifest, "core =", "cannot-meet = [\"atomic\", \"atomics\"]\ncore =");
    course.write(test, "; HAZARD: float\ndefine void @f() {\n  ret void\n}\n");
    let problems = contains("it passes step 2")
        .and(contains("no test has `; HAZARD: volatile`"))
        .and(contains("there is no hazard `atomics`"))
        .and(contains("HAZARD: float").not())
        .and(contains("HAZARD: atomic").not());
    course.xtask("check add-zero").code(1).stdout(problems);
    course.edit(test, "float", "floats");
    course.xtask("check add-zero").code(1).stderr(contains("2-stays.ll:1:1"));
}

#[test]
#[ignore = "builds the grader a second time"]
fn each_mutant_is_caught_or_has_a_reason() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    course.xtask("check add-zero --mutants").success().stdout(contains("0 unexplained"));

    let early_way_out = "    if f.is_declaration() {\n        return;\n    }\n    // Step 1";
    course.edit("solutions/add-zero/pass.rs", "    // Step 1", early_way_out);
    let name = "\"if [f.is_declaration() → false]\"";
    let survivor =
        contains("pass.rs:14, in `run`").and(contains("+     if false {")).and(contains(name));
    course.xtask("check add-zero --mutants").code(1).stdout(survivor);

    let record = "solutions/add-zero/harmless.toml";
    course.write(record, format!("[run]\n{name} = \"A pass gets only definitions.\"\n"));
    course.xtask("check add-zero --mutants").success().stdout(contains("1 harmless"));
    course.edit(record, "false", "true");
    let stale = contains("harmless.toml:2: ").and(contains("1-basic.ll catches this one"));
    course.xtask("check add-zero --mutants").code(1).stdout(stale);
}

#[test]
fn a_pass_that_knows_the_tests_by_name_earns_nothing() {
    let course = Sandbox::new();
    course.xtask("new add-zero").success();
    course.solve("add-zero");
    let by_rote = "    if f.name().as_str() != \"same\" {\n        return;\n    }\n    // Step 1";
    course.edit("exercises/add-zero/pass.rs", "    // Step 1", by_rote);
    let report = contains("0/100").and(contains("@same(i32 %x)")).and(contains("other names"));
    course.xtask("grade add-zero").code(1).stdout(report);
    course.xtask("try add-zero exercises/add-zero/tests/1-basic.ll").code(1);

    // Where the solution goes by names too, they are what the exercise is about.
    course.edit("solutions/add-zero/pass.rs", "    // Step 1", by_rote);
    course.xtask("grade add-zero").success();
}

#[test]
fn a_broken_exercise_is_an_error_with_its_place() {
    let course = Sandbox::new();
    course.write(
        "exercises/dce/tests/1-undefined.ll",
        "define i8 @f(i8 %x) {\n  %q = udiv i8 %x, 0\n  ret i8 %q\n}\n",
    );
    course
        .xtask("grade dce --solution")
        .code(1)
        .stderr(contains("1-undefined.ll is a broken test"));
    course.edit("exercises/dce/exercise.toml", "hours =", "huors =");
    course
        .xtask("grade dce --solution")
        .code(1)
        .stderr(contains("exercise.toml:7:1").and(contains("huors")));
}

#[test]
fn what_the_manifest_gets_wrong_is_placed() {
    let course = Sandbox::new();
    let file = "exercises/dce/exercise.toml";
    let manifest = course.read(file);
    for (old, new, message) in [
        ("format = 1", "format = 2\nfuture = true", "reads format 1"),
        ("hours = ", "hours = -", "above 0"),
        ("format = 1", "format =\u{a0}1", "no-break space"),
        ("\"4-program.ll", "\"4-absent.ll", "no such test"),
        (
            "[generated]",
            "[[steps]]\ntitle = \"More\"\npoints = 1\nhints = []\n[generated]",
            "no 5-*.ll",
        ),
    ] {
        course.write(file, manifest.replace(old, new));
        let placed = contains("exercise.toml:").and(contains(message));
        course.xtask("grade dce --solution").code(1).stderr(placed);
    }
    std::fs::remove_file(course.path(file)).unwrap();
    course.xtask("grade dce").code(1).stderr(contains("exercise.toml is missing"));
}

/// As LLVM's `update_test_checks.py` writes them: by the input's names, with the entry's label.
const LLVM_TEST: &str = r#"; RUN: opt < %s -passes=instsimplify -S | FileCheck %s --check-prefix=OTHER
; RUN: opt < %s -passes='function(mem2reg,dce),verify' -S \
; RUN:   | FileCheck %s --check-prefixes=CHECK,DCE --implicit-check-not 'mul'

define i32 @pick(i1 %c, i32 %x) {
; CHECK-LABEL: define i32 @pick(
; CHECK-SAME: i1 [[C:%.*]], i32 [[X:%.*]]) {
; DCE-NEXT:  entry:
; DCE-NEXT:    [[SUM:%.*]] = add i32 1, [[X]]
; DCE-NEXT:    br i1 [[C]], label [[IF_THEN:%.*]], label [[IF_END:%.*]]
; DCE:       if.then:
; OTHER: never there
entry:
  %slot = alloca i32, align 4
  %dead = mul i32 %x, %x
  store i32 %dead, ptr %slot, align 4
  %sum = add i32 1, %x
  br i1 %c, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  br label %if.end

if.end:
  ret i32 %sum
}

define void @never_called() {
  unreachable
}
"#;

#[test]
fn a_test_of_llvms_works_unchanged() {
    let course = Sandbox::new();
    let file = "exercises/dce/tests/pick.ll";
    course.write(file, LLVM_TEST);
    course.xtask("grade dce --solution").success();
    course.write(
        file,
        LLVM_TEST.replace('\n', "\r").replace("= add i32 1, [", "=\u{A0}add i32 1, ["),
    );
    course.xtask("grade dce --solution").success();
    course.write(file, LLVM_TEST);
    course.write_dce("");
    course.xtask(&format!("try dce {file}")).code(1).stdout(contains("more to do"));
    course.edit(file, "mem2reg", "mem3reg");
    course.xtask("grade dce").code(1).stderr(contains("pick.ll:2:1").and(contains("mem3reg")));
}
