//! Argument promotion: a function that only loads through a pointer takes the loaded values instead.
//!
//! The loads move out of the function, to just before each call of it. That is right if every call
//! can be changed, if a load gives the same value there, and if it cannot trap there unless it
//! would have trapped anyway. The gain comes later: the caller's slot no longer has its address
//! passed on, so `sroa` can put it in registers.
//!
//! Callees go first, so a load can climb through several functions. Each parameter is tried once.
//! This is the design of LLVM's `argpromotion`.
//!
//! # Contract
//!
//! - **Given:** a whole module, which will be linked with files that you cannot see.
//! - **Achieve:** a pointer parameter that is only used for plain loads of up to three scalars, at
//!   constant offsets, gives way to those values, and each call loads them. This holds wherever the
//!   chapter shows it to be safe, also where a callee's load has just climbed into the function.
//!   `memory(…)` stays true, on the function and on its calls.
//! - **Leave alone:** the signature of a function that is variadic, has callers that you cannot
//!   see, or makes or receives a `musttail` call. Pass no vector by value. A new load must not give
//!   another value, trap where the program did not, or promise more than is known.
//! - **Your choice:** the order and names of the new parameters, and whether to promote more parts.

use whittle_pass::*;

/// The most values that one pointer turns into. Each costs a register at every call.
const MOST_PARTS: usize = 3;

/// Promotes the pointer parameters of `module` that can be.
pub fn run(module: &mut Module, cx: &ModuleContext) {
    // Step 1: try the parameters of each function whose signature may change.
    // solution 1: promote each pointer parameter that has a plan
    let graph = CallGraph::new(module);
    for name in graph.bottom_up() {
        if !may_change_signature(&module.functions[&name], module, &graph) {
            continue;
        }
        // Taking out a parameter changes the ids of those after it.
        for param in module.functions[&name].params().into_iter().rev() {
            let f = &module.functions[&name];
            if f.type_of(param) != Type::Ptr {
                continue;
            }
            let number = param.index() + 1;
            match plan(f, param, module, &graph, cx) {
                Ok(reads) => {
                    cx.remark(f, None, || format!("argument {number} is now passed by value"));
                    promote(module, &graph, name, param, &reads);
                }
                Err(why) => cx.missed(f, None, || format!("argument {number} stays: {why}")),
            }
        }
    }
    // end solution
}

/// All that a function does with a pointer, if it only loads through it.
#[derive(Default)]
struct Reads {
    /// The loads of each part.
    parts: OrderedMap<Part, Loads>,
    /// The `getelementptr`s on the way to the loads, each after the one that it uses.
    geps: Vec<Inst>,
}

/// A value of type `ty`, `offset` bytes after the pointer.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    offset: i64,
    ty: Type,
}

#[derive(Default)]
struct Loads {
    insts: Vec<Inst>,
    /// The alignment that a caller's load may claim. `plan` sets it.
    align: u64,
}

/// Whether `f` and all its calls can be given other parameters.
fn may_change_signature(f: &Function, module: &Module, graph: &CallGraph) -> bool {
    // Step 2: the chapter names what binds a signature.
    // solution 2
    // stub: f.linking.linkage.is_local()
    let is_musttail = |op: &Op| matches!(op, Op::Call(call) if call.tail == Some(Tail::Must));
    let mut calls = graph.call_sites(f.name()).iter();
    graph.knows_all_calls(f.name())
        && !f.signature().variadic
        && !calls.any(|site| is_musttail(&module.functions[&site.caller][site.inst]))
        && !f.insts().into_iter().any(|inst| is_musttail(&f[inst]))
    // end solution
}

/// The loads through `param`, if all can move to the callers, or else why not.
fn plan(
    f: &Function,
    param: Param,
    module: &Module,
    graph: &CallGraph,
    cx: &ModuleContext,
) -> Result<Reads, &'static str> {
    // Step 1: ask the questions below of each part, and settle its alignment.
    // Step 4: mind what a load of a `byval` copy does not tell.
    // solution 1: find the parts, and check each
    let mut reads = find_reads(f, param).ok_or("it is not only loaded from, at fixed offsets")?;
    if reads.parts.len() > MOST_PARTS {
        return Err("too many values are loaded through it");
    }
    for (&part, loads) in &mut reads.parts {
        // A load through a `byval` pointer reads a copy, and so tells nothing of the original.
        let certain = certain_alignment(f, &loads.insts, module)
            .filter(|_| f.param_attrs(param).byval.is_none());
        loads.align = certain
            .or_else(|| is_readable(f, param, part, module, graph).then_some(1))
            .ok_or("a load that may not run could trap in the caller")?;
    }
    let all_unchanged = cx.analyze(module, |cx| {
        reads.parts.values().all(|loads| is_unchanged(f, &loads.insts, &cx.aliases(f)))
    });
    if all_unchanged { Ok(reads) } else { Err("its memory may be written before it is loaded") }
    // end solution
}

