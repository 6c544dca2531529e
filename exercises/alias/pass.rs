//! Alias analysis: tells whether two accesses of memory can touch the same bytes.
//!
//! Memory is a set of *objects*: stack slots, global variables, blocks from `malloc`. Arithmetic
//! never takes a pointer from one object to another. So an address is a *root* plus an offset, and
//! two are compared by their offsets if the root is the same, and otherwise by the objects that
//! their roots can point into. An object whose address has not *escaped* is beyond the reach of
//! calls, and of pointers that come out of memory.
//!
//! This is the design of LLVM's `basic-aa`. Escapes take one sweep over the function. All else is
//! worked out when a pass asks, and each question follows only a bounded number of instructions.
//!
//! # Contract
//!
//! - **Given:** any function, and its module. In unreachable code, a pointer may be computed from
//!   itself.
//! - **Achieve:** an `Aliases` whose answers are at least this precise. From one root with the same
//!   terms, `Never` or `Must` by the offsets, where a constant in an index counts as offset if the
//!   sum is `i64` or `nsw`. `Never` for distinct objects, also through phis and selects. An effect
//!   of no more than operands and attributes allow, and no write to a `constant` global. No unnamed
//!   effect on a local object that has yet to escape, and no overlap with a pointer from elsewhere.
//! - **Leave alone:** claim no `Never` or `Must` that some run breaks, and leave out no effect that
//!   some run has. A search that gives up answers `May`. Atomic accesses and fences read and write
//!   all that another thread can reach, and to end a slot is to write it.
//! - **Your choice:** the method, how far to search, and any further precision that is sound.

use whittle_pass::*;

/// How many instructions are followed back from one pointer. In unreachable code they can form a
/// ring.
const REACH: usize = 16;

/// Prepares to answer questions about the memory of `f`.
pub fn run(f: &Function, cx: &Context) -> Aliases {
    Aliases::new(f, cx.module(), find_escapes(f, cx.module()), overlap, effect)
}

/// Whether `one` and `other` have a byte in common.
fn overlap(f: &Function, known: &Aliases, one: Location, other: Location) -> Overlap {
    // Step 1: from one root, the offsets and sizes may tell. Otherwise answer `May`.
    // Step 2: from two roots, the objects may tell.
    todo!("step 1: compare the two locations")
}

/// A pointer as a sum: `root`, `offset` bytes, and for each term a signed index times a stride.
struct Address {
    root: Value,
    offset: i64,
    terms: Vec<(Value, u64)>,
}

impl Address {
    fn of(f: &Function, known: &Aliases, pointer: Value) -> Address {
        // Step 1: follow `pointer` back to its root, and add up what is on the way.
        todo!("step 1: take `pointer` apart")
    }

    fn add_bytes(&mut self, bytes: i64) {
        self.offset = self.offset.wrapping_add(bytes);
    }

    /// Adds `index * stride`. The constant in an index such as `i + 1` goes to the offset.
    fn add_index(&mut self, f: &Function, mut index: Value, stride: u64) {
        todo!("step 1: add to the offset, the terms, or both")
    }
}

/// The variable behind `symbol`, which may be a second name for it, and how far in it points.
fn resolve(module: &Module, symbol: Symbol) -> (Symbol, i64) {
    let alias = module.aliases.get(&symbol).filter(|alias| !alias.linking.linkage.is_replaceable());
    alias.map_or((symbol, 0), |alias| (alias.target, alias.offset))
}

/// Whether `test` holds for any of the values that `pointer` may be computed from, or there are
/// too many to tell.
fn any_object(f: &Function, pointer: Value, mut test: impl FnMut(Value) -> bool) -> bool {
    // Step 2: search through its `sources`, but not for ever.
    todo!("step 2: test each object of `pointer`")
}

/// The pointers that `pointer` is computed from, if it is a `getelementptr`, `phi` or `select`.
fn sources(f: &Function, pointer: Value) -> impl Iterator<Item = Value> {
    std::iter::empty()
}

/// Whether `x` and `y`, which are computed from no other pointer, surely point into two objects.
fn are_distinct(f: &Function, known: &Aliases, x: Value, y: Value) -> bool {
    // Step 2: which pairs of globals, local objects, parameters and constants can never meet?
    // Step 4: a local object that has yet to escape is distinct from more.
    false
}

/// The global variable that `object` points into, if it is the address of one.
fn variable(known: &Aliases, object: Value) -> Option<Symbol> {
    todo!("step 2: find the variable")
}

/// Whether `object` starts out as the only way to its memory.
fn is_local(f: &Function, known: &Aliases, object: Value) -> bool {
    // Step 2: the chapter lists the kinds of local object.
    todo!("step 2: tell a local object")
}

/// Whether `inst` may read or write some of `location`.
fn effect(f: &Function, known: &Aliases, inst: Inst, location: Location) -> Effect {
    // Step 3: join the named and the unnamed effect. Nothing writes constant memory.
    // Step 4: the unnamed effect does not reach a local object that has yet to escape.
    Effect::ReadWrite
}

/// Calls `visit` with each location that an operand of `inst` names, and what happens to it.
fn named_accesses(
    f: &Function,
    known: &Aliases,
    inst: Inst,
    mut visit: impl FnMut(Location, Effect),
) {
    todo!("step 3: visit what `inst` reads and writes through its operands")
}

/// What `op` may do to memory that none of its operands names.
fn unnamed_effect(op: &Op, module: &Module) -> Effect {
    todo!("step 3: say what `op` does to the rest of memory")
}

/// Whether nothing may write `object` while the function runs.
fn is_constant(f: &Function, known: &Aliases, object: Value) -> bool {
    match object {
        // This is how rustc passes a `&T`.
        Value::Param(param) => {
            f.param_attrs(param).flags.contains(ParamFlags::NOALIAS | ParamFlags::READONLY)
        }
        _ => variable(known, object).is_some_and(|symbol| known.module().globals[&symbol].constant),
    }
}

/// Finds the first instruction at which each pointer escapes.
fn find_escapes(f: &Function, module: &Module) -> Escapes {
    let mut escapes = Escapes::new(f, module);
    // Step 4: record each pointer that an instruction lets go of.
    escapes
}

/// The pointers that `call` passes, each with the flags of both the call and the callee.
fn pointer_args(
    f: &Function,
    module: &Module,
    call: &Call,
) -> impl Iterator<Item = (Value, ParamAttrs)> {
    let params = module.callee(call).map_or(&[][..], |callee| &callee.signature().params);
    let pointers =
        call.args.iter().enumerate().filter(|(_, arg)| f.type_of(arg.value).lane() == Type::Ptr);
    pointers.map(|(index, arg)| {
        let declared = params.get(index).map_or(ParamFlags::empty(), |param| param.attrs.flags);
        (arg.value, ParamAttrs { flags: arg.attrs.flags | declared, ..arg.attrs })
    })
}
