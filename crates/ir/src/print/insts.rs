use std::fmt::{self, Display, Formatter};

use super::attrs::convention;
use super::{Printer, commas, show, spaced};
use crate::{Access, Block, Call, Const, Inst, Int, Intrinsic, Op, ParamAttrs, Phi, Type, Value};

impl Printer<'_> {
    /// An instruction: `%sum = add nsw i32 %a, %b`.
    pub fn inst(&self, inst: Inst) -> impl Display {
        show(move |out| {
            self.result(out, inst)?;
            let op = &self.f[inst];
            if let Op::Call(call) = op {
                if let Some(written) = self.builtin(out, inst, call) {
                    return written;
                }
                call.tail.iter().try_for_each(|tail| write!(out, "{tail} "))?;
            }
            write!(out, "{}{}", op.opcode(), self.f.flags(inst))?;
            self.after_opcode(out, inst)
        })
    }

    /// `%sum = `, if `inst` has a result.
    pub(super) fn result(&self, out: &mut Formatter, inst: Inst) -> fmt::Result {
        if self.f.type_of(inst) == Type::Void {
            Ok(())
        } else {
            write!(out, "{} = ", self.value(inst))
        }
    }

    fn after_opcode(&self, out: &mut Formatter, inst: Inst) -> fmt::Result {
        let op = &self.f[inst];
        let operands = show(|out| commas(out, op.operands().map(|operand| self.typed(operand))));
        match *op {
            Op::Binary(_, left, right) | Op::FBinary(_, left, right) => {
                write!(out, " {}", self.pair(left, right))
            }
            Op::ICmp(test, left, right) => write!(out, " {test} {}", self.pair(left, right)),
            Op::FCmp(test, left, right) => write!(out, " {test} {}", self.pair(left, right)),
            Op::FNeg(_)
            | Op::Freeze(_)
            | Op::Select { .. }
            | Op::ExtractElement { .. }
            | Op::InsertElement { .. }
            | Op::Return(Some(_)) => write!(out, " {operands}"),
            Op::Cast(_, _, to) => write!(out, " {operands} to {to}"),
            Op::Phi(ref phi) => self.phi(out, phi, self.f.block_of(inst)),
            Op::Alloca { ty, count, align } if count == Int::new(32, 1).into() => {
                write!(out, " {ty}, align {align}")
            }
            Op::Alloca { ty, align, .. } => write!(out, " {ty}, {operands}, align {align}"),
            Op::Load { ty, access, .. } => {
                access_with(out, access, format_args!("{ty}, {operands}"))
            }
            Op::Store { access, .. } => access_with(out, access, operands),
            Op::Fence(ordering) => write!(out, " {ordering}"),
            Op::Gep(ref gep) => write!(out, " {}, {operands}", gep.source),
            Op::ExtractValue { ref path, .. } | Op::InsertValue { ref path, .. } => {
                write!(out, " {operands}, ")?;
                commas(out, path)
            }
            Op::Shuffle { ref mask, .. } => {
                write!(out, " {operands}, {}", self.typed(mask_constant(mask)))
            }
            Op::Call(ref call) => self.call(out, call),
            Op::Intrinsic { which: Intrinsic::Barrier, ref args, .. } => {
                let in_register =
                    |&arg| matches!(self.f.type_of(arg), Type::Ptr | Type::Int(..=64));
                let places: String =
                    args.iter().map(|arg| if in_register(arg) { "r," } else { "X," }).collect();
                write!(out, " void asm sideeffect \"\", \"{places}~{{memory}}\"({operands})")
            }
            Op::Intrinsic { which, ty, ref args } => {
                let name = which.function_name(ty, &self.f.types_of(args));
                let claims = self.f.claims(inst).cloned().unwrap_or_default();
                write!(out, "{} {ty} @{name}(", claims.result)?;
                let attrs = claims.args.into_iter().chain(std::iter::repeat(Default::default()));
                commas(out, args.iter().zip(attrs).map(|(&arg, attrs)| self.arg(arg, attrs)))?;
                out.write_str(")")
            }
            Op::VaArg { ty, .. } => write!(out, " {operands}, {ty}"),
            Op::Return(None) => out.write_str(" void"),
            Op::Jump(target) => write!(out, " {}", self.label(target)),
            Op::Branch { if_true, if_false, .. } => {
                write!(out, " {operands}, {}, {}", self.label(if_true), self.label(if_false))
            }
            Op::Switch { default, ref cases, .. } => {
                writeln!(out, " {operands}, {} [", self.label(default))?;
                for &(case, target) in cases {
                    writeln!(out, "    {}, {}", self.typed(case), self.label(target))?;
                }
                out.write_str("  ]")
            }
            Op::Unreachable => Ok(()),
        }
    }

    /// `i32 %a, %b`
    fn pair(&self, left: Value, right: Value) -> impl Display {
        show(move |out| write!(out, "{}, {}", self.typed(left), self.value(right)))
    }

    /// `ptr noundef %p`
    fn arg(&self, value: Value, attrs: ParamAttrs) -> impl Display {
        show(move |out| write!(out, "{}{attrs} {}", self.f.type_of(value), self.value(value)))
    }

    pub(super) fn label(&self, block: Block) -> impl Display {
        show(move |out| write!(out, "label %{}", self.block_name(block)))
    }

    /// LLVM wants an entry for each edge, even where several come from one block.
    fn phi(&self, out: &mut Formatter, phi: &Phi, block: Block) -> fmt::Result {
        write!(out, " {}", phi.ty())?;
        let mut separator = "";
        for (from, value) in phi.incoming() {
            for _ in 0..self.f.edge_count(from, block).max(1) {
                write!(out, "{separator} [ {}, %{} ]", self.value(value), self.block_name(from))?;
                separator = ",";
            }
        }
        Ok(())
    }

    pub(super) fn call(&self, out: &mut Formatter, call: &Call) -> fmt::Result {
        write!(out, "{}{} {} ", convention(call.conv), call.result.attrs, call.result.ty)?;
        if let Some(fixed) = call.fixed_args {
            out.write_str("(")?;
            for arg in call.args.iter().take(fixed) {
                write!(out, "{}, ", self.f.type_of(arg.value))?;
            }
            out.write_str("...) ")?;
        }
        write!(out, "{}(", self.value(call.callee))?;
        commas(out, call.args.iter().map(|arg| self.arg(arg.value, arg.attrs)))?;
        write!(out, "){}", call.attrs)
    }
}

fn access_with(out: &mut Formatter, access: Access, operands: impl Display) -> fmt::Result {
    let atomic = spaced(access.atomic.map(|_| "atomic"));
    let volatile = spaced(access.volatile.then_some("volatile"));
    write!(out, "{atomic}{volatile} {operands}{}, align {}", spaced(access.atomic), access.align)
}

fn mask_constant(mask: &[Option<u32>]) -> Const {
    let lane = |lane: &Option<u32>| {
        lane.map_or(Const::Poison(Type::I32), |n| Const::int(Type::I32, n.into()))
    };
    Const::aggregate(Type::vector(mask.len() as u64, Type::I32), mask.iter().map(lane).collect())
}
