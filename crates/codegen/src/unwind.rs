//! Where control goes when an exception comes out of a [caught](whittle_ir::Catch) call.
//!
//! Up to here such a call is like any other, and its block ends with a branch that is no
//! instruction: [`UNWOUND`]. So no allocator knows of exceptions. It may have put copies and spills
//! between the call and the branch, though. Each call therefore gets a *landing pad* that notes the
//! exception in the frame, repeats those, and jumps where the branch leads.

use whittle_ir::{Name, OrderedMap};

use crate::mir::common::{COPY, UNWOUND};
use crate::mir::{Address, Kind, MBlock, MFunction, MInst, Operand, PReg};

/// With how many earlier pads a new one is compared.
const COMPARED: usize = 8;

/// A caught call, by its labels in the assembly.
#[derive(Clone, Debug)]
pub struct Site {
    /// Just before the call.
    pub start: String,
    /// Just after it.
    pub end: String,
    /// Its landing pad.
    pub pad: String,
    /// Which of the [`clauses`](crate::Handlers::clauses) it has.
    pub clauses: usize,
}

/// Makes the landing pads of `f`, whose registers are allocated. A caught call has the index of its
/// clauses as a second operand, and gets its pad as a third.
pub(crate) fn add_landing_pads(f: &mut MFunction, thrown: [PReg; 2]) {
    let Some(slot) = f.thrown else { return };
    // Most calls to one handler leave their values in the same places, and can share a pad.
    let mut pads: OrderedMap<Option<MBlock>, Vec<MBlock>> = OrderedMap::default();
    for block in f.order.clone() {
        let is_caught = |inst: &MInst| inst.kind == Kind::Call && inst.operands.len() == 2;
        let Some(call) = f[block].insts.iter().position(is_caught) else { continue };
        let mut insts = vec![store(slot, thrown[0]), store(slot.plus(8), thrown[1])];
        insts.extend_from_slice(&f[block].insts[call + 1..]);
        // The branch has gone if both its ways had come to be the same.
        let mut handler = None;
        if let Some(branch) = insts.iter().position(|inst| inst.opcode == UNWOUND) {
            handler = insts[branch].targets().next();
            insts.splice(branch.., handler.map(f.isa.jump));
            f[block].insts.retain(|inst| inst.opcode != UNWOUND);
        }
        let others = pads.entry(handler).or_default();
        let pad = others
            .iter()
            .rev()
            .take(COMPARED)
            .copied()
            .find(|&pad| f[pad].insts == insts)
            .unwrap_or_else(|| {
                let pad = f.new_block(Name::None);
                f[pad].insts = insts;
                f.order.push(pad);
                others.push(pad);
                pad
            });
        f[block].insts[call].operands.push(Operand::Block(pad));
    }
}

fn store(to: Address, from: PReg) -> MInst {
    MInst::of_kind(Kind::Copy, COPY, &[to.into(), Operand::read(from, 8)])
}
