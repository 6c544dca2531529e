//! Options, messages and exit statuses.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;
use tempfile::{TempDir, tempdir};

use crate::whittle;

const ANSWER: &str = "define i32 @main() {\n  %n = mul i32 6, 7\n  ret i32 %n\n}\n";
const FOLDED: &str = "define i32 @main() {\n  ret i32 42\n}\n";

/// A folder that holds these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn opt_takes_the_options_of_llvms() {
    for line in ["opt -S -passes=constprop -", "opt --passes function(constfold),verify"] {
        whittle(line).write_stdin(ANSWER).assert().success().stdout(FOLDED);
    }
    let inferred = FOLDED.replace("()", "() norecurse nounwind willreturn memory(none)");
    for line in ["opt -O2 -S", "opt -p default<O3>"] {
        whittle(line).write_stdin(ANSWER).assert().success().stdout(inferred.clone());
    }
    whittle("opt -passes=dce,cgscc(inline,sroa) -print-pipeline-passes")
        .assert()
        .success()
        .stdout("dce,cgscc(inline,sroa),verify\n");
    whittle("opt -O0").write_stdin(ANSWER).assert().success().stdout(ANSWER);
    let counted =
        whittle("opt -passes=print<opcount> -disable-output").write_stdin(ANSWER).assert();
    counted.success().stdout("").stderr("@main:\n  mul: 1\n  ret: 1\n");
}