/// The uses of `param`, if all are plain loads of scalars at constant offsets from it.
fn find_reads(f: &Function, param: Param) -> Option<Reads> {
    // solution 1: find the loads
    let mut reads = Reads::default();
    let mut pointers = vec![(Value::Param(param), 0i64)];
    while let Some((pointer, offset)) = pointers.pop() {
        for user in f.users(pointer) {
            match f[user] {
                Op::Gep(ref gep) => {
                    pointers.push((user.into(), offset.wrapping_add(gep.constant_offset()?)));
                    reads.geps.push(user);
                }
                Op::Load { ty, access, .. } if access.is_plain() && ty.is_scalar() => {
                    reads.parts.entry(Part { offset, ty }).or_default().insts.push(user);
                }
                _ => return None,
            }
        }
    }
    Some(reads)
    // end solution
}

/// Whether `loads`, which all read the same bytes, find them as they were when `f` was called.
fn is_unchanged(f: &Function, loads: &[Inst], aliases: &Aliases) -> bool {
    // Step 3: nothing that can run before one of them may write those bytes.
    // solution 3
    // stub: true
    let location = Location::read_by(f, loads[0]).expect("a load reads");
    let (mut stack, mut seen) = (loads.to_vec(), OrderedSet::default());
    while let Some(inst) = stack.pop() {
        if !seen.insert(inst) {
            continue;
        } else if may_touch_memory(&f[inst]) && aliases.effect(f, inst, location).writes() {
            return false;
        }
        match f.previous(inst) {
            Some(previous) => stack.push(previous),
            None => stack.extend(f.predecessors(f.block_of(inst)).iter().map(|&b| f.terminator(b))),
        }
    }
    true
    // end solution
}

/// The alignment of one of `loads` that runs whenever `f` is called, if there is such a one.
fn certain_alignment(f: &Function, loads: &[Inst], module: &Module) -> Option<u64> {
    // Step 4: a call before it may not come back.
    // solution 4
    // stub: Some(1)
    let loads: OrderedSet<Inst> = loads.iter().copied().collect();
    let certain = f.insts_in(f.entry()).into_iter();
    certain.take_while(|&inst| !Effects::of(&f[inst], module).may_stop()).find_map(|inst| {
        match f[inst] {
            Op::Load { access, .. } if loads.contains(&inst) => Some(access.align),
            _ => None,
        }
    })
    // end solution
}

/// Whether every call of `f` passes as `param` a pointer at which `part` can be read.
fn is_readable(f: &Function, param: Param, part: Part, module: &Module, graph: &CallGraph) -> bool {
    // Step 5: the parameter may promise it, or each argument may show it.
    // solution 5
    // stub: false
    let Ok(start) = u64::try_from(part.offset) else { return false };
    let (end, attrs) = (start + part.ty.store_size(), f.param_attrs(param));
    end <= attrs.byval.map_or(attrs.dereferenceable, Type::size)
        || graph.call_sites(f.name()).iter().all(|site| {
            let caller = &module.functions[&site.caller];
            can_load(caller, module, argument(caller, site.inst, param), end, 1)
        })
    // end solution
}

/// What `call`, an instruction of `caller`, passes as `param`.
fn argument(caller: &Function, call: Inst, param: Param) -> Value {
    caller[call].operand(1 + param.index()).expect("a call site fits its callee")
}

/// Makes the function `name` take the parts in `reads`, as its last parameters, in place of `param`.
fn promote(module: &mut Module, graph: &CallGraph, name: Symbol, param: Param, reads: &Reads) {
    // solution 1: change the calls, the function and its `memory`
    for site in graph.call_sites(name) {
        load_in_caller(&mut module.functions[&site.caller], site.inst, param, reads);
    }
    take_values(&mut module.functions[&name], param, reads);
    if reads.parts.keys().any(|part| part.ty == Type::Ptr) {
        // What a loaded pointer led to is now reached through an argument.
        edit_memory_effects(module, graph, name, |it| it.args = it.args | it.other);
    }
    // end solution
}
// solution 1

/// Makes `call` pass the parts in `reads`, and no longer its argument for `param`.
fn load_in_caller(caller: &mut Function, call: Inst, param: Param, reads: &Reads) {
    let pointer = argument(caller, call, param);
    let mut build = caller.before(call);
    let load = |(part, loads): (&Part, &Loads)| {
        let address = offset_pointer(&mut build, pointer, part.offset as u64);
        let access = Access::aligned(loads.align);
        let value = build.insert(Op::Load { ty: part.ty, address, access }).into();
        Arg { value, attrs: ParamAttrs::default() }
    };
    let values: Vec<Arg> = reads.parts.iter().map(load).collect();
    edit_call(caller, call, |call| {
        call.args.remove(param.index());
        call.args.extend(values);
    });
}
// end solution
// solution 1

/// The callee's side of [`load_in_caller`].
fn take_values(f: &mut Function, param: Param, reads: &Reads) {
    for (part, loads) in &reads.parts {
        let value = f.add_param(part.ty);
        f.set_name(value, f.name_of(loads.insts[0]));
        loads.insts.iter().for_each(|&load| f.replace(load, value));
    }
    reads.geps.iter().rev().for_each(|&gep| f.erase(gep));
    f.remove_param(param);
}
// end solution
