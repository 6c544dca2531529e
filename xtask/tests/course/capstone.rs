//! The exercise `pipeline` and `cargo xtask build`, which run many of the student's passes at once.

#[cfg(unix)]
use predicates::prelude::*;
use predicates::str::contains;

use crate::sandbox::{Sandbox, again, assert_has, run, text};

/// Prints 2 and 35. Only `@second` has two names for one place, and only `@apart` multiplies.
const PROGRAM: &str = r#"
@format = private constant [7 x i8] c"%d %d\0A\00"
declare i32 @printf(ptr, ...)
declare i32 @second(ptr, ptr)
declare i32 @apart(i32, i32)

define i32 @main(i32 %argc) {
  %place = alloca i32
  %two = call i32 @second(ptr %place, ptr %place)
  %gap = call i32 @apart(i32 6, i32 %argc)
  call i32 (ptr, ...) @printf(ptr @format, i32 %two, i32 %gap)
  ret i32 0
}"#;

const LIBRARY: &str = "
define i32 @first(ptr %p) {
  store i32 1, ptr %p
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @second(ptr %p, ptr %q) {
  store i32 1, ptr %p
  store i32 2, ptr %q
  %r = load i32, ptr %p
  ret i32 %r
}

define i32 @apart(i32 %a, i32 %b) {
  %gap = sub i32 %a, %b
  %r = mul i32 %gap, 7
  ret i32 %r
}

define i32 @last(i32 %a) {
  ret i32 %a
}";

/// Takes a remainder only if the C library gives one certain number, which the grader cannot guess.
/// The solver could find it, but does not take a function with a volatile access.
#[cfg(unix)]
const NEEDLE: &str = "
@port = global i8 0
declare i32 @htonl(i32)

define i32 @apart() noinline {
entry:
  store volatile i8 1, ptr @port
  %x = call i32 @htonl(i32 123456789)
  %hash = mul i32 %x, 69069
  %found = icmp eq i32 %hash, 1041776539
  br i1 %found, label %rare, label %usual
rare:
  %r = urem i32 %x, 101
  ret i32 %r
usual:
  ret i32 0
}

define i32 @main() {
  %r = call i32 @apart()
  ret i32 %r
}";

/// Repeats a byte of its input, as its status and on standard error. Given `!` it crashes, and
/// given `?` it prints its process's number.
#[cfg(unix)]
const ECHO: &str = r#"
@format = private constant [3 x i8] c"%d\00"
declare i32 @getchar()
declare i32 @getpid()
declare i32 @printf(ptr, ...)
declare i32 @dprintf(i32, ptr, ...)
declare void @abort()

define i32 @main() {
entry:
  %byte = call i32 @getchar()
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @format, i32 %byte)
  switch i32 %byte, label %done [ i32 33, label %crash  i32 63, label %vary ]
crash:
  call void @abort()
  unreachable
vary:
  %process = call i32 @getpid()
  call i32 (ptr, ...) @printf(ptr @format, i32 %process)
  br label %done
done:
  ret i32 %byte
}"#;

const BUILD: &str = "build main.ll library.ll";

fn course() -> Sandbox {
    let course = Sandbox::new();
    course.write("main.ll", PROGRAM);
    course.write("library.ll", LIBRARY);
    course
}

/// Records full marks for the file as it is, as if its tests had missed any fault in it.
pub fn mark_finished(course: &Sandbox, name: &str) {
    let graded = course.read(&format!("exercises/{name}/pass.rs"));
    let progress = serde_json::json!({ "graded": graded, "passed": vec![true; 10] });
    course.write(format!(".whittle/progress/{name}.json"), progress.to_string());
}

/// Finishes `name` with the known mistake that is called `mistake`.
fn plant(course: &Sandbox, name: &str, mistake: &str) {
    let file: toml::Table =
        course.read(&format!("solutions/{name}/mistakes.toml")).parse().unwrap();
    let mut all = file["mistakes"].as_array().unwrap().iter();
    let found = all.find(|it| it["name"].as_str() == Some(mistake)).unwrap();
    course.solve(name);
    let [old, new] = ["replace", "with"].map(|key| found[key].as_str().unwrap());
    course.edit(&format!("exercises/{name}/pass.rs"), old, new);
    mark_finished(course, name);
}

fn finish(course: &Sandbox, name: &str) {
    course.solve(name);
    mark_finished(course, name);
}

