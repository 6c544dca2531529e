//! Says where the machine is, and why it stopped.

use whittle_ir::{BinOp, CastOp, Flags, Intrinsic, Op};

use super::Machine;
use crate::stop::{Origin, Stop};
use crate::{End, Fault, Limits, Place, PoisonSource, Stats};

impl Machine<'_> {
    /// How the run ends, now that it has stopped.
    pub fn end(&self, stop: Stop) -> End {
        let callers =
            self.frames.iter().skip(1).rev().map(|frame| self.program.places[frame.call_pc]);
        let here = self.place().filter(|_| !self.frames.is_empty());
        let poison = if let Stop::Poison(_, origin) = stop {
            Some(self.poison_source(origin))
        } else {
            None
        };
        End::new(stop, self.limits, here.into_iter().chain(callers).collect(), poison)
    }

    /// The instruction that is running, or the last that ran.
    pub fn place(&self) -> Option<Place> {
        self.program.places.get(self.pc).copied().filter(|_| self.steps > 0)
    }

    pub fn poison_source(&self, origin: Origin) -> PoisonSource {
        let Some(place) = origin.step().and_then(|step| self.program.places.get(step).copied())
        else {
            return PoisonSource {
                message: "the poison is the constant `poison`".into(),
                place: None,
            };
        };
        let f = &self.program.module.functions[&place.function];
        let why = why_poison(&f[place.inst], f.flags(place.inst));
        PoisonSource { message: format!("the poison was made here: {why}"), place: Some(place) }
    }

    pub fn stats(&self) -> Stats {
        let counts = self.program.opcodes.iter().copied().zip(self.counts).skip(1);
        let mut by_opcode: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
        by_opcode.sort_unstable_by_key(|&(opcode, count)| (u64::MAX - count, opcode));
        Stats { by_opcode, work: self.work }
    }
}

impl End {
    pub(crate) fn new(
        stop: Stop,
        limits: Limits,
        stack: Vec<Place>,
        poison: Option<PoisonSource>,
    ) -> End {
        let is_undefined = matches!(stop, Stop::Undefined(_) | Stop::Poison(..));
        let kind = if is_undefined { "undefined behaviour: " } else { "" };
        let fault = |why| Fault { message: format!("{kind}{why}"), stack, poison };
        stop.end(|limit| limit.message(limits), fault)
    }
}

fn why_poison(op: &Op, flags: Flags) -> String {
    let promised = || flags.keywords().collect::<Vec<_>>().join(" ");
    match op {
        Op::Binary(op, ..) if op.is_shift() && flags.is_empty() => {
            "the shift is by the width of its type or more".into()
        }
        Op::Binary(op, ..) if op.is_shift() => {
            format!("the shift goes too far, or loses bits that `{}` promised to keep", promised())
        }
        Op::Binary(BinOp::Or, ..) => "the operands share a bit, which `disjoint` ruled out".into(),
        Op::Binary(op, ..) if op.is_division() => {
            "there is a remainder, which `exact` ruled out".into()
        }
        Op::Binary(..) => format!("the result overflows, which `{}` ruled out", promised()),
        Op::ICmp(..) => "the operands differ in sign, which `samesign` ruled out".into(),
        Op::Cast(CastOp::Trunc, ..) => {
            format!("the number does not fit, which `{}` ruled out", promised())
        }
        Op::Cast(CastOp::ZExt | CastOp::UiToFp, ..) => {
            "the number is negative, which `nneg` ruled out".into()
        }
        Op::Cast(CastOp::FpToSi | CastOp::FpToUi, ..) => {
            "the number does not fit in the integer type".into()
        }
        Op::Gep(_) if flags.contains(Flags::INBOUNDS) => {
            format!(
                "the address leaves its object or wraps around, which `{}` ruled out",
                promised()
            )
        }
        Op::Gep(_) => format!("the address wraps around, which `{}` ruled out", promised()),
        Op::Load { .. } => "this reads a stack slot outside its lifetime, or memory that \
            `memory(…)`, `readnone` or `noalias` rules out"
            .into(),
        Op::ExtractElement { .. } | Op::InsertElement { .. } => {
            "the vector has no such lane".into()
        }
        Op::Call(call) if call.is_caught() => {
            "the call threw an exception, or its result breaks an attribute".into()
        }
        Op::Shuffle { .. } => "the mask says `poison` for this lane".into(),
        Op::Intrinsic { which: Intrinsic::Abs, .. } => {
            "the most negative number has no absolute value".into()
        }
        Op::Intrinsic { which: Intrinsic::Ctlz | Intrinsic::Cttz, .. } => {
            "the operand is zero, which the flag ruled out".into()
        }
        _ if flags.intersects(Flags::FAST) => {
            "a number is a NaN or infinite, which `nnan` or `ninf` ruled out".into()
        }
        _ => "a pointer is null or misaligned, which `nonnull` or `align` ruled out".into(),
    }
}
