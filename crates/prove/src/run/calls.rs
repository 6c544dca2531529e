//! Calls. A function of the module is run in place. What an outside one does is up to the world.

use whittle_ir::{Call, Const, FnAttrs, FnFlags, Function, Symbol, Tail, Value};

use super::memory::{Reach, Write};
use super::{Run, Side};
use crate::bits::{Bit, Word, constant};
use crate::scalar::Scalar;
use crate::world::Unknown;
use crate::{Obstacle, Result};

/// The width of a call's number.
pub const COUNT_BITS: usize = 8;

/// How many calls may be in progress.
const DEPTH: usize = 8;

/// A call of a function that the module only declares.
pub struct OutsideCall {
    pub here: Bit,
    pub callee: Scalar,
    /// How many were made before it, or `None` if it only computes, and so has no place in time.
    pub number: Option<Word>,
    pub args: Vec<Scalar>,
    /// The instruction, with the attributes of the declaration added.
    pub call: Call,
    /// How many writes there have been, and whether each stack slot has escaped.
    pub time: usize,
    pub escaped: Word,
    pub result: Vec<Scalar>,
}

impl<'a> Run<'a> {
    pub(super) fn call(&mut self, call: &Call) -> Result<Vec<Scalar>> {
        let callee: Option<&'a Function> = self.module.callee(call);
        let attrs = self.module.call_attrs(call);
        if callee.is_some_and(|callee| !call.fits(self.frame().f, callee)) {
            return Err(Obstacle::Unencoded("a call that does not fit its callee"));
        } else if attrs.flags.contains(FnFlags::RETURNS_TWICE) {
            return Err(Obstacle::Unencoded("a call that returns twice"));
        } else if call.is_caught() || call.builtin().is_some() {
            return Err(Obstacle::Unencoded("handlers of exceptions, threads or the processor"));
        }
        let mut args = Vec::new();
        for arg in &call.args {
            let value = self.value(arg.value)?;
            args.push(self.hold_to(&arg.attrs, value)?);
        }
        let result = match callee.filter(|callee| !callee.is_declaration()) {
            Some(callee) if !callee.linking.linkage.is_exact() => {
                return Err(Obstacle::Unencoded(
                    "a call of a function that the linker may replace",
                ));
            }
            Some(callee) if self.frames.iter().any(|frame| frame.f.name() == callee.name()) => {
                self.lose_if(Bit::TRUE, Obstacle::Unencoded("recursion"));
                self.constant(Const::Poison(call.result.ty))?
            }
            Some(_) if self.frames.len() == DEPTH => return Err(Obstacle::TooLarge),
            Some(callee) => self.function(callee, Some(call), args)?,
            None => self.call_outside(call, callee, attrs, args)?,
        };
        self.forbid(attrs.flags.contains(FnFlags::NORETURN).into());
        self.hold_to(&call.result.attrs, result)
    }

    fn call_outside(
        &mut self,
        call: &Call,
        declared: Option<&Function>,
        attrs: FnAttrs,
        mut values: Vec<Vec<Scalar>>,
    ) -> Result<Vec<Scalar>> {
        let c = self.c;
        let mut call = Call { attrs, ..call.clone() };
        let params = declared.iter().flat_map(|f| &f.signature().params);
        for ((param, value), arg) in params.zip(&mut values).zip(&mut call.args) {
            *value = self.hold_to(&param.attrs, std::mem::take(value))?;
            arg.attrs.flags |= param.attrs.flags;
        }
        let mut args = Vec::new();
        for (arg, value) in call.args.iter().zip(values) {
            let settled = self.pass_on(arg.value, &value);
            settled.iter().for_each(|scalar| self.hand_over(scalar));
            args.extend(settled);
        }
        let callee = self.definite(call.callee)?;
        self.keep_promises_on_call(&call);

        let (time, escaped) = (self.time(), self.memory.escaped());
        let is_pure = attrs.is_pure() && !attrs.memory.any().reads();
        let pure = declared.filter(|_| is_pure).map(Function::name);
        let number = pure.is_none().then(|| self.call_count.clone());
        let result = self.outside_result(&call, pure, &args, &escaped);
        let (here, leaves) = (self.here, self.outside_effects(&call, number.as_deref(), &args)?);
        self.here = c.and(here, !leaves);
        result.iter().filter(|it| it.is_pointer()).for_each(|pointer| self.note_incoming(pointer));
        let outside =
            OutsideCall { here, callee, number, args, call, time, escaped, result: result.clone() };
        self.calls.push(outside);
        self.hold_to(&declared.map(|f| f.signature().result.attrs).unwrap_or_default(), result)
    }

