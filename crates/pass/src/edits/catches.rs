//! Inlining at calls that are [caught](Catch), by an inliner that knows nothing of exceptions.

use whittle_ir::{Builtin, Catch};

use crate::{
    Block, Const, FnFlags, Function, Inst, Intrinsic, Module, Op, OrderedMap, OrderedSet, Type,
    Value, edit_call,
};

/// Runs `inline` on `f` while its caught calls are plain ones, and then catches whatever may throw
/// in the place of each. So a call that cannot throw ends up not caught.
///
/// Without this a caught call counts as `noinline`.
pub fn through_catches(f: &mut Function, module: &Module, mut inline: impl FnMut(&mut Function)) {
    let catches = f.tighten_catches();
    if catches.is_empty() {
        return inline(f);
    }
    let before = f.clone();
    let open = |&Catch { call, threw }: &Catch| {
        edit_call(f, call, |call| call.attrs.flags -= FnFlags::CAUGHT);
        (f.before(call).intrinsic(Intrinsic::Barrier, Type::Void, &[]), threw)
    };
    let ranges: Vec<(Inst, Inst)> = catches.iter().map(open).collect();
    inline(f);
    // An inliner that tidies up may have taken a handler for dead code.
    if !ranges
        .iter()
        .all(|&(start, threw)| f.contains(start) && f.contains(threw) && f.ways_on(threw).is_some())
    {
        f.roll_back(before);
        return inline(f);
    }
    for (start, threw) in ranges {
        close(f, module, start, threw);
    }
}

/// Makes a plain call of each caught one that cannot throw, or whose handler only throws on.
pub fn drop_idle_catches(f: &mut Function, module: &Module) {
    for Catch { call, threw } in f.catches() {
        let Op::Call(details) = &f[call] else { continue };
        let declared = module.callee(details).map(|callee| callee.attrs.flags).unwrap_or_default();
        let is_cleanup = f.next(call) == Some(threw) && f[threw].operands().count() == 2;
        let is_passed_on =
            || f.ways_on(threw).is_some_and(|(pad, _)| only_resumes(f, f.block_of(call), pad));
        if (details.attrs.flags | declared).contains(FnFlags::NOUNWIND)
            || is_cleanup && is_passed_on()
        {
            edit_call(f, call, |call| call.attrs.flags -= FnFlags::CAUGHT);
            f.replace(threw, Const::from(false));
        }
    }
}

/// How many instructions of a handler are followed.
const REACH: usize = 48;

/// Whether control that goes from `from` to `pad` does nothing but resume the exception.
fn only_resumes(f: &Function, mut from: Block, pad: Block) -> bool {
    // Front ends take the pair apart and put it together again. These are the fields of it that
    // each value holds, a bit for each.
    let mut held: OrderedMap<Value, u32> = OrderedMap::default();
    let mut next = f.first_in(pad);
    for _ in 0..REACH {
        let Some(inst) = next else { break };
        next = f.next(inst);
        let of = |value| held.get(&value).copied().unwrap_or(0);
        let fields = match f[inst] {
            Op::Jump(to) => {
                (from, next) = (f.block_of(inst), f.first_in(to));
                continue;
            }
            Op::Phi(ref phi) => phi.value_from(from).map_or(0, of),
            Op::ExtractValue { aggregate, ref path } if path[0] < 2 => of(aggregate) & 1 << path[0],
            Op::InsertValue { aggregate, element, ref path }
                if f.type_of(inst) == Builtin::exception_type() =>
            {
                of(aggregate) & !(1 << path[0]) | of(element) & 1 << path[0]
            }
            Op::Intrinsic { which: Intrinsic::LifetimeEnd, .. } => 0,
            Op::Call(ref call) => match call.builtin() {
                Some(Builtin::Exception) => 0b11,
                Some(Builtin::Resume) => {
                    return !call.is_caught() && of(call.args[1].value) == 0b11;
                }
                _ => break,
            },
            _ => break,
        };
        held.insert(inst.into(), fields);
    }
    false
}

/// Catches each call from `start` to the question `threw` as that says.
fn close(f: &mut Function, module: &Module, start: Inst, threw: Inst) {
    let (pad, usual) = f.ways_on(threw).expect("it has been checked");
    let (clauses, mut is_asked) = (f.operands(threw).split_off(1), false);
    for inst in calls_between(f, start, threw) {
        let Op::Call(call) = &f[inst] else { continue };
        if call.builtin() == Some(Builtin::Caught) {
            // The unwinder stops in this frame only for what the clauses of its call name.
            let mut all = OrderedSet::from_iter(f.operands(inst).split_off(1));
            for &clause in &clauses[1..] {
                if !all.iter().filter_map(|it| it.as_const()).any(Catch::takes_all) {
                    all.insert(clause);
                }
            }
            f.set_op(
                inst,
                Op::Call(Box::new(Builtin::Caught.call(Type::Void, &Vec::from_iter(all)))),
            );
        } else if !module.call_attrs(call).flags.contains(FnFlags::NOUNWIND) {
            edit_call(f, inst, |call| call.catch());
            if f.next(inst) == Some(threw) {
                is_asked = true;
            } else {
                catch_in(f, inst, &clauses, pad, threw);
            }
        }
    }
    f.erase(start);
    if !is_asked {
        f.set_terminator(f.block_of(threw), Op::Jump(usual));
        f.replace(threw, Const::from(false));
    }
}

/// Sends what `call` throws to `pad`, as the branch after `model` does.
fn catch_in(f: &mut Function, call: Inst, clauses: &[Value], pad: Block, model: Inst) {
    let head = f.block_of(call);
    let usual = f.split_block(f.next(call).expect("a call ends no block"), "called");
    let condition = f.at_end(head).call(Builtin::Caught.call(Type::Void, clauses)).into();
    f.set_terminator(head, Op::Branch { condition, if_true: pad, if_false: usual });
    for phi in f.phis(pad) {
        f.set_incoming(phi, head, f.incoming(phi, f.block_of(model)));
    }
}

/// The calls that control can reach from `start` without passing `end`. Within a block the last
/// comes first, so that splitting it after each moves no instruction twice.
fn calls_between(f: &Function, start: Inst, end: Inst) -> Vec<Inst> {
    let (mut calls, mut seen, mut waiting) = (Vec::new(), OrderedSet::default(), vec![start]);
    while let Some(inst) = waiting.pop() {
        if inst != end {
            calls.extend(matches!(f[inst], Op::Call(_)).then_some(inst));
            waiting.extend(f.next(inst));
            waiting.extend(
                f[inst].targets().filter(|&to| seen.insert(to)).filter_map(|to| f.first_in(to)),
            );
        }
    }
    calls.reverse();
    calls
}
