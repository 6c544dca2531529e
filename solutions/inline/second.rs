//! Inlining in two phases: choose all the calls, and then replace them from last to first.
//!
//! Nothing changes while we choose, so each callee is surveyed once, and priced once for each list
//! of constant arguments. The price comes from one sweep in reverse postorder, which meets a block
//! after a live way into it. Going backward, a split moves only what lies before the next inlined
//! call, so even a block full of calls takes linear time. The pass ends, since a call that arrives
//! in a copy was never chosen.

use whittle_pass::*;

const FRUGAL_LIMIT: u64 = 10;
const WIDESPREAD_LIMIT: u64 = 15;
const USUAL_LIMIT: u64 = 50;
const HINTED_LIMIT: u64 = 100;
/// A function with more calls than this is widespread.
const MANY_CALLS: usize = 12;
/// The limit for a body that merely moves grows with the caller, up to a point.
const MOVING_LIMIT_PER_INST: u64 = 20;
const HIGHEST_MOVING_LIMIT: u64 = 3000;
/// Even `alwaysinline` stops at this many instructions, or a chain of them could double each time.
const HUGE_CALLEE: usize = 20_000;
/// A recursive caller pays for the bytes of its frame at every level.
const LARGE_FRAME: u64 = 1024;

/// Inlines each call in `f` that may be inlined and is worth it.
pub fn run(f: &mut Function, cx: &Context) {
    let chosen = choose(f, cx);
    if chosen.iter().any(|(_, callee)| !callee.attrs.flags.contains(FnFlags::MUSTPROGRESS)) {
        f.move_mustprogress_to_loops();
    }
    for (inst, callee) in chosen.into_iter().rev() {
        splice(f, inst, callee);
    }
}

/// The calls to inline, with their callees.
fn choose<'m>(f: &Function, cx: &Context<'m>) -> Vec<(Inst, &'m Function)> {
    let loops = cx.loops(f);
    let mut surveys: OrderedMap<Symbol, Survey> = OrderedMap::default();
    let mut costs: OrderedMap<(Symbol, Vec<Option<Const>>), u64> = OrderedMap::default();
    let mut chosen = Vec::new();
    for inst in f.reverse_postorder().into_iter().flat_map(|block| f.insts_in(block)) {
        let Op::Call(call) = &f[inst] else { continue };
        let Some(callee) = cx.module().callee(call).filter(|g| !g.is_declaration()) else {
            continue;
        };
        let (name, flags) = (callee.name(), cx.module().call_attrs(call).flags);
        let survey = surveys.entry(name).or_insert_with(|| Survey::of(f, cx, callee));
        if let Some(why) = survey.obstacle.or_else(|| call_obstacle(f, call, flags, callee)) {
            cx.missed(f, inst, || format!("not inlined: {why}"));
            continue;
        }
        if !flags.contains(FnFlags::ALWAYSINLINE) {
            let limit = survey.limit(f, flags, loops.depth(f.block_of(inst)) > 0);
            let args = call.args.iter().map(constant_argument).collect();
            let cost = costs.entry((name, args));
            let cost = *cost.or_insert_with_key(|(_, args)| cost_of(cx, callee, args));
            if cost > limit {
                cx.missed(f, inst, || format!("not inlined: it costs {cost}, over {limit}"));
                continue;
            }
        }
        cx.remark(f, inst, || "inlined".to_string());
        chosen.push((inst, callee));
    }
    chosen
}

/// With `byval`, the callee sees the address of a copy, and not the one that is passed.
fn constant_argument(arg: &Arg) -> Option<Const> {
    arg.value.as_const().filter(|_| arg.attrs.byval.is_none())
}

/// What holds for all the calls of one callee in one caller.
struct Survey {
    obstacle: Option<&'static str>,
    is_widespread: bool,
    /// Whether the callee can be deleted once this caller has its body.
    merely_moves: bool,
}

impl Survey {
    fn of(f: &Function, cx: &Context, callee: &Function) -> Survey {
        let (graph, name) = (cx.call_graph(), callee.name());
        let sites = graph.call_sites(name);
        let is_call = |inst: Inst| matches!(callee[inst], Op::Call(_));
        Survey {
            obstacle: callee_obstacle(f, cx, callee),
            is_widespread: sites.len() > MANY_CALLS && callee.insts().into_iter().any(is_call),
            merely_moves: graph.knows_all_calls(name)
                && matches!(sites, [only] if only.caller == f.name()),
        }
    }

