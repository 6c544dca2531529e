//! Whole programs, limits and statistics.

use whittle_interp::{End, Limit, Limits, RunOptions};
use whittle_ir::Source;

use crate::{end_of, execute, module};

#[test]
fn main_gets_its_arguments_and_gives_the_status() {
    let program = module(
        "declare i32 @puts(ptr)
         define i32 @main(i32 %argc, ptr %argv) {
           %second = getelementptr ptr, ptr %argv, i64 1
           %text = load ptr, ptr %second
           call i32 @puts(ptr %text)
           %status = add i32 %argc, 256
           ret i32 %status
         }",
    );
    let options = RunOptions { args: vec!["name".into(), "hello".into()], ..RunOptions::default() };
    let (outcome, output) = execute(&program, &options, b"");
    assert_eq!((outcome.end, output.as_str()), (End::Exited(2), "hello\n"));
}

#[test]
fn each_limit_stops_a_program() {
    let limits = Limits { steps: 100_000, depth: 1000, memory: 1 << 20, output: 10 };
    for (body, limit) in [
        ("", Limit::Steps),
        ("call i32 @main()", Limit::Depth),
        ("call ptr @malloc(i64 1000)", Limit::Memory),
        ("alloca [1000 x i8]", Limit::Memory),
        ("call i32 @putchar(i32 65)", Limit::Output),
    ] {
        let program = module(&format!(
            "declare i32 @putchar(i32)  declare ptr @malloc(i64)
             define i32 @main() {{ br label %loop  loop: {body}  br label %loop }}"
        ));
        let (outcome, output) =
            execute(&program, &RunOptions { limits, ..RunOptions::default() }, b"");
        assert!(
            matches!(outcome.end, End::Limit(reached, _) if reached == limit),
            "{}",
            outcome.end
        );
        assert!(output.len() <= 10);
    }
    let huge = "@g = global [99999999999 x i8] zeroinitializer  define i32 @main() { ret i32 0 }";
    assert!(matches!(end_of(huge), End::Limit(Limit::Memory, _)));
}

#[test]
fn only_musttail_keeps_the_stack_flat() {
    let end = |tail| {
        end_of(&format!(
            "define i32 @down(i32 %n) {{
               %done = icmp eq i32 %n, 0
               br i1 %done, label %stop, label %again
             stop: ret i32 7
             again:
               %m = sub i32 %n, 1
               %r = {tail} call i32 @down(i32 %m)
               ret i32 %r
             }}
             define i32 @main() {{ %r = call i32 @down(i32 150000)  ret i32 %r }}"
        ))
    };
    assert_eq!(end("musttail"), End::Exited(7));
    assert!(matches!(end("tail"), End::Limit(Limit::Depth, _)));
}

#[test]
fn what_is_not_at_hand_is_named() {
    for (text, name) in [
        ("declare i32 @fork()  define i32 @main() { %r = call i32 @fork()  ret i32 %r }", "@fork"),
        (
            "@other = external global i32  define i32 @main() { %r = load i32, ptr @other  ret i32 %r }",
            "@other",
        ),
        ("define void @f() { ret void }", "@main"),
    ] {
        let end = end_of(text);
        assert!(matches!(&end, End::Unsupported(fault) if fault.message.contains(name)), "{end}");
    }
}

#[test]
fn instructions_are_counted_and_weighed() {
    let program = module(
        "define i32 @main() {
           br label %loop
         loop:
           %i = phi i32 [0, %0], [%next, %loop]
           %v = add <4 x i32> zeroinitializer, zeroinitializer
           %q = udiv i32 %i, 3
           %next = add i32 %i, 1
           %more = icmp ult i32 %next, 10
           br i1 %more, label %loop, label %done
         done:
           ret i32 0
         }",
    );
    let stats = execute(&program, &RunOptions::default(), b"").0.stats;
    assert_eq!(
        stats.by_opcode,
        [("add", 20), ("br", 11), ("icmp", 10), ("phi", 10), ("udiv", 10), ("ret", 1)]
    );
    assert_eq!((stats.instructions(), stats.work), (62, 2 + 10 * (4 + 20)));
}

#[test]
fn a_report_shows_the_instruction_the_poison_and_the_callers() {
    let text = "\
define void @check(i8 %x) {
  %negative = icmp slt i8 %x, 0
  br i1 %negative, label %done, label %done
done:
  ret void
}
define i32 @main() {
  %sum = add nsw i8 127, 1
  call void @check(i8 %sum)
  ret i32 0
}";
    let end = end_of(text);
    assert_eq!(
        end.fault().unwrap().render(&Source::new("test.ll", text), false),
        "\
error: undefined behaviour: the condition of this branch is poison
 --> test.ll:3:3
  |
3 |   br i1 %negative, label %done, label %done
  |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
note: the poison was made here: the result overflows, which `nsw` ruled out
 --> test.ll:8:3
  |
8 |   %sum = add nsw i8 127, 1
  |   ^^^^^^^^^^^^^^^^^^^^^^^^
  in @check, line 3
  called from @main, line 9"
    );
}
