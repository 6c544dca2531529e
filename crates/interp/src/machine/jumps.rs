//! Leaving calls without a return: by `longjmp`, or as an outside call does not come back.

use std::fmt;

use whittle_ir::{FnFlags, Type};

use super::Machine;
use crate::program::{Action, Body};
use crate::scalar::Scalar;
use crate::stop::{Result, interrupt, undefined};

/// Where a `longjmp` comes down: the frame's number, the step, and the height of the stack.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    ticket: u64,
    number: u64,
    pc: usize,
    stack_len: usize,
}

/// How an outside call can fail to come back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    /// It throws an exception.
    Unwind,
    /// It goes by `longjmp` to a `setjmp` outside the module.
    Jump,
    /// It runs for ever.
    Hang,
}

impl fmt::Display for Departure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Departure::Unwind => "throws an exception",
            Departure::Jump => "leaves by `longjmp`",
            Departure::Hang => "never returns",
        })
    }
}

impl Machine<'_> {
    /// The current step, an outside call, does not come back. Unless something catches what it
    /// throws, the run stops with its [`departure`](Machine::departure) set.
    pub(super) fn leave_by(&mut self, how: Departure, seed: u64) -> Result<()> {
        if how == Departure::Unwind {
            return self.throw_from_outside(seed);
        }
        self.departure = Some(how);
        interrupt()
    }

    /// Ends all calls in progress, as the current step, an outside call, does not come back.
    pub fn depart(&mut self, how: Departure) -> Result<()> {
        self.check_departure(how, 0)?;
        let pc = self.pc;
        while !self.frames.is_empty() {
            self.pop_frame();
        }
        self.pc = pc;
        Ok(())
    }

    /// Holds the current step, and the calls in progress but the first `kept`, to their attributes.
    pub(super) fn check_departure(&self, how: Departure, kept: usize) -> Result<()> {
        let ruled_out_by = match how {
            Departure::Unwind => FnFlags::NOUNWIND,
            Departure::Jump => FnFlags::WILLRETURN,
            Departure::Hang => FnFlags::WILLRETURN | FnFlags::MUSTPROGRESS,
        };
        let callee = self.callee(self.current_call());
        let check = |what: &dyn fmt::Display, flags: FnFlags| {
            let Some(word) = (flags & ruled_out_by).keywords().next() else { return Ok(()) };
            let culprit = match callee.map(|callee| callee.body) {
                Some(Body::Builtin(_)) => "this",
                _ => "the outside call",
            };
            undefined(format!("{what} is marked `{word}`, but {culprit} {how}"))
        };
        let ended = self.frames[kept..].iter().map(|frame| &self.program.routines[frame.routine]);
        for routine in ended.chain(callee) {
            check(&routine.function.name(), routine.function.attrs.flags)?;
        }
        for pc in self.frames.iter().skip(kept.max(1)).map(|frame| frame.call_pc).chain([self.pc]) {
            if let Action::Call(site) = &self.program.steps[pc].action {
                check(&"a call in progress", site.attrs.flags)?;
            }
        }
        Ok(())
    }

    /// The `jmp_buf` gets only a ticket, which counts the calls of `setjmp`. The program can see the
    /// buffer, and all else that a jump needs would differ between two versions of it.
    pub(super) fn set_jump(&mut self, args: &[Scalar]) -> Result<Vec<Scalar>> {
        let ticket = self.landings.last().map_or(1, |last| last.ticket + 1);
        while let Some(last) = self.landings.last()
            && self.frames.binary_search_by_key(&last.number, |frame| frame.number).is_err()
        {
            self.landings.pop();
        }
        let (number, pc, stack_len) = (self.frame().number, self.pc, self.stack.len());
        self.landings.push(Landing { ticket, number, pc, stack_len });
        self.write_integer(args.first().copied().unwrap_or_default(), 8, ticket)?;
        Ok(vec![Scalar::new(0)])
    }

    pub(super) fn long_jump(&mut self, args: &[Scalar]) -> Result<()> {
        let [buffer, value] = *args else { return undefined("`longjmp` takes two arguments") };
        self.promises.lose_track(buffer.lease);
        let buffer = self.context().definite(&buffer, "the `jmp_buf`")? as u64;
        let value = self.context().definite(&value, "the value for `longjmp`")? as u32;
        let ticket = self.read_integer(buffer, 8)?;
        let place = self.landings.binary_search_by_key(&ticket, |landing| landing.ticket).ok();
        let found = place.map(|place| self.landings[place]).and_then(|landing| {
            let index = self.frames.binary_search_by_key(&landing.number, |frame| frame.number);
            Some((index.ok()?, landing))
        });
        let can_land = |(index, landing): &(usize, Landing)| {
            let function = self.program.routines[self.frames[*index].routine].function;
            let pc = landing.pc;
            self.program.places.get(pc).is_some_and(|place| place.function == function.name())
                && matches!(&self.program.steps[pc].action, Action::Call(site) if site.result.ty == Type::I32)
        };
        let Some((index, Landing { pc, stack_len, .. })) = found.filter(can_land) else {
            return undefined("this jumps to a `setjmp` whose function is no longer running");
        };
        while self.frames.len() > index + 1 {
            self.pop_frame();
        }
        self.pop_objects(stack_len.max(self.frame().stack_len));
        self.pc = pc;
        self.in_transit = vec![Scalar::new(value.max(1).into())];
        self.finish_call()
    }
}
