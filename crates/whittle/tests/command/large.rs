//! Functions of shapes on which some part of the compiler gives up, or takes another way.

use predicates::str::contains;
use whittle::Pipeline;

use crate::whittle;

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|i| line(i) + "\n").collect()
}

/// A program that prints `%result`. `@next` gives numbers that the optimizer cannot foresee.
fn program(body: &str) -> String {
    format!(
        "@format = constant [3 x i8] c\"%u\\00\"
        @seed = global i32 1
        declare i32 @printf(ptr, ...)
        define i32 @next() noinline {{
          %old = load i32, ptr @seed
          %product = mul i32 %old, 69069
          %new = add i32 %product, 1
          store i32 %new, ptr @seed
          %high = lshr i32 %new, 24
          ret i32 %high
        }}
        define i32 @main() {{
        {body}
          call i32 (ptr, ...) @printf(ptr @format, i32 %result)
          ret i32 0
        }}"
    )
}

/// Makes `%result` a checksum of `%v0`, `%v1` and so on.
fn checksum(count: usize) -> String {
    let step = |i| format!("%m{i} = mul i32 %s{i}, 3  %s{} = add i32 %m{i}, %v{i}", i + 1);
    format!("%s0 = call i32 @next()\n{}%result = freeze i32 %s{count}", each(count, step))
}

/// Holds the program that `-O2` makes against the interpreter.
#[track_caller]
fn assert_right(body: &str, remark: &str) {
    let (folder, text) = (tempfile::tempdir().unwrap(), program(body));
    let expected = whittle("run -").write_stdin(&*text).assert().success();
    let built = folder.path().join("program");
    let mut cc = whittle("cc -O2 -verify-each -Rpass-missed=mem2reg|licm|adce|jump - -o");
    cc.arg(&built).write_stdin(&*text).assert().success().stderr(contains(remark));
    assert_cmd::Command::new(built).assert().stdout(expected.get_output().stdout.clone());
}

#[test]
fn variables_that_need_too_many_phis_stay_in_memory() {
    let n = 150;
    let case = |i| {
        format!(
            "case{i}: %a{i} = load i32, ptr %p{i}  %b{i} = add i32 %a{i}, %key
             store i32 %b{i}, ptr %p{i}  br label %top"
        )
    };
    let body = format!(
        "{} br label %top
         top: %key = call i32 @next()  switch i32 %key, label %top [ i32 255, label %end {} ]
         {} end: {} {}",
        each(n, |i| format!("%p{i} = alloca i32  store i32 0, ptr %p{i}")),
        each(n, |i| format!("i32 {i}, label %case{i}")),
        each(n, case),
        each(n, |i| format!("%v{i} = load i32, ptr %p{i}")),
        checksum(n),
    );
    assert_right(&body, "this slot stays: it has too many joins for its uses");
}

#[test]
fn a_join_counts_even_if_it_writes_the_variable() {
    let n = 200;
    let step = |i| {
        format!(
            "%a{i} = load i32, ptr %p{i}  %b{i} = add i32 %a{i}, %key  store i32 %b{i}, ptr %p{i}"
        )
    };
    let exit =
        |i| format!("%c{i} = icmp eq i32 %key, {i}  br i1 %c{i}, label %end, label %on{i}  on{i}:");
    let body = format!(
        "{} br label %top
         top: %key = call i32 @next()  %done = icmp eq i32 %key, 255
         br i1 %done, label %end, label %trip
         trip: {} {} br label %top  end: {} {}",
        each(n, |i| format!("%p{i} = alloca i32  store i32 0, ptr %p{i}")),
        each(n, step),
        each(n, exit),
        each(n, |i| format!("%v{i} = load i32, ptr %p{i}  store i32 0, ptr %p{i}")),
        checksum(n),
    );
    assert_right(&body, "this slot stays: it has too many joins for its uses");
}

#[test]
fn a_nest_that_is_too_deep_is_left_alone() {
    let n = 200;
    let latch = |i| {
        format!(
            "end{i}: %v{i} = call i32 @next()  %again{i} = icmp eq i32 %v{i}, 0
             br i1 %again{i}, label %top{}, label %end{}",
            n - 1 - i,
            i + 1
        )
    };
    let body = format!(
        "br label %top0 {} top{n}: br label %end0 {} end{n}: {}",
        each(n, |i| format!("top{i}: call i32 @next()  br label %top{}", i + 1)),
        each(n, latch),
        checksum(n),
    );
    assert_right(&body, "the pass gives up: the loops are nested too deep");
}

#[test]
fn values_that_live_too_far_keep_their_contents() {
    let (values, branches) = (400, 300);
    let branch = |i| {
        format!(
            "%c{i} = icmp ugt i32 %v{i}, 99  br i1 %c{i}, label %then{i}, label %join{i}
             then{i}: call i32 @next()  br label %join{i}  join{i}:"
        )
    };
    let calls = each(values, |i| format!("%v{i} = call i32 @next()"));
    assert_right(&(calls + &each(branches, branch) + &checksum(values)), "");
}

#[test]
fn a_large_function_has_the_dominators_that_the_lesson_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    let block = |i: usize| {
        let [one, other] = [i + random.usize(1..3), (i + random.usize(..30)).saturating_sub(9)];
        format!("b{i}: br i1 %c, label %b{}, label %b{}\n", one.min(1200), other.min(1200))
    };
    let blocks: String = (0..=1200).map(block).collect();
    let text = format!("define void @f(i1 %c) {{ br label %b0 {blocks} }}");
    let [found, expected] = [whittle::slots(), whittle_solutions::slots()].map(|slots| {
        let (mut module, mut facts) = (whittle_ir::parse(&text).unwrap(), String::new());
        let pipeline = Pipeline::parse("print<domtree>", &slots).unwrap();
        pipeline.run(&mut module, &slots, |step| facts += step.printed).unwrap();
        facts
    });
    assert!(expected.lines().count() > 500 && found == expected);
}
