//! Scalar evolution and the passes that rest on it, on loops that keep no promise: they may wrap
//! around, never end, or compute with poison.

use rayon::prelude::*;
use whittle_fuzz::{Recipe, generate};
use whittle_ir::{IntPredicate, parse};

use super::{optimized, refines};

const PIPELINES: [&str; 3] =
    ["indvars", "widen-counters", "indvars,widen-counters,dce,loop-reduce"];

#[test]
fn reckless_loops_keep_their_meaning() {
    (0..cases(300)).into_par_iter().for_each(|seed| {
        let before = parse(&reckless_loop(seed)).unwrap();
        let pipeline = ["indvars", "widen-counters", "loop-reduce"][seed as usize % 3];
        refines(&before, &optimized(&before, pipeline));
    });
}

#[test]
fn generated_counters_keep_their_meaning() {
    let recipe = Recipe { counters: 100, memory: 50, calls: 0, ..Recipe::default() };
    (0..cases(90)).into_par_iter().for_each(|seed| {
        let mut before = generate(seed, &recipe);
        before.triple =
            [None, Some("aarch64"), Some("riscv64")][seed as usize / 3 % 3].map(String::from);
        refines(&before, &optimized(&before, PIPELINES[seed as usize % 3]));
    });
}

#[test]
fn a_counter_that_cannot_wrap_is_widened() {
    let clear = |flag| {
        format!(
            "define void @clear(ptr %a, i8 %from, i8 %to) {{
             entry:
               br label %loop
             loop:
               %i = phi i8 [ %from, %entry ], [ %next, %loop ]
               %index = sext i8 %i to i64
               %address = getelementptr i8, ptr %a, i64 %index
               store i8 0, ptr %address
               %next = add {flag} i8 %i, 1
               %more = icmp ne i8 %next, %to
               br i1 %more, label %loop, label %done
             done:
               ret void
             }}"
        )
    };
    for (flag, is_widened) in [("nsw", true), ("nuw", false), ("", false)] {
        let before = parse(&clear(flag)).unwrap();
        let after = optimized(&before, "widen-counters,dce");
        assert!(refines(&before, &after).passed());
        let text = after.to_string();
        assert_eq!((text.contains("phi i64"), text.contains("add nsw i8")), (is_widened, false));
    }
}

#[test]
fn long_rows_of_loops_and_of_squares_are_no_trouble() {
    const LENGTH: usize = 1000;
    let mut text = "define i32 @row(i32 %s0, i32 %n) {\nl0:\n  br label %l1\n".to_string();
    for k in 1..=LENGTH {
        let (p, n) = (k - 1, k + 1);
        text += &format!(
            "l{k}:
               %i{k} = phi i32 [ 0, %l{p} ], [ %j{k}, %l{k} ]
               %r{k} = phi i32 [ %s{p}, %l{p} ], [ %s{k}, %l{k} ]
               %s{k} = add i32 %r{k}, %i{k}
               %j{k} = add nsw i32 %i{k}, 1
               %c{k} = icmp slt i32 %j{k}, %n
               br i1 %c{k}, label %l{k}, label %l{n}\n"
        );
    }
    let last = LENGTH + 1;
    text += &format!("l{last}:\n  %x0 = phi i32 [ %s{LENGTH}, %l{LENGTH} ], [ %next, %l{last} ]\n");
    for k in 0..LENGTH {
        text += &format!("  %y{k} = add i32 %x{k}, %n\n  %x{} = mul i32 %y{k}, %x{k}\n", k + 1);
    }
    text += &format!(
        "  %next = add i32 %x0, 1\n  %more = icmp ne i32 %x{LENGTH}, 0
           br i1 %more, label %l{last}, label %done\ndone:\n  ret i32 %next\n}}"
    );
    let after = optimized(&parse(&text).unwrap(), PIPELINES[2]).to_string();
    assert_eq!(after.matches("br i1").count(), 1, "only the last loop has no count");
}