    /// The most that a call with these `flags` may cost.
    fn limit(&self, f: &Function, flags: FnFlags, is_in_loop: bool) -> u64 {
        let limit = if flags.contains(FnFlags::COLD) || f.attrs.flags.contains(FnFlags::OPTSIZE) {
            FRUGAL_LIMIT
        } else if flags.contains(FnFlags::INLINEHINT) {
            HINTED_LIMIT
        } else if self.is_widespread && !is_in_loop {
            WIDESPREAD_LIMIT
        } else {
            USUAL_LIMIT
        };
        let moving = (MOVING_LIMIT_PER_INST * f.inst_count() as u64).min(HIGHEST_MOVING_LIMIT);
        if self.merely_moves { limit.max(moving) } else { limit }
    }
}

fn call_obstacle(
    f: &Function,
    call: &Call,
    flags: FnFlags,
    callee: &Function,
) -> Option<&'static str> {
    first_that_holds(&[
        (flags.contains(FnFlags::NOINLINE), "it is `noinline`"),
        (flags.contains(FnFlags::RETURNS_TWICE), "it may return twice"),
        (call.tail == Some(Tail::Must), "it is `musttail`"),
        (!call.fits(f, callee), "it does not fit the callee's signature"),
    ])
}

fn callee_obstacle(f: &Function, cx: &Context, callee: &Function) -> Option<&'static str> {
    let insts = callee.insts();
    let avoids_builtins = |g: &Function| g.attrs.flags.contains(FnFlags::NO_BUILTINS);
    let frame = insts.iter().filter_map(|&i| fixed_size(&callee[i])).fold(0, u64::saturating_add);
    let is_recursive = cx.call_graph().is_recursive(f.name());
    first_that_holds(&[
        (callee.linking.linkage.is_replaceable(), "the linker may replace the callee"),
        (!features(callee).is_subset(&features(f)), "the caller lacks a target feature"),
        (avoids_builtins(callee) && !avoids_builtins(f), "only the callee is `no-builtins`"),
        (insts.len() > HUGE_CALLEE, "the callee is huge"),
        (is_recursive && frame > LARGE_FRAME, "the frame is too large for a recursive caller"),
    ])
    .or_else(|| insts.iter().find_map(|&inst| inst_obstacle(cx, callee, inst)))
}

fn inst_obstacle(cx: &Context, callee: &Function, inst: Inst) -> Option<&'static str> {
    match &callee[inst] {
        Op::Call(call) => {
            let flags = cx.module().call_attrs(call).flags;
            first_that_holds(&[
                (call.callee.as_symbol() == Some(callee.name()), "the callee calls itself"),
                (call.tail == Some(Tail::Must), "the callee makes a `musttail` call"),
                (flags.contains(FnFlags::RETURNS_TWICE), "a call in the callee returns twice"),
                (flags.contains(FnFlags::NODUPLICATE), "a call in the callee may not be copied"),
            ])
        }
        Op::Intrinsic { which: Intrinsic::VaStart, .. } => Some("the callee uses `va_start`"),
        // In a loop of the caller, such a slot would be dead from the second trip on.
        Op::Alloca { .. } => {
            let users = callee.users(inst);
            let has = |marker| {
                users
                    .iter()
                    .any(|&u| matches!(callee[u], Op::Intrinsic { which, .. } if which == marker))
            };
            (has(Intrinsic::LifetimeEnd) && !has(Intrinsic::LifetimeStart))
                .then_some("the callee ends the life of a slot that it never starts")
        }
        _ => None,
    }
}