#[test]
fn a_wrong_program_is_traced_to_an_analysis_or_a_step_of_the_back_end() {
    let course = course();
    finish(&course, "dce");
    plant(&course, "alias", "takes two parameters for two objects");
    let report = text(course.xtask(BUILD).code(1));
    assert_has(&report, &["dce and alias", r#"prints "2 35\n""#, r#"prints "1 35\n""#]);
    assert_has(&report, &["at fault  your `alias`", "` on @second"]);
    let saved = course.read(".whittle/failures/alias-1.ll");
    assert!(saved.contains("@second") && !saved.contains("@first"), "{saved}");
    course.xtask(again(&report)).code(1).stdout(contains("@second"));

    // A pass that has been edited since it passed is not finished.
    course.edit("exercises/alias/pass.rs", "use ", "use  ");
    plant(&course, "isel", "subtracts the wrong way round");
    if cfg!(target_arch = "x86_64") {
        let report = text(course.xtask(BUILD).code(1));
        assert_has(&report, &["left out  alias: edited"]);
        assert_has(&report, &["dce and isel", "your `isel`", "the back end on @apart", "try isel"]);
    }
}

#[test]
fn where_no_program_can_be_made_it_is_simulated() {
    let course = course();
    let build = |line: &str| run(course.command(line).env("CC", "no-such-compiler"));
    let retarget = |triple: &str| {
        course.write("main.ll", format!("target triple = {triple:?}\n{PROGRAM}"));
        course.write("library.ll", format!("target triple = {triple:?}\n{LIBRARY}"));
    };
    finish(&course, "dce");
    retarget("x86_64-linux-gnu");
    let report = text(build(&format!("{BUILD} -- one")).success());
    assert_has(&report, &["the emulator. No program is made", "2 28", "units of work", "same"]);
    build(&format!("{BUILD} -o mine")).code(1).stderr(contains("no program can be made"));
    plant(&course, "isel", "subtracts the wrong way round");
    assert_has(&text(build(BUILD).code(1)), &["your `isel`", "the back end on @apart"]);

    retarget("x86_64-pc-windows-msvc");
    build(BUILD).code(1).stderr(contains("only one file"));
    let declarations = "declare i32 @second(ptr, ptr)\ndeclare i32 @apart(i32, i32)";
    course.edit("main.ll", declarations, LIBRARY);
    assert_has(&text(build("build main.ll").success()), &["the interpreter", "2 35"]);
    build("build main.ll -S").code(1).stderr(contains("no back end"));
    course.edit("main.ll", "ret i32 0", "%pid = call i32 @getpid()\nret i32 %pid");
    course.edit("main.ll", "@format = ", "declare i32 @getpid()\n@format = ");
    build("build main.ll").code(1).stderr(contains("more than a simulator has"));
}

#[test]
#[cfg(unix)]
fn a_pass_that_misbehaves_is_named_with_its_function() {
    let course = course();
    course.write_pass(
        "lvn",
        r#"match std::env::var("FAULT").as_deref() {
               _ if f.name().as_str() != "apart" => {}
               Ok("panic") => panic!("oh no"),
               Ok("erase") => f.erase(f.terminator(f.entry())),
               Ok("hang") => loop { std::thread::park() },
               Ok("rare") => for inst in f.insts() {
                   if let Op::Binary(BinOp::URem, a, b) = f[inst] { f.set_op(inst, Op::Binary(BinOp::Xor, a, b)) }
               },
               _ => {}
           }"#,
    );
    mark_finished(&course, "lvn");
    for (fault, symptom) in
        [("panic", "oh no"), ("erase", "no terminator"), ("hang", "out of time")]
    {
        let limit = if fault == "hang" { " --time-limit 1" } else { "" };
        let report =
            text(run(course.command(&format!("{BUILD}{limit}")).env("FAULT", fault)).code(1));
        assert_has(&report, &[symptom, "your `lvn`", "`lvn` on @apart", "try lvn .whittle"]);
    }

    course.write("needle.ll", NEEDLE);
    let report = text(run(course.command("build needle.ll").env("FAULT", "rare")).code(1));
    assert_has(&report, &["`lvn` on @apart", "differs from the reference's", "+   %r = xor"]);

    course
        .xtask(&format!("{BUILD} -o mine -- one"))
        .success()
        .stdout(contains("2 28").and(contains("same")));
    run(&mut std::process::Command::new(course.path("mine"))).success().stdout("2 35\n");
    course.xtask(&format!("{BUILD} -o library.ll")).code(2).stderr(contains("overwrite"));
    course.xtask("build main.ll").code(1).stderr(contains("second"));
    // The back end refuses this frame, and says what to do instead.
    let vast = "define i32 @main() {
      %bytes = alloca [4000000000 x i8]
      store volatile i8 1, ptr %bytes
      ret i32 0
    }";
    course.write("vast.ll", vast);
    course.xtask("build vast.ll").code(1).stderr(contains("keep large arrays on the heap"));
    run(course.command("build --lua").env("PATH", "").env_remove("CLANG"))
        .code(1)
        .stderr(contains("takes clang, which is not installed"));
}

