//! A `switch` whose cases only choose constants needs no jump, and so none that can be mispredicted.

use whittle_pass::*;

use super::Tables;

/// The fewest cases that are worth a table.
const FEWEST_CASES: usize = 3;

/// The most entries that a table may have for each case.
const MOST_ENTRIES: i128 = 3;

/// Replaces the `switch` that ends `block`, if it is such a one.
pub fn replace(
    f: &mut Function,
    block: Block,
    tables: &mut Tables,
    cx: &ModuleContext,
) -> Option<()> {
    let switch = f.terminator(block);
    let Op::Switch { value, default, ref cases } = f[switch] else { return None };
    let numbers = || cases.iter().map(|(case, _)| case.signed());
    let (ty, low, high) = (f.type_of(value), numbers().min()?, numbers().max()?);
    let count = high.checked_sub(low)?.saturating_add(1);
    let is_dense = cases.len() >= FEWEST_CASES && count <= MOST_ENTRIES * cases.len() as i128;
    let (_, join) = arrival(f, block, cases[0].1);
    let phis = Some(f.phis(join)).filter(|phis| is_dense && ty.bits() <= 64 && !phis.is_empty())?;

    // A row has what each phi gets. Where nothing can arrive, any row will do.
    let row = |target| {
        let (from, _) = Some(arrival(f, block, target)).filter(|&(_, to)| to == join)?;
        let entry = |&phi| f.incoming(phi, from).as_const().filter(|&it| tables.can_hold(it));
        phis.iter().map(entry).collect::<Option<Vec<Const>>>()
    };
    let is_complete = f.first_in(default).is_some_and(|first| f[first] == Op::Unreachable);
    let is_full = is_complete || count == cases.len() as i128;
    let mut rows = vec![row(if is_full { cases[0].1 } else { default })?; count as usize];
    for &(case, target) in cases {
        rows[(case.signed() - low) as usize] = row(target)?;
    }

    cx.remark(f, switch, || "this `switch` now reads a table".into());
    let (lookup, targets) = (f.add_block("lookup"), f.successors(block));
    f.move_block_after(lookup, block);
    f.set_terminator(lookup, Op::Jump(join));
    let offset = f.at_end(block).binary(BinOp::Sub, value, Const::int(ty, low));
    let condition = f.at_end(block).icmp(IntPredicate::Ule, offset, Const::int(ty, count - 1));
    let index = f.at_end(lookup).resize(offset, Type::I64);
    for (column, phi) in phis.into_iter().enumerate() {
        let entries = rows.iter().map(|row| row[column]).collect();
        let chosen = choose(&mut f.at_end(lookup), entries, index, tables);
        f.set_incoming(phi, lookup, chosen);
    }
    let test = Op::Branch { condition: condition.into(), if_true: lookup, if_false: default };
    f.set_terminator(block, if is_complete { Op::Jump(lookup) } else { test });
    for target in targets {
        if f.predecessor_count(target) == 0 && f.first_in(target) == f.find_terminator(target) {
            f.erase_block(target);
        }
    }
    Some(())
}

/// The edge by which control that goes from `block` to `target` first gets to some work.
fn arrival(f: &Function, block: Block, target: Block) -> (Block, Block) {
    match f.first_in(target).map(|first| &f[first]) {
        Some(&Op::Jump(onward)) => (target, onward),
        _ => (block, target),
    }
}

/// The one of `entries` that `index` names: by a formula, by a shift of one word, or from memory.
fn choose(build: &mut Builder, entries: Vec<Const>, index: Value, tables: &mut Tables) -> Value {
    if entries.iter().all(|&entry| entry == entries[0]) {
        return entries[0].into();
    }
    let (ty, ints) = (entries[0].ty(), entries.iter().map(|entry| entry.as_int()));
    let Some(ints) = ints.collect::<Option<Vec<Int>>>().filter(|_| ty.bits() <= 64) else {
        return tables.look_up(build, entries, index);
    };
    let step = |pair: &[Int]| Const::int(ty, pair[1].signed() - pair[0].signed());
    if ints.windows(2).all(|pair| step(pair) == step(&ints)) {
        let index = build.resize(index, ty);
        let distance = build.binary(BinOp::Mul, index, step(&ints));
        build.binary(BinOp::Add, distance, ints[0]).into()
    } else if ty.bits() * ints.len() as u64 <= 64 {
        let word = ints.iter().rfold(0, |word, int| word << ty.bits() | int.unsigned());
        let distance = build.binary(BinOp::Mul, index, Int::new(64, ty.bits().into()));
        let shifted = build.binary(BinOp::LShr, Int::new(64, word), distance);
        build.resize(shifted, ty)
    } else {
        tables.look_up(build, entries, index)
    }
}
