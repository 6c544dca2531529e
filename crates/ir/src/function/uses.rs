use super::{Function, Uses};
use crate::{Block, Id, Inst, Op, Phi, Value};

/// One operand of one instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    /// The instruction that reads the value.
    pub user: Inst,
    index: u32,
}

impl Use {
    /// Which of the user's [`operands`](Op::operands) it is.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

/// # Uses
///
/// Uses are kept for instructions and parameters. A constant has none.
impl Function {
    /// The instructions that read `value`, each once.
    #[track_caller]
    pub fn users(&self, value: impl Into<Value>) -> Vec<Inst> {
        let mut users: Vec<Inst> = self.use_list(value.into()).iter().map(|u| u.user).collect();
        users.sort_unstable();
        users.dedup();
        users
    }

    /// Every operand that is `value`. `add %x, %x` is two uses of `%x` but one user.
    #[track_caller]
    pub fn uses(&self, value: impl Into<Value>) -> Vec<Use> {
        self.use_list(value.into()).to_vec()
    }

    /// As [`uses`](Self::uses), but not a copy, so the function cannot change while it is held.
    #[inline]
    #[track_caller]
    pub fn use_list(&self, value: Value) -> &[Use] {
        match value {
            Value::Inst(inst) => &self.inst(inst).uses,
            Value::Param(param) => &self.params[param.index()].uses,
            Value::Const(_) => &[],
        }
    }

    /// How many [`uses`](Self::uses) `value` has, without listing them.
    #[track_caller]
    pub fn use_count(&self, value: impl Into<Value>) -> usize {
        self.use_list(value.into()).len()
    }

    /// Whether any instruction reads `value`.
    #[track_caller]
    pub fn is_used(&self, value: impl Into<Value>) -> bool {
        self.use_count(value) > 0
    }

    /// Makes every instruction that reads `old` read `new` instead.
    ///
    /// # Panics
    /// If their types differ.
    #[track_caller]
    pub fn replace_all_uses(&mut self, old: impl Into<Value>, new: impl Into<Value>) {
        let (old, new) = (old.into(), new.into());
        assert!(old.as_const().is_none(), "the uses of a constant are not kept");
        let (old_type, new_type) = (self.type_of(old), self.type_of(new));
        if old_type != new_type {
            let printer = crate::Printer::new(self);
            panic!(
                "`{}` has type `{old_type}`, so it cannot be replaced by `{new_type} {}`",
                printer.value(old),
                printer.value(new)
            );
        }
        self.prepare_to_merge(old, new);
        for used in self.uses_of(old).map(std::mem::take).unwrap_or_default() {
            self.forget_claims_on_operands(used.user);
            self.overwrite_operand(used.user, used.index(), new);
        }
    }

    /// Changes one of the [`operands`](Op::operands) of `inst`. Its flags stay.
    #[track_caller]
    pub fn set_operand(&mut self, inst: Inst, index: usize, value: impl Into<Value>) {
        let value = value.into();
        self.type_of(value); // panics if it was erased
        assert!(
            self[inst].operand(index).is_some(),
            "`{}` has no operand {index}",
            self.show(inst)
        );
        self.swap_operand(inst, index, value);
        self.insts[inst.index()].ty = self.result_type_of(&self[inst]);
        self.insts[inst.index()].claims = None;
    }

    /// The value that `phi` takes when control comes from `from`.
    ///
    /// # Panics
    /// If it is no phi, or has no such entry.
    #[track_caller]
    pub fn incoming(&self, phi: Inst, from: Block) -> Value {
        let value = if let Op::Phi(phi) = &self[phi] { phi.value_from(from) } else { None };
        let Some(value) = value else {
            panic!("`{}` has no entry for `%{}`", self.show(phi), self.block_name(from))
        };
        value
    }

    /// Sets the value that `phi` takes when control comes from `from`, adding an entry if need be.
    #[track_caller]
    pub fn set_incoming(&mut self, phi: Inst, from: Block, value: impl Into<Value>) {
        let value = value.into();
        self.type_of(value); // panics if it was erased
        let incoming = &mut self.phi_mut(phi).incoming;
        if let Some(index) = incoming.position(from) {
            return self.swap_operand(phi, index, value);
        }
        let index = incoming.entries().len();
        incoming.insert(from, value);
        self.insts[phi.index()].use_positions.push(0);
        self.link(phi, index);
    }

    /// Takes the entry for `from` out of `phi`, and gives its value.
    #[track_caller]
    pub fn remove_incoming(&mut self, phi: Inst, from: Block) -> Option<Value> {
        let index = self.phi_mut(phi).incoming.position(from)?;
        // The last entry fills the hole, so its use gets a new index.
        let last = self.insts[phi.index()].use_positions.len() - 1;
        self.unlink(phi, index);
        if index != last {
            self.unlink(phi, last);
        }
        let value = self.phi_mut(phi).incoming.remove(from)?;
        self.insts[phi.index()].use_positions.pop();
        if index != last {
            self.link(phi, index);
        }
        Some(value)
    }

    #[track_caller]
    fn phi_mut(&mut self, inst: Inst) -> &mut Phi {
        assert!(self[inst].is_phi(), "`{}` is not a phi", self.show(inst));
        let Op::Phi(phi) = &mut self.inst_mut(inst).op else { unreachable!() };
        phi
    }

    fn swap_operand(&mut self, user: Inst, index: usize, value: Value) {
        self.unlink(user, index);
        self.overwrite_operand(user, index, value);
    }

    /// The old operand must no longer list this use.
    fn overwrite_operand(&mut self, user: Inst, index: usize, value: Value) {
        *self.inst_mut(user).op.operand_mut(index).expect("the operand exists") = value;
        self.link(user, index);
    }

    pub(super) fn link_operands(&mut self, user: Inst) {
        let data = &mut self.insts[user.index()];
        let count = data.op.operands().count();
        data.use_positions.resize(count, 0);
        (0..count).for_each(|index| self.link(user, index));
    }

    pub(super) fn unlink_operands(&mut self, user: Inst) {
        let count = self.insts[user.index()].use_positions.len();
        (0..count).for_each(|index| self.unlink(user, index));
    }

    fn link(&mut self, user: Inst, index: usize) {
        let Some(uses) = self.uses_of_operand(user, index) else { return };
        let position = uses.len() as u32;
        uses.push(Use { user, index: index as u32 });
        self.insts[user.index()].use_positions[index] = position;
    }

    fn unlink(&mut self, user: Inst, index: usize) {
        let position = self.insts[user.index()].use_positions[index];
        let Some(uses) = self.uses_of_operand(user, index) else { return };
        uses.swap_remove(position as usize);
        if let Some(&moved) = uses.get(position as usize) {
            self.insts[moved.user.index()].use_positions[moved.index()] = position;
        }
    }

    fn uses_of_operand(&mut self, user: Inst, index: usize) -> Option<&mut Uses> {
        self.uses_of(self.insts[user.index()].op.operand(index)?)
    }

    #[inline]
    fn uses_of(&mut self, value: Value) -> Option<&mut Uses> {
        match value {
            Value::Inst(inst) => Some(&mut self.insts[inst.index()].uses),
            Value::Param(param) => Some(&mut self.params[param.index()].uses),
            Value::Const(_) => None,
        }
    }
}
