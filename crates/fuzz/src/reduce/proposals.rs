//! Which edits to try, and in what order.

use whittle_ir::{BinOp, Const, Function, Inst, Op, OrderedSet, Type, Value};

use super::{Edit, Propose};

/// Kinds of edit that can be made to many places at once.
pub(super) const IN_CHUNKS: &[Propose] =
    &[drop_bodies, drop_effects, take_first_way, take_last_way];

/// Those that can remove the most come first.
pub(super) const ONE_BY_ONE: &[Propose] = &[
    |_| vec![Edit::Isolate],
    drop_bodies,
    |_| vec![Edit::DropDeadCode],
    return_values,
    take_any_way,
    thread_jumps,
    drop_effects,
    join_blocks,
    drop_params,
    replace_values,
    join_blocks,
    drop_cases,
    simplify_operands,
    drop_flags,
    drop_params,
    |_| vec![Edit::ZeroGlobals, Edit::DropNoUndef],
];

fn drop_bodies(_: &Function) -> Vec<Edit> {
    vec![Edit::DropBody]
}

/// What nothing uses: stores, calls and dead code, and blocks that cannot be reached.
fn drop_effects(f: &Function) -> Vec<Edit> {
    let blocks = f.unreachable_blocks().into_iter();
    let unused = backwards(f).filter(|&inst| !f[inst].is_terminator() && !f.is_used(inst));
    blocks.map(Edit::DropBlock).chain(unused.map(Edit::DropInst)).collect()
}

fn take_first_way(f: &Function) -> Vec<Edit> {
    forks(f).filter_map(|ways| ways.first().copied()).collect()
}

fn take_last_way(f: &Function) -> Vec<Edit> {
    forks(f).filter_map(|ways| ways.last().copied()).collect()
}

fn take_any_way(f: &Function) -> Vec<Edit> {
    forks(f).flatten().chain(f.blocks().into_iter().map(Edit::ReturnFrom)).collect()
}

fn thread_jumps(f: &Function) -> Vec<Edit> {
    let mut edits = Vec::new();
    for from in f.blocks() {
        if let Op::Jump(past) = f[f.terminator(from)]
            && let Op::Branch { if_true, if_false, .. } = f[f.terminator(past)]
        {
            edits.extend([if_true, if_false].map(|to| Edit::Thread { from, past, to }));
        }
    }
    edits
}

/// For each block that ends in a choice, the edits that make it for good.
fn forks(f: &Function) -> impl Iterator<Item = Vec<Edit>> {
    let blocks =
        f.blocks().into_iter().filter(|&block| !matches!(f[f.terminator(block)], Op::Jump(_)));
    blocks.map(|from| f.successors(from).into_iter().map(|to| Edit::Jump { from, to }).collect())
}

/// The earliest value that is wrong has the fewest instructions behind it, so it comes first.
fn return_values(f: &Function) -> Vec<Edit> {
    let insts = f.reachable_insts().into_iter();
    let numbers = insts.filter(|&inst| !matches!(f.type_of(inst), Type::Void | Type::Ptr));
    numbers.flat_map(|inst| [Edit::ReturnAtOnce(inst), Edit::ReturnAtEnd(inst)]).collect()
}

fn join_blocks(f: &Function) -> Vec<Edit> {
    f.blocks().into_iter().flat_map(|block| [Edit::Merge(block), Edit::Bypass(block)]).collect()
}

fn drop_params(f: &Function) -> Vec<Edit> {
    let unused = f.params().into_iter().rev().filter(|&param| !f.is_used(param));
    unused.map(Edit::DropParam).collect()
}

