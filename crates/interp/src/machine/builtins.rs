//! The operations that only look like calls. There is one thread.

use whittle_ir::{
    Access, AtomicOrdering, BinOp, Builtin, FBinOp, Flags, IntPredicate, Intrinsic, Type, UpdateOp,
};

use super::{Machine, Noticed, World};
use crate::ops::intrinsic::Lanewise;
use crate::ops::{Context, float, int};
use crate::program::CallSite;
use crate::scalar::{Scalar, lane_width, mask};
use crate::stop::{Result, unsupported};

impl Machine<'_> {
    pub(super) fn call_builtin(
        &mut self,
        world: &mut dyn World,
        builtin: Builtin,
        site: &CallSite,
        args: &[Scalar],
    ) -> Result<()> {
        let cx = self.context();
        self.in_transit = match (builtin, args) {
            (Builtin::Caught, _) => vec![Scalar::new(self.has_caught(site)?.into())],
            (Builtin::Exception, _) => self.frame().caught.into(),
            (Builtin::Resume, &[_, pointer, selector]) => {
                return self.resume(site, [pointer, selector]);
            }
            (Builtin::TypeId, [ty]) => vec![self.selector_of(ty)],
            (Builtin::ThreadLocal, &[address]) => vec![address],
            (Builtin::Pause, _) => Vec::new(),
            (Builtin::Update { op, ordering, volatile }, &[address, operand]) => {
                let ty = site.args[1].value.ty;
                let old = self.start_update(world, ty, address)?;
                let new = updated(op, ty, old, operand, cx);
                self.finish_update(world, ty, address, Some(new), ordering, volatile)?;
                vec![old]
            }
            (
                Builtin::CompareExchange { success, failure, volatile },
                &[address, expected, new],
            ) => {
                let (ty, none) = (site.args[1].value.ty, Flags::empty());
                let old = self.start_update(world, ty, address)?;
                let equal = match ty {
                    Type::Ptr => self.compare_pointers(IntPredicate::Eq, none, &old, &expected),
                    _ => int::compare(IntPredicate::Eq, none, lane_width(ty), &old, &expected, cx),
                };
                let (new, ordering) = match cx.definite(&equal, "what `cmpxchg` compares")? {
                    0 => (None, failure),
                    _ => (Some(new), success),
                };
                self.finish_update(world, ty, address, new, ordering, volatile)?;
                vec![old, equal]
            }
            _ => {
                let name = format!("{builtin:?}").to_lowercase();
                return unsupported(format!("the interpreter cannot run `{name}`"));
            }
        };
        self.finish_call()
    }

    fn start_update(&mut self, world: &mut dyn World, ty: Type, address: Scalar) -> Result<Scalar> {
        let align = ty.store_size().next_power_of_two();
        let access = Access { atomic: Some(AtomicOrdering::Unordered), ..Access::aligned(align) };
        Ok(self.load_value(world, ty, address, access)?[0])
    }

    fn finish_update(
        &mut self,
        world: &mut dyn World,
        ty: Type,
        pointer: Scalar,
        new: Option<Scalar>,
        ordering: AtomicOrdering,
        volatile: bool,
    ) -> Result<()> {
        let (address, size) = (pointer.bits as u64, ty.store_size());
        if let Some(new) = new {
            self.write_scalar(&pointer, size as usize, 1, &new)?;
        }
        let (writes, atomic, value) = (new.is_some(), Some(ordering), new.map(|it| (ty, vec![it])));
        world
            .notice(self, Noticed { writes, updates: true, volatile, atomic, address, size, value })
    }
}

fn updated(op: UpdateOp, ty: Type, old: Scalar, operand: Scalar, cx: Context) -> Scalar {
    let (flags, width) = (Flags::empty(), lane_width(ty));
    let binary = |op, a, b| int::binary(op, flags, width, &a, &b, cx);
    let pick = |which| Lanewise::binary(which, flags, ty).apply(&[old, operand], cx);
    match op {
        UpdateOp::Exchange => operand,
        UpdateOp::Add => binary(BinOp::Add, old, operand),
        UpdateOp::Sub => binary(BinOp::Sub, old, operand),
        UpdateOp::And => binary(BinOp::And, old, operand),
        UpdateOp::Nand => {
            binary(BinOp::Xor, binary(BinOp::And, old, operand), Scalar::new(mask(width)))
        }
        UpdateOp::Or => binary(BinOp::Or, old, operand),
        UpdateOp::Xor => binary(BinOp::Xor, old, operand),
        UpdateOp::SMax => pick(Intrinsic::SMax),
        UpdateOp::SMin => pick(Intrinsic::SMin),
        UpdateOp::UMax => pick(Intrinsic::UMax),
        UpdateOp::UMin => pick(Intrinsic::UMin),
        UpdateOp::FAdd => float::binary(FBinOp::Add, flags, width, old, operand, cx),
        UpdateOp::FSub => float::binary(FBinOp::Sub, flags, width, old, operand, cx),
        UpdateOp::FMax => pick(Intrinsic::MaxNum),
        UpdateOp::FMin => pick(Intrinsic::MinNum),
    }
}
