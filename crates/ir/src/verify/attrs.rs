//! The rules about signatures and attributes, of functions and of calls.

use super::{Rule, check_value_type, require};
use crate::{
    Call, CallConv, Claims, FnAttrs, FnFlags, ParamAttrs, ParamFlags, Signature, Slot, Type, Value,
};

pub(super) fn check_signature(signature: &Signature, attrs: FnAttrs) -> Rule {
    require(!signature.variadic || signature.conv == CallConv::C, || {
        format!("a variadic function cannot be `{}`", signature.conv)
    })?;
    check_slots(signature.result, signature.params.iter().copied(), attrs)
}

pub(super) fn check_call(call: &Call, type_of: &dyn Fn(Value) -> Type) -> Rule {
    require(call.fixed_args.is_none_or(|fixed| fixed <= call.args.len()), || {
        "it has too few arguments".into()
    })?;
    let args = call.args.iter().map(|arg| Slot { ty: type_of(arg.value), attrs: arg.attrs });
    check_slots(call.result, args, call.attrs)
}

/// A callee can take over its caller's frame only if both are called in the same way.
pub(super) fn check_musttail(
    call: &Call,
    caller: &Signature,
    type_of: &dyn Fn(Value) -> Type,
) -> Rule {
    let args = call.args.iter().map(|arg| (type_of(arg.value), arg.attrs.byval, arg.attrs.sret));
    let params = caller.params.iter().map(|param| (param.ty, param.attrs.byval, param.attrs.sret));
    let alike = call.conv == caller.conv && call.fixed_args.is_some() == caller.variadic;
    require(alike && args.eq(params), || {
        "a `musttail` call must have the signature of its caller".into()
    })
}

fn check_slots(result: Slot, params: impl Iterator<Item = Slot>, attrs: FnAttrs) -> Rule {
    require(!attrs.flags.contains(FnFlags::NOINLINE | FnFlags::ALWAYSINLINE), || {
        "it cannot be both `noinline` and `alwaysinline`".into()
    })?;
    check_result(result)?;
    let mut has_result = result.ty != Type::Void;
    for (index, param) in params.enumerate() {
        require(param.ty != Type::Void, || "a parameter cannot be `void`".into())?;
        check_slot(param)?;
        if param.attrs.sret.is_some() {
            require(index < 2 && !std::mem::replace(&mut has_result, true), || {
                "`sret` is for one parameter, the first or second, in place of a result".into()
            })?;
        }
    }
    Ok(())
}

const ACCESSES: ParamFlags =
    ParamFlags::READNONE.union(ParamFlags::READONLY).union(ParamFlags::WRITEONLY);

fn check_result(result @ Slot { ty, attrs }: Slot) -> Rule {
    let none = ParamAttrs::default();
    require(ty != Type::Void || attrs == none, || {
        format!("a result of `void` cannot be `{}`", attrs.to_string().trim())
    })?;
    let flags = attrs.flags & (ACCESSES | ParamFlags::NOCAPTURE);
    let for_params = ParamAttrs { flags, byval: attrs.byval, sret: attrs.sret, ..none };
    require(for_params == none, || {
        format!("a result cannot be `{}`", for_params.to_string().trim())
    })?;
    check_slot(result)
}

pub(super) fn check_claims(claims: &Claims, ty: Type, args: impl Iterator<Item = Type>) -> Rule {
    check_result(Slot { ty, attrs: claims.result })?;
    args.zip(&claims.args).try_for_each(|(ty, &attrs)| check_slot(Slot { ty, attrs }))
}

fn check_slot(Slot { ty, attrs }: Slot) -> Rule {
    check_value_type(ty)?;
    let mut ends = attrs.range.iter().flat_map(|ranges| ranges.iter().flat_map(|it| [it.0, it.1]));
    require(ends.all(|end| end.ty() == ty.lane()), || format!("this is no range of `{ty}`"))?;
    require(attrs.no_float_classes == 0 || ty.lane().is_float() || ty.is_aggregate(), || {
        "only a float can be `nofpclass`".into()
    })?;
    let attrs = ParamAttrs { range: None, no_float_classes: 0, ..attrs };
    if (ParamAttrs { flags: attrs.flags - ParamFlags::NOUNDEF, ..attrs }) == ParamAttrs::default() {
        return Ok(());
    }
    let extensions = ParamFlags::SIGNEXT | ParamFlags::ZEROEXT;
    require(
        !attrs.flags.intersects(extensions) || (ty.is_int() && !attrs.flags.contains(extensions)),
        || "only an integer can be `signext` or `zeroext`, and not both".into(),
    )?;
    let flags = attrs.flags - extensions - ParamFlags::NOUNDEF;
    let align = attrs.align.filter(|_| ty.lane() != Type::Ptr);
    let for_pointers = ParamAttrs { flags, align, stack_align: None, ..attrs };
    require(ty == Type::Ptr || for_pointers == ParamAttrs::default(), || {
        format!("only a pointer can be `{}`", for_pointers.to_string().trim())
    })?;
    require((flags & ACCESSES).bits().count_ones() <= 1, || {
        "a pointer can be only one of `readnone`, `readonly` and `writeonly`".into()
    })?;
    require(attrs.byval.is_none() || attrs.sret.is_none(), || {
        "a pointer cannot be both `byval` and `sret`".into()
    })
}