/// `usual`, or as many as `WHITTLE_CASES` asks for.
fn cases(usual: u64) -> u64 {
    std::env::var("WHITTLE_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

/// A loop over bytes, with one or two exits, in which everything is picked at random.
fn reckless_loop(seed: u64) -> String {
    let dice = std::cell::RefCell::new(fastrand::Rng::with_seed(seed));
    let pick = |choices: &[&'static str]| dice.borrow_mut().choice(choices).copied().unwrap();
    let number = || pick(&["%a", "%a", "%b", "%b", "0", "1", "-1", "100", "126", "127", "-128"]);
    let step = || pick(&["1", "1", "1", "-1", "-1", "2", "-2", "3", "-3", "4", "6", "64", "%b"]);
    let flags = || pick(&["", "", "nsw", "nsw", "nuw", "nuw nsw"]);
    let test = || dice.borrow_mut().choice(IntPredicate::ALL).unwrap().keyword();
    let (start, bound, main_test) = (number(), number(), test());
    let guard = match pick(&["none", "same", "other"]) {
        "none" => "icmp eq i8 0, 0".to_string(),
        "same" => format!("icmp {main_test} i8 {start}, {bound}"),
        _ => format!("icmp {} i8 {}, {}", test(), number(), number()),
    };
    let both = pick(&["and i1 %early, %late", "select i1 %early, i1 %late, i1 false"]);
    let (both, early) = match pick(&["one", "one", "one", "two", "joined"]) {
        "one" => ("", false),
        "two" => ("", true),
        _ => (both, false),
    };
    let leave = if early { "i1 %early, label %body, label %left" } else { "label %body" };
    let (join, more) = if both.is_empty() {
        (String::new(), "%late")
    } else {
        (format!("%more = {both}"), "%more")
    };
    let (left, from_left) = match early {
        true => ("left:\n  br label %done", ", [ %sum, %left ]"),
        false => ("", ""),
    };
    let effect = pick(&["", "", "store i16 %term, ptr %address, align 1"]);
    format!(
        "@table = global [1024 x i8] zeroinitializer
         define i16 @f(i8 %a, i8 %b) {{
         entry:
           %guard = {guard}
           %x = sext i8 %b to i16
           br i1 %guard, label %loop, label %done
         loop:
           %i = phi i8 [ {start}, %entry ], [ %next, %body ]
           %k = phi i8 [ {}, %entry ], [ %k.next, %body ]
           %sum = phi i16 [ 0, %entry ], [ %total, %body ]
           %early = icmp {} i8 %k, {}
           br {leave}
         body:
           %next = add {} i8 %i, {}
           %k.next = add {} i8 %k, {}
           %near = {} {} i8 {}, {}
           %wide = {} i8 {} to i64
           %address = getelementptr {}, ptr getelementptr (i8, ptr @table, i64 400), i64 %wide
           %half = trunc i64 %wide to i16
           %term = mul {} i16 %half, {}
           %total = add {} i16 %sum, %term
           {effect}
           %late = icmp {main_test} i8 {}, {bound}
           {join}
           br i1 {more}, label %loop, label %done
         {left}
         done:
           %result = phi i16 [ -1, %entry ], [ %total, %body ]{from_left}
           ret i16 %result
         }}",
        number(),
        test(),
        number(),
        flags(),
        step(),
        flags(),
        step(),
        pick(&["add", "sub", "mul"]),
        flags(),
        pick(&["%i", "%k"]),
        pick(&["%i", "%a", "1", "3"]),
        pick(&["sext", "zext", "zext nneg"]),
        pick(&["%i", "%i", "%next", "%near", "%k"]),
        pick(&["i8", "i16", "[3 x i8]"]),
        flags(),
        pick(&["1", "500", "%x", "%half"]),
        flags(),
        pick(&["%i", "%next", "%next", "%near"]),
    )
}