#[test]
fn the_spellings_of_older_tutorials_work() {
    whittle("opt -mem2reg -S -constprop -").write_stdin(ANSWER).assert().success().stdout(FOLDED);
    let listed = whittle("opt -sroa -passes=sccp --dce -print-pipeline-passes").assert();
    listed.success().stdout("sroa,sccp,dce,verify\n");
    whittle("opt -loop-fusion").assert().code(2).stderr(contains("no pass `loop-fusion`"));

    let on = |triple: &str| format!("target triple = \"{triple}\"\n{ANSWER}");
    for (line, triple, mark) in [
        ("llc -march=x86-64", "aarch64-linux-gnu", "%eax"),
        ("llc -march aarch64", "x86_64-apple-macosx", "_main:"),
        ("llc -march=arm64", "x86_64-unknown-unknown", "w0"),
        ("llc", "unknown-unknown-unknown", "main:"),
    ] {
        whittle(line).write_stdin(on(triple)).assert().success().stdout(contains(mark));
    }
    whittle("llc -march=mips").write_stdin(ANSWER).assert().code(1).stderr(contains("`mips-"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs `script`, from util-linux, for a terminal"]
fn a_dumb_terminal_gets_no_colour() {
    let has_colour = |terminal| {
        let line = format!("echo wrong | '{}' opt", crate::binary().display());
        let mut script = assert_cmd::Command::new("script");
        script.args(["-qc", &line, "/dev/null"]).env("TERM", terminal).env_remove("NO_COLOR");
        script.output().unwrap().stdout.contains(&b'\x1B')
    };
    assert!(has_colour("xterm") && !has_colour("dumb"));
}

#[test]
fn opt_shows_what_each_pass_does() {
    let notes = |options: &str| {
        whittle(&format!("opt -disable-output {options}")).write_stdin(ANSWER).assert().success()
    };
    notes("-passes=dce,sccp,dce -print-changed -verify-each")
        .stderr(format!("*** IR Dump After sccp on @main ***\n{FOLDED}"));
    notes("-passes=sccp -time-passes").stderr(contains("  sccp\n").and(contains("  total\n")));
    let limited = whittle("opt -passes=dce,sccp -opt-bisect-limit=1").write_stdin(ANSWER).assert();
    limited.stdout(ANSWER).stderr(
        "BISECT: running pass (1) dce on @main\nBISECT: NOT running pass (2) sccp on @main\n",
    );
}

#[test]
fn remarks_are_for_the_passes_that_are_named() {
    let remarks = |options: &str| {
        let mut opt = whittle(&format!("opt -passes=jump-threading -disable-output {options}"));
        opt.arg(crate::material("traps/jumpthread-skipped-work.ll")).assert().success()
    };
    for options in ["-Rpass=jump.*", "-pass-remarks=thread"] {
        remarks(options)
            .stderr(contains(": remark: in @").and(contains("[-Rpass=jump-threading]")));
    }
    remarks("-Rpass=gvn -Rpass-missed=.*").stderr("");
    whittle("opt -Rpass=(").assert().code(2);
}

#[test]
fn a_wrong_call_exits_with_2() {
    whittle("opt -passes=nonsense")
        .assert()
        .code(2)
        .stderr(contains("no pass `nonsense`").and(contains("constprop")));
    for line in ["", "optimize", "opt -O7", "opt --nonsense", "run", "compare one.ll"] {
        whittle(line).assert().code(2);
    }
}

#[test]
fn bad_input_exits_with_1_and_leaves_the_output_alone() {
    let folder = folder(&[("bad.ll", "define i32 @f() {\n  ret i32 %x\n}\n"), ("out", "precious")]);
    for tool in ["opt", "llc", "cc", "cfg"] {
        let failed = whittle(&format!("{tool} bad.ll -o out")).current_dir(&folder).assert();
        failed.code(1).stderr(contains("bad.ll:2:11").and(contains("^^")));
        whittle(&format!("{tool} missing.ll"))
            .assert()
            .code(1)
            .stderr(contains("cannot read missing.ll"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "precious");
    whittle("opt")
        .write_stdin(&b"BC\xC0\xDE\x35\x14"[..])
        .assert()
        .code(1)
        .stderr(contains("llvm-dis"));
}

#[test]
fn an_input_is_never_overwritten_by_another_kind_of_file() {
    let folder = folder(&[("a.ll", ANSWER)]);
    for tool in ["llc", "cc", "cfg"] {
        whittle(&format!("{tool} a.ll -o ./a.ll")).current_dir(&folder).assert().code(2);
    }
    whittle("opt -O1 a.ll -o a.ll").current_dir(&folder).assert().success();
    assert_eq!(fs::read_to_string(folder.path().join("a.ll")).unwrap(), FOLDED);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{FEFF}{ANSWER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows =
        format!("\u{FEFF}; привет\r\n{}", ANSWER.replace('\n', "\r\n").replace("  ", "\t"));
    let latin1 = [&b"; caf\xE9\n"[..], ANSWER.as_bytes()].concat();
    for bytes in [utf16, windows.into_bytes(), latin1] {
        whittle("opt").write_stdin(bytes).assert().success().stdout(ANSWER);
    }
}

#[test]
fn cc_says_why_it_cannot_link_for_a_target() {
    let for_machine = |machine: &str| format!("target triple = \"{machine}-linux-gnu\"\n{ANSWER}");
    let folder = folder(&[("a.ll", &for_machine("aarch64")), ("r.ll", &for_machine("riscv64"))]);
    let fails = |line: &str, why: &str| {
        let mut command = whittle(line);
        command.current_dir(&folder).env("PATH", "").env_remove("CC");
        command.assert().code(1).stderr(contains(why));
    };
    fails("cc a.ll r.ll", "one input is for aarch64-linux-gnu and another for riscv64-linux-gnu");
    if cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        fails("cc a.ll", "`aarch64-linux-gnu-gcc`");
        fails("cc --target=riscv64-linux-gnu a.ll", "`riscv64-linux-gnu-gcc`");
        fails("cc --target=arm64-apple-macos a.ll", "cannot link for aarch64-apple-darwin");
    }
}

#[test]
fn llc_writes_beside_its_input() {
    let folder = folder(&[("a.ll", ANSWER)]);
    whittle("llc -O0 -mtriple=x86_64-linux-gnu a.ll").current_dir(&folder).assert().success();
    assert!(fs::read_to_string(folder.path().join("a.s")).unwrap().contains("main:"));
    whittle("cc -O2 --target=x86_64 -S - -o -")
        .write_stdin(ANSWER)
        .assert()
        .success()
        .stdout(contains("$42"));
    whittle("llc -mtriple=sparc-linux")
        .write_stdin(ANSWER)
        .assert()
        .code(1)
        .stderr(contains("sparc"));
}

#[test]
fn run_passes_on_arguments_and_the_exit_status() {
    let echo = "declare i32 @puts(ptr)
        define i32 @main(i32 %count, ptr %args) {
          %at = getelementptr ptr, ptr %args, i32 1
          %first = load ptr, ptr %at
          call i32 @puts(ptr %first)
          ret i32 %count
        }";
    whittle("run - -stats x").write_stdin(echo).assert().code(3).stdout("-stats\n").stderr("");
    whittle("run -stats -")
        .write_stdin(ANSWER)
        .assert()
        .code(42)
        .stderr(contains("1  mul").and(contains("2  instructions")));
}

#[test]
fn run_stops_at_undefined_behaviour_and_at_its_limit() {
    let undefined =
        whittle("run -").write_stdin(ANSWER.replace("mul i32 6, 7", "sdiv i32 6, 0")).assert();
    undefined.code(1).stderr(contains("undefined behaviour").and(contains("<stdin>:2:3")));
    let endless = "define i32 @main() {\n  br label %again\nagain:\n  br label %again\n}";
    whittle("run --max-steps 1000 -")
        .write_stdin(endless)
        .assert()
        .code(1)
        .stderr(contains("1000 steps"));
}

#[test]
fn run_emulates_assembly() {
    let folder = tempfile::tempdir().unwrap();
    let run = |text: &str| {
        std::fs::write(folder.path().join("prog.s"), text).unwrap();
        whittle("run --stats prog.s x").current_dir(&folder).assert()
    };
    run("main: leal 40(%rdi), %eax\nret").code(42).stderr(contains("2  instructions"));
    run("main: pushq %rax\nret").code(1).stderr(contains("%rsp").and(contains("prog.s:2:1")));
    run("main:\n  cpuid").code(1).stderr(contains("`cpuid`").and(contains("prog.s:2:3")));
}

#[test]
fn compare_shows_a_counterexample() {
    let half = |how| format!("define i8 @half(i8 %x) {{\n  %q = {how}\n  ret i8 %q\n}}");
    let files = ["sdiv i8 %x, 2", "ashr i8 %x, 1", "udiv i8 %x, 2", "lshr i8 %x, 1"].map(half);
    let folder = folder(&[
        ("sdiv", &files[0]),
        ("ashr", &files[1]),
        ("udiv", &files[2]),
        ("lshr", &files[3]),
    ]);
    whittle("compare udiv lshr").current_dir(&folder).assert().success().stdout(contains("@half"));
    whittle("compare sdiv ashr").current_dir(&folder).assert().code(1).stdout(contains("%x = -1"));
}

#[test]
fn filecheck_points_into_both_texts() {
    let folder = folder(&[("test", "; CHECK: one\n; CHECK-NEXT: two\n; OTHER: [[N]]\n")]);
    let check = |options: &str, input| {
        whittle(&format!("filecheck test {options}"))
            .current_dir(&folder)
            .write_stdin(input)
            .assert()
    };
    check("", "one\ntwo\n").success().stderr("");
    check("", "one\n\ntwo\n").code(1).stderr(contains("test:2:3").and(contains("<stdin>:3:1")));
    check("-implicit-check-not=three", "one\ntwo\nthree\n").code(1);
    check("--check-prefix=OTHER -DN=7", "7\n").success();
    check("-check-prefixes=CHECK,OTHER -DN=7", "7\n").code(1);
}

#[test]
fn cfg_draws_svg_or_dot() {
    whittle("cfg")
        .write_stdin(ANSWER)
        .assert()
        .success()
        .stdout(contains("<svg").and(contains("mul")));
    whittle("cfg --format dot --domtree")
        .write_stdin(ANSWER)
        .assert()
        .success()
        .stdout(contains("digraph"));
    whittle("cfg --function other")
        .write_stdin(ANSWER)
        .assert()
        .code(1)
        .stderr(contains("no function `@other`"));
}

#[test]
fn llc_stops_after_a_stage() {
    let llc = |options: &str| {
        let twice = "define i32 @twice(i32 %x) { %y = mul i32 %x, %x  ret i32 %y }";
        whittle(&format!("llc -mtriple=x86_64-linux-gnu {options}")).write_stdin(twice).assert()
    };
    llc("-stop-after=isel").success().stdout(contains("%x.0 = copy $rdi"));
    llc("-stop-after=liveness").success().stdout(contains("%x.0: [1, "));
    llc("-stop-after=regalloc").success().stdout(contains("imull").and(contains("%x").not()));
    llc("-stop-after=assignment -filetype=svg").success().stdout(contains("Registers of @twice"));
    llc("-stop-after=lunch").code(2).stderr(contains("the stages are isel, "));
    llc("-stop-after=liveness -O0").code(2);
    llc("-filetype=svg").code(2);
}

#[test]
fn the_back_end_divides_by_a_constant_without_dividing() {
    let third = "define i32 @third(i32 %x) { %q = udiv i32 %x, 3 ret i32 %q }";
    let llc = |level| {
        whittle(&format!("llc {level} -mtriple=x86_64-linux-gnu")).write_stdin(third).assert()
    };
    llc("-O2").stdout(contains("2863311531").and(contains("div").not()));
    llc("-O0").stdout(contains("div"));
}

#[test]
#[cfg(unix)]
fn an_output_is_replaced_whole_or_not_at_all() {
    let folder = folder(&[("a.ll", ANSWER)]);
    let shell = |script: &str| {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", script]).arg(crate::binary()).current_dir(&folder).assert()
    };
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();

    shell("ulimit -f 0; \"$0\" opt a.ll -o a.ll").code(1).stderr(contains("cannot write a.ll"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    shell("echo old >a.out; CC=false \"$0\" cc a.ll").code(1);
    assert_eq!(read("a.out"), "old\n");
    shell("ln a.ll b.s; \"$0\" llc a.ll -o b.s").code(2).stderr(contains("overwrite the input"));
    assert_eq!(read("a.ll"), ANSWER);

    shell("\"$0\" opt a.ll -o /dev/stdout | cat").stdout(ANSWER);
    shell("\"$0\" opt a.ll -o /dev/stdout >>a.out").success();
    assert_eq!(read("a.out"), format!("old\n{ANSWER}"));
}
