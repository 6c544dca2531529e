//! What attributes and metadata say of values is kept, until a change may make it false.

use whittle_ir::Function;

use crate::{read, try_read};

const MODULE: &str = r#"define range(i8 -1, 4) i8 @f(ptr dereferenceable_or_null(8) %p, float nofpclass(nan pinf) %x) {
  %a = load i8, ptr %p, align 1, !range !{i8 0, i8 2, i8 4, i8 6}, !tbaa !0
  %b = load i8, ptr %p, align 1
  %q = load ptr, ptr %p, align 8, !noundef !{}, !nonnull !{}, !align !{i64 4}
  %n = call range(i8 1, 9) i8 @llvm.ctpop.i8(i8 noundef %b)
  call void @llvm.memset.p0.i64(ptr align 4 %q, i8 %a, i64 8, i1 false)
  ret i8 %n
}

declare i8 @llvm.ctpop.i8(i8)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

!0 = !{!1, !1, i64 0}
!1 = !{!"char", !2, i64 0}
!2 = !{!"root"}
"#;

/// Which instructions still have claims after `change`.
fn left_by(change: impl FnOnce(&mut Function, &[whittle_ir::Inst])) -> Vec<usize> {
    let mut module = read(MODULE);
    let f = &mut module.functions[0];
    let insts = f.insts();
    change(f, &insts);
    (0..insts.len()).filter(|&at| f.contains(insts[at]) && f.claims(insts[at]).is_some()).collect()
}

#[test]
fn they_are_printed_as_they_were_read() {
    assert_eq!(read(MODULE).to_string(), MODULE);
}

#[test]
fn a_change_drops_those_that_it_may_break() {
    assert_eq!(left_by(|_, _| {}), [0, 2, 3, 4]);
    assert_eq!(left_by(|f, insts| f.move_before(insts[2], insts[0])), [0, 3, 4]);
    assert_eq!(left_by(|f, insts| f.set_operand(insts[3], 0, insts[0])), [0, 2, 4]);
    // The users of `%b` must not get the poison that `%a` may be. `%q` is never poison.
    assert_eq!(left_by(|f, insts| f.replace(insts[1], insts[0])), [2, 4]);
    assert_eq!(left_by(|f, insts| f.replace(insts[2], f.params()[0])), [0, 3]);
}

#[test]
fn a_claim_must_fit_its_type() {
    for (old, new) in
        [("range(i8 1, 9)", "range(i16 1, 9)"), ("i8 4, i8 6", "i8 4"), ("!{i64 4}", "!{i64 3}")]
    {
        assert!(try_read(&MODULE.replace(old, new)).is_err(), "{new}");
    }
}

#[test]
fn a_promise_that_is_dropped_is_remembered() {
    let dropped = |text: &str| whittle_ir::parse(text).unwrap().dropped_promise;
    assert_eq!(dropped(MODULE), None);
    assert_eq!(dropped(&MODULE.replace("%x)", "returned %x)")).unwrap(), "returned");
    assert_eq!(dropped(&MODULE.replace("%x)", "%x) nomerge allocsize(0)")).unwrap(), "allocsize");
    assert_eq!(dropped(&MODULE.replace("!tbaa", "!invariant.load")).unwrap(), "!invariant.load");
}
