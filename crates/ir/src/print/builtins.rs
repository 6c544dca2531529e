//! [`Builtin`]s and caught calls, as LLVM spells them.

use std::fmt::{self, Display, Formatter};

use super::catches::question;
use super::{Printer, commas, show, spaced};
use crate::{Builtin, Call, Catch, Const, FnFlags, Inst, Op, Type, Value};

impl Printer<'_> {
    /// The personality that the function's exceptions name.
    pub(super) fn personality(&self) -> Option<Value> {
        let mut ops = self.f.insts().into_iter().map(|inst| &self.f[inst]);
        ops.find(|op| matches!(op.builtin(), Some(Builtin::Caught | Builtin::Resume)))?.operand(1)
    }

    /// The instruction of LLVM that starts with `inst` and stands for all the rest of its block.
    pub(super) fn terminator_from(&self, inst: Inst) -> Option<String> {
        let Op::Call(call) = &self.f[inst] else { return None };
        if let (Some(Builtin::Resume), [_, exception], false) =
            (call.builtin(), &call.args[..], call.is_caught())
        {
            return Some(format!("resume {}", self.typed(exception.value)));
        }
        let catch = self.f.catch_at(inst).filter(|it| self.f.next(inst) == Some(it.threw))?;
        let (pad, usual) = self.f.ways_on(catch.threw)?;
        let mut call = Call::clone(call);
        call.attrs.flags -= FnFlags::CAUGHT;
        let result = show(|out| self.result(out, inst));
        let (call, usual, pad) =
            (show(|out| self.call(out, &call)), self.label(usual), self.label(pad));
        Some(format!("{result}invoke{call}\n          to {usual} unwind {pad}"))
    }

    /// The instruction of LLVM that `call`, which is `inst`, stands for.
    pub(super) fn builtin(
        &self,
        out: &mut Formatter,
        inst: Inst,
        call: &Call,
    ) -> Option<fmt::Result> {
        let args = show(|out| commas(out, call.args.iter().map(|arg| self.typed(arg.value))));
        let word = |volatile: bool| spaced(volatile.then_some("volatile"));
        let align = || Some(self.f.type_of(call.args.get(1)?.value).size());
        let ty = call.result.ty;
        Some(match call.builtin()? {
            Builtin::Update { op, ordering, volatile } => {
                let (volatile, align) = (word(volatile), align()?);
                write!(out, "atomicrmw{volatile} {op} {args} {ordering}, align {align}")
            }
            Builtin::CompareExchange { success, failure, volatile } => {
                let (volatile, align) = (word(volatile), align()?);
                write!(out, "cmpxchg{volatile} {args} {success} {failure}, align {align}")
            }
            Builtin::Cpuid => {
                let places = "={ax},={bx},={cx},={dx},{ax},{cx},~{memory}";
                write!(out, "call {ty} asm sideeffect \"cpuid\", \"{places}\"({args})")
            }
            Builtin::Syscall => {
                let places = "={ax},{di},{si},{dx},{r10},{r8},{r9},{ax},~{cx},~{r11},~{memory}";
                write!(out, "call i64 asm sideeffect \"syscall\", \"{places}\"({args})")
            }
            Builtin::Exception => {
                let pad = self.f.block_of(inst);
                let question = question(self.f, *self.f.predecessors(pad).first()?, pad)?;
                let clauses =
                    Vec::from_iter(question.operands().skip(2).filter_map(Value::as_const));
                write!(out, "landingpad {ty}{}", show_clauses(&clauses))
            }
            _ => return None,
        })
    }
}

fn show_clauses(clauses: &[Const]) -> impl Display {
    show(move |out| {
        if !clauses.iter().any(|clause| Catch::takes_all(*clause)) {
            out.write_str("\n          cleanup")?;
        }
        clauses.iter().try_for_each(|clause| {
            let kind = if clause.ty() == Type::Ptr { "catch" } else { "filter" };
            write!(out, "\n          {kind} {clause:?}")
        })
    })
}