#[test]
#[cfg(unix)]
fn what_a_program_does_by_itself_is_not_laid_on_the_passes() {
    let course = course();
    finish(&course, "lvn");
    course.write("echo.ll", ECHO);
    let given = |input: &str| {
        course.write("input", input);
        course.xtask("build echo.ll --input input")
    };
    assert_has(&text(given("A").success()), &["    65\n", "It exits with status 65"]);
    given("!").code(1).stdout(contains("    33\n")).stderr(contains("bug in the program itself"));
    given("?").code(1).stdout(contains("cannot be judged").and(contains("does not do what").not()));
    course
        .xtask("build echo.ll")
        .success()
        .stdout(contains("With no input, it exits with status 255"));
    course.xtask("build echo.ll 1000").code(1).stderr(contains("go after `--`"));
}

#[test]
#[cfg(unix)]
fn a_fault_in_rust_is_traced_to_its_pass_and_crate() {
    let course = course();
    course.write_pass(
        "lvn",
        "for inst in f.insts() {
             if let Op::Binary(BinOp::URem, a, b) = f[inst] && f.name().as_str() == \"rest\" {
                 f.set_op(inst, Op::Binary(BinOp::Xor, a, b))
             }
         }",
    );
    mark_finished(&course, "lvn");
    let rest = "#[unsafe(no_mangle)] pub fn rest(x: usize) -> usize { x % 7 }";
    course.write("app/Cargo.toml", "[workspace]\n[package]\nname = 'app'\nedition = '2024'");
    course.write("app/src/lib.rs", rest);
    course.write("app/src/main.rs", r#"fn main() { println!("{}", app::rest(9)) }"#);
    course.write("app/src/bin/fine.rs", r#"fn main() { println!("all is well") }"#);

    course.xtask("build app/Cargo.toml").code(2).stderr(contains("app and fine"));
    let report = text(course.xtask("build app/Cargo.toml --bin app").code(1));
    assert_has(&report, &[r#"prints "2\n""#, "your `lvn`", "`lvn` on @rest"]);
    for line in ["build app/Cargo.toml --bin fine", "build app/src/bin/fine.rs"] {
        assert_has(&text(course.xtask(line).success()), &["all is well", "programs/fine."]);
    }
    assert_has(&text(course.xtask("try lvn app/src/lib.rs").code(1)), &["rustc's output", "@rest"]);
    let report = text(course.xtask("try lvn app/src/bin/fine.rs").success());
    assert_has(&report, &["each function is judged by itself"]);
}

#[test]
fn a_list_is_graded_on_the_finished_passes_and_not_blamed_for_them() {
    let course = course();
    course.solve("pipeline");
    finish(&course, "constprop");
    plant(&course, "dce", "erases stores, since nothing uses them");
    let report = text(course.xtask("grade pipeline").code(1));
    assert_has(
        &report,
        &[
            "not through your list",
            "your `dce`",
            "`dce` on @",
            "try dce",
            "yours: constprop and dce.",
        ],
    );
}

/// The budgets were set from another list, and a change to any pass may leave the hints behind.
#[test]
fn the_list_that_the_hints_spell_out_meets_the_budgets() {
    let course = course();
    let (tidy, sweep) = ("sroa,sccp,instcombine,peephole,lvn", "adce,simplifycfg");
    let across = format!("ipsccp,argpromotion,cgscc(inline,{tidy},{sweep})");
    let list = format!(
        "{tidy},{sweep},tailcallelim,{across},{across},gvn,dse,jump-threading,{sweep},\
         loop-rotate,instcombine,simplifycfg,licm,indvars,loop-simplify,adce,loop-unroll-full,\
         sccp,simplifycfg,gvn,peephole,sroa,{sweep},\
         widen-counters,dce,loop-vectorize,loop-unroll,{tidy},{sweep},globaldce"
    );
    let hints = course.read("exercises/pipeline/exercise.toml");
    for pass in list.split([',', '(', ')']).filter(|pass| !["", "cgscc"].contains(pass)) {
        assert_has(&hints, &[&format!("`{pass}`")]);
    }
    let answer = format!("//! A try.\n/// Runs.\npub fn run() -> String {{ {list:?}.into() }}");
    course.write("exercises/pipeline/pass.rs", answer);
    course.xtask("grade pipeline").success();
}

#[test]
fn a_list_that_cannot_be_run_is_refused() {
    let course = course();
    course.write(
        "exercises/pipeline/pass.rs",
        "//! A try.\n/// Runs.\npub fn run() -> String { std::env::var(\"LIST\").unwrap() }",
    );
    for (list, expected) in [
        ("sroa,cgscc(inlin)", "did you mean `inline`?"),
        ("domtree", "is an analysis"),
        ("default<O2>", "one by one"),
        ("cgscc(dce", "do not match"),
        (&"dce,".repeat(201), "the limit is 200"),
    ] {
        run(course.command("try pipeline library.ll").env("LIST", list))
            .code(1)
            .stdout(contains(expected));
    }
}