fn replace_values(f: &Function) -> Vec<Edit> {
    let (mut edits, counting) = (Vec::new(), counting(f));
    for inst in backwards(f).filter(|&inst| f.is_used(inst)) {
        let ty = f.type_of(inst);
        if counting.contains(&inst) {
            // A bound may become a constant; the rest goes only with its loop.
            if ty != Type::I1 && !f.users(inst).into_iter().chain([inst]).any(|i| f[i].is_phi()) {
                edits.extend([0, 1].map(|n| Edit::Replace(inst, Const::int(ty, n).into())));
            }
            continue;
        }
        let operands = f[inst].operands().flat_map(|operand| {
            // A cast there and back has the value that it stands for two steps away.
            let behind = f.op_of(operand).filter(|_| f.type_of(operand) != ty);
            [operand].into_iter().chain(behind.into_iter().flat_map(Op::operands))
        });
        let near = stored_values(f, inst).into_iter().chain(operands);
        let near = near.filter(|&value| f.type_of(value) == ty && is_defined(value));
        let values: OrderedSet<Value> = near.take(4).chain(simple_constants(ty)).collect();
        edits.push(Edit::MakeParam(inst));
        edits.extend(values.into_iter().map(|value| Edit::Replace(inst, value)));
    }
    edits
}

/// For a load, what is stored at the same address.
fn stored_values(f: &Function, inst: Inst) -> Vec<Value> {
    let Op::Load { address: read, .. } = f[inst] else { return Vec::new() };
    let stored = |user| match f[user] {
        Op::Store { value, address, .. } if address == read => Some(value),
        _ => None,
    };
    f.users(read).into_iter().filter_map(stored).collect()
}

fn drop_cases(f: &Function) -> Vec<Edit> {
    let cases = |inst| match &f[inst] {
        Op::Switch { cases, .. } => {
            cases.iter().map(|&(case, _)| Edit::DropCase(inst, case)).collect()
        }
        _ => Vec::new(),
    };
    backwards(f).flat_map(cases).collect()
}

fn simplify_operands(f: &Function) -> Vec<Edit> {
    let (mut edits, counting) = (Vec::new(), counting(f));
    for inst in backwards(f).filter(|inst| !counting.contains(inst)) {
        for (index, operand) in f[inst].operands().enumerate() {
            let ty = f.type_of(operand);
            let params = f.params().into_iter().filter(|&param| f.type_of(param) == ty);
            let params = params.map(Value::from).filter(|_| operand.as_inst().is_some()).take(2);
            let values = params.chain(simple_constants(ty));
            edits.extend(values.map(|value| Edit::SetOperand(inst, index, value)));
        }
    }
    edits
}

fn drop_flags(f: &Function) -> Vec<Edit> {
    let of = |inst| {
        let flags = f.flags(inst).iter().map(move |flag| Edit::DropFlag(inst, flag));
        flags.chain([Edit::MakePlain(inst)])
    };
    backwards(f).flat_map(of).collect()
}

/// The counters of loops, with their steps, tests and bounds. Most edits to these make a loop that
/// runs very long on some inputs, which is slow to try and hard to read.
fn counting(f: &Function) -> OrderedSet<Inst> {
    let mut counting = OrderedSet::default();
    for step in f.insts() {
        if let Op::Binary(BinOp::Add, Value::Inst(counter), Value::Const(_)) = f[step]
            && f[counter].is_phi()
            && f.users(step).contains(&counter)
        {
            for test in [counter, step].into_iter().flat_map(|value| f.users(value)) {
                if let Op::ICmp(_, _, bound) = f[test]
                    && f.users(test).into_iter().any(|user| f[user].is_terminator())
                {
                    counting.extend([counter, step, test].into_iter().chain(bound.as_inst()));
                }
            }
        }
    }
    counting
}

/// An edit near the end takes along all that only it needed.
fn backwards(f: &Function) -> impl Iterator<Item = Inst> {
    f.insts().into_iter().rev()
}

fn simple_constants(ty: Type) -> Vec<Value> {
    match ty.lane() {
        Type::Ptr => Vec::new(),
        Type::Int(_) => [0, 1, -1].map(|number| Const::int(ty, number).into()).to_vec(),
        _ => vec![Const::zero(ty).into()],
    }
}

fn is_defined(value: Value) -> bool {
    !matches!(value, Value::Const(Const::Undef(_) | Const::Poison(_)))
}
