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
    // solution 1: compare the two locations
    let (a, b) = (Address::of(f, known, one.pointer), Address::of(f, known, other.pointer));
    if a.root != b.root {
        // solution 2
        // stub: return Overlap::May;
        let may_meet = |x| any_object(f, b.root, |y| !are_distinct(f, known, x, y));
        return if any_object(f, a.root, may_meet) { Overlap::May } else { Overlap::Never };
        // end solution
    }
    let (Some(a_size), Some(b_size)) = (one.size, other.size) else { return Overlap::May };
    let offset = b.offset.wrapping_sub(a.offset);
    if a.terms == b.terms {
        let meet = offset.max(0) < (a_size as i64).min(offset.saturating_add(b_size as i64));
        return if meet { Overlap::Must { offset } } else { Overlap::Never };
    }
    // Whatever the indices are, they move an address by a multiple of `period`. That is what keeps
    // `a[i].x` from `a[j].y`. Only a power of two still divides a sum that has wrapped around.
    let strides = a.terms.iter().chain(&b.terms).fold(1 << 62, |bits, &(_, stride)| bits | stride);
    let period: u64 = 1 << strides.trailing_zeros();
    let gap = offset as u64 % period;
    if a_size <= gap && gap + b_size <= period { Overlap::Never } else { Overlap::May }
    // end solution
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
        // solution 1: take `pointer` apart
        let mut address = Address { root: pointer, offset: 0, terms: Vec::new() };
        for _ in 0..REACH {
            let Some(Op::Gep(gep)) = f.op_of(address.root) else { break };
            for step in gep.steps() {
                match step {
                    GepStep::Field(bytes) => address.add_bytes(bytes as i64),
                    GepStep::Element { index, stride } => address.add_index(f, index, stride),
                }
            }
            address.root = gep.base;
        }
        if let Value::Const(Const::Address(symbol, bytes)) = address.root {
            let (symbol, start) = resolve(known.module(), symbol);
            address.root = symbol.into();
            address.add_bytes(start.wrapping_add(bytes));
        }
        address
        // end solution
    }

    fn add_bytes(&mut self, bytes: i64) {
        self.offset = self.offset.wrapping_add(bytes);
    }

    /// Adds `index * stride`. The constant in an index such as `i + 1` goes to the offset.
    fn add_index(&mut self, f: &Function, mut index: Value, stride: u64) {
        // solution 1: add to the offset, the terms, or both
        let bytes = |count: Int| (count.signed() as i64).wrapping_mul(stride as i64);
        for _ in 0..REACH {
            let Value::Inst(inst) = index else { break };
            // A narrow index is extended, and a sum that wrapped is then not the sum.
            let is_exact = f.type_of(inst) == Type::I64 || f.flags(inst).contains(Flags::NSW);
            index = match f[inst] {
                Op::Cast(CastOp::SExt, narrow, _) => narrow,
                Op::Binary(BinOp::Add, rest, Value::Const(Const::Int(count))) if is_exact => {
                    self.add_bytes(bytes(count));
                    rest
                }
                _ => break,
            };
        }
        match index.as_int() {
            Some(count) => self.add_bytes(bytes(count)),
            None => self.terms.push((index, stride)),
        }
        // end solution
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
    // solution 2: test each object of `pointer`
    if sources(f, pointer).next().is_none() {
        return test(pointer);
    }
    let mut seen = vec![pointer];
    for next in 0..REACH {
        let Some(&value) = seen.get(next) else { return false };
        if sources(f, value).next().is_none() && test(value) {
            return true;
        }
        for (count, source) in sources(f, value).enumerate() {
            if count == REACH {
                return true;
            } else if !seen.contains(&source) {
                seen.push(source);
            }
        }
    }
    true
    // end solution
}

/// The pointers that `pointer` is computed from, if it is a `getelementptr`, `phi` or `select`.
fn sources(f: &Function, pointer: Value) -> impl Iterator<Item = Value> {
    // solution 2
    // stub: std::iter::empty()
    let op = f.op_of(pointer);
    let operands = match op {
        Some(Op::Gep(_)) => 0..1,
        Some(Op::Select { .. }) => 1..3,
        Some(Op::Phi(_)) => 0..usize::MAX,
        _ => 0..0,
    };
    operands.map_while(move |index| op?.operand(index))
    // end solution
}

/// Whether `x` and `y`, which are computed from no other pointer, surely point into two objects.
fn are_distinct(f: &Function, known: &Aliases, x: Value, y: Value) -> bool {
    // Step 2: which pairs of globals, local objects, parameters and constants can never meet?
    // Step 4: a local object that has yet to escape is distinct from more.
    // solution 2
    // stub: false
    if let (Some(x), Some(y)) = (variable(known, x), variable(known, y)) {
        return x != y;
    }
    let is_hidden_from = |local, other| match other {
        // solution 4
        Value::Inst(inst) if !known.escapes().has_escaped(local, inst) => true,
        // end solution
        Value::Inst(_) => is_local(f, known, other),
        Value::Param(_) | Value::Const(_) => true,
    };
    x != y
        && [(x, y), (y, x)].into_iter().any(|(x, y)| is_local(f, known, x) && is_hidden_from(x, y))
    // end solution
}

