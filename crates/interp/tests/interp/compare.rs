//! What a comparison covers, and what it reports.

use whittle_interp::{CompareOptions, Comparison, Difference, compare};
use whittle_ir::Symbol;

use crate::module;

fn compared(before: &str, after: &str) -> Comparison {
    compare(&module(before), &module(after), &CompareOptions::default())
}

fn report(before: &str, after: &str) -> String {
    compared(before, after).counterexample.expect("a counterexample").to_string()
}

#[test]
fn only_what_is_external_must_stay() {
    let before = "@v = global i32 1  @hidden = internal global i32 1
                  define internal i32 @one() { ret i32 1 }
                  define i32 @f() { %r = call i32 @one()  ret i32 %r }";
    assert!(compared(before, "@v = global i32 1  define i32 @f() { ret i32 1 }").passed());
    for (after, name, kind) in [
        ("@v = global i32 1", "f", Difference::Missing),
        ("@v = global i32 1  declare i32 @f()", "f", Difference::Missing),
        ("@v = global i32 1  define internal i32 @f() { ret i32 1 }", "f", Difference::Missing),
        ("@v = global i32 1  define i64 @f() { ret i64 1 }", "f", Difference::Signature),
        ("@v = global i32 1  define fastcc i32 @f() { ret i32 1 }", "f", Difference::Signature),
        ("define i32 @f() { ret i32 1 }", "v", Difference::Missing),
        ("@v = constant i32 1  define i32 @f() { ret i32 1 }", "v", Difference::Signature),
        ("@v = global i32 2  define i32 @f() { ret i32 1 }", "v", Difference::Memory),
    ] {
        let found = compared(before, after).counterexample.expect(after);
        assert_eq!((found.function.as_str(), found.kind), (name, kind));
    }
}

#[test]
fn a_jump_buffer_does_not_show_where_the_code_is() {
    let text = |padding| {
        format!(
            "@place = global [200 x i8] zeroinitializer
             declare i32 @_setjmp(ptr) returns_twice
             define i32 @f() {{ {padding}  %r = call i32 @_setjmp(ptr @place)  ret i32 %r }}"
        )
    };
    assert!(compared(&text("%unused = alloca i8"), &text("")).passed());

    // Nor how many runs there have been.
    let given = "declare i32 @setjmp(ptr) returns_twice
        define void @f(ptr %place) { %r = call i32 @setjmp(ptr %place)  ret void }";
    assert!(compared(given, given).passed());
}

#[test]
fn one_function_can_be_picked() {
    let text =
        |wrong| format!("define i32 @a() {{ ret i32 1 }}  define i32 @b() {{ ret i32 {wrong} }}");
    let only = |name| {
        let options =
            CompareOptions { function: Some(Symbol::new(name)), ..CompareOptions::default() };
        compare(&module(&text(1)), &module(&text(2)), &options).passed()
    };
    assert_eq!([only("a"), only("b"), only("absent")], [true, false, false]);
}

#[test]
fn a_function_that_is_never_defined_passes_only_by_a_proof() {
    for (body, why, passes) in [
        ("%q = udiv i32 1, 0  ret void", "divides by zero", true),
        ("br label %l  l: br label %l", "still running", false),
    ] {
        let comparison =
            compared(&format!("define void @f() {{ {body} }}"), "define void @f() { ret void }");
        assert!(comparison.counterexample.is_none() && comparison.passed() == passes);
        assert!(comparison.functions[0].to_string().contains(why));
    }
}

#[test]
fn memory_is_limited_and_so_are_copies_of_it() {
    for (size, calls, is_tried) in [(1 << 25, 1, false), (1 << 23, 7, false), (1 << 23, 1, true)] {
        let calls = "call void @outside()\n".repeat(calls);
        let text = format!(
            "@g = global [{size} x i8] zeroinitializer  declare void @outside()
             define void @f() {{ store volatile i8 1, ptr @g  {calls}  ret void }}"
        );
        let report = compared(&text, &text).functions.remove(0);
        assert_eq!(report.defined > 0, is_tried, "{report}");
    }
}

