//! Shrink-wrapping: a function that tests its arguments and returns at once builds no frame first.
//!
//! The allocator has by now moved arguments to callee-saved registers and slots, right at the
//! entry. Those copies are put off until after the tests, along with the prologue.

use whittle_ir::OrderedSet;

use crate::frame::changed_by;
use crate::mir::{Base, Kind, MBlock, MFunction, MInst, Operand, PReg, Reg, RegSet, Role};

/// How many tests can come before the prologue.
const MOST_TESTS: usize = 4;

/// The most instructions on the way out, which may have to be copied.
const MOST_EXIT_INSTS: usize = 12;

/// Marks the blocks that can run [without a frame](crate::mir::BlockData::is_frameless). Exactly
/// one edge leads from them to the rest. Says whether there are any.
pub fn shrink_wrap(f: &mut MFunction, zero: Option<PReg>) -> bool {
    let all: RegSet = f.isa.value_registers().chain(zero).collect();
    let mut path = Path { free: all - f.callee_saved, delayed: Vec::new() };
    let predecessors = f.predecessors();
    let mut body = f.order[0];
    for _ in 0..MOST_TESTS {
        let Some(Guard { test, exit, exit_code, rest, after }) = find_guard(f, body, &path) else {
            break;
        };
        (f[body].insts, f[body].is_frameless) = (test, true);
        let [exit, rest] = [exit, rest]
            .map(|to| if predecessors[to].len() == 1 { to } else { split_edge(f, body, to) });
        (f[exit].insts, f[exit].is_frameless) = (exit_code, true);
        (body, path) = (rest, after);
    }
    if body == f.order[0] {
        return false;
    }
    f[body].insts.splice(..0, path.delayed);
    remove_unreachable(f);
    true
}

/// For a function without an epilogue: a jump to a return and little else becomes a copy of that.
pub fn copy_exits(f: &mut MFunction) {
    let mut has_changed = false;
    for index in 0..f.order.len() {
        let block = f.order[index];
        let target = f[block].only_jump().filter(|to| f.order.get(index + 1) != Some(to));
        if let Some(code) = target.and_then(|to| way_out(f, to)).filter(|code| code.len() <= 3) {
            f[block].insts.pop();
            f[block].insts.extend(code);
            has_changed = true;
        }
    }
    if has_changed {
        remove_unreachable(f);
    }
}

/// A block that either leaves at once or goes on to the `rest`.
struct Guard {
    test: Vec<MInst>,
    exit: MBlock,
    exit_code: Vec<MInst>,
    rest: MBlock,
    after: Path,
}

fn find_guard(f: &MFunction, block: MBlock, before: &Path) -> Option<Guard> {
    let [first, second] = f[block].branches() else { return None };
    let (one, other) = (first.targets().next()?, second.targets().next()?);
    let mut after = before.clone();
    let test = after.follow(&f[block].insts, false)?;
    [(one, other), (other, one)].into_iter().find_map(|(exit, rest)| {
        let exit_code = after.clone().follow(&way_out(f, exit)?, true)?;
        (exit != rest).then(|| Guard {
            test: test.clone(),
            exit,
            exit_code,
            rest,
            after: after.clone(),
        })
    })
}

/// The instructions from `block` on, if they are few and leave the function without a choice.
fn way_out(f: &MFunction, mut block: MBlock) -> Option<Vec<MInst>> {
    let (mut code, mut room) = (Vec::new(), MOST_EXIT_INSTS);
    loop {
        room = room.checked_sub(f[block].insts.len().max(1))?;
        code.extend_from_slice(&f[block].insts[..f[block].first_branch()]);
        if f[block].branches().is_empty() {
            return (code.last()?.kind == Kind::Leave).then_some(code);
        }
        block = f[block].only_jump()?;
    }
}

/// The state on a path from the entry that has needed no frame so far.
#[derive(Clone)]
struct Path {
    /// The registers that can be used without being saved.
    free: RegSet,
    /// Copies and constants that would have gone to a saved register or a slot.
    delayed: Vec<MInst>,
}

impl Path {
    /// `code` as it must be to run without a frame, if it can. Only on the way out can it lose
    /// the source of a delayed copy.
    fn follow(&mut self, code: &[MInst], is_exit: bool) -> Option<Vec<MInst>> {
        let mut kept = Vec::new();
        for mut inst in code.iter().cloned() {
            inst.for_each_reg_mut(|reg, role| {
                let mut copies = self.delayed.iter().filter_map(MInst::as_copy);
                if let Some((_, from)) = copies.find(|&(to, _)| to == *reg && role == Role::Use) {
                    *reg = from;
                }
            });
            if self.can_delay(&inst) {
                let written = changed_by(&inst);
                self.delayed.retain(|old| written - changed_by(old) == written);
                self.delayed.push(inst);
                continue;
            }
            let changed = changed_by(&inst);
            let is_lost = |copy: &MInst| match copy.operands[..] {
                [_, Operand::Reg { reg: Reg::Physical(from), .. }] => changed.contains(from),
                _ => false,
            };
            if !self.is_frameless(&inst) || (!is_exit && self.delayed.iter().any(is_lost)) {
                return None;
            }
            self.delayed.retain(|copy| !is_lost(copy));
            if !inst.is_idle() {
                kept.push(inst);
            }
        }
        Some(kept)
    }

    fn can_delay(&self, inst: &MInst) -> bool {
        let has_free_source = match (inst.kind, &inst.operands[..]) {
            (Kind::Copy, &[_, from @ Operand::Reg { .. }]) => self.is_free(from),
            (kind, _) => kind == Kind::Constant,
        };
        // More than this cannot all be arguments.
        has_free_source && !self.is_free(inst.operands[0]) && self.delayed.len() < 16
    }

    fn is_frameless(&self, inst: &MInst) -> bool {
        inst.kind != Kind::Call
            && (inst.clobbers | inst.implicit_uses) - self.free == RegSet::default()
            && inst.operands.iter().all(|&operand| self.is_free(operand))
    }

    fn is_free(&self, operand: Operand) -> bool {
        let is_free = |reg| matches!(reg, Reg::Physical(preg) if self.free.contains(preg));
        match operand {
            Operand::Reg { reg, .. } => is_free(reg),
            Operand::Memory(address) => {
                address.index.is_none_or(|(reg, _)| is_free(reg))
                    && match address.base {
                        Base::Reg(reg) => is_free(reg),
                        base => !matches!(base, Base::Slot(_) | Base::Arguments),
                    }
            }
            _ => true,
        }
    }
}

/// A new block on the edge, placed so that whatever fell through still does.
fn split_edge(f: &mut MFunction, from: MBlock, to: MBlock) -> MBlock {
    let between = f.split_edge(from, to);
    if let Some(index) = f.order.windows(2).position(|pair| pair == [from, to]) {
        f.order[index + 1..].rotate_right(1);
    }
    between
}

fn remove_unreachable(f: &mut MFunction) {
    let mut reached = OrderedSet::from_iter([f.order[0]]);
    let mut next = 0;
    while let Some(&block) = reached.get_index(next) {
        reached.extend(f[block].branches().iter().flat_map(MInst::targets));
        next += 1;
    }
    f.order.retain(|block| reached.contains(block));
}
