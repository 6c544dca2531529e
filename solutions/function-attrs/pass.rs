//! Infers attributes: sums up what each function may do, so that its callers need not fear the worst.
//!
//! A function does what its instructions do, and a call does what its callee's attributes allow.
//! So callees go first. Functions that call each other are supposed to do nothing at all, and are
//! summed up again until the summaries support one another. That a function *ends* cannot be shown
//! in a circle, so that is never supposed.
//!
//! It ends because a summary only grows, and after some rounds gives up. Summaries of side effects
//! go back to Banning, "An Efficient Way to Find the Side Effects of Procedure Calls and the
//! Aliases of Variables" (1979). The attributes are those of LLVM's `function-attrs`.
//!
//! # Contract
//!
//! - **Given:** a whole module. The attributes that it comes with are true.
//! - **Achieve:** each defined function has the tightest `memory(…)` that the chapter's rules show,
//!   and `nounwind`, `willreturn` and `norecurse` where they show those. Each pointer parameter has
//!   `readnone`, `readonly` or `writeonly`, and `captures(none)`, where its uses allow. Recursion
//!   alone costs none of these but `willreturn` and `norecurse`.
//! - **Leave alone:** every instruction, and each function for which the linker may pick another
//!   body. Lose no attribute that a function came with, and claim nothing that some run could
//!   break.
//! - **Your choice:** how you reach the fixed point, and proving more. You may give up, with a safe
//!   answer, on a search or a component that takes dozens of steps.

use whittle_pass::*;

/// How often one function is summed up, at most.
const ROUNDS: usize = 24;

/// How many values are followed back from one pointer.
const REACH: usize = 32;

/// Adds to each function of `module` the attributes that its body shows to be true.
pub fn run(module: &mut Module, _cx: &ModuleContext) {
    // Step 1: `settle` each component, with the members that you `can_trust`.
    // Step 5: then give them `willreturn` and `norecurse`, where those hold.
    // solution 1: sum up each function, callees first
    let graph = CallGraph::new(module);
    // solution 5
    let mut closed = OrderedSet::default();
    // end solution
    for component in graph.components() {
        let stated = (component.iter().map(|name| &module.functions[name]))
            .filter(|f| can_trust(f))
            .map(|f| (f.name(), Summary::stated_by(f)))
            .collect();
        settle(module, &graph, &stated);
        // solution 5
        for &name in stated.keys() {
            if will_return(&module.functions[&name], module) {
                module.functions[&name].attrs.flags |= FnFlags::WILLRETURN;
            }
            if is_closed(name, &graph, &closed) {
                closed.insert(name);
                module.functions[&name].attrs.flags |= FnFlags::NORECURSE;
            }
        }
        // end solution
    }
    // end solution
}

/// Whether what the body of `f` shows is true of every call of `f`.
fn can_trust(f: &Function) -> bool {
    // Step 2: not if the linker may pick another body.
    // solution 2
    // stub: true
    f.linking.linkage.is_exact()
    // end solution
}

/// Gives their summaries to the members of one component, which came with those in `stated`.
fn settle(module: &mut Module, graph: &CallGraph, stated: &OrderedMap<Symbol, Summary>) {
    // Step 1: sum each up once, and keep what it came with.
    // Step 4: suppose the best of all, and retreat until the summaries support one another.
    // solution 1: sum up each member, and write its attributes
    // solution 4
    // stub: for (name, stated) in stated {
    // stub:     let summary = summarize(&module.functions[name], module).and(stated);
    // stub:     summary.write(&mut module.functions[name]);
    // stub: }
    for name in stated.keys() {
        Summary::best(&module.functions[name]).write(&mut module.functions[name]);
    }
    let callers = callers_among(graph, stated);
    let mut waiting: OrderedSet<Symbol> = stated.keys().copied().collect();
    let mut round = 0;
    while !waiting.is_empty() {
        round += 1;
        for name in std::mem::take(&mut waiting) {
            let summary = match round {
                ..=ROUNDS => summarize(&module.functions[&name], module).and(&stated[&name]),
                _ => stated[&name].clone(),
            };
            if summary.write(&mut module.functions[&name]) {
                waiting.extend(&callers[&name]);
            }
        }
    }
    // end solution
    // end solution
}
// solution 4

