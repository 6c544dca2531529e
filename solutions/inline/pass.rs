//! Inlining: puts the body of a function in place of a call of it.
//!
//! Saving the call is the lesser gain. The copy serves one caller only, so other passes can fit it
//! to that caller's arguments. The price is size, so each call is weighed: its cost is what would
//! be left of the callee once the constant arguments had been folded in. Scheifler's "An Analysis
//! of Inline Substitution for a Structured Programming Language" (1977) states the trade.
//!
//! Functions are visited callees first, so the calls inside a copy have been weighed already. They
//! are not weighed again, which is why the pass ends, recursion or not.
//!
//! # Contract
//!
//! - **Given:** one function, after its callees. You can read them in `cx.module()`, but not change
//!   them.
//! - **Achieve:** a copy of the callee stands in place of each direct call that may be inlined, and
//!   whose cost is within its limit. Costs and limits are those of the chapter's "Is it worth it?",
//!   and `cost::weight` weighs an instruction. The copy does all that the call did, with `byval`
//!   too, and takes no more stack on each trip of a loop. No `tail` mark or `mustprogress` becomes
//!   false.
//! - **Leave alone:** the calls that the chapter lists under "When not to", even with
//!   `alwaysinline`, and those that are over their limit. Keep `notail`. Remove no function.
//! - **Your choice:** the order of the calls, names, tidying up, and calls in blocks that never
//!   run. You may use `cost::usual_limit` in place of 50. You may refuse what `cost::too_large`
//!   does: a callee with over 10 instructions for each unit of its limit, growth by over 50,000
//!   instructions in all, and a slot of over 1 KiB for a recursive caller.

use whittle_pass::*;

/// The most that a call may cost with `inlinehint`, and where speed hardly matters.
const HINTED_LIMIT: usize = 100;
const FRUGAL_LIMIT: usize = 10;

/// Inlines each call in `f` that may be inlined and is worth it.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: ask `decide` about each call of a function whose body is known.
    // Step 3: the copy must not come under a `mustprogress` that the callee did not have.
    // solution 1: choose the calls, and inline them
    let mut chosen = Vec::new();
    let mut grown = 0;
    for inst in f.reachable_insts() {
        let Op::Call(call) = &f[inst] else { continue };
        // `f` itself is only declared in the module, so this skips its calls of itself too.
        let Some(callee) = cx.module().callee(call).filter(|callee| !callee.is_declaration())
        else {
            continue;
        };
        match decide(f, inst, call, callee, grown, cx) {
            Ok(why) => {
                cx.remark(f, inst, || format!("{} is inlined: {why}", callee.name()));
                grown += callee.inst_count();
                chosen.push((inst, Call::clone(call), callee));
            }
            Err(why) => cx.missed(f, inst, || format!("{} is not inlined: {why}", callee.name())),
        }
    }
    // Last call first, so that no argument has been replaced yet. And as splitting a block moves
    // all that follows the call, this way no instruction is moved twice.
    for (inst, call, callee) in chosen.into_iter().rev() {
        // solution 3
        // The callee may be entitled to an endless loop, which the caller has promised not to have.
        if !callee.attrs.flags.contains(FnFlags::MUSTPROGRESS) {
            f.move_mustprogress_to_loops();
        }
        // end solution
        inline(f, inst, &call, callee);
    }
    // end solution
}

