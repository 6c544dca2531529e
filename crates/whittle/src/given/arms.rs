//! What both arms of an `if` do is done once, before or after it. Arms that are left with little
//! become a `select`, and a loop without branches can become vectors.

use whittle_pass::*;

/// How many instructions of an arm are looked at.
const REACH: usize = 12;

pub fn run(f: &mut Function, cx: &Context) {
    // Inner `if`s first.
    for block in f.reverse_postorder().into_iter().rev() {
        if let Op::Branch { if_true, if_false, .. } = f[f.terminator(block)]
            && if_true != if_false
        {
            hoist_twins(f, block, [if_true, if_false], cx);
            while sink_stores(f, block, [if_true, if_false], cx).is_some() {}
        }
    }
}

/// Moves to the end of `block` what both `arms` compute or load before they do anything else.
fn hoist_twins(f: &mut Function, block: Block, arms: [Block; 2], cx: &Context) {
    if arms.iter().any(|&arm| f.predecessor_count(arm) != 1 || f.has_phis(arm)) {
        return;
    }
    let [left, mut right] = arms.map(|arm| {
        let insts = std::iter::successors(f.first_in(arm), |&inst| f.next(inst)).take(REACH);
        let is_quiet = |&inst: &Inst| {
            let effects = Effects::of(&f[inst], cx.module());
            effects.can_delete() && !effects.varies
        };
        insts.take_while(is_quiet).collect::<Vec<Inst>>()
    });
    for inst in left {
        // A twin has the same operands, which must therefore be from above both.
        if let Some(place) = right.iter().position(|&twin| f[twin] == f[inst]) {
            let twin = right.remove(place);
            let tag = f.claims(inst).filter(|_| f.claims(inst) == f.claims(twin));
            f.move_to_end(inst, block);
            f.set_claims(inst, Default::default());
            f.inherit_tag(inst, tag);
            f.set_flags(inst, f.flags(inst) & f.flags(twin));
            f.replace(twin, inst);
        }
    }
}

/// Makes one store, where the two ways from `block` meet again, of the last store on each of them.
///
/// ```text
/// if c { *p = a } else { *p = b }     and     *p = b; if c { *p = a }     are     *p = phi(a, b)
/// ```
fn sink_stores(f: &mut Function, block: Block, targets: [Block; 2], cx: &Context) -> Option<()> {
    let way = |to: Block| match f[f.terminator(to)] {
        Op::Jump(join) if f.predecessor_count(to) == 1 => (to, join),
        _ => (block, to),
    };
    let [(left, join), (right, other_join)] = targets.map(way);
    let is_plain_join = join == other_join && f.predecessor_count(join) == 2 && join != block;
    let [one, other] =
        [left, right].map(|from| accesses_backward(f, from, cx).take(2).collect::<Vec<Inst>>());
    // Where one way has no arm, its store has run on the other way too, and must be of no use there.
    let is_alone = |from: Block, accesses: &[Inst]| {
        from == block || ![left, right].contains(&block) || accesses.len() == 1
    };
    (is_plain_join && is_alone(left, &one) && is_alone(right, &other)).then_some(())?;

    let stores = [*one.first()?, *other.first()?];
    let [
        Op::Store { value: a, address, access },
        Op::Store { value: b, address: again, access: alike },
    ] = stores.map(|store| f[store].clone())
    else {
        return None;
    };
    let ty = f.type_of(a);
    (access.is_plain() && (ty, address, access) == (f.type_of(b), again, alike) && ty.is_scalar())
        .then_some(())?;
    let tag = f.claims(stores[0]).filter(|_| f.claims(stores[0]) == f.claims(stores[1]));
    let value = f.at_start(join).insert(Op::Phi(Phi::new(ty, [(left, a), (right, b)])));
    let store = f.after(value).insert(Op::Store { value: value.into(), address, access });
    f.inherit_tag(store, tag);
    stores.into_iter().for_each(|store| f.erase(store));
    Some(())
}

/// The instructions of `block` that a store cannot move past, the last first. Beyond its reach, that
/// is any.
fn accesses_backward(f: &Function, block: Block, cx: &Context) -> impl Iterator<Item = Inst> {
    let insts = std::iter::successors(f.previous(f.terminator(block)), |&inst| f.previous(inst));
    let is_in_the_way = |&(distance, inst): &(usize, Inst)| {
        let effects = Effects::of(&f[inst], cx.module());
        distance >= REACH || effects.reads || !effects.can_delete()
    };
    insts.enumerate().filter(is_in_the_way).map(|(_, inst)| inst)
}
