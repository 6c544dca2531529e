//! What is worked out about a function before any of it is selected.

use whittle_ir::{Block, FnFlags, Function, Inst, Intrinsic, Op, Table, Value};

use super::values::is_address_arithmetic;
use crate::legalize::{has_effects, walk};

#[derive(Default)]
pub(super) struct Survey {
    /// The header of the innermost loop around each block.
    pub loop_of: Table<Block, Option<Block>>,
    /// How many instructions with effects come before each one in its block.
    pub effects_before: Table<Inst, u32>,
    /// Whether every way on from a block is one that programs seldom take.
    pub is_cold: Table<Block, bool>,
    /// Whether even the loads must keep their order. Machine instructions do not tell: on x86-64 an
    /// acquiring load is a plain `mov`, and most fences are no instruction at all.
    pub orders_memory: bool,
    position: Table<Block, usize>,
    /// Whether a value is needed for anything but the address of a load or a store.
    is_needed_whole: Table<Inst, bool>,
}

impl Survey {
    /// `order` is a reverse postorder of the blocks.
    pub fn new(f: &Function, order: &[Block]) -> Survey {
        let mut survey = Survey::default();
        for (position, &block) in order.iter().enumerate() {
            survey.position[block] = position;
            let mut effects = 0;
            for inst in walk(f, block) {
                survey.effects_before[inst] = effects;
                effects += u32::from(has_effects(&f[inst]));
                survey.orders_memory |= match f[inst] {
                    Op::Load { access, .. } | Op::Store { access, .. } => !access.is_plain(),
                    ref op => {
                        matches!(op, Op::Fence(_) | Op::Intrinsic { which: Intrinsic::Barrier, .. })
                    }
                };
                if f[inst].is_phi() {
                    f[inst].operands().for_each(|operand| survey.need_whole(operand));
                }
            }
        }
        let mut outer = Table::new();
        for &block in order.iter().rev() {
            survey.look_back_through(f, block);
            survey.find_loop(f, block, &mut outer);
        }
        survey
    }

    /// Whether `to` is in a loop that `from`, which dominates it, is outside of.
    pub fn enters_loop(&self, from: Block, to: Block) -> bool {
        self.loop_of[to].is_some_and(|header| self.position[from] < self.position[header])
    }

    pub fn is_only_in_addresses(&self, inst: Inst) -> bool {
        !self.is_needed_whole[inst]
    }

    fn look_back_through(&mut self, f: &Function, block: Block) {
        let last = f.terminator(block);
        let mut is_cold =
            !matches!(f[last], Op::Return(_)) && f[last].targets().all(|to| self.is_cold[to]);
        for inst in std::iter::successors(Some(last), |&inst| f.previous(inst)) {
            let op = &f[inst];
            self.is_needed_whole[inst] |= !is_address_arithmetic(op);
            match *op {
                Op::Load { .. } => {}
                Op::Store { value, .. } => self.need_whole(value),
                _ if self.is_only_in_addresses(inst) => {}
                _ => op.operands().for_each(|operand| self.need_whole(operand)),
            }
            is_cold |= matches!(op, Op::Call(call) if call.attrs.flags.contains(FnFlags::COLD));
        }
        self.is_cold[block] = is_cold;
    }

    fn need_whole(&mut self, value: Value) {
        if let Value::Inst(inst) = value {
            self.is_needed_whole[inst] = true;
        }
    }

    /// Walks back from the edges that close a loop at `header`. Inner loops have been found
    /// already, and `outer` leads from a block toward the header of the outermost one so far.
    fn find_loop(&mut self, f: &Function, header: Block, outer: &mut Table<Block, Option<Block>>) {
        let mut stack = f.predecessors(header);
        while let Some(mut block) = stack.pop() {
            if self.position[block] < self.position[header] {
                continue;
            }
            self.loop_of[header] = Some(header);
            while block != header {
                self.loop_of[block].get_or_insert(header);
                match outer[block].replace(header) {
                    Some(next) => block = next,
                    None => {
                        stack.extend(f.predecessors(block));
                        break;
                    }
                }
            }
        }
    }
}
