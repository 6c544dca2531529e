//! Selection makes a constant wherever one is needed. This makes it once, outside the loops.
//!
//! That is never much of a loss, since an allocator that is short of registers makes it again.

use std::mem::take;

use whittle_ir::{OrderedMap, Table};

use super::estimate;
use super::nest::Nest;
use crate::mir::traits::EXTENDS;
use crate::mir::{Kind, MBlock, MFunction, MInst, VReg};

/// Hoists and merges the constants of `f`, which is still in SSA form.
pub(crate) fn share_constants(f: &mut MFunction) {
    let nest = estimate(f);
    hoist_extensions(f, &nest);
    let ways_in = ways_in(f, &nest);
    let is_worth_it = used_in_place(f);
    let mut made: OrderedMap<_, VReg> = OrderedMap::default();
    let mut hoisted: Table<MBlock, Vec<MInst>> = Table::new();
    let mut replacement: Table<VReg, Option<VReg>> = Table::new();

    for &block in &nest.order {
        let way_in = nest.loop_of(block).and_then(|header| ways_in[header]);
        let colder = way_in.filter(|&way_in| 2.0 * f[way_in].frequency < f[block].frequency);
        // Within a block, a constant is not kept across a call.
        let mut calls = 0;
        let mut insts = take(&mut f[block].insts);
        insts.retain(|inst| {
            calls += usize::from(inst.kind == Kind::Call);
            let Some(value) = inst.constant() else { return true };
            let Some(vreg) = inst.writes().find(|&vreg| is_worth_it[vreg]) else { return true };
            let place = colder.map_or((block, calls), |colder| (colder, usize::MAX));
            let first = *made.entry((place, f.class(vreg), value)).or_insert(vreg);
            if first != vreg {
                replacement[vreg] = Some(first);
            } else if let Some(colder) = colder {
                hoisted[colder].push(inst.clone());
            }
            first == vreg && colder.is_none()
        });
        f[block].insts = insts;
    }

    for &block in &nest.order {
        if !hoisted[block].is_empty() {
            f[block].insert_before_branches(take(&mut hoisted[block]));
        }
    }
    f.rename(|vreg| replacement[vreg].unwrap_or(vreg));
}

/// Selection also extends a narrow integer wherever it must, even if a loop never changes that.
fn hoist_extensions(f: &mut MFunction, nest: &Nest) {
    if !f.insts().any(|inst| inst.opcode.has(EXTENDS)) {
        return;
    }
    let mut home: Table<VReg, Option<MBlock>> = Table::new();
    for &block in &nest.order {
        f[block].phis.iter().for_each(|phi| home[phi.result] = Some(block));
        f[block].insts.iter().flat_map(MInst::writes).for_each(|vreg| home[vreg] = Some(block));
        let Some(header) = nest.loop_of(block) else { continue };
        let is_colder = |&way_in: &MBlock| 2.0 * f[way_in].frequency < f[block].frequency;
        let Some(way_in) = nest.way_in(header).filter(is_colder) else { continue };
        let is_outside = |vreg| home[vreg].is_some_and(|it| !nest.contains(header, it));
        let is_fixed = |inst: &mut MInst| inst.opcode.has(EXTENDS) && inst.reads().all(is_outside);
        let hoisted: Vec<MInst> = f[block].insts.extract_if(.., is_fixed).collect();
        f[way_in].insert_before_branches(hoisted);
    }
}

/// For each loop, the coldest block that leads into it or into one around it.
fn ways_in(f: &MFunction, nest: &Nest) -> Table<MBlock, Option<MBlock>> {
    let mut ways_in: Table<MBlock, Option<MBlock>> = Table::new();
    for &header in nest.order.iter().filter(|&&block| !nest.body(block).is_empty()) {
        let outer = nest.outer[header].and_then(|outer| ways_in[outer]);
        let ways = nest.way_in(header).into_iter().chain(outer);
        ways_in[header] = ways.min_by(|&a, &b| f[a].frequency.total_cmp(&f[b].frequency));
    }
    ways_in
}

/// The registers that something reads other than to copy them. A copy of a constant costs as much
/// as making it.
fn used_in_place(f: &MFunction) -> Table<VReg, bool> {
    let users = f.insts().filter(|inst| inst.kind != Kind::Copy);
    users.flat_map(MInst::reads).map(|vreg| (vreg, true)).collect()
}
