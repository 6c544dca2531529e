//! Keeps the [`Claims`] of instructions true while a function changes.

use super::Function;
use crate::{Claims, Inst, Intern, Op, ParamAttrs, ParamFlags, Value};

/// # Claims
///
/// An instruction loses its claims when it is moved, or is given another operation or operand, and a
/// copy has none. Those that only make poison also go when one load or call is merged with another.
impl Function {
    /// What the metadata of `inst` says, if anything.
    #[track_caller]
    pub fn claims(&self, inst: Inst) -> Option<&'static Claims> {
        self.inst(inst).claims.map(Intern::as_ref)
    }

    /// Gives `inst` these claims, in place of any that it had.
    #[track_caller]
    pub fn set_claims(&mut self, inst: Inst, claims: Claims) {
        self.has_poison_claims |= makes_poison(&claims);
        self.inst_mut(inst).claims = (claims != Claims::default()).then(|| Intern::new(claims));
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
    is_lenient(&claims.result) || claims.args.iter().any(is_lenient)
}