    /// Settles an argument. The callee could look at an `undef` twice, so `after` may pass none.
    fn pass_on(&mut self, operand: Value, value: &[Scalar]) -> Vec<Scalar> {
        let settle = |scalar| match self.side {
            Side::Before => self.settle(scalar, &[]),
            Side::After => self.settle_strictly(scalar),
        };
        let settled: Vec<Scalar> = value.iter().map(settle).collect();
        if settled != value {
            // Poison is more than `after` does, so a difference that the solver finds may be none.
            self.is_exact &= self.side == Side::Before;
            self.pin(operand, settled.clone());
        }
        settled
    }

    fn outside_result(
        &self,
        call: &Call,
        pure: Option<Symbol>,
        args: &[Scalar],
        escaped: &[Bit],
    ) -> Vec<Scalar> {
        let wires: Word = args.iter().flat_map(Scalar::wires).collect();
        let scalar = |(position, ty)| {
            let (unknown, key) = match pure {
                Some(name) => (Unknown::Pure(name, wires.len(), position, ty), wires.clone()),
                None => (Unknown::Result(position, ty), self.call_count.clone()),
            };
            self.received(
                self.world.scalar(ty, |width| self.world.apply(unknown, key, width)),
                escaped,
            )
        };
        call.result.ty.scalar_types().enumerate().map(scalar).collect()
    }

    /// Lets the call with this number write memory, and says whether it fails to come back.
    fn outside_effects(
        &mut self,
        call: &Call,
        number: Option<&[Bit]>,
        args: &[Scalar],
    ) -> Result<Bit> {
        let (c, FnAttrs { flags, memory, .. }) = (self.c, call.attrs);
        let Some(number) = number else { return Ok(Bit::FALSE) };
        if self.calls.len() + 1 >= 1 << COUNT_BITS {
            return Err(Obstacle::TooLarge);
        }
        if memory.any().writes() {
            let pointers = args.iter().filter(|it| it.is_pointer() && memory.args.writes());
            let pointers = pointers.map(|it| it.object.clone());
            let only = (!memory.other.writes()).then(|| pointers.collect());
            let reach = Reach { only, escaped: self.memory.escaped() };
            let frees = !flags.contains(FnFlags::NOFREE);
            self.memory
                .writes
                .push((self.here, Write::Call { number: number.to_vec(), reach, frees }));
        }
        self.call_count = c.add_carrying(number, &constant(0, COUNT_BITS), self.here).0;

        let departure = self.world.apply(Unknown::Departure, number.to_vec(), 2);
        let unwinds = c.and(departure[0], (!flags.contains(FnFlags::NOUNWIND)).into());
        let stops =
            c.all([!departure[0], departure[1], (!flags.contains(FnFlags::WILLRETURN)).into()]);
        let promised = self.frames.iter().fold(FnFlags::empty(), |all, it| all | it.promises.flags);
        self.forbid(c.and(unwinds, promised.contains(FnFlags::NOUNWIND).into()));
        self.forbid(c.and(stops, promised.contains(FnFlags::WILLRETURN).into()));
        // The callee of a `tail` call may not touch the caller's stack, which is not checked here.
        if self.side == Side::After && call.tail.is_some_and(|tail| tail != Tail::Never) {
            self.lose_if(c.any(self.memory.escaped()), Obstacle::Attribute("tail"));
        }
        Ok(c.or(unwinds, stops))
    }
}