/// The global variable that `object` points into, if it is the address of one.
fn variable(known: &Aliases, object: Value) -> Option<Symbol> {
    // solution 2: find the variable
    let Value::Const(Const::Address(symbol, _)) = object else { return None };
    let (symbol, _) = resolve(known.module(), symbol);
    known.module().globals.contains_key(&symbol).then_some(symbol)
    // end solution
}

/// Whether `object` starts out as the only way to its memory.
fn is_local(f: &Function, known: &Aliases, object: Value) -> bool {
    // Step 2: the chapter lists the kinds of local object.
    // solution 2: tell a local object
    let is_noalias = |attrs: ParamAttrs| attrs.flags.contains(ParamFlags::NOALIAS);
    match (object, f.op_of(object)) {
        (Value::Param(param), _) => {
            is_noalias(f.param_attrs(param)) || f.param_attrs(param).byval.is_some()
        }
        (_, Some(Op::Call(call))) => {
            let declared =
                known.module().callee(call).map(|callee| callee.signature().result.attrs);
            is_noalias(call.result.attrs) || declared.is_some_and(is_noalias)
        }
        (_, op) => matches!(op, Some(Op::Alloca { .. })),
    }
    // end solution
}

/// Whether `inst` may read or write some of `location`.
fn effect(f: &Function, known: &Aliases, inst: Inst, location: Location) -> Effect {
    // Step 3: join the named and the unnamed effect. Nothing writes constant memory.
    // Step 4: the unnamed effect does not reach a local object that has yet to escape.
    // solution 3
    // stub: Effect::ReadWrite
    if let Op::Intrinsic { which: Intrinsic::StackRestore, .. } = f[inst] {
        return Effect::ReadWrite; // it ends slots that it does not name, escaped or not
    }
    let mut effect = Effect::None;
    named_accesses(f, known, inst, |named, how| {
        if effect | how != effect && overlap(f, known, named, location) != Overlap::Never {
            effect = effect | how;
        }
    });
    let unnamed = unnamed_effect(&f[inst], known.module());
    // solution 4
    // stub: let is_exposed = |_| true;
    let is_exposed =
        |object| !is_local(f, known, object) || known.escapes().has_escaped(object, inst);
    // end solution
    if effect | unnamed != effect && any_object(f, location.base(f), is_exposed) {
        effect = effect | unnamed;
    }
    let may_change = |object| !is_constant(f, known, object);
    if effect.writes() && !any_object(f, location.base(f), may_change) {
        effect & Effect::Read
    } else {
        effect
    }
    // end solution
}

/// Calls `visit` with each location that an operand of `inst` names, and what happens to it.
fn named_accesses(
    f: &Function,
    known: &Aliases,
    inst: Inst,
    mut visit: impl FnMut(Location, Effect),
) {
    // solution 3: visit what `inst` reads and writes through its operands
    Location::read_by(f, inst).into_iter().for_each(|read| visit(read, Effect::Read));
    Location::written_by(f, inst).into_iter().for_each(|written| visit(written, Effect::Write));
    let Op::Call(call) = &f[inst] else { return };
    if is_local(f, known, inst.into()) {
        // `calloc` fills the object that it makes.
        visit(Location::around(inst), Effect::ReadWrite);
    }
    let most = known.module().call_attrs(call).memory.args;
    for (pointer, attrs) in pointer_args(f, known.module(), call) {
        let how = match attrs.flags {
            _ if attrs.byval.is_some() => Effect::Read,
            flags if flags.contains(ParamFlags::READNONE) => Effect::None,
            flags if flags.contains(ParamFlags::READONLY) => most & Effect::Read,
            flags if flags.contains(ParamFlags::WRITEONLY) => most & Effect::Write,
            _ => most,
        };
        visit(Location::around(pointer), how);
    }
    // end solution
}

/// What `op` may do to memory that none of its operands names.
fn unnamed_effect(op: &Op, module: &Module) -> Effect {
    // solution 3: say what `op` does to the rest of memory
    use Intrinsic::*;
    match op {
        // An atomic access can be the point at which another thread's work shows.
        Op::Load { access, .. } | Op::Store { access, .. } if access.atomic.is_none() => {
            Effect::None
        }
        Op::Intrinsic {
            which: Memset | Memcpy | Memmove | LifetimeStart | LifetimeEnd, ..
        } => Effect::None,
        Op::Call(call) => module.call_attrs(call).memory.other,
        _ => Effect::ReadWrite,
    }
    // end solution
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
    // solution 4
    for inst in escapes.in_order() {
        let mut pointers = match &f[inst] {
            Op::Load { .. } | Op::ICmp(..) | Op::Gep(_) | Op::Phi(_) | Op::Select { .. } => {
                continue;
            }
            Op::Intrinsic { .. } if Location::written_by(f, inst).is_some() => continue,
            Op::Store { value, .. } => vec![*value],
            Op::Call(call) => pointer_args(f, module, call)
                .filter(|(_, attrs)| {
                    !attrs.flags.contains(ParamFlags::NOCAPTURE) && attrs.byval.is_none()
                })
                .map(|(pointer, _)| pointer)
                .collect(),
            other => {
                other.operands().filter(|&value| f.type_of(value).lane() == Type::Ptr).collect()
            }
        };
        while let Some(pointer) = pointers.pop() {
            if f.type_of(pointer).lane() == Type::Ptr && escapes.add(pointer, inst) {
                pointers.extend(sources(f, pointer));
            }
        }
    }
    // end solution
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
