//! Values and outside calls, as a counterexample spells them.

use whittle_ir::Type;

use super::outside::{Callee, OutsideCall};
use crate::machine::Machine;
use crate::memory::Kind;
use crate::ops::float;
use crate::scalar::{Scalar, lane_width, mask, signed, take_value};

/// `@use(i32 7)`
pub(super) fn outside(machine: &Machine, call: &OutsideCall) -> String {
    let args: Vec<String> =
        call.args.iter().map(|arg| typed(machine, arg.ty, &arg.value)).collect();
    format!("{}({})", callee(machine, call), args.join(", "))
}

pub(super) fn callee(machine: &Machine, call: &OutsideCall) -> String {
    match call.callee {
        Callee::Named(name) => name.to_string(),
        Callee::Pointer(address) => pointer(machine, address),
    }
}

pub(super) fn typed(machine: &Machine, ty: Type, scalars: &[Scalar]) -> String {
    format!("{ty} {}", value(machine, ty, scalars))
}

pub(super) fn value(machine: &Machine, ty: Type, mut scalars: &[Scalar]) -> String {
    if ty.is_scalar() {
        return scalar(machine, ty, scalars[0]);
    }
    let parts = (0..16)
        .map_while(|index| ty.element(index))
        .map(|element| value(machine, element, take_value(&mut scalars, element)));
    let parts: Vec<String> = parts.chain((ty.element_count() > 16).then(|| "…".into())).collect();
    match ty {
        Type::Vector(_) => format!("<{}>", parts.join(", ")),
        Type::Array(_) => format!("[{}]", parts.join(", ")),
        _ => format!("{{ {} }}", parts.join(", ")),
    }
}

fn scalar(machine: &Machine, ty: Type, value: Scalar) -> String {
    let width = lane_width(ty);
    let text = match ty {
        _ if value.is_poison() => return "poison".into(),
        _ if value.undef & mask(width) == mask(width) => return "undef".into(),
        Type::Int(1) => (value.bits & 1 == 1).to_string(),
        Type::Int(_) => signed(value.bits, width).to_string(),
        Type::Float | Type::Double if float::decode(value.bits, width).is_nan() => {
            return "NaN".into();
        }
        Type::Float => match f32::from_bits(value.bits as u32) {
            // Its shortest digits would be padded with zeros that it does not have.
            whole if (1e7..1e16).contains(&whole.abs()) => format!("{whole:.1}"),
            number => format!("{number:?}"),
        },
        Type::Double => format!("{:?}", f64::from_bits(value.bits as u64)),
        _ if machine.intrudes(&value) => format!(
            "{} (the address alone: it comes from another object, and may not be used here)",
            pointer(machine, value.bits as u64)
        ),
        _ => pointer(machine, value.bits as u64),
    };
    if value.undef == 0 || ty.is_float() { text } else { format!("{text} (partly undefined)") }
}

pub(super) fn pointer(machine: &Machine, address: u64) -> String {
    let Some(object) = machine.memory.object_at(address) else {
        return match address {
            0 => "null".into(),
            _ if machine.is_private(address) => "(a local object)".into(),
            _ => format!("{address:#x}"),
        };
    };
    let name = match object.kind {
        Kind::Function(name, _) => name.to_string(),
        Kind::Foreign(what) => return format!("(a place in {what})"),
        Kind::Stack | Kind::Heap | Kind::Library => format!("({})", object.describe()),
        _ => object.describe(),
    };
    match address.wrapping_sub(object.base) as i64 {
        0 => name,
        offset => format!("{name}{offset:+}"),
    }
}
