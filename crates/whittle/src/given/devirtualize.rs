//! A virtual call loads the address of a table from its object, and a function from that table. Where
//! the object was made nearby, `gvn` can tell both. That is worth its time before inlining ends.

use whittle_pass::*;

pub fn run(f: &mut Function, cx: &Context) {
    let stores_table = |op: &Op| match *op {
        Op::Store { value: Value::Const(Const::Address(symbol, _)), .. } => cx
            .module()
            .globals
            .get(&symbol)
            .is_some_and(|it| it.constant && matches!(it.ty, Type::Struct(_))),
        _ => false,
    };
    let is_virtual = |op: &Op| matches!(op, Op::Call(call) if matches!(f.op_of(call.callee), Some(Op::Load { .. })));
    let insts = f.insts();
    if insts.iter().any(|&it| stores_table(&f[it])) && insts.iter().any(|&it| is_virtual(&f[it])) {
        cx.run("gvn", f);
    }
}
