//! Which way a branch is expected to go.

use super::Function;
use crate::{Inst, Op};

/// # Hints about branches
///
/// They come from `!prof` and `llvm.expect`, and steer only the back end, so a wrong one is never a
/// miscompile. A hint stays when [`set_op`](Self::set_op) changes a part of its branch.
impl Function {
    /// What the condition of `branch` nearly always is, if the program has said.
    #[track_caller]
    pub fn expected(&self, branch: Inst) -> Option<bool> {
        self.inst(branch).expected
    }

    /// Says what the condition of `branch` nearly always is. Any other instruction takes no hint.
    #[track_caller]
    pub fn set_expected(&mut self, branch: Inst, expected: Option<bool>) {
        let data = self.inst_mut(branch);
        data.expected = expected.filter(|_| matches!(data.op, Op::Branch { .. }));
    }
}

/// The hint for `new`, which takes the place of `old` with its hint `expected`.
pub(super) fn carried_over(old: &Op, new: &Op, expected: bool) -> Option<bool> {
    let (&Op::Branch { condition, if_true, if_false }, &Op::Branch { condition: now, .. }) =
        (old, new)
    else {
        return None;
    };
    let rare = if expected { if_false } else { if_true };
    match new.targets().position(|target| target == rare) {
        _ if now == condition => Some(expected),
        position => Some(position? == 1),
    }
}
