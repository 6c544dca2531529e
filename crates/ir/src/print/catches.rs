//! Reshaping a function, so that its exceptions can be spelled as LLVM spells them.

use std::borrow::Cow;

use super::has_whole_graph;
use crate::{Block, Builtin, Catch, Function, Inst, Op, Type};

/// `f` in a shape that `invoke`, `landingpad` and `resume` can spell, unless it is ill formed.
pub(super) fn spellable(f: &Function) -> Cow<'_, Function> {
    let is_about_exceptions = |op: &Op| {
        matches!(op.builtin(), Some(Builtin::Caught | Builtin::Exception | Builtin::Resume))
    };
    if !f.insts().into_iter().any(|inst| is_about_exceptions(&f[inst])) || !has_whole_graph(f) {
        return Cow::Borrowed(f);
    }
    let mut f = f.clone();
    let catches = f.tighten_catches();
    let all = |f: &Function, builtin| {
        Vec::from_iter(f.insts().into_iter().filter(|&it| f[it].builtin() == Some(builtin)))
    };
    let readers = all(&f, Builtin::Exception);
    let pads = crate::OrderedSet::from_iter(readers.iter().map(|&reader| f.block_of(reader)));
    let lands =
        |catch: &Catch| f[catch.call].builtin().is_none() && pads.contains(&ways(&f, *catch).0);
    if !catches.iter().all(lands) || !readers.iter().all(|&reader| is_landing_pad(&f, reader)) {
        land_in_a_slot(&mut f, &catches, &readers);
    }
    for resume in all(&f, Builtin::Resume) {
        if let Some(next) = f.next(resume).filter(|&next| f[next] != Op::Unreachable) {
            f.split_block(next, "resumed");
            f.set_terminator(f.block_of(resume), Op::Unreachable);
        }
    }
    Cow::Owned(f)
}

fn ways(f: &Function, catch: Catch) -> (Block, Block) {
    f.ways_on(catch.threw).expect("the catch is tight")
}

/// The question that leads from `from` to `pad` when it holds.
pub(super) fn question(f: &Function, from: Block, pad: Block) -> Option<&Op> {
    let threw = f.previous(f.find_terminator(from)?)?;
    (f.catch_at(threw).is_some() && f.ways_on(threw)?.0 == pad).then(|| &f[threw])
}

/// Whether `reader` starts a block that only exceptions lead to, all by the same clauses.
fn is_landing_pad(f: &Function, reader: Inst) -> bool {
    let pad = f.block_of(reader);
    let mut questions = f.predecessors(pad).into_iter().map(|from| question(f, from, pad));
    let Some(first @ Some(_)) = questions.next() else { return false };
    questions.all(|other| other == first) && f.previous(reader).is_none_or(|it| f[it].is_phi())
}

/// Gives each catch a pad of its own, which stores the exception for the `readers` to load.
fn land_in_a_slot(f: &mut Function, catches: &[Catch], readers: &[Inst]) {
    let ty = Builtin::exception_type();
    let slot = f.at_start(f.entry()).alloca(ty);
    f.set_name(slot, "exception");
    for &reader in readers {
        f.set_op(reader, Op::Load { ty, address: slot.into(), access: crate::Access::aligned(8) });
    }
    for &catch in catches {
        let (head, (pad, _)) = (f.block_of(catch.call), ways(f, catch));
        if let (Some(Builtin::Resume), Some(exception)) =
            (f[catch.call].builtin(), f[catch.call].operand(2))
        {
            f.before(catch.call).store(exception, slot);
            f.set_terminator(head, Op::Jump(pad));
            f.erase(catch.threw);
            f.erase(catch.call);
        } else {
            let landing = f.split_edge(head, pad, "landing");
            let exception = f.at_end(landing).call(Builtin::Exception.call(Type::Void, &[]));
            f.at_end(landing).store(exception, slot);
        }
    }
}
