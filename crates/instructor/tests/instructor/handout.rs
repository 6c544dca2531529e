//! What a handout holds, and handing out again.

use std::path::Path;

use assert_cmd::Command;
use predicates::str::contains;
use tempfile::tempdir;

use crate::{checkout, instructor, read, solution, write};

fn git(folder: &Path, line: &str) -> String {
    let mut git = Command::new("git");
    git.current_dir(folder).args(["-c", "user.name=Student", "-c", "user.email=s@example.invalid"]);
    let output = git.args(line.split(' ')).assert().success().get_output().stdout.clone();
    String::from_utf8_lossy(&output).into_owned()
}

#[test]
fn without_git_nothing_is_begun() {
    let folder = tempdir().unwrap();
    let handout = folder.path().join("course");
    let mut command = instructor("handout", &handout, "");
    command.env("PATH", folder.path()).assert().code(1).stderr(contains("install Git"));
    assert!(!handout.exists());
}

#[test]
#[ignore = "needs git"]
fn nothing_remains_of_a_withheld_solution() {
    let folder = tempdir().unwrap();
    let handout = folder.path().join("a handout");
    let options = "--no-book --exercises sroa,ipsccp --withhold sroa,mem2reg,domtree,sccp,dce";
    instructor("handout", &handout, options).assert().success();

    // `sroa` reaches `domtree` only through `mem2reg`, and `ipsccp` drives the solver of `sccp`.
    let needs = read(handout.join("handout.toml"));
    assert!(needs.contains(r#"sroa = ["domtree", "mem2reg"]"#), "{needs}");
    assert!(needs.contains(r#"ipsccp = ["sccp"]"#), "{needs}");
    assert!(handout.join("exercises/domtree/pass.rs").exists());
    assert!(!handout.join("exercises/dce").exists());

    let history = git(&handout, "log --all --patch");
    for name in ["sroa", "mem2reg", "domtree", "sccp", "dce"] {
        let files = git(&handout, &format!("ls-files solutions/{name}"));
        assert_eq!(files, format!("solutions/{name}/stub.rs\n"));
        let solution = solution(name);
        let markers = solution.lines().map(str::trim).filter(|it| it.starts_with("// solution 1:"));
        markers.for_each(|marker| assert!(!history.contains(marker), "{marker}"));
    }
    assert!(!git(&handout, "ls-files").contains(".wasm"));
}

#[test]
#[ignore = "needs git"]
fn blank_goes_for_what_is_handed_out_from_then_on() {
    let folder = tempdir().unwrap();
    let hand_out = |options| instructor("handout", folder.path(), options).assert();
    hand_out("--no-book --exercises opcount --withhold dce").success();
    hand_out("--no-book --blank opcount").failure();
    hand_out("--no-book --exercises constprop --blank all").success();
    hand_out("--no-book --exercises dce").success();

    let is_blank = |path| read(folder.path().join(path)).contains(r#"todo!("the contract")"#);
    assert!(!is_blank("exercises/opcount/pass.rs") && is_blank("exercises/constprop/pass.rs"));
    assert!(is_blank("exercises/dce/pass.rs") && is_blank("solutions/dce/stub.rs"));
}

#[test]
#[ignore = "needs git"]
fn selection_needs_none_of_the_steps_that_need_it() {
    let folder = tempdir().unwrap();
    let options = "--no-book --exercises isel --withhold isel,liveness,linear-scan,regalloc";
    instructor("handout", folder.path(), options).assert().success();
    assert!(!folder.path().join("exercises/regalloc").exists());
    assert!(!read(folder.path().join("handout.toml")).contains("isel ="));
}

#[test]
#[ignore = "needs git"]
fn a_student_merges_a_second_handout_and_keeps_their_work() {
    let folder = tempdir().unwrap();
    let (handout, student) = (folder.path().join("handout"), folder.path().join("student"));
    instructor("handout", &handout, "--no-book --exercises opcount --withhold opcount,dce")
        .assert()
        .success();
    // As if the stub had been different then.
    write(handout.join("exercises/opcount/pass.rs"), "// An older stub.\n");
    write(handout.join("syllabus.md"), "Week 1\n");
    instructor("handout", &handout, "--no-book")
        .assert()
        .code(1)
        .stderr(contains("commit or undo"));
    git(&handout, "add --all");
    git(&handout, "commit --message=Syllabus");

    git(folder.path(), "clone handout student");
    write(student.join("exercises/opcount/pass.rs"), "// My own work.\n");
    git(&student, "commit --all --message=Mine");

    instructor("handout", &handout, "--no-book --exercises dce --release opcount")
        .assert()
        .success()
        .stdout(contains("The stub of `opcount` is not as it was"));
    git(&student, "pull --no-rebase --no-edit");
    assert_eq!(read(student.join("exercises/opcount/pass.rs")), "// My own work.\n");
    assert_eq!(read(student.join("solutions/opcount/first-stub.txt")), "// An older stub.\n");
    assert_eq!(read(student.join("solutions/opcount/pass.rs")), solution("opcount"));
    assert!(student.join("exercises/dce/pass.rs").exists() && student.join("syllabus.md").exists());
    assert!(!student.join("solutions/dce/pass.rs").exists());

    instructor("handout", &handout, "--no-book")
        .assert()
        .success()
        .stdout(contains("Nothing has changed"));
    instructor("handout", &handout, "--withhold opcount")
        .assert()
        .code(2)
        .stderr(contains("history"));
}

/// Makes the handout as it would be if the exercise `name` had not been written yet.
fn forget(handout: &Path, name: &str) {
    let list = read(handout.join("handout.toml"));
    write(handout.join("handout.toml"), &list.replace(&format!("{name:?}, "), ""));
    std::fs::remove_dir_all(handout.join("solutions").join(name)).unwrap();
    git(handout, "add --all");
}

#[test]
#[ignore = "needs git"]
fn all_takes_in_a_solution_that_is_written_later() {
    let folder = tempdir().unwrap();
    let handout = folder.path();
    let hand_out = |options: &str| {
        instructor("handout", handout, &format!("--no-book {options}")).assert().success();
        git(handout, "ls-files solutions/*/pass.rs")
    };
    let first = hand_out("--exercises opcount --withhold all --release opcount");
    assert_eq!(first, "solutions/opcount/pass.rs\n");
    assert_eq!(git(handout, "ls-files tests/released"), "");
    forget(handout, "lvn");
    git(handout, "commit --message=Earlier");
    assert_eq!(hand_out(""), first);
    assert!(hand_out("--release all").contains("lvn"));
    assert!(read(handout.join("handout.toml")).contains("withholds_all = false"));
}

#[test]
#[ignore = "needs git"]
fn a_released_handout_is_brought_up_to_date_and_goes_on_withholding_all() {
    let folder = tempdir().unwrap();
    let (archive, handout) =
        (checkout().join("tests/released/5b784a4.tar.gz"), &folder.path().join("handout"));
    Command::new("tar").arg("xzf").arg(archive).current_dir(&folder).assert().success();
    git(handout, "init");
    forget(handout, "lvn");
    git(handout, "commit --message=Earlier");
    let answer = read(handout.join("exercises/dce/pass.rs"));

    instructor("handout", handout, "--no-book --exercises lvn --release dce").assert().success();
    assert_eq!(git(handout, "ls-files solutions/*/pass.rs"), "solutions/dce/pass.rs\n");
    assert_eq!(read(handout.join("exercises/dce/pass.rs")), answer);
    assert!(handout.join("exercises/lvn/pass.rs").exists());
}

#[test]
fn no_folder_of_someone_elses_is_written_over() {
    let folder = tempdir().unwrap();
    write(folder.path().join("README.md"), "Mine");
    instructor("handout", folder.path(), "").assert().code(2);
    assert_eq!(read(folder.path().join("README.md")), "Mine");
    instructor("handout", &checkout().join("new"), "").assert().code(2);
    instructor("handout", &folder.path().join("new"), "--withhold dec").assert().code(2);
    assert!(!folder.path().join("new").exists());
}
