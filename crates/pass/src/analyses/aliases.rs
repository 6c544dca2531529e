//! The result of `alias`.

use std::fmt::{self, Write};

use whittle_ir::Dominators;

use crate::{
    Analysis, Const, Effect, Escapes, FnFlags, Function, Inst, Intrinsic, Location, Module, Op,
    Printer, Table, Type, Value, is_plain_access, may_touch_memory,
};

/// Whether two locations have a byte in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    /// They have none; or if they have, nothing writes it while the function runs.
    Never,
    /// Nothing is known. This answer is never wrong.
    May,
    /// They have, and the second starts `offset` bytes after the first. Both sizes are known.
    Must {
        /// Negative if the second starts before the first.
        offset: i64,
    },
}

/// Answers questions about memory.
///
/// Each answer is worked out when it is asked for, from the function as it is then. So a pass may
/// keep this while it adds, moves and erases instructions, provided that it lets no pointer escape
/// sooner than before. Ask only about code that can be reached.
///
/// An answer is about one moment, at which each SSA value has one value. `a[i]` never overlaps
/// `a[i + 1]`, although the next time round the loop it is what `a[i + 1]` was.
pub struct Aliases {
    module: Module,
    escapes: Escapes,
    overlap: OverlapRule,
    effect: EffectRule,
}

type OverlapRule = fn(&Function, &Aliases, Location, Location) -> Overlap;
type EffectRule = fn(&Function, &Aliases, Inst, Location) -> Effect;

impl Aliases {
    /// The analysis that passes its questions on to `overlap` and `effect`.
    pub fn new(
        f: &Function,
        module: &Module,
        escapes: Escapes,
        overlap: OverlapRule,
        effect: EffectRule,
    ) -> Aliases {
        Aliases { module: excerpt(module, f), escapes, overlap, effect }
    }

    /// Whether `one` and `other` have a byte in common.
    pub fn overlap(&self, f: &Function, one: Location, other: Location) -> Overlap {
        (self.overlap)(f, self, one, other)
    }

    /// Whether `inst` may read or write some of `location`.
    pub fn effect(&self, f: &Function, inst: Inst, location: Location) -> Effect {
        if may_touch_memory(&f[inst]) && !self.only_sets_errno(f, inst, location) {
            (self.effect)(f, self, inst, location)
        } else {
            Effect::None
        }
    }

    /// Whether `inst` may write some of what `load` reads. Unlike [`effect`](Self::effect), this
    /// goes by their `!tbaa` too.
    pub fn clobbers(&self, f: &Function, inst: Inst, load: Inst) -> bool {
        let only_reads = matches!(f[inst], Op::Load { access, .. } if access.is_plain());
        !only_reads && may_touch_memory(&f[inst]) && self.effect_on(f, inst, load).writes()
    }

    /// What `inst` may do to the place of the load or store `access`.
    fn effect_on(&self, f: &Function, inst: Inst, access: Inst) -> Effect {
        let Some(location) = accessed(f, access) else { return Effect::ReadWrite };
        let effect = self.effect(f, inst, location);
        // Programs break the rules on types, and expect it to work where the overlap is plain to see.
        let is_plain = |other| matches!(self.overlap(f, location, other), Overlap::Must { .. });
        let is_ruled_out = effect != Effect::None
            && are_of_unrelated_types(f, inst, access)
            && accessed(f, inst).is_some_and(|other| !is_plain(other));
        if is_ruled_out { Effect::None } else { effect }
    }

    /// Those of `insts` that may read or write the place of the load or store `access`. Types rule one
    /// out only if they do so for each access of that very place.
    pub fn sharers(
        &self,
        f: &Function,
        access: Inst,
        insts: &[Inst],
    ) -> impl Iterator<Item = Inst> {
        let place = accessed(f, access);
        let is_twin = move |&inst: &Inst| {
            let pair = place.zip(accessed(f, inst));
            pair.is_some_and(|(a, b)| matches!(self.overlap(f, a, b), Overlap::Must { .. }))
        };
        let twins =
            std::cell::LazyCell::new(move || Vec::from_iter(insts.iter().copied().filter(is_twin)));
        insts.iter().copied().filter(move |&inst| {
            let touches = |&access: &Inst| self.effect_on(f, inst, access) != Effect::None;
            touches(&access) || are_of_unrelated_types(f, inst, access) && twins.iter().any(touches)
        })
    }

    /// Whether `inst` is a call that reaches only `errno` and its own result, and `location` is
    /// neither.
    fn only_sets_errno(&self, f: &Function, inst: Inst, location: Location) -> bool {
        let Op::Call(call) = &f[inst] else { return false };
        let is_defined =
            |symbol| self.module.globals.get(&symbol).is_some_and(|it| it.init.is_some());
        let cannot_be_errno = || match location.base(f) {
            _ if location.size > Some(4) => true,
            Value::Const(Const::Address(symbol, _)) => is_defined(symbol),
            base => matches!(f.op_of(base), Some(Op::Alloca { .. })),
        };
        self.module.call_attrs(call).flags.contains(FnFlags::ERRNO_ONLY)
            && cannot_be_errno()
            && (call.result.ty != Type::Ptr
                || self.overlap(f, Location::around(inst), location) == Overlap::Never)
    }