/// For each of `members`, those of them that call it.
fn callers_among(
    graph: &CallGraph,
    members: &OrderedMap<Symbol, Summary>,
) -> OrderedMap<Symbol, Vec<Symbol>> {
    let mut callers: OrderedMap<_, _> = members.keys().map(|&name| (name, Vec::new())).collect();
    for &caller in members.keys() {
        for callee in graph.callees(caller) {
            callers.entry(callee).and_modify(|callers| callers.push(caller));
        }
    }
    callers
}
// end solution

/// What `f` may do, if the attributes of its callees are true.
fn summarize(f: &Function, module: &Module) -> Summary {
    // Step 1: its memory, what it does with each pointer parameter, and whether it unwinds.
    // solution 1: put the summary together
    let mut memory = MemoryEffects::everywhere(Effect::None);
    for inst in f.insts().into_iter().filter(|&inst| may_touch_memory(&f[inst])) {
        add_effects(&mut memory, f, module, inst);
        if memory == MemoryEffects::everywhere(Effect::ReadWrite) {
            break;
        }
    }
    let pointers = f.params().into_iter().filter(|&param| f.type_of(param) == Type::Ptr);
    let params = pointers.map(|param| usage_of(param, f, module)).collect();
    Summary { memory, params, unwinds: may_unwind(f, module) }
    // end solution
}

/// Adds to `memory` what `inst` may do.
fn add_effects(memory: &mut MemoryEffects, f: &Function, module: &Module, inst: Inst) {
    // Step 1: accesses, and what you know nothing about.
    // Step 2: calls.
    // solution 1: add what `inst` reads and writes
    let (read, written) = (Location::read_by(f, inst), Location::written_by(f, inst));
    match &f[inst] {
        op if is_plain_access(op) || is_lifetime_marker(op) => {
            read.inspect(|read| touch(memory, f, module, read.pointer, Effect::Read));
            written.inspect(|written| touch(memory, f, module, written.pointer, Effect::Write));
        }
        // solution 2
        Op::Call(call) => {
            let callee = module.call_attrs(call).memory;
            memory.inaccessible = memory.inaccessible | callee.inaccessible;
            memory.other = memory.other | callee.other;
            // The callee may come upon a copy of one of our arguments.
            memory.args = memory.args | callee.other;
            for (index, arg) in call.args.iter().enumerate() {
                if f.type_of(arg.value).lane() == Type::Ptr {
                    touch(memory, f, module, arg.value, Usage::by_call(module, call, index).effect);
                }
            }
        }
        // end solution
        _ => *memory = MemoryEffects::everywhere(Effect::ReadWrite),
    }
    // end solution
}
// solution 1

/// Adds to `memory` that what `pointer` points at may suffer `effect`.
fn touch(
    memory: &mut MemoryEffects,
    f: &Function,
    module: &Module,
    pointer: Value,
    effect: Effect,
) {
    let is_constant = |symbol| module.globals.get(&symbol).is_some_and(|global| global.constant);
    for origin in origins(f, pointer) {
        let (args, other) = match (origin, f.op_of(origin)) {
            (_, Some(Op::Alloca { .. })) => continue,
            (Value::Const(Const::Address(symbol, _)), _) if is_constant(symbol) => continue,
            (Value::Const(Const::Address(..)), _) => (Effect::None, effect),
            (Value::Param(_), _) => (effect, Effect::None),
            _ => (effect, effect),
        };
        (memory.args, memory.other) = (memory.args | args, memory.other | other);
    }
}
// end solution

/// The values from which `pointer` may be computed by `getelementptr`, `phi` and `select`. If the
/// search is too long, it is just `pointer`.
fn origins(f: &Function, pointer: Value) -> Vec<Value> {
    // Step 1: phis make cycles. `REACH` is there to keep the search short.
    // solution 1: search backward from `pointer`
    let (mut seen, mut origins) = (OrderedSet::from_iter([pointer]), Vec::new());
    for next in 0..REACH {
        let Some(&value) = seen.get_index(next) else { return origins };
        match f.op_of(value) {
            Some(Op::Gep(gep)) => seen.extend([gep.base]),
            Some(&Op::Select { if_true, if_false, .. }) => seen.extend([if_true, if_false]),
            Some(op @ Op::Phi(_)) if op.operand(REACH).is_none() => seen.extend(op.operands()),
            _ => origins.push(value),
        }
    }
    vec![pointer]
    // end solution
}

