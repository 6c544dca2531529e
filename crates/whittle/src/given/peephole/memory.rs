//! Loads of constants, and copies and fills that are as small as one access.

use whittle_pass::*;

use super::site::Site;

/// A slot with more uses than this is not examined.
const MAX_USES: usize = 16;

/// The contents of the global that `address` points into, and how far in, if they never change.
pub fn constant_under(module: &Module, address: Value) -> Option<(Const, i64)> {
    let Const::Address(symbol, offset) = address.as_const()? else { return None };
    let global = module.globals.get(&symbol)?;
    let is_final = global.constant && !global.linking.linkage.is_replaceable();
    Some((global.init.filter(|_| is_final)?, offset))
}

/// The scalar of type `ty` at `address`, if that is in a global that never changes.
pub fn read_constant(module: &Module, address: Value, ty: Type) -> Option<Const> {
    let (contents, offset) = constant_under(module, address)?;
    constant_at(contents, offset, ty)
}

/// `memcpy`, `memmove` or `memset`.
pub fn transfer(s: &mut Site, which: Intrinsic, args: &[Value]) -> Option<Value> {
    let &[to, from, length, volatile] = args else { return None };
    if let Some(done) = super::objects::constant_slot(s, to, from) {
        return Some(done);
    }
    let size = match length.as_int()?.unsigned() {
        _ if volatile != false.into() => return None,
        0 => return Some(s.erase()),
        size @ (1 | 2 | 4 | 8) => size as u64,
        _ => return None,
    };
    let (int, access) = (Type::Int(8 * size as u32), Access::aligned(1));
    let value = if which == Intrinsic::Memset {
        Int::new(8 * size as u32, from.as_int()?.unsigned() * 0x0101_0101_0101_0101).into()
    } else if let Some(constant) = read_constant(s.cx.module(), from, int) {
        constant.into()
    } else {
        // One byte of poison spoils a whole load, where a copy would have kept the other bytes.
        // That does no harm if one end is only ever read and written whole.
        let whole = whole_type(s, to, size).or_else(|| whole_type(s, from, size));
        let ty = whole.or((size == 1).then_some(int))?;
        s.build(Op::Load { ty, address: from, access }, Flags::empty())
    };
    Some(s.change(Op::Store { value, address: to, access }))
}

/// The type of a stack slot, if it has `size` bytes and all but this copy use it as that type.
fn whole_type(s: &Site, slot: Value, size: u64) -> Option<Type> {
    let &Op::Alloca { ty, .. } = s.f.op_of(slot)? else { return None };
    let is_whole = |&user: &Inst| match s.f[user] {
        Op::Load { ty: loaded, .. } => loaded == ty,
        Op::Store { value, .. } => value != slot && s.f.type_of(value) == ty,
        ref op => is_lifetime_marker(op) || user == s.inst,
    };
    let fits = ty.is_scalar() && ty.size() == size && (ty == Type::Ptr || ty.bits() == 8 * size);
    (fits && s.f.use_count(slot) <= MAX_USES && s.f.users(slot).iter().all(is_whole)).then_some(ty)
}
