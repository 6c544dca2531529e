//! Reading a value twice, where the input read it once.

use crate::{Const, Function, Inst, Op, OrderedSet, ParamFlags, Value};

/// The most values that one search looks at.
const REACH: usize = 32;

/// `value` in a form whose reads all agree: a new `freeze` just before `inst`, unless `value` is
/// plainly made without `undef`. A `freeze` hides what analyses know of its operand.
pub fn freeze_if_undef(f: &mut Function, inst: Inst, value: Value) -> Value {
    if may_be_undef(f, value) { f.before(inst).insert(Op::Freeze(value)).into() } else { value }
}

fn may_be_undef(f: &Function, value: Value) -> bool {
    let mut sources = OrderedSet::from_iter([value]);
    for next in 0..REACH {
        let Some(&source) = sources.get_index(next) else { return false };
        match source {
            Value::Const(Const::Int(_) | Const::Poison(_)) => {}
            Value::Param(param) if f.param_attrs(param).flags.contains(ParamFlags::NOUNDEF) => {}
            Value::Inst(inst) => match &f[inst] {
                Op::Freeze(_) => {}
                Op::Call(call) if call.result.attrs.flags.contains(ParamFlags::NOUNDEF) => {}
                op @ (Op::Binary(..) | Op::Cast(..) | Op::ICmp(..)) => {
                    sources.extend(op.operands())
                }
                op @ (Op::Select { .. } | Op::Phi(_)) => sources.extend(op.operands()),
                _ => return true,
            },
            _ => return true,
        }
    }
    true
}