#[test]
fn the_work_of_before_does_not_depend_on_after() {
    let text = |body| format!("define i32 @f(i32 %x) {{ {body}  ret i32 %q }}");
    let before = text("%q = udiv i32 %x, 8");
    let same = compared(&before, &before).functions.remove(0);
    let better = compared(&before, &text("%q = lshr i32 %x, 3")).functions.remove(0);
    assert_eq!((same.work_before, same.work_after), (21 * same.defined, 21 * same.defined));
    assert_eq!((better.work_before, better.work_after), (21 * same.defined, 2 * same.defined));
}

#[test]
fn main_is_a_whole_program_unless_it_calls_out() {
    let is_whole = |callee| {
        let text = format!(
            "declare i32 @{callee}(i32)  define i32 @main() {{ call i32 @{callee}(i32 9)  ret i32 0 }}"
        );
        compared(&text, &text).functions[0].whole_program
    };
    assert_eq!([is_whole("putchar"), is_whole("unknown")], [true, false]);
}

#[test]
fn new_poison_is_traced_to_its_instruction() {
    let text = |flag| format!("define i8 @f(i8 %x) {{\n%y = add {flag} i8 %x, 1\nret i8 %y\n}}");
    let after = module(&text("nsw"));
    let found =
        compare(&module(&text("")), &after, &CompareOptions::default()).counterexample.unwrap();
    assert_eq!(
        [&found.input, &found.expected, &found.actual],
        ["@f(i8 %x = 127)", "returns i8 -128", "returns i8 poison"]
    );
    let shown = [found.poison.unwrap().place, found.place]
        .map(|place| after.functions[0].show(place.unwrap().inst));
    assert_eq!(shown, ["%y = add nsw i8 %x, 1", "ret i8 %y"]);
}

#[test]
fn a_counterexample_shows_the_memory_that_matters() {
    let text = |result| {
        format!(
            "define i32 @f(ptr %p, ptr %q) {{ %a = load i32, ptr %p  store i32 0, ptr %q  %b = load i32, ptr %p  ret i32 {result} }}"
        )
    };
    assert_eq!(
        report(&text("%b"), &text("%a")),
        "@f: the result differs
  input:  @f(ptr %p = B, ptr %q = B), where B = [i32 11, i32 12, i32 13, i32 14, …]
  before: returns i32 0
  after:  returns i32 11"
    );
    let text = |store| {
        format!("@g = global [2 x i16] zeroinitializer  define void @f() {{ {store}  ret void }}")
    };
    assert_eq!(
        report(&text("store i16 7, ptr getelementptr (i16, ptr @g, i64 1)"), &text("")),
        "@f: memory differs
  input:  @f()
  before: returns with i16 7 at @g+2
  after:  returns with i16 0 at @g+2"
    );
}

#[test]
fn the_two_sides_of_a_counterexample_never_read_alike() {
    let sides = |head: &str, before: &str, after: &str| {
        let [before, after] = [before, after].map(|body| format!("{head} {{ {body} }}"));
        let found = compared(&before, &after).counterexample.expect(&after);
        [found.expected, found.actual]
    };
    assert_eq!(
        sides(
            "@g = global i16 0  define void @f()",
            "store <2 x i8> <i8 poison, i8 7>, ptr @g  ret void",
            "store i16 poison, ptr @g  ret void"
        ),
        ["returns with i8 7 at @g+1", "returns with i8 poison at @g+1"]
    );
    assert_eq!(
        sides("define float @f()", "ret float 0x7FF8000000000000", "ret float 0xFFF8000000000000"),
        [
            "returns float NaN",
            "returns float NaN, but with the bits 0xffc00000 where before has others"
        ]
    );
    let keep = |second| {
        format!("%p = alloca i8  %q = alloca i8  call void @keep(ptr %p, ptr {second})  ret void")
    };
    let [expected, actual] =
        sides("declare void @keep(ptr, ptr)  define void @f()", &keep("%p"), &keep("%q"));
    assert_eq!(actual, expected + ", but of another object");
    assert_eq!(
        sides("define float @f()", "ret float 0x4340000020000000", "ret float 0x4340000000000000"),
        ["returns float 9007200328482816.0", "returns float 9007199254740992.0"]
    );
}