/// Puts a copy of `callee` in place of the instruction `inst`, which is `call`.
fn inline(f: &mut Function, inst: Inst, call: &Call, callee: &Function) {
    // Step 1: split, copy, enter and leave.
    // Step 2: use `pass_argument` and `merge_frames`.
    // solution 1: put the body of `callee` in place of the call
    // The callee says how it takes each argument. The call need not repeat all of that.
    let args: Vec<Value> = (call.args.iter().zip(&callee.signature().params))
        .map(|(&arg, param)| pass_argument(f, inst, Arg { attrs: param.attrs, ..arg }))
        .collect();
    let head = f.block_of(inst);
    let rest = f.split_block(inst, "returned");
    let body = copy_body(f, callee, &args, rest);
    f.set_terminator(head, Op::Jump(body[0]));
    // solution 2
    merge_frames(f, &body);
    // end solution

    let mut results = Vec::new();
    for block in body {
        if let Op::Return(result) = f[f.terminator(block)] {
            results.extend(result.map(|value| (block, value)));
            f.set_terminator(block, Op::Jump(rest));
        }
    }
    if call.result.ty == Type::Void {
        f.erase(inst);
    } else {
        let phi = f.at_start(rest).insert(Op::Phi(Phi::new(call.result.ty, results)));
        f.replace(inst, phi);
    }
    // end solution
}

/// What the callee sees of `arg`, an argument of the call `inst`.
fn pass_argument(f: &mut Function, inst: Inst, arg: Arg) -> Value {
    // Step 2: a `byval` argument needs its copy.
    // solution 2
    // stub: arg.value
    if let Some(ty) = arg.attrs.byval {
        let align = ty.align().max(arg.attrs.align.unwrap_or(1));
        let count = Int::new(32, 1).into();
        let copy = f.at_start(f.entry()).insert(Op::Alloca { ty, count, align }).into();
        let (size, is_volatile) = (Int::new(64, ty.size().into()).into(), false.into());
        let operands = [copy, arg.value, size, is_volatile];
        f.before(inst).intrinsic(Intrinsic::Memcpy, Type::Void, &operands);
        return copy;
    }
    arg.value
    // end solution
}

/// Makes up for the stack frame that `body`, a copy of a function, no longer has to itself.
fn merge_frames(f: &mut Function, body: &[Block]) {
    // Step 2: its slots must not pile up, and its `tail` marks may no longer be true.
    // solution 2: see to the stack slots and the tail calls
    let mut grows_stack = false;
    for &block in body {
        for inst in f.insts_in(block) {
            match &f[inst] {
                Op::Alloca { count, .. } if block == body[0] && count.as_int().is_some() => {
                    let first = f.first_in(f.entry()).expect("the entry has a terminator");
                    f.move_before(inst, first);
                }
                Op::Alloca { .. } => grows_stack = true,
                Op::Call(call) if call.tail == Some(Tail::May) => {
                    edit_call(f, inst, |call| call.tail = None);
                }
                _ => {}
            }
        }
    }
    if grows_stack {
        free_on_return(f, body);
    }
    // end solution
}
// solution 2

/// Makes each `ret` of `body` give back the stack that `body` took.
fn free_on_return(f: &mut Function, body: &[Block]) {
    let top = f.at_start(body[0]).intrinsic(Intrinsic::StackSave, Type::Ptr, &[]);
    for &block in body {
        if let Op::Return(_) = f[f.terminator(block)] {
            f.at_end(block).intrinsic(Intrinsic::StackRestore, Type::Void, &[top.into()]);
        }
    }
}
// end solution

/// Why `call`, which is `inst`, is to be inlined, or why not. `f` has `grown` by so many
/// instructions already.
fn decide(
    f: &Function,
    inst: Inst,
    call: &Call,
    callee: &Function,
    grown: usize,
    cx: &Context,
) -> Result<String, String> {
    let limit = limit(f, inst, call, callee, cx);
    let obstacle = cost::too_large(f, call, callee, limit, grown, cx)
        .or_else(|| obstacle(f, call, callee, cx))
        .or_else(|| misfit(f, call, callee, cx));
    if let Some(obstacle) = obstacle {
        return Err(obstacle.to_string());
    }
    match cost_of(call, callee, cx) {
        _ if limit == usize::MAX => Ok("it is marked `alwaysinline`".to_string()),
        cost if cost <= limit => Ok(format!("its cost of {cost} is within the limit of {limit}")),
        cost => Err(format!("its cost of {cost} is over the limit of {limit}")),
    }
}

