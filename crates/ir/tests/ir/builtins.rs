//! What is held as calls in memory, and is spelled otherwise in the text.

use whittle_ir::{Builtin, Int, Op, parse, verify};

use crate::read;

const THROWING: &str = "@type = external constant ptr

declare i32 @personality(...)

declare i32 @risky()

define i32 @f(ptr %p) personality ptr @personality {
entry:
  %r = invoke i32 @risky()
          to label %usual unwind label %pad

usual:
  %old = atomicrmw volatile add ptr %p, i32 %r acq_rel, align 4
  %pair = cmpxchg ptr %p, i32 %old, i32 0 seq_cst acquire, align 4
  ret i32 %r

pad:
  %e = landingpad { ptr, i32 }
          cleanup
          catch ptr @type
          filter [1 x ptr] [ptr @type]
  resume { ptr, i32 } %e
}
";

#[test]
fn they_are_printed_as_they_were_read() {
    assert_eq!(read(THROWING).to_string(), THROWING);
}

#[test]
fn a_caught_call_neither_unwinds_nor_ends_the_program() {
    let module = read(&THROWING.replace("@risky()\n\n", "@risky() noreturn\n\n"));
    let f = module.definitions().next().unwrap();
    let Op::Call(call) = &f[f.catches()[0].call] else { panic!("{f}") };
    assert_eq!(module.call_attrs(call).to_string(), " noinline nounwind caught");
}

#[test]
fn what_a_pass_puts_after_a_caught_call_runs_on_both_ways() {
    let mut module = read(THROWING);
    let f = module.functions.values_mut().find(|f| !f.is_declaration()).unwrap();
    let (catch, p) = (f.catches()[0], f.params()[0]);
    f.after(catch.call).store(Int::new(32, 77), p);

    let module = read(&module.to_string());
    let f = module.definitions().next().unwrap();
    let (pad, usual) = f.ways_on(f.catches()[0].threw).unwrap();
    assert!(f.insts_in(usual).iter().any(|&inst| f.show(inst).contains("store i32 77")), "{f}");
    assert!(std::iter::successors(Some(pad), |&it| f.successors(it).pop()).any(|it| it == usual));
}

#[test]
fn no_call_may_come_between_a_caught_one_and_its_question() {
    let mut module = read(THROWING);
    let f = module.functions.values_mut().find(|f| !f.is_declaration()).unwrap();
    let catch = f.catches()[0];
    f.after(catch.call).call(Builtin::Exception.call(whittle_ir::Type::Void, &[]));
    assert!(verify(&module).unwrap_err().message.contains("with no call between them"));
}

#[test]
fn an_invoke_needs_a_personality_and_a_landing_pad() {
    let without_personality = THROWING.replace(" personality ptr @personality", "");
    assert!(parse(&without_personality).unwrap_err().message.contains("`personality`"));
    let without_pad = THROWING.replace("unwind label %pad", "unwind label %usual");
    assert!(parse(&without_pad).unwrap_err().message.contains("must start with a `landingpad`"));
}

#[test]
fn a_wide_constant_is_cut_into_fields() {
    let text = read("@g = global i136 -340282366920938463463374607431768211455").to_string();
    assert!(text.contains("global %i136 { i128 1, i8 -1 }"), "{text}");
    assert!(parse("@g = global i129 680564733841876926926749214863536422912").is_err());
}

#[test]
fn a_label_has_its_number_in_a_function_with_any_name() {
    for name in ["@f", "@0", "@\"0\""] {
        let text = format!(
            "define void {name}() {{
               indirectbr ptr blockaddress({name}, %b), [label %a, label %b]
               a: unreachable
               b: ret void
             }}"
        );
        let printed = read(&text).to_string();
        assert!(
            printed.contains("(i64 1 to ptr)") && printed.contains("i64 1, label %b"),
            "{printed}"
        );
    }
}