    /// How far into `outer` the location `inner` starts, if all of it is surely in there.
    pub fn offset_within(&self, f: &Function, outer: Location, inner: Location) -> Option<u64> {
        let (room, size) = (outer.size?, inner.size?);
        let Overlap::Must { offset } = self.overlap(f, outer, inner) else { return None };
        u64::try_from(offset).ok().filter(|offset| offset + size <= room)
    }

    /// Which pointers have escaped, and when.
    pub fn escapes(&self) -> &Escapes {
        &self.escapes
    }

    /// The variables, aliases and function declarations that the function named when it was
    /// analysed. Of any other symbol, assume the worst.
    pub fn module(&self) -> &Module {
        &self.module
    }
}

/// Whether `one` and `other` are plain accesses whose `!tbaa` says that they are never of the same
/// memory, as C says of an `int` and a `float`.
fn are_of_unrelated_types(f: &Function, one: Inst, other: Inst) -> bool {
    let tag =
        |inst| f.tag(inst).filter(|_| accessed(f, inst).is_some() && is_plain_access(&f[inst]));
    tag(one).zip(tag(other)).is_some_and(|(one, other)| one != other && !one.may_alias(&other))
}

/// A copy of what `f` names in `module`, since the result of an analysis may borrow nothing.
fn excerpt(module: &Module, f: &Function) -> Module {
    let mut excerpt = Module::default();
    for operand in f.insts().into_iter().flat_map(|inst| f[inst].operands()) {
        let Value::Const(Const::Address(mut symbol, _)) = operand else { continue };
        if let Some(alias) = module.aliases.get(&symbol) {
            excerpt.aliases.insert(symbol, alias.clone());
            symbol = alias.target;
        }
        if let Some(global) = module.globals.get(&symbol) {
            excerpt.globals.entry(symbol).or_insert_with(|| global.clone());
        } else if let Some(function) = module.functions.get(&symbol) {
            excerpt.functions.entry(symbol).or_insert_with(|| function.declaration());
        }
    }
    excerpt
}

impl Analysis for Aliases {
    fn slot() -> &'static str {
        "alias"
    }

    /// Holds each instruction that touches memory against the last few loads and stores that must
    /// have run before it. A line starts with the places of the two, counting instructions from 1.
    fn facts(&self, f: &Function) -> String {
        let (printer, dominators) = (Printer::new(f), Dominators::of(f));
        let places: Table<Inst, usize> = f.insts().into_iter().zip(1..).collect();
        let name = |inst| match &f[inst] {
            Op::Load { address, .. } | Op::Store { address, .. } => {
                format!("{} {}", f[inst].opcode(), printer.value(*address))
            }
            Op::Call(call) => format!("call {}", printer.value(call.callee)),
            Op::Intrinsic { which, .. } => which.to_string(),
            other => other.opcode().to_string(),
        };

        let mut facts = String::new();
        for later in f.insts().into_iter().filter(|&inst| may_touch_memory(&f[inst])) {
            for (earlier, location) in accesses_before(f, &dominators, later).into_iter().rev() {
                let answer = match accessed(f, later) {
                    None => self.effect(f, later, location).to_string(),
                    Some(_)
                        if [earlier, later]
                            .iter()
                            .all(|&inst| matches!(f[inst], Op::Load { .. })) =>
                    {
                        continue;
                    }
                    Some(other) => self.overlap(f, location, other).to_string(),
                };
                let pair = format!("{}, {}", name(earlier), name(later));
                _ = writeln!(facts, "({}, {}) {pair}: {answer}", places[earlier], places[later]);
            }
        }
        facts
    }
}

/// The nearest loads and stores that dominate `inst`, with no end of a lifetime since.
fn accesses_before(f: &Function, dominators: &Dominators, inst: Inst) -> Vec<(Inst, Location)> {
    const ACCESSES: usize = 8;
    const DISTANCE: usize = 100;
    let previous = |&inst: &Inst| {
        f.previous(inst).or_else(|| Some(f.terminator(dominators.immediate(f.block_of(inst))?)))
    };
    let first = previous(&inst).filter(|_| dominators.is_reachable(f.block_of(inst)));
    std::iter::successors(first, previous)
        .take(DISTANCE)
        .take_while(|&inst| !matches!(f[inst], Op::Intrinsic { which: Intrinsic::LifetimeEnd, .. }))
        .filter_map(|inst| Some((inst, accessed(f, inst)?)))
        .take(ACCESSES)
        .collect()
}

/// The location of a load or store that does nothing to any other, as an atomic one may.
fn accessed(f: &Function, inst: Inst) -> Option<Location> {
    match f[inst] {
        Op::Load { access, .. } if access.atomic.is_none() => Location::read_by(f, inst),
        Op::Store { access, .. } if access.atomic.is_none() => Location::written_by(f, inst),
        _ => None,
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Overlap::Never => write!(out, "never"),
            Overlap::May => write!(out, "may"),
            Overlap::Must { offset } => write!(out, "must at {offset}"),
        }
    }
}