/// What forbids inlining `call`, however cheap it is.
fn obstacle(f: &Function, call: &Call, callee: &Function, cx: &Context) -> Option<&'static str> {
    // Step 3: refuse what the chapter lists under "When not to". The text goes into a remark.
    // solution 3
    // stub: None
    let flags = |call| cx.module().call_attrs(call).flags;
    if flags(call).contains(FnFlags::NOINLINE) {
        return Some("it is marked `noinline`");
    }
    if callee.linking.linkage.is_replaceable() {
        return Some("the linker may replace it");
    }
    if !call.fits(f, callee) {
        return Some("the call does not fit its signature");
    }
    callee.insts().into_iter().find_map(|inst| match &callee[inst] {
        Op::Intrinsic { which: Intrinsic::VaStart, .. } => Some("it reads variadic arguments"),
        Op::Call(inner) if inner.callee == call.callee => Some("it calls itself"),
        Op::Call(inner) if inner.tail == Some(Tail::Must) => Some("it makes a `musttail` call"),
        Op::Call(inner) if flags(inner).contains(FnFlags::RETURNS_TWICE) => {
            Some("it calls a function that returns twice")
        }
        _ => None,
    })
    // end solution
}

/// The most that `call` may cost, or `usize::MAX` if it is to be inlined at any cost.
fn limit(f: &Function, inst: Inst, call: &Call, callee: &Function, cx: &Context) -> usize {
    // Step 4: choose the limit, by the table in the chapter.
    // solution 4
    // stub: usize::MAX
    let flags = cx.module().call_attrs(call).flags;
    if flags.contains(FnFlags::ALWAYSINLINE) {
        return usize::MAX;
    }
    let limit = if flags.contains(FnFlags::COLD) || f.attrs.flags.contains(FnFlags::OPTSIZE) {
        FRUGAL_LIMIT
    } else if flags.contains(FnFlags::INLINEHINT) {
        HINTED_LIMIT
    } else {
        cost::usual_limit(f, inst, callee, cx)
    };
    let graph = cx.call_graph();
    let is_only_call = graph.knows_all_calls(callee.name())
        && matches!(graph.call_sites(callee.name()), [site] if site.caller == f.name());
    if is_only_call { limit.max(cost::moving_limit(f)) } else { limit }
    // end solution
}

/// The weight of what would be left of `callee`, given the constant arguments of `call`.
fn cost_of(call: &Call, callee: &Function, cx: &Context) -> usize {
    // Step 4: add up the `cost::weight` of every instruction.
    // Step 5: leave out those that would fold, and the blocks that would no longer be reached.
    // solution 4
    // stub: 0
    // solution 5
    // stub: callee.insts().into_iter().map(|inst| cost::weight(&callee[inst])).sum()
    let mut known: Table<Inst, Option<Const>> = Table::new();
    let mut is_reached: Table<Block, bool> = Table::new();
    // In whatever order the search goes, it meets each definition before its uses, phis aside.
    let mut waiting = vec![callee.entry()];
    let mut total = 0;
    while let Some(block) = waiting.pop() {
        for inst in callee.insts_in(block) {
            let op = callee[inst].map_operands(|value| {
                let constant = match value {
                    Value::Param(param) => call.args[param.index()].value.as_const(),
                    Value::Inst(inst) => known[inst],
                    Value::Const(_) => None,
                };
                constant.map_or(value, Value::Const)
            });
            let key = op.operand(0).and_then(Value::as_int);
            let op = key.and_then(|key| op.target_for(key)).map_or(op, Op::Jump);
            known[inst] = cx.fold(&op);
            if known[inst].is_none() {
                total += cost::weight(&op);
            }
            for target in op.targets() {
                if !std::mem::replace(&mut is_reached[target], true) {
                    waiting.push(target);
                }
            }
        }
    }
    total
    // end solution
    // end solution
}
