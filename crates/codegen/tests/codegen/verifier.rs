//! Each rule of machine IR, broken in turn.

use whittle_codegen::mir::{Class, Form, MBlock, MFunction, MInst, Operand};
use whittle_codegen::{Effort, Stage};

use crate::machine_ir;

/// The selected code of a loop, and its three blocks.
fn selected() -> (MFunction, [MBlock; 3]) {
    let text = "define i32 @f(i32 %n) {
         entry:
           br label %loop
         loop:
           %i = phi i32 [ %n, %entry ], [ %next, %loop ]
           %next = add i32 %i, 1
           %again = icmp slt i32 %next, 9
           br i1 %again, label %loop, label %done
         done:
           ret i32 %next
         }";
    let f = machine_ir(text, Effort::Full, Stage::Hoist);
    let blocks = f.order.clone().try_into().unwrap();
    (f, blocks)
}

#[track_caller]
fn assert_breaks(rule: &str, form: Form, change: impl Fn(&mut MFunction, [MBlock; 3])) {
    let (mut f, blocks) = selected();
    assert_eq!(f.verify(Form::Ssa), Ok(()));
    change(&mut f, blocks);
    let message = f.verify(form).unwrap_err();
    assert!(message.contains(rule), "{message}\n{f}");
}

#[test]
fn the_graph_must_be_whole() {
    assert_breaks("is not in `f.order`", Form::Ssa, |f, _| _ = f.order.pop());
    assert_breaks("twice", Form::Ssa, |f, [.., done]| f.order.push(done));
    assert_breaks("is the entry", Form::Ssa, |f, [entry, body, _]| f[body].redirect(|_| entry));
    assert_breaks("runs off the end", Form::Ssa, |f, [.., done]| _ = f[done].insts.pop());
    assert_breaks("must end the block", Form::Ssa, |f, [entry, ..]| f[entry].insts.reverse());
    assert_breaks("each predecessor", Form::Ssa, |f, [_, body, _]| {
        f[body].phis[0].incoming.pop();
    });
    assert_breaks("no branch may write", Form::Ssa, |f, [entry, body, _]| {
        let written = Operand::def(f[body].phis[0].result, 4);
        f[entry].insts.last_mut().unwrap().operands.push(written);
    });
}

#[test]
fn what_is_read_must_have_been_written() {
    assert_breaks("may not have been written", Form::Virtual, |f, [_, body, _]| {
        f[body].phis.clear();
    });
    assert_breaks("this block has not written", Form::Ssa, |f, [.., done]| {
        f[done].insts.remove(0);
    });
}

#[test]
fn each_form_has_its_own_rules() {
    assert_breaks("is still there", Form::Virtual, |_, _| {});
    assert_breaks("still has a virtual register", Form::Physical, |_, _| {});
    assert_breaks("SSA forbids", Form::Ssa, |f, [entry, ..]| {
        let again = f[entry].insts[0].clone();
        f[entry].insert_at_start([again]);
    });
    assert_breaks("an integer and a floating-point", Form::Ssa, |f, [_, body, _]| {
        let copy = MInst::copy(Class::Int, f.new_vreg(Class::Float), f[body].phis[0].result);
        f[body].insert_at_start([copy]);
    });
}
