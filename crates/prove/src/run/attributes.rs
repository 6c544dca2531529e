//! What attributes promise.
//!
//! Those about one value are encoded. Those about what a function does to memory are not. `before`
//! loses nothing that a proof needs if they are ignored, but `after` might break one unseen, so it
//! is followed only as long as it does nothing that one speaks of.

use whittle_ir::{
    Call, Claims, Effect, FnFlags, Function, Int, Intern, MemoryEffects, Op, ParamAttrs,
    ParamFlags, Tail, TypeNode, Value,
};

use super::floats::is_in_classes;
use super::{Run, Side};
use crate::bits::{Bit, Word, constant};
use crate::scalar::{OBJECT_BITS, Scalar};
use crate::world::{FIRST_SLOT, Place};
use crate::{Obstacle, Result};

/// What one call in progress has promised.
pub struct Promises {
    pub flags: FnFlags,
    memory: MemoryEffects,
    /// The flags of all its parameters together.
    params: ParamFlags,
    /// Whether it may not touch the stack slots of its caller.
    is_tail: bool,
    /// The number of its first stack slot. No promise speaks of that or a later one.
    first_slot: u128,
}

/// An access with a `!tbaa` tag.
pub struct TypedAccess {
    here: Bit,
    tag: Intern<TypeNode>,
    writes: bool,
    place: Place,
    size: Word,
}

impl Promises {
    /// An attribute that may forbid an access to memory that the call did not make.
    fn against(&self, writes: bool) -> Option<&'static str> {
        let (effect, flag) = match writes {
            true => (Effect::Write, ParamFlags::READONLY | ParamFlags::NOALIAS),
            false => (Effect::Read, ParamFlags::WRITEONLY),
        };
        let is_forbidden = self.memory.args & self.memory.other & effect == Effect::None;
        let flag = (self.params & (flag | ParamFlags::READNONE)).keywords().next();
        flag.or(is_forbidden.then_some("memory(…)")).or(self.is_tail.then_some("tail"))
    }
}

