//! Memory that is known to be there.

use crate::{Const, FnFlags, Function, Inst, Intrinsic, Linkage, Module, Op, ParamFlags, Value};

/// Whether `size` bytes can be loaded from `address`, which is a multiple of `align`, wherever in
/// `f` that address is known. Such a load cannot trap, even if the program never asked for it.
///
/// This holds at a constant offset within a stack slot, a global variable, or a parameter that is
/// `byval` or `dereferenceable`.
pub fn can_load(f: &Function, module: &Module, address: Value, size: u64, align: u64) -> bool {
    let Some((base, offset)) = base_and_offset(f, address) else { return false };
    let Some((room, base_align)) = extent(f, module, base) else { return false };
    let is_aligned = base_align >= align && offset.is_multiple_of(align);
    is_aligned && offset.checked_add(size).is_some_and(|end| end <= room)
}

/// Follows `getelementptr`s that go forward by a constant. One that went out of its object and came
/// back might be poison.
fn base_and_offset(f: &Function, mut address: Value) -> Option<(Value, u64)> {
    const LONGEST_CHAIN: usize = 8;
    let mut offset = 0u64;
    for _ in 0..LONGEST_CHAIN {
        let Some(Op::Gep(gep)) = f.op_of(address) else { break };
        let goes_forward =
            |index: &Value| index.as_int().is_some_and(|int| int.signed() >> 31 == 0);
        let step = gep.constant_offset().filter(|_| gep.indices.iter().all(goes_forward))?;
        offset = offset.checked_add(step.try_into().ok()?)?;
        address = gep.base;
    }
    match address {
        Value::Const(Const::Address(symbol, bytes)) => {
            Some((symbol.into(), offset.checked_add(bytes.try_into().ok()?)?))
        }
        _ => Some((address, offset)),
    }
}

/// The size and alignment of what `base` points at the start of.
fn extent(f: &Function, module: &Module, base: Value) -> Option<(u64, u64)> {
    match base {
        Value::Inst(inst) => match f[inst] {
            Op::Alloca { ty, count, align } if lasts_until_return(f, inst) => {
                Some((ty.size().checked_mul(count.as_int()?.unsigned().try_into().ok()?)?, align))
            }
            _ => None,
        },
        Value::Param(param) => {
            let attrs = f.param_attrs(param);
            let stays = f.attrs.flags.contains(FnFlags::NOFREE)
                || attrs.flags.contains(ParamFlags::NOALIAS | ParamFlags::READONLY);
            let promised = stays.then_some(attrs.dereferenceable);
            Some((attrs.byval.map(|ty| ty.size()).or(promised)?, attrs.align.unwrap_or(1)))
        }
        Value::Const(_) => {
            let global = module.globals.get(&base.as_symbol()?)?;
            let may_be_null = global.linking.linkage == Linkage::ExternWeak;
            (!may_be_null).then(|| (global.ty.size(), global.align.unwrap_or(global.ty.align())))
        }
    }
}

/// Whether no `llvm.stackrestore` can free `slot`, since the stack is not saved before it is made.
fn lasts_until_return(f: &Function, slot: Inst) -> bool {
    const FURTHEST: usize = 1000;
    let saves = |inst: Inst| matches!(f[inst], Op::Intrinsic { which: Intrinsic::StackSave, .. });
    let mut earlier = std::iter::successors(Some(slot), |&inst| f.previous(inst));
    f.block_of(slot) == f.entry()
        && !earlier.by_ref().take(FURTHEST).any(saves)
        && earlier.next().is_none()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_surely_there_can_be_loaded() {
        let text = "@table = global [4 x i32] zeroinitializer
            @weak = extern_weak global i32
            define void @f(ptr %any, ptr align 4 dereferenceable(8) %known, i64 %i) nofree {
              %slot = alloca i64
              %last = getelementptr i32, ptr @table, i64 3
              %past = getelementptr i32, ptr %last, i64 1
              %some = getelementptr i32, ptr @table, i64 %i
              %odd = getelementptr i8, ptr %slot, i64 1
              %second = getelementptr i32, ptr %known, i64 1
              %yes.slot = load i32, ptr %slot
              %yes.last = load i32, ptr %last
              %yes.second = load i32, ptr %second
              %yes.unaligned = load i32, ptr %odd, align 1
              %no.misaligned = load i32, ptr %odd
              %no.wide = load i64, ptr %second, align 4
              %no.past = load i32, ptr %past
              %no.some = load i32, ptr %some
              %no.any = load i8, ptr %any
              %top = call ptr @llvm.stacksave.p0()
              %scoped = alloca i32
              %no.scoped = load i32, ptr %scoped
              %no.weak = load i32, ptr @weak
              ret void
            }";
        let module = whittle_ir::parse(text).unwrap();
        let f = &module.functions[0];
        for inst in f.insts() {
            let Op::Load { ty, address, access } = f[inst] else { continue };
            let shown = f.show(inst);
            let found = can_load(f, &module, address, ty.size(), access.align);
            assert_eq!(found, shown.starts_with("%yes"), "{shown}");
        }
    }
}
