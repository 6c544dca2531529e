//! Everything that a step of the back end works with. One starts with
//! `use whittle_pass::backend::*;`.
//!
//! Read [`MFunction`] first, then [`MInst`].

#[doc(inline)]
pub use whittle_codegen::mir::*;
#[doc(inline)]
pub use whittle_codegen::{
    Allocation, Interval, Liveness, Mention, Numbering, Piece, Position, Region, Segment, Snapshot,
    Splitter, Step, Steps, is_constant, mentions, x86_64,
};

pub use crate::{Frame, Id, Leaders, Name, OrderedMap, OrderedSet, Table, Worklist, watch};

/// The destination and the source of each copy of `f` that has two ends, the hottest first.
pub fn hottest_copies(f: &MFunction) -> Vec<(Reg, Reg)> {
    let mut blocks = f.order.clone();
    blocks.sort_by(|&a, &b| f[b].frequency.total_cmp(&f[a].frequency));
    let copies = blocks.into_iter().flat_map(|block| &f[block].insts).filter_map(MInst::as_copy);
    copies.filter(|(to, from)| to != from).collect()
}

/// For each value, the registers at the other ends of its `copies`, in their order.
pub fn partners_in(copies: impl IntoIterator<Item = (Reg, Reg)>) -> Lists<VReg, Reg> {
    let ends = copies.into_iter().flat_map(|(to, from)| [(to, from), (from, to)]);
    let of_values = ends.filter_map(|(one, other)| match one {
        Reg::Virtual(vreg) => Some((vreg, other)),
        Reg::Physical(_) => None,
    });
    of_values.collect::<Vec<_>>().into()
}