/// What `f` does with the pointer `param`, and with all that it computes from it.
fn usage_of(param: Param, f: &Function, module: &Module) -> Usage {
    // Step 3: follow its uses. At one that you do not understand, give `Usage::ANY`.
    // solution 3
    // stub: Usage::ANY
    let (mut usage, mut pointers) = (Usage::NONE, vec![Value::Param(param)]);
    let mut followed = OrderedSet::default();
    while let Some(pointer) = pointers.pop().filter(|_| usage != Usage::ANY) {
        for used in f.uses(pointer) {
            let (here, passes_it_on) = usage_at(used, f, module);
            usage.effect = usage.effect | here.effect;
            usage.captures |= here.captures;
            if passes_it_on && followed.insert(used.user) {
                pointers.push(used.user.into());
            }
        }
    }
    usage
    // end solution
}
// solution 3

/// What one use does with a pointer, and whether the user's result may be that pointer again.
fn usage_at(used: Use, f: &Function, module: &Module) -> (Usage, bool) {
    let only = |effect| (Usage { effect, captures: false }, false);
    let op = &f[used.user];
    match (op, used.index()) {
        (Op::Gep(_) | Op::Phi(_) | Op::Select { .. }, _) => (Usage::NONE, true),
        (Op::Return(_) | Op::ICmp(..), _) => (Usage { captures: true, ..Usage::NONE }, false),
        (Op::Load { .. }, _) | (Op::Intrinsic { .. }, 1) if is_plain_access(op) => {
            only(Effect::Read)
        }
        (Op::Store { .. }, 1) | (Op::Intrinsic { .. }, 0) if is_plain_access(op) => {
            only(Effect::Write)
        }
        (Op::Call(call), operand @ 1..) => match Usage::by_call(module, call, operand - 1) {
            usage if !usage.captures => (usage, false),
            // A callee that writes nothing can leave a copy only in its result.
            usage if !module.call_attrs(call).memory.any().writes() => (usage, true),
            _ => (Usage::ANY, false),
        },
        _ => (Usage::ANY, false),
    }
}
// end solution

/// Whether an exception may come out of `f`.
fn may_unwind(f: &Function, module: &Module) -> bool {
    // Step 5: one can only come out of a call.
    // solution 5
    // stub: true
    f.insts().into_iter().any(|inst| match &f[inst] {
        Op::Call(call) => !module.call_attrs(call).flags.contains(FnFlags::NOUNWIND),
        _ => false,
    })
    // end solution
}

/// Whether every call of `f` ends.
fn will_return(f: &Function, module: &Module) -> bool {
    // Step 5: it has no cycle and each instruction ends, or it is `mustprogress` and writes nothing.
    // solution 5
    // stub: false
    if f.attrs.flags.contains(FnFlags::MUSTPROGRESS) && !f.attrs.memory.any().writes() {
        return true;
    }
    let ends = |inst| match &f[inst] {
        Op::Call(call) => module.call_attrs(call).flags.contains(FnFlags::WILLRETURN),
        Op::Intrinsic { which: Intrinsic::Trap | Intrinsic::Barrier, .. } => false,
        // A volatile store may be what switches the machine off.
        op if Location::written_by(f, inst).is_some() => {
            is_plain_access(op) || is_lifetime_marker(op)
        }
        _ => true,
    };
    let mut passed: Table<Block, bool> = Table::new();
    f.reverse_postorder().into_iter().all(|block| {
        passed[block] = true;
        f.successors(block).iter().all(|&next| !passed[next])
            && f.insts_in(block).into_iter().all(ends)
    })
    // end solution
}

/// Whether `name` is not recursive, and calls only functions that were found to be `closed` too.
fn is_closed(name: Symbol, graph: &CallGraph, closed: &OrderedSet<Symbol>) -> bool {
    // Step 5: any other code might call it back.
    // solution 5
    // stub: false
    !graph.calls_indirectly(name)
        && graph.callees(name).iter().all(|callee| closed.contains(callee))
    // end solution
}
