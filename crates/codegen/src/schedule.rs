//! Around the slot `schedule`: what it is told, and the check of what it has done.

use whittle_ir::{OrderedMap, OrderedSet};

use crate::Liveness;
use crate::mir::{MBlock, MFunction, MInst, Opcode, Operand, VReg};

/// Fills in [`MFunction::live_out`].
pub fn note_liveness(f: &mut MFunction, liveness: &Liveness) {
    for block in f.order.clone() {
        for successor in f.successors(block) {
            f.live_out[block].insert_all(&liveness.live_in[successor]);
        }
    }
}

/// Says what is wrong unless `after` has the instructions of `before`, none past a pinned one, and
/// each finds in its registers and the flags what it did before. Memory is left to the tests.
pub fn check(before: &MFunction, after: &MFunction) -> Result<(), String> {
    if before.order != after.order {
        return Err("the blocks have changed".into());
    }
    for &block in &before.order {
        let (old, new) = (regions(before, block), regions(after, block));
        let lengths = |regions: &[&[MInst]]| regions.iter().map(|it| it.len()).sum::<usize>();
        if lengths(&old) != lengths(&new) {
            return Err(format!("`{}` has gained or lost instructions", before.show_label(block)));
        }
        old.iter().zip(new).try_for_each(|(old, new)| check_region(before, old, new))?;
    }
    Ok(())
}

/// The stretches of a block that end with a pinned instruction.
fn regions(f: &MFunction, block: MBlock) -> Vec<&[MInst]> {
    f[block].insts.split_inclusive(|inst| f.effects(inst).is_pinned).collect()
}

fn check_region(f: &MFunction, old: &[MInst], new: &[MInst]) -> Result<(), String> {
    if let Some(inst) = surplus(old, new).or(surplus(new, old)) {
        return Err(format!("`{}` has moved past a pinned instruction, or is new", f.show(inst)));
    }
    let show = |place: Place| match place {
        Some(vreg) => format!("`{}`", f.show_reg(vreg.into())),
        None => "the flags".into(),
    };
    let mut results = OrderedSet::default();
    let old_contents = trace(f, old, &mut results).1;
    let known = results.len();
    let (numbers, new_contents) = trace(f, new, &mut results);
    if let Some(index) = numbers.iter().position(|&number| number >= known) {
        let (text, inputs) = &results[numbers[index]];
        let twin = results.iter().find(|it| it.0 == *text).map_or(inputs, |it| &it.1);
        let wrong = inputs.iter().find(|it| !twin.contains(it)).and_then(|it| it.0);
        let (inst, place) = (f.show(&new[index]), show(wrong));
        let is_assumed = wrong.is_none() && !f.effects(&new[index]).reads_flags;
        let why = if is_assumed { ", which every pinned instruction is taken to read" } else { "" };
        return Err(format!("`{inst}` finds the wrong value in {place}{why}"));
    }
    match old_contents.iter().find(|&(place, number)| new_contents.get(place) != Some(number)) {
        Some((&place, _)) => Err(format!("the wrong instruction is last to write {}", show(place))),
        None => Ok(()),
    }
}

/// An instruction that `these` have more often than `those`.
fn surplus<'a>(these: &'a [MInst], those: &[MInst]) -> Option<&'a MInst> {
    let mut counts: OrderedMap<Text, isize> = OrderedMap::default();
    these.iter().for_each(|inst| *counts.entry(text(inst)).or_default() += 1);
    those.iter().for_each(|inst| *counts.entry(text(inst)).or_default() -= 1);
    these.iter().find(|inst| counts[&text(inst)] > 0)
}

/// A virtual register, or with `None` the flags.
type Place = Option<VReg>;
type Text = (Opcode, Vec<Operand>);
/// An instruction, and the number of the result that it finds in each place that it reads.
type Computation = (Text, Vec<(Place, Option<usize>)>);

fn text(inst: &MInst) -> Text {
    (inst.opcode, inst.operands.to_vec())
}

/// Numbers the results of `insts`, so that equal numbers mean equal values. Also gives the number
/// that is left in each place.
fn trace(
    f: &MFunction,
    insts: &[MInst],
    results: &mut OrderedSet<Computation>,
) -> (Vec<usize>, OrderedMap<Place, usize>) {
    let (mut numbers, mut contents) = (Vec::new(), OrderedMap::default());
    for inst in insts {
        let effects = f.effects(inst);
        let flags = (effects.reads_flags || effects.is_pinned).then_some(None);
        let reads = inst.reads().map(Some).chain(flags);
        let inputs = reads.map(|place| (place, contents.get(&place).copied())).collect();
        let number = results.insert_full((text(inst), inputs)).0;
        let writes = inst.writes().map(Some).chain(effects.writes_flags.then_some(None));
        contents.extend(writes.map(|place| (place, number)));
        numbers.push(number);
    }
    (numbers, contents)
}
