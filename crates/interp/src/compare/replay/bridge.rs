//! Lets an [`Executor`] play `after`. It works in the memory of an interpreter that never runs, so
//! that what it leaves there is judged in the usual way.

use whittle_ir::{FnFlags, Signature, Type};

use super::Replay;
use crate::compare::outside::{Callee, OutsideCall};
use crate::foreign::{Executor, Memory, Outside, Task};
use crate::libc::Stream;
use crate::machine::{Answer, Machine, World};
use crate::memory::Kind;
use crate::scalar::Scalar;
use crate::stop::Result;

pub(super) fn perform(
    executor: &mut dyn Executor,
    after: &mut Machine,
    replay: &mut Replay,
    task: Task,
) -> Result<Vec<Scalar>> {
    let mut memory = Memory::new(0);
    std::mem::swap(&mut memory.0, &mut after.memory);
    let result = executor.perform(&mut memory, &mut Bridge { after, replay }, task);
    after.memory = memory.0;
    if !matches!(task, Task::Construct) {
        replay.skip_needless_calls(None);
    }
    (after.steps, after.work) = executor.cost();
    Ok(result?.into_iter().map(Scalar::new).collect())
}

struct Bridge<'a, 'p, 'r> {
    after: &'a mut Machine<'p>,
    replay: &'a mut Replay<'r>,
}

impl Outside for Bridge<'_, '_, '_> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        self.replay.skip_needless_calls(None);
        self.replay.write(stream, bytes)
    }

    fn read(&mut self) -> Result<Option<u8>> {
        self.replay.skip_needless_calls(None);
        self.replay.read()
    }

    /// Compiled code does not say what it passes, so it is taken to pass what `before` does.
    fn signature(&self, address: u64) -> Option<Signature> {
        let program = self.after.program;
        let object = program.image.object_at(address)?;
        let (callee, declared) = match object.kind {
            Kind::Function(name, routine) if object.base == address => {
                (Callee::Named(name), Some(program.routines[routine].function.signature()))
            }
            Kind::Buffer(_) => (Callee::Pointer(address), None),
            _ => return None,
        };
        let due = self.replay.due_call(callee).map(|due| &due.signature);
        let mut signature =
            due.or(declared).cloned().unwrap_or_else(|| Signature::new(Type::Void, &[]));
        if let Some(declared) = declared {
            signature.result.attrs.flags |= declared.result.attrs.flags;
        }
        Some(signature)
    }

    fn call(&mut self, memory: &mut Memory, address: u64, args: &[u128]) -> Result<Vec<u128>> {
        std::mem::swap(&mut memory.0, &mut self.after.memory);
        let result = self.answer(address, args);
        std::mem::swap(&mut memory.0, &mut self.after.memory);
        let Answer::Returns(result) = result? else {
            unreachable!("compiled code is spared twists")
        };
        Ok(result.iter().map(|scalar| scalar.bits).collect())
    }
}

impl Bridge<'_, '_, '_> {
    fn answer(&mut self, address: u64, args: &[u128]) -> Result<Answer> {
        let Some(signature) = self.signature(address) else {
            return self.after.not_a_function(address);
        };
        let args: Vec<Scalar> = args.iter().copied().map(Scalar::new).collect();
        let (after, contracts) = (&mut *self.after, self.replay.contracts);
        let flags = FnFlags::empty();
        let mut call =
            OutsideCall::at(after, self.replay, contracts, address, signature, flags, &args)?;
        let due = self.replay.due_call(call.callee);
        call.never_returns |= due.is_some_and(|due| due.never_returns);
        let is_due = call.is_unbounded(after) && (due.is_some() || !call.contract.is_needless());
        if !is_due && !call.is_event() {
            return self.replay.query(after, &call);
        }
        self.replay.skip_needless_calls(Some(call.callee));
        self.replay.exchange(after, &call)
    }
}