impl Run<'_> {
    pub(super) fn promises(&self, f: &Function, call: Option<&Call>) -> Promises {
        let attrs = call.map_or(f.attrs, |call| call.attrs.and(f.attrs));
        let args = call.into_iter().flat_map(|call| call.args.iter().map(|arg| arg.attrs));
        let params = f.signature().params.iter().map(|param| param.attrs).chain(args);
        let is_tail = call.and_then(|call| call.tail).is_some_and(|tail| tail != Tail::Never);
        Promises {
            flags: attrs.flags,
            memory: attrs.memory,
            params: params.map(|attrs| attrs.flags).collect(),
            is_tail: is_tail && !self.memory.slots.is_empty(),
            first_slot: FIRST_SLOT + self.memory.slots.len() as u128,
        }
    }

    /// A parameter, argument or result, once its attributes have had their say.
    pub(super) fn hold_to(
        &mut self,
        attrs: &ParamAttrs,
        value: Vec<Scalar>,
    ) -> Result<Vec<Scalar>> {
        let ParamAttrs {
            flags,
            byval,
            sret: _,
            align,
            stack_align: _,
            dereferenceable,
            dereferenceable_or_null,
            range,
            no_float_classes,
        } = *attrs;
        if byval.is_some() {
            return Err(Obstacle::Attribute("byval"));
        }
        let c = self.c;
        let hold = |mut scalar: Scalar| {
            if scalar.is_pointer() {
                let is_null =
                    c.and(flags.contains(ParamFlags::NONNULL).into(), c.is_zero(&scalar.bits));
                let is_aligned = c.is_aligned(&scalar.bits, align.unwrap_or(1));
                scalar = c.spoil(scalar, c.or(is_null, !is_aligned));
            }
            if let Some(ranges) = range {
                let is_in = |(start, end): &(Int, Int)| {
                    let [start, end] =
                        [start, end].map(|it| constant(it.unsigned(), scalar.bits.len()));
                    c.below(&c.subtract(&scalar.bits, &start), &c.subtract(&end, &start))
                };
                let is_outside = !c.any(ranges.iter().map(is_in));
                scalar = c.spoil(scalar, is_outside);
            }
            if no_float_classes != 0 && [32, 64].contains(&scalar.bits.len()) {
                let is_ruled_out =
                    is_in_classes(c, &scalar.bits, &constant(no_float_classes.into(), 10));
                scalar = c.spoil(scalar, is_ruled_out);
            }
            if flags.contains(ParamFlags::NOUNDEF)
                || dereferenceable_or_null > 0
                || dereferenceable > 0
            {
                scalar = self.settle_strictly(&scalar);
                self.forbid(std::mem::replace(&mut scalar.poison, Bit::FALSE));
            }
            if dereferenceable > 0 {
                self.forbid(!self.has_room(&scalar, &constant(dereferenceable.into(), 64)));
            }
            if dereferenceable_or_null > 0 {
                let has_room =
                    self.has_room(&scalar, &constant(dereferenceable_or_null.into(), 64));
                self.forbid(!c.or(has_room, c.is_zero(&scalar.bits)));
            }
            scalar
        };
        Ok(value.into_iter().map(hold).collect())
    }

    /// The `result` of `op`, once the claims of its instruction have had their say.
    pub(super) fn hold_to_claims(
        &mut self,
        claims: &Claims,
        op: &Op,
        mut result: Vec<Scalar>,
    ) -> Result<Vec<Scalar>> {
        let (c, operands) = (self.c, Vec::from_iter(op.operands()));
        for (attrs, &operand) in claims.args.iter().zip(&operands) {
            let argument = self.value(operand)?;
            let argument = self.hold_to(attrs, argument)?;
            if result.is_empty() && argument[0].is_pointer() {
                let length = self.definite(operands[2])?;
                self.forbid(c.and(argument[0].poison, !c.is_zero(&length.bits)));
            }
            let is_reduced = result.len() < argument.len();
            for (lane, scalar) in result.iter_mut().enumerate() {
                let parts = argument
                    .iter()
                    .enumerate()
                    .filter(|it| is_reduced || it.0 == lane % argument.len());
                scalar.poison = c.or(scalar.poison, c.any(parts.map(|it| it.1.poison)));
            }
        }
        if let (Some(tag), &[.., address]) = (claims.tag, &operands[..]) {
            self.hold_to_type(tag, op, address)?;
        }
        self.hold_to(&claims.result, result)
    }

    /// Holds an access against each earlier one whose `!tbaa` tag says that it is of other memory.
    fn hold_to_type(&mut self, tag: Intern<TypeNode>, op: &Op, address: Value) -> Result<()> {
        let (c, pointer) = (self.c, self.definite(address)?);
        let (ty, writes) = match *op {
            Op::Store { value, .. } => (self.type_of(value), true),
            _ => (op.result_type(|value| self.type_of(value)), false),
        };
        let size = constant(ty.store_size().into(), 64);
        let new = TypedAccess { here: self.here, tag, writes, place: self.place(&pointer), size };
        let starts_in = |a: &TypedAccess, b: &TypedAccess| {
            c.below(&c.subtract(&a.place.offset, &b.place.offset), &b.size)
        };
        let rivals = self
            .typed_accesses
            .iter()
            .filter(|old| (old.writes || writes) && !old.tag.may_alias(&tag));
        let clashes = c.any(rivals.map(|old| {
            c.all([
                old.here,
                c.equal(&old.place.object, &new.place.object),
                c.or(starts_in(old, &new), starts_in(&new, old)),
            ])
        }));
        self.typed_accesses.push(new);
        self.forbid(clashes);
        Ok(())
    }

    /// What a `ret` of `f` gives its caller.
    pub(super) fn result_of(
        &mut self,
        f: &Function,
        operand: Option<Value>,
    ) -> Result<Vec<Scalar>> {
        self.forbid(f.attrs.flags.contains(FnFlags::NORETURN).into());
        let value = operand.map(|operand| self.value(operand)).transpose()?.unwrap_or_default();
        let attrs = f.signature().result.attrs;
        for pointer in value.iter().filter(|scalar| scalar.is_pointer()) {
            let has_object = !self.c.is_zero(&pointer.object);
            self.keep_promise_on_capture(has_object);
            if self.side == Side::After && attrs.flags.contains(ParamFlags::NOALIAS) {
                self.lose_if(has_object, Obstacle::Attribute("noalias"));
            }
        }
        self.hold_to(&attrs, value)
    }

    /// `scalar` is stored, or passed to outside code.
    pub(super) fn hand_over(&mut self, scalar: &Scalar) {
        self.let_escape(scalar);
        if scalar.is_pointer() {
            self.keep_promise_on_capture(!self.c.is_zero(&scalar.object));
        }
    }

    pub(super) fn keep_promise_on_capture(&mut self, may_capture: Bit) {
        let is_promised =
            self.frames.iter().any(|it| it.promises.params.contains(ParamFlags::NOCAPTURE));
        if self.side == Side::After && is_promised {
            self.lose_if(may_capture, Obstacle::Attribute("captures(none)"));
        }
    }

    pub(super) fn keep_promise_on_access(&mut self, object: &[Bit], writes: bool) {
        let promises = self.frames.iter().rev().map(|frame| &frame.promises);
        let mut obstacles = promises.filter_map(|it| Some((it.first_slot, it.against(writes)?)));
        let Some((first_slot, attribute)) = obstacles.next().filter(|_| self.side == Side::After)
        else {
            return;
        };
        let is_older = self.c.below(object, &constant(first_slot, OBJECT_BITS));
        self.lose_if(is_older, Obstacle::Attribute(attribute));
    }

    pub(super) fn keep_promises_on_call(&mut self, call: &Call) {
        let (flags, memory) = (call.attrs.flags, call.attrs.memory);
        let deeds = FnFlags::NOFREE | FnFlags::NOSYNC | FnFlags::NORECURSE;
        let against = |promises: &Promises| {
            let does_more = promises.memory.inaccessible & memory.any() != memory.any();
            let access = [(memory.any().reads(), false), (memory.any().writes(), true)];
            (access.into_iter().find_map(|(may, writes)| promises.against(writes).filter(|_| may)))
                .or(does_more.then_some("memory(…)"))
                .or(((promises.flags & deeds) - flags).keywords().next())
        };
        let attribute = self.frames.iter().find_map(|frame| against(&frame.promises));
        if let Some(attribute) = attribute.filter(|_| self.side == Side::After) {
            self.lose_if(Bit::TRUE, Obstacle::Attribute(attribute));
        }
    }
}
