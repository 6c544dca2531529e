//! The builtins of exceptions. The one that was caught last is in a slot of the frame, where the
//! [landing pads](crate::unwind) put it.

use std::borrow::Cow;

use smallvec::smallvec;
use whittle_ir::{Access, Builtin, Call, Const, Diagnostic, Function, Inst, Int, Op, Type, Value};

use super::{Legalizer, Scalar, Scalars, memory};

/// `f`, with a branch right after each caught call, which is expected not to be taken.
pub(super) fn tightened(f: &Function) -> Cow<'_, Function> {
    if f.catches().is_empty() {
        return Cow::Borrowed(f);
    }
    let mut f = f.clone();
    for catch in f.tighten_catches() {
        f.set_expected(f.terminator(f.block_of(catch.call)), Some(false));
    }
    Cow::Owned(f)
}

impl<'c> Legalizer<'c> {
    /// The result of `call`, which is `inst` and stands for `which`.
    pub fn exception(
        &mut self,
        which: Builtin,
        inst: Inst,
        call: &Call,
    ) -> Result<Scalars<'c>, Diagnostic> {
        let (code, ty, access) = (self.code, Builtin::exception_type(), Access::aligned(8));
        let args = Vec::from_iter(call.args.iter().map(|arg| arg.value));
        let is_resumed = |call: Inst| self.f[call].builtin() == Some(Builtin::Resume);
        Ok(match which {
            Builtin::Exception => memory::load(ty, self.thrown(), access),
            Builtin::TypeId => {
                let Value::Const(name @ (Const::Null | Const::Address(_, 0))) = args[0] else {
                    return Err(Diagnostic::new(
                        None,
                        "`llvm.eh.typeid.for` takes a global or `null`",
                    ));
                };
                smallvec![Scalar::int(
                    code,
                    Int::new(32, self.handlers.types.insert_full(name).0 as u128 + 1)
                )]
            }
            // The handler is in this very frame, so the unwinder has no part to play.
            Builtin::Resume if call.is_caught() => {
                memory::store(ty, &self.scalars(args[1]), self.thrown(), access);
                Scalars::new()
            }
            Builtin::Resume => {
                code.call_library("_Unwind_Resume", Type::Void, &self.scalars(args[1])[..1])
            }
            _ if self.f.catch_at(inst).is_some_and(|catch| is_resumed(catch.call)) => {
                self.scalars(true.into())
            }
            _ => smallvec![self.question(&args)?],
        })
    }

    /// The legal form of `llvm.caught`, which takes the slot and the index of its clauses.
    fn question(&mut self, args: &[Value]) -> Result<Scalar<'c>, Diagnostic> {
        let personality = args[0].as_symbol();
        if self.handlers.personality.is_some_and(|other| Some(other) != personality)
            || personality.is_none()
        {
            let message = format!("{} must have exactly one `personality`", self.f.name());
            return Err(Diagnostic::new(None, message));
        }
        self.handlers.personality = personality;
        let clauses = Vec::from_iter(args[1..].iter().filter_map(|clause| clause.as_const()));
        for &clause in &clauses {
            self.handlers.types.extend((clause.ty() == Type::Ptr).then_some(clause));
            self.handlers.types.extend((0..).map_while(|index| clause.element(index)));
        }
        let index = Int::new(32, self.handlers.clauses.insert_full(clauses).0 as u128);
        let call = Builtin::Caught.call(Type::Void, &[self.thrown().value(), index.into()]);
        Ok(self.code.compute(Type::I1, Op::Call(Box::new(call))))
    }

    fn thrown(&mut self) -> Scalar<'c> {
        *self.thrown.get_or_insert_with(|| self.code.temporary(Builtin::exception_type()))
    }
}
