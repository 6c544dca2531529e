//! Branches that may not reach their targets.

use whittle_ir::{Name, Table};

use crate::mir::{MBlock, MFunction, MInst, Opcode, Operand};

/// How long a machine's instructions are, and how far its branches go.
pub struct Ranges {
    /// The most bytes that an instruction can take.
    pub bytes: fn(&MInst) -> u64,
    /// How far a branch is sure to reach.
    pub range: fn(&MInst) -> u64,
    /// The jump that goes anywhere.
    pub far_jump: Opcode,
}

/// The most bytes of alignment and of new jumps that go with a block.
const SLACK: u64 = 48;

/// Sends each conditional branch that might fall short by way of a jump, just after its block. The
/// sizes allow for those jumps, so one round is enough.
pub fn extend_branches(f: &mut MFunction, ranges: &Ranges) {
    let (mut extents, mut start) = (Table::<MBlock, (u64, u64)>::new(), 0);
    for &block in &f.order {
        extents[block] =
            (start, start + SLACK + f[block].insts.iter().map(ranges.bytes).sum::<u64>());
        start = extents[block].1;
    }
    let near_jump = (f.isa.jump)(f.order[0]).opcode;
    for block in std::mem::take(&mut f.order) {
        f.order.push(block);
        for index in f[block].first_branch()..f[block].insts.len() {
            let branch = &f[block].insts[index];
            let Some(target) = branch.targets().next() else { continue };
            if extents[target].0.abs_diff(extents[block].1) + SLACK < (ranges.range)(branch) {
                continue;
            }
            if branch.opcode == near_jump {
                f[block].insts[index].opcode = ranges.far_jump;
                continue;
            }
            let stone = f.new_block(Name::None);
            f[stone].insts = vec![MInst { opcode: ranges.far_jump, ..(f.isa.jump)(target) }];
            f.order.push(stone);
            let last = f[block].insts[index].operands.last_mut();
            *last.expect("a branch names its target last") = Operand::Block(stone);
        }
    }
}
