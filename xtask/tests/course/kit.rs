//! An exercise is its own folders and its chapter; what it needs; and an instructor's own analysis.

use std::process::Command;

use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, assert_has, run, text};

const UNUSED: &str = "exercises/unused/pass.rs";

#[test]
fn an_analysis_may_find_more_than_its_solution_but_not_less_and_nothing_false() {
    let course = Sandbox::new();
    course.xtask("new unused --analysis").success();
    course.xtask("check unused").success();
    course.xtask("grade unused").code(1).stdout(contains("todo!"));
    let answer_if = |condition: &str| {
        course.solve("unused");
        course.edit(UNUSED, "!f.is_used(param)", condition);
    };

    answer_if("!f.is_used(param) && f.params().len() == 3");
    let report = contains("90/100").and(contains("more to find out")).and(contains("is unused"));
    course.xtask("grade unused").code(1).stdout(report);

    answer_if("!f.is_used(param) || f.blocks().len() > 1");
    let report = contains("90/100").and(contains("is false")).and(contains("shrunk"));
    course.xtask("grade unused").code(1).stdout(report);

    // A parameter does not matter if only a dead addition uses it.
    answer_if(
        "f.users(param).into_iter().all(|it| !f.is_used(it) && matches!(f[it], Op::Binary(BinOp::Add, ..)))",
    );
    let test = "define i8 @f(i8 %x) {\n  %dead = add i8 %x, 1\n  ret i8 0\n}\n";
    course.write("exercises/unused/tests/1-dead.ll", test);
    course.xtask("grade unused").success();
    course.edit("exercises/unused/exercise.toml", "\nfacts = \"at-least\"", "");
    course.xtask("grade unused").code(1).stdout(contains("Some facts about @f are wrong"));
}

#[test]
fn a_pass_gets_the_analysis_that_it_needs_and_no_other() {
    let course = Sandbox::new();
    course.xtask("new unused --analysis --after dce").success();
    course.xtask("new add-zero --after unused").success();
    let list = text(course.xtask("list").success());
    let places =
        [" dce ", " unused ", " add-zero ", " instcombine "].map(|it| list.find(it).unwrap());
    assert!(places.is_sorted(), "{list}");

    // The analysis is now one of the whole module, and a pass over the module asks for it.
    let analysis = "use whittle_pass::*;\nuse crate::shared::unused::Unused;
pub fn run(module: &Module, _: &ModuleContext) -> Unused { Unused(vec![module.functions.len()]) }";
    course.write("solutions/unused/pass.rs", analysis);
    let (solution, manifest) = ("solutions/add-zero/pass.rs", "exercises/add-zero/exercise.toml");
    let pass = "pub fn run(module: &mut Module, cx: &ModuleContext) {
    let found = cx.analysis::<crate::shared::unused::Unused>(module);
    assert_eq!(found.0, [module.functions.len()]);
    module.functions.values_mut().filter(|f| !f.is_declaration()).for_each(each);
}
fn each(f: &mut Function) {";
    course.edit(solution, "pub fn run(f: &mut Function, _cx: &Context) {", pass);
    course.edit(manifest, "\"transform\"", "\"module\"");
    course.solve("add-zero");
    course.xtask("grade add-zero").code(1).stdout(contains("uses `unused`, which is not among"));
    course.edit(manifest, "needs = []", "needs = [\"unused\"]");
    course.xtask("grade add-zero").success();
    course.write("one.ll", "define void @f() {\n  ret void\n}\n");
    course.xtask("try unused one.ll --solution").success().stdout(contains("parameter 1 is"));
}

#[test]
fn a_solution_declares_all_that_it_uses_and_an_answer_runs_no_other_transform() {
    let course = Sandbox::new();
    course.edit("exercises/mem2reg/exercise.toml", "needs = [\"domtree\"]", "needs = []");
    course.xtask("grade mem2reg --solution").code(1).stdout(contains("uses `domtree`"));
    course.write_pass("lvn", "cx.dominators(f); cx.run(\"gvn\", f)");
    assert_has(&text(course.xtask("grade lvn").code(1)), &["uses `gvn`", "0/100"]);
}

#[test]
#[ignore = "needs git and rustfmt"]
fn two_branches_that_each_add_an_exercise_merge_and_rustfmt_sees_both() {
    let course = Sandbox::new();
    let history = tempfile::tempdir().unwrap();
    course.write(".gitattributes", include_str!("../../../.gitattributes"));
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.current_dir(course.path("")).env("GIT_DIR", history.path()).env("GIT_WORK_TREE", ".");
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        run(git.args(arguments.split(' '))).success();
    };
    let commit = || ["add .gitattributes book/src exercises solutions", "commit -m more"].map(git);
    git("init -b start");
    commit();
    for name in ["zero-a", "zero-b"] {
        git(&format!("switch -c {name} start"));
        course.xtask(&format!("new {name}")).success();
        commit();
    }
    git("merge zero-a -m both");
    course.xtask("list").success().stdout(contains("zero-a").and(contains("zero-b")));

    let files = ["exercises/zero-a/pass.rs", "solutions/zero-b/pass.rs", "solutions/dce/pass.rs"];
    files.iter().for_each(|file| course.edit(file, "pub fn run", "pub  fn run"));
    let mut fmt = Command::new(env!("CARGO"));
    fmt.args(["fmt", "--package=whittle-exercises", "--", "--check", "--files-with-diff"]);
    let report = text(run(fmt.current_dir(course.path(""))).failure()).replace('\\', "/");
    assert_has(&report, &files);
}
