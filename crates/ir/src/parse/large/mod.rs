//! Numbers for which there is no [`Type`]: integers of over 128 bits, and `long double`.
//!
//! Each is held as a struct, which a `phi`, a `select` or a call takes as it is. What computes with
//! one is spelled out here, as soon as it has been read.

mod floats;
mod integers;

use super::refused::refuse;
use super::{Parser, Result};
use crate::verify::check_cast;
use crate::{
    Access, Builder, CastOp, Const, Flags, Function, Int, LongDouble, Module, Op, Signature, Span,
    Type, Value,
};

impl Parser<'_> {
    /// What stands for `op`, an instruction at `span`: itself, unless it computes with such a number.
    pub(super) fn without_large(
        &mut self,
        op: Op,
        mut flags: Flags,
        span: Span,
    ) -> Result<Option<(Op, Flags)>> {
        let (block, f) = (self.body().block(), &mut self.body().f);
        let ty = f.result_type_of(&op);
        let types = Vec::from_iter(op.operands().map(|operand| f.type_of(operand)).chain([ty]));
        let is_float = types.iter().any(|&ty| LongDouble::of(ty).is_some());
        let is_wide = types.iter().any(|&ty| integers::width(ty).is_some());
        if ty.is_aggregate() {
            flags -= Flags::FAST;
        }
        // Such an instruction is left as it is, for the verifier to report.
        let is_ill_typed = match op {
            Op::Load { address, .. } | Op::Store { address, .. } => f.type_of(address) != Type::Ptr,
            Op::Cast(cast, ..) => !can_cast(cast, types[0], ty),
            _ => false,
        };
        let build = &mut f.at_end(block);
        let result = match op {
            _ if !is_float && !is_wide || is_ill_typed => return Ok(Some((op, flags))),
            // Unlike a struct's, these leave the padding alone.
            Op::Load { address, access: access @ Access { atomic: None, .. }, .. } => {
                let fields = places(build, ty, address, access).into_iter();
                let load =
                    |(ty, address, access)| build.insert(Op::Load { ty, address, access }).into();
                let fields: Vec<Value> = fields.map(load).collect();
                Some(assemble(build, ty, &fields))
            }
            Op::Store { value, address, access: access @ Access { atomic: None, .. } } => {
                for ((_, address, access), index) in
                    places(build, types[0], address, access).into_iter().zip(0..)
                {
                    let value = field(build, value, index);
                    build.insert(Op::Store { value, address, access });
                }
                return Ok(None);
            }
            Op::Phi(_)
            | Op::Select { .. }
            | Op::Freeze(_)
            | Op::Call(_)
            | Op::Return(_)
            | Op::ExtractValue { .. }
            | Op::InsertValue { .. }
            | Op::VaArg { .. }
            | Op::Intrinsic { which: crate::Intrinsic::Barrier, .. } => {
                return Ok(Some((op, flags)));
            }
            _ if is_float && is_wide => None,
            _ if is_float => floats::spell(build, &op, ty),
            _ => integers::spell(build, &op, ty),
        };
        let Some(result) = result else {
            let kind = if is_wide { "an integer of more than 128 bits" } else { "a `long double`" };
            let name = if let Op::Intrinsic { which, .. } = op {
                format!("llvm.{which}")
            } else {
                op.opcode().into()
            };
            return Err(refuse(span, &format!("this `{name}` of {kind}"), "use a narrower type"));
        };
        let ty = build.function().type_of(result);
        Ok(Some((self.stand_in(ty, &[result], |_, args| args[0]), Flags::empty())))
    }
}

/// Whether `ty` holds such a number.
pub(super) fn is_large(ty: Type) -> bool {
    LongDouble::of(ty).is_some() || integers::width(ty).is_some()
}

/// The one that `text` spells, if it is a `ty`.
pub(super) fn constant(text: &str, ty: Type) -> Option<Const> {
    match LongDouble::of(ty) {
        Some(kind) => kind.constant(text),
        None => integers::constant(text, ty),
    }
}

/// Whether the verifier would allow this cast, if it knew such numbers.
fn can_cast(cast: CastOp, from: Type, to: Type) -> bool {
    let bits = |ty: Type| LongDouble::of(ty).map_or(ty, LongDouble::field).bits();
    // Of two floats, it only matters which is the wider.
    let plain = |ty: Type, other: Type| match integers::width(ty) {
        Some(width) => Type::Int(width),
        None if !ty.is_float() && LongDouble::of(ty).is_none() => ty,
        None if cast == CastOp::Bitcast => Type::Int(bits(ty) as u32),
        None if bits(ty) < bits(other) => Type::Float,
        None => Type::Double,
    };
    check_cast(cast, plain(from, to), plain(to, from)).is_ok()
}

/// Declarations for the functions of libgcc and libm that `f` has come to call.
pub(super) fn library(f: &Function, module: &Module) -> Vec<Function> {
    let declaration = |inst| {
        let Op::Call(call) = &f[inst] else { return None };
        let is_new = |&name: &crate::Symbol| {
            module.linking(name).is_none() && !name.as_str().starts_with("llvm.")
        };
        let params = Vec::from_iter(call.args.iter().map(|arg| f.type_of(arg.value)));
        Some(Function::new(
            call.callee.as_symbol().filter(is_new)?,
            Signature::new(call.result.ty, &params),
        ))
    };
    f.insts().into_iter().filter_map(declaration).collect()
}

/// The type and address of each field of a `ty` at `address`, and how to access it.
fn places(
    build: &mut Builder,
    ty: Type,
    address: Value,
    access: Access,
) -> Vec<(Type, Value, Access)> {
    let place = |index| {
        let (field, offset) = (ty.element(index)?, ty.element_offset(index));
        let address = build.offset(address, Int::new(64, offset.into())).into();
        let align = 1 << (access.align | offset).trailing_zeros();
        Some((field, address, Access { align, ..access }))
    };
    (0..).map_while(place).collect()
}

/// A field of a struct.
pub(super) fn field(build: &mut Builder, aggregate: Value, index: u32) -> Value {
    let known = aggregate.as_const().and_then(|constant| constant.element(index.into()));
    known.map_or_else(
        || build.insert(Op::ExtractValue { aggregate, path: vec![index] }).into(),
        Value::from,
    )
}

fn assemble(build: &mut Builder, ty: Type, fields: &[Value]) -> Value {
    fields.iter().zip(0..).fold(Const::Poison(ty).into(), |aggregate, (&element, index)| {
        build.insert(Op::InsertValue { aggregate, element, path: vec![index] }).into()
    })
}

/// [`Builder::resize`], for an integer that may be signed.
fn resize(build: &mut Builder, value: Value, to: Type, signed: bool) -> Value {
    if signed && build.function().type_of(value).bits() < to.bits() {
        return build.cast(CastOp::SExt, value, to).into();
    }
    build.resize(value, to)
}
