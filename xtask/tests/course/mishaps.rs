//! What the machine around the grader may do to it.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, run};

/// The command `line`, as the last argument of `wrapper`.
fn through(wrapper: &[&str], course: &Sandbox, line: &str) -> Command {
    let inner = course.command(line);
    let mut command = Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(format!("{:?} {line}", inner.get_program()));
    command.envs(inner.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").current_dir(course.path(""));
    command
}

fn eventually<T>(what: &str, found: impl Fn() -> Option<T>) -> T {
    let nap = |_| found().ok_or_else(|| std::thread::sleep(Duration::from_millis(100))).ok();
    (0..6000).find_map(nap).unwrap_or_else(|| panic!("still waiting for {what}"))
}

#[test]
fn a_runner_that_is_slow_to_start_costs_no_points() {
    let course = Sandbox::new();
    let scanner = "#define _GNU_SOURCE
        #include <errno.h>
        #include <string.h>
        #include <sys/stat.h>
        #include <unistd.h>
        __attribute__((constructor)) static void scan(void) {
            if (!strcmp(program_invocation_short_name, \"whittle-runner\")
                && !mkdir(\".whittle/scanned\", 0777)) sleep(6);
        }";
    course.write(".whittle/scanner.c", scanner);
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "scanner.c", "-o", "scanner.so"]);
    run(cc.current_dir(course.path(".whittle"))).success();
    course.solve("dce");
    let mut grade = course.command("grade dce");
    grade.env("LD_LIBRARY_PATH", course.path(".whittle")).env("LD_PRELOAD", "scanner.so");
    run(&mut grade).success();
    assert!(course.path(".whittle/scanned").exists());
}

#[test]
fn a_write_that_fails_loses_nothing() {
    let course = Sandbox::new();
    course.xtask("hint dce").success();
    course.solve("dce");
    let files =
        || [".whittle/progress/dce.json", "exercises/dce/pass.rs"].map(|it| course.read(it));
    let before = files();
    for line in ["hint dce", "reset dce"] {
        let limited = ["sh", "-c", "ulimit -f 0; eval \"$0\""];
        run(&mut through(&limited, &course, line)).code(1).stderr(contains("too large"));
        assert_eq!(files(), before);
    }
    assert!(!course.path("exercises/dce/pass.old-1.rs").exists());
}

#[test]
fn a_report_that_is_lost_is_an_error() {
    let course = Sandbox::new();
    for line in ["grade dce --solution --format json", "grade dce --solution --watch", "list"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        run(course.command(line).stdout(full)).code(1).stderr(contains("cannot write"));
    }
}

#[test]
fn nothing_outlives_the_grader() {
    let course = Sandbox::new();
    let (temporary, note) = (course.path(".whittle/tmp"), course.path(".whittle/runner"));
    fs::create_dir_all(&temporary).unwrap();
    course.write_dce(&format!(
        "_ = std::os::unix::fs::symlink(std::fs::read_link(\"/proc/self\").unwrap(), {note:?});
         loop {{ std::hint::spin_loop() }}"
    ));
    let mut grade = course.command("grade dce");
    let mut grader = grade.env("TMPDIR", &temporary).stdout(Stdio::null()).spawn().unwrap();
    let runner = eventually("the pass to start", || note.read_link().ok());
    let program = Path::new("/proc").join(runner).join("exe");
    let copy = program.read_link().unwrap();
    grader.kill().unwrap();
    grader.wait().unwrap();
    eventually("the pass to end", || program.read_link().err());

    run(course.command("grade dce --solution").env("TMPDIR", &temporary)).success();
    assert!(!copy.exists());
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn a_wait_for_cargo_is_explained() {
    let course = Sandbox::new();
    course.xtask("grade opcount --solution").success();
    let lock = File::create(course.path("target/debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    let mut watch = course.command("grade opcount --watch");
    let mut watch = watch.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(watch.stderr.take().unwrap()).lines().next();
    watch.kill().unwrap();
    watch.wait().unwrap();
    assert!(said.unwrap().unwrap().contains("Waiting for Cargo's lock"));
}

#[test]
#[ignore = "needs `script`, from util-linux, for a terminal"]
fn a_dumb_terminal_gets_no_escape_sequences() {
    let course = Sandbox::new();
    let on = |terminal| {
        let mut script = through(&["script", "/dev/null", "-qc"], &course, "grade dce");
        run(script.env("TERM", terminal))
    };
    on("xterm").stdout(contains("\x1B["));
    on("dumb").stdout(contains("Not yet").and(contains("\x1B").not()));
}

#[test]
fn the_book_is_served_on_the_port_that_is_asked_for() {
    let course = Sandbox::new();
    run(course.command("book --serve --port 4000").env("CARGO", "echo"))
        .success()
        .stdout(contains("serve --port=4000"));
}
