//! Keeps the [`Claims`] of instructions true while a function changes.

use super::Function;
use crate::{Block, Claims, Inst, Intern, Op, ParamAttrs, ParamFlags, TypeNode, Value};

/// # Claims
///
/// An instruction loses its claims when it is given another operation or operand. One that is moved
/// or copied keeps only its `!tbaa`. Those that only make poison also go when one load or call is
/// merged with another.
impl Function {
    /// What the metadata of `inst` says, if anything.
    #[track_caller]
    pub fn claims(&self, inst: Inst) -> Option<&'static Claims> {
        self.inst(inst).claims.map(Intern::as_ref)
    }

    /// Gives `inst` these claims, in place of any that it had.
    #[track_caller]
    pub fn set_claims(&mut self, inst: Inst, claims: Claims) {
        if self.claims(inst) == Some(&claims) {
            return;
        }
        self.has_poison_claims |= makes_poison(&claims);
        self.inst_mut(inst).claims = (claims != Claims::default()).then(|| Intern::new(claims));
    }

    /// The `!tbaa` of `inst`, if it has one.
    #[track_caller]
    pub fn tag(&self, inst: Inst) -> Option<Intern<TypeNode>> {
        self.claims(inst)?.tag
    }

    /// Gives `copy`, which runs in the place of its original, the `!tbaa` among the `claims` of that.
    #[track_caller]
    pub fn inherit_tag(&mut self, copy: Inst, claims: Option<&Claims>) {
        if let Some(&Claims { tag, is_hoisted, .. }) = claims {
            self.set_claims(copy, Claims { tag, is_hoisted, ..Claims::default() });
        }
    }

    /// `inst` is about to move to `block`. Where one block is split in two, or two are made one, the
    /// second has no way in for the while, and nothing comes to run more often.
    pub(super) fn prepare_to_move(&mut self, inst: Inst, block: Block) {
        let Some(&Claims { tag, is_hoisted, .. }) = self.claims(inst) else { return };
        let is_cut_off = |block| self.predecessor_count(block) == 0 && block != self.entry();
        let stays = [block, self.block_of(inst)].into_iter().any(is_cut_off);
        let is_hoisted = tag.is_some() && (is_hoisted || !stays);
        self.set_claims(inst, Claims { tag, is_hoisted, ..Claims::default() });
    }

    /// An operand of `user` becomes another that is equal to it, but may be aligned differently.
    pub(super) fn forget_claims_on_operands(&mut self, user: Inst) {
        if let Some(claims) = self.claims(user).filter(|claims| !claims.args.is_empty()) {
            self.set_claims(user, Claims { args: Vec::new(), ..claims.clone() });
        }
    }

    /// The users of `old` get `new`, which may be made of any earlier loads or calls. What those
    /// claim must not reach these users as poison. With `noundef`, it was undefined behaviour before.
    pub(super) fn prepare_to_merge(&mut self, old: Value, new: Value) {
        let is_merged = || {
            matches!(self.op_of(old), Some(Op::Load { .. } | Op::Call(_) | Op::Intrinsic { .. }))
        };
        if !self.has_poison_claims || new.as_inst().is_none() || !is_merged() {
            return;
        }
        self.has_poison_claims = false;
        for data in self.insts.iter_mut().filter(|data| data.ty != crate::Type::Void) {
            data.claims.take_if(|claims| makes_poison(claims));
        }
    }
}

fn makes_poison(claims: &Claims) -> bool {
    let is_lenient = |attrs: &ParamAttrs| {
        *attrs != ParamAttrs::default() && !attrs.flags.contains(ParamFlags::NOUNDEF)
    };
    claims.is_hoisted || is_lenient(&claims.result) || claims.args.iter().any(is_lenient)
}
