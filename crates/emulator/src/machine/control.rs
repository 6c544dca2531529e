//! Calls and returns, and the promises that the calling convention makes about them.

use whittle_interp::foreign::Outside;
use whittle_interp::libc::{Job, Result};

use super::{Machine, RED_ZONE, exceeded, fault};
use crate::Limit;
use crate::isa::{Operand, REGISTERS, RSP, get, put};
use crate::routine::Routine;

/// `%rbx`, `%rbp` and `%r12` to `%r15`.
pub(super) const CALLEE_SAVED: [u8; 6] = [3, 5, 12, 13, 14, 15];

/// The return address of a call that comes from outside the program.
const OUTSIDE: u64 = 0x7FFF_FFFF_F000;

/// One call in progress.
pub(super) struct Frame {
    /// The instruction that made it, if one did.
    pub call: Option<usize>,
    /// Where its return address is.
    stack: u64,
    saved: [u64; 6],
    /// What the C library is doing, if that made the call.
    job: Option<Job>,
}

/// Where control goes.
pub(super) enum Next {
    Code(usize),
    /// To an address that is not in the program's code.
    Elsewhere(u64),
    /// Back to the C library.
    Resume(Job),
    /// Back to whoever started the machine.
    Done,
}

impl Machine<'_> {
    /// Calls `function`, whose arguments are in place, and runs until it returns.
    pub(super) fn run(&mut self, function: u64, outside: &mut dyn Outside) -> Result<()> {
        self.frames.clear();
        self.push_frame(None, None)?;
        let mut next = self.locate(function);
        loop {
            next = match next {
                Next::Code(pc) => self.execute(pc)?,
                Next::Elsewhere(address) => self.call_elsewhere(address, outside)?,
                Next::Resume(job) => self.resume_library(job, outside)?,
                Next::Done => return Ok(()),
            };
        }
    }

    #[inline]
    pub(super) fn target(&mut self, operand: &Operand) -> Result<Next> {
        match *operand {
            Operand::Label(index) => Ok(Next::Code(index)),
            _ => self.read(operand, 8).map(|address| self.locate(address)),
        }
    }

    pub(super) fn locate(&self, address: u64) -> Next {
        if let Some(index) = self.image.instruction_at(address) {
            return Next::Code(index);
        }
        match self.image.routines.get(&address) {
            Some(&Routine::Code(index)) => Next::Code(index),
            _ => Next::Elsewhere(address),
        }
    }

    pub(super) fn call(&mut self, callee: &Operand, pc: usize) -> Result<Next> {
        self.stats.calls += 1;
        // The convention does not bind a direct call of a function that no other file sees.
        if !matches!(callee, Operand::Label(_)) {
            check_alignment(self.reg(RSP))?;
        }
        let next = self.target(callee)?;
        self.push_frame(Some(pc), None)?;
        Ok(next)
    }

    /// Pushes a return address, and notes what must be the same at the return.
    pub(super) fn push_frame(&mut self, call: Option<usize>, job: Option<Job>) -> Result<()> {
        let stack = self.reg(RSP).wrapping_sub(8);
        if self.frames.len() as u64 > self.stack_size / 8 {
            return exceeded(Limit::Depth);
        }
        self.reach_stack(stack)?;
        let address = self.return_address(call);
        put(self.writable(stack, 8)?, address);
        self.set_reg(RSP, 8, stack);
        let saved = CALLEE_SAVED.map(|number| self.reg(number));
        self.frames.push(Frame { call, stack, saved, job });
        Ok(())
    }

    fn return_address(&self, call: Option<usize>) -> u64 {
        call.map_or(OUTSIDE, |call| self.image.address_of(call + 1))
    }

    pub(super) fn leave(&mut self) -> Result<Next> {
        let (frame, stack) = (self.frames.last().expect("a call is running"), self.reg(RSP));
        let function = || self.place().and_then(|place| place.function).unwrap_or_default();
        if stack != frame.stack {
            let side = if stack < frame.stack { "below" } else { "above" };
            return fault(format!(
                "`{}` does not restore %rsp: it is {} bytes {side} the return address",
                function(),
                stack.abs_diff(frame.stack)
            ));
        }
        let address = get(self.memory.bytes(stack, 8)?);
        if address != self.return_address(frame.call) {
            let name = function();
            return fault(format!(
                "the return address of `{name}` is overwritten, with {address:#x}"
            ));
        }
        for (number, saved) in CALLEE_SAVED.into_iter().zip(frame.saved) {
            if self.reg(number) != saved {
                let (name, register) = (function(), REGISTERS[number as usize][3]);
                return fault(format!(
                    "`{name}` does not restore %{register}, which is callee-saved"
                ));
            }
        }
        self.set_reg(RSP, 8, stack + 8);
        Ok(match self.frames.pop() {
            Some(Frame { call: Some(call), .. }) => Next::Code(call + 1),
            Some(Frame { job: Some(job), .. }) => {
                self.set_reg(RSP, 8, stack + 16);
                Next::Resume(job)
            }
            _ => Next::Done,
        })
    }

    /// Calls back into the program for the C library, which was entered with the stack 8 off.
    pub(super) fn call_back(&mut self, function: u64, job: Job) -> Result<Next> {
        self.set_reg(RSP, 8, self.reg(RSP).wrapping_sub(8));
        self.push_frame(None, Some(job))?;
        Ok(self.locate(function))
    }

    /// Does the worst that a function may: fills the caller-saved registers, the flags and the
    /// stack just below `%rsp` with rubbish.
    pub(super) fn clobber(&mut self) -> Result<()> {
        for number in (0..16).filter(|number| *number != RSP && !CALLEE_SAVED.contains(number)) {
            self.registers[number as usize] = self.rubbish.u64(..);
        }
        self.rubbish.fill(self.vectors.as_flattened_mut());
        self.flags = self.rubbish_flags();
        let (below, byte) = (self.reg(RSP).wrapping_sub(RED_ZONE), self.rubbish.u8(1..));
        self.reach_stack(below)?;
        self.writable(below, RED_ZONE).map(|bytes| bytes.fill(byte))
    }

    /// What `setjmp` keeps: the callee-saved registers, then the call that is to return again.
    pub(super) fn set_jump(&mut self, buffer: u64) -> Result<()> {
        let call = self.frames.last().and_then(|frame| frame.call).map_or(OUTSIDE, |pc| pc as u64);
        let saved = CALLEE_SAVED.map(|number| self.reg(number));
        let words = saved.into_iter().chain([self.reg(RSP), call]);
        self.writable(buffer, 64)?.chunks_mut(8).zip(words).for_each(|(to, word)| put(to, word));
        Ok(())
    }

    /// Makes it as if that call of `setjmp` were running.
    pub(super) fn long_jump(&mut self, buffer: u64) -> Result<()> {
        let words: Vec<u64> = self.memory.bytes(buffer, 64)?.chunks(8).map(get).collect();
        let (stack, call) = (words[6], words[7]);
        let depth = self.frames.partition_point(|frame| frame.stack > stack);
        if depth == 0
            || stack < self.reg(RSP).min(self.stack_bottom)
            || call >= self.image.code.len() as u64 - 1
        {
            return fault("this `longjmp` has no `setjmp` to go back to");
        }
        CALLEE_SAVED.into_iter().zip(&words).for_each(|(to, &word)| self.set_reg(to, 8, word));
        self.frames.truncate(depth);
        self.set_reg(RSP, 8, stack + 8);
        self.push_frame(Some(call as usize), None)
    }
}

/// Checks `%rsp` as it is just before a call.
pub(super) fn check_alignment(stack: u64) -> Result<()> {
    match stack % 16 {
        0 => Ok(()),
        excess => fault(format!(
            "the stack is misaligned at this call: %rsp must be a multiple of 16, and is {excess} more"
        )),
    }
}