fn first_that_holds(reasons: &[(bool, &'static str)]) -> Option<&'static str> {
    reasons.iter().find(|(holds, _)| *holds).map(|&(_, why)| why)
}

/// The instruction sets that `f` may use.
fn features(f: &Function) -> OrderedSet<&str> {
    let listed = f.attrs.target_features.iter().flat_map(|list| list.split(','));
    listed.filter(|feature| feature.starts_with('+')).collect()
}

/// The weight of what would be left of `callee`, given the arguments that are constants.
fn cost_of(cx: &Context, callee: &Function, args: &[Option<Const>]) -> u64 {
    let mut known: Table<Inst, Option<Const>> = Table::new();
    let mut is_live: Table<Block, bool> = Table::new();
    is_live[callee.entry()] = true;
    let mut cost = 0u64;
    // Where a cycle has two ways in, the only live way to a block may come from a later one. The
    // sweep has passed it by then, and it goes on the stack again.
    let mut is_passed: Table<Block, bool> = Table::new();
    let mut blocks = callee.reverse_postorder();
    blocks.reverse();
    while let Some(block) = blocks.pop() {
        is_passed[block] = true;
        if !is_live[block] {
            continue;
        }
        for inst in callee.insts_in(block).into_iter().filter(|&inst| !callee[inst].is_phi()) {
            let op = decide_branch(callee[inst].map_operands(|value| match value {
                Value::Param(param) => args[param.index()].map_or(value, Value::Const),
                Value::Inst(inst) => known[inst].map_or(value, Value::Const),
                Value::Const(_) => value,
            }));
            known[inst] = cx.fold(&op);
            if known[inst].is_none() {
                cost = cost.saturating_add(weight(&op));
            }
            for target in op.targets() {
                if is_passed[target] && !is_live[target] {
                    blocks.push(target);
                }
                is_live[target] = true;
            }
        }
    }
    cost
}

/// A jump, if `op` branches on a constant. Otherwise `op` itself.
fn decide_branch(op: Op) -> Op {
    match op {
        Op::Branch { condition: Value::Const(Const::Int(condition)), if_true, if_false } => {
            Op::Jump(if condition.is_zero() { if_false } else { if_true })
        }
        Op::Switch { value: Value::Const(Const::Int(value)), default, cases } => {
            Op::Jump(cases.iter().find(|(case, _)| *case == value).map_or(default, |&(_, to)| to))
        }
        op => op,
    }
}

fn weight(op: &Op) -> u64 {
    use Intrinsic::{Assume, LifetimeEnd, LifetimeStart};
    match op {
        Op::Jump(_) | Op::Return(_) | Op::Unreachable => 0,
        Op::Intrinsic { which: LifetimeStart | LifetimeEnd | Assume, .. } => 0,
        Op::Gep(gep) if gep.constant_offset().is_some() => 0,
        Op::Call(call) => 5 + call.args.len() as u64,
        Op::Switch { cases, .. } => 1 + cases.len() as u64,
        _ => fixed_size(op).map_or(1, |bytes| bytes / 64),
    }
}

/// The bytes that `op` takes, if it is an `alloca` with a constant count.
fn fixed_size(op: &Op) -> Option<u64> {
    let Op::Alloca { ty, count, .. } = *op else { return None };
    let count = u64::try_from(count.as_int()?.unsigned()).unwrap_or(u64::MAX);
    Some(ty.size().saturating_mul(count))
}

/// Puts a copy of `callee` in place of the call `inst`.
fn splice(f: &mut Function, inst: Inst, callee: &Function) {
    let args = pass_arguments(f, inst, callee);
    let before = f.block_of(inst);
    let after = f.split_block(inst, "returned");
    let body = copy_body(f, callee, &args, after);
    f.redirect(before, after, body[0]);

    let (mut returns, mut grows_stack) = (Vec::new(), false);
    for &block in &body {
        for copy in f.insts_in(block) {
            match f[copy] {
                Op::Alloca { count, .. } if block == body[0] && count.as_int().is_some() => {
                    f.move_before(copy, f.first_in(f.entry()).expect("no block is empty"));
                }
                Op::Alloca { .. } => grows_stack = true,
                // The promise would now be about the caller's slots too.
                Op::Call(ref call) if call.tail == Some(Tail::May) => {
                    edit_call(f, copy, |call| call.tail = None);
                }
                Op::Return(value) => returns.push((block, value)),
                _ => {}
            }
        }
    }
    if grows_stack {
        let top = f.at_end(before).intrinsic(Intrinsic::StackSave, Type::Ptr, &[]);
        f.before(inst).intrinsic(Intrinsic::StackRestore, Type::Void, &[top.into()]);
    }
    for &(block, _) in &returns {
        f.set_terminator(block, Op::Jump(after));
    }
    if f.is_used(inst) {
        let results = returns.into_iter().filter_map(|(block, value)| Some((block, value?)));
        let result = Op::Phi(Phi::new(f.type_of(inst), results));
        let result = f.at_start(after).insert(result);
        f.replace(inst, result);
    } else {
        f.erase(inst);
    }
}

/// What stands for each parameter of `callee`: the argument, or for `byval` a new copy.
fn pass_arguments(f: &mut Function, inst: Inst, callee: &Function) -> Vec<Value> {
    let Op::Call(call) = f[inst].clone() else { unreachable!("only calls are chosen") };
    let pass = |(arg, param): (&Arg, Param)| {
        let attrs = callee.param_attrs(param);
        let Some(ty) = attrs.byval else { return arg.value };
        let align = ty.align().max(attrs.align.unwrap_or(1));
        let (entry, count) = (f.entry(), Int::new(32, 1).into());
        let slot = f.at_start(entry).insert(Op::Alloca { ty, count, align }).into();
        let size = Int::new(64, ty.size().into()).into();
        f.before(inst).intrinsic(
            Intrinsic::Memcpy,
            Type::Void,
            &[slot, arg.value, size, false.into()],
        );
        slot
    };
    call.args.iter().zip(callee.params()).map(pass).collect()
}
