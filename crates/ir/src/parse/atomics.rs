//! `atomicrmw` and `cmpxchg`, which become builtins.

use super::refused::refuse;
use super::{Parser, Result, error};
use crate::{AtomicOrdering, Builtin, Op, Span, Type, UpdateOp, Value};

impl Parser<'_> {
    /// What follows `atomicrmw`.
    pub(super) fn update(&mut self) -> Result<Op> {
        use UpdateOp::*;
        let (start, volatile) = (self.previous, self.eat("volatile"));
        let op = self.eat_keyword(UpdateOp::from_keyword).ok_or_else(|| {
            let what = format!("`atomicrmw {}`", self.token.text);
            refuse(self.token.span, &what, "use a loop around a `cmpxchg`")
        })?;
        let (address, ty, value) = self.address_and_value()?;
        let ordering = self.ordering()?;
        let fits = match op {
            Exchange => true,
            FAdd | FSub | FMax | FMin => ty.is_float(),
            _ => ty.is_int(),
        };
        self.end_atomic(start, ty, fits && ordering != AtomicOrdering::Unordered)?;
        Ok(self.builtin(Builtin::Update { op, ordering, volatile }, ty, &[address, value]))
    }

    /// What follows `cmpxchg`. A `weak` one may fail for no reason, but need not.
    pub(super) fn compare_exchange(&mut self) -> Result<Op> {
        use AtomicOrdering::*;
        let (start, _, volatile) = (self.previous, self.eat("weak"), self.eat("volatile"));
        let (address, ty, expected) = self.address_and_value()?;
        let new = self.next_operand()?;
        let (success, failure) = (self.ordering()?, self.ordering()?);
        let is_ordered = success != Unordered && matches!(failure, Monotonic | Acquire | SeqCst);
        let fits = !ty.is_float() && self.body().f.type_of(new) == ty;
        self.end_atomic(start, ty, fits && is_ordered)?;
        let builtin = Builtin::CompareExchange { success, failure, volatile };
        Ok(self.builtin(builtin, ty, &[address, expected, new]))
    }

    fn address_and_value(&mut self) -> Result<(Value, Type, Value)> {
        let (start, pointer) = (self.token.span, self.ty()?);
        if pointer != Type::Ptr {
            return Err(error(self.since(start), "the address must be `ptr`"));
        }
        let address = self.value(pointer)?;
        let ty = self.after_comma(Self::ty)?;
        Ok((address, ty, self.value(ty)?))
    }

    fn end_atomic(&mut self, start: Span, ty: Type, fits: bool) -> Result<()> {
        if !fits || !ty.can_be_atomic() {
            let message = format!("there is no such atomic operation on `{ty}`, in this ordering");
            return Err(error(self.since(start), message));
        }
        if self.written_align()?.is_some_and(|align| align < ty.size()) {
            let what = "an atomic operation that is not aligned to its size";
            return Err(refuse(self.since(start), what, "align it"));
        }
        Ok(())
    }
}
