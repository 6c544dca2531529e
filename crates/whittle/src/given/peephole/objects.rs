//! Whole objects that need not exist: a block that nothing reads, and a slot that only ever holds a
//! copy of a constant.

use whittle_pass::*;

use super::site::Site;
use crate::given::library;
use crate::given::uses::uses_of_object;

/// An object with more uses than this is not examined.
const MAX_USES: usize = 64;

/// Erases a block from the heap with all its uses, if it is only filled, tested and freed.
pub fn unread_block(s: &mut Site, call: &Call) -> Option<Value> {
    const ALLOCATORS: [&str; 7] = [
        "malloc",
        "calloc",
        "aligned_alloc",
        "_Znwm",
        "_Znam",
        "__rust_alloc",
        "__rust_alloc_zeroed",
    ];
    const FREERS: [&str; 6] = ["free", "_ZdlPv", "_ZdaPv", "_ZdlPvm", "_ZdaPvm", "__rust_dealloc"];
    (s.ty == Type::Ptr && is_call_of(s, call, &ALLOCATORS)).then_some(())?;
    let uses = uses_of_object(s.f, s.inst.into(), s.f.users(s.inst), MAX_USES)?;
    let is_idle = |&(user, pointer): &(Inst, Value)| match &s.f[user] {
        Op::Gep(_) => true,
        &Op::ICmp(IntPredicate::Eq | IntPredicate::Ne, block, Value::Const(Const::Null)) => {
            block == s.inst.into()
        }
        Op::Call(call) => is_call_of(s, call, &FREERS) && !call.is_caught(),
        op => {
            is_plain_access(op)
                && Location::written_by(s.f, user).is_some_and(|it| it.pointer == pointer)
        }
    };
    uses.iter().all(is_idle).then_some(())?;
    if call.is_caught() {
        // The next run drops the catch, and then the call.
        edit_call(s.f, s.inst, |call| call.attrs.flags |= FnFlags::NOUNWIND);
        return None;
    }
    for (user, _) in uses {
        match s.f.contains(user).then(|| &s.f[user]) {
            Some(&Op::ICmp(test, ..)) => s.at(user).replace((test == IntPredicate::Ne).into()),
            Some(Op::Gep(_)) | None => {}
            Some(_) => _ = s.at(user).erase(),
        }
    }
    Some(Const::Poison(Type::Ptr).into())
}

/// Whether `call` is of one of these functions, and its language lets it be left out.
fn is_call_of(s: &Site, call: &Call, names: &[&str]) -> bool {
    let Some(callee) = s.cx.module().callee(call).filter(|it| it.is_declaration()) else {
        return false;
    };
    // rustc puts a crate and a length in front.
    let name = callee.name().as_str();
    let rusts = name.strip_prefix("_R").and_then(|path| path.get(path.rfind("__rust_")?..));
    names.contains(&rusts.unwrap_or(name))
        && (name.contains("__rust_")
            || call.attrs.flags.contains(FnFlags::BUILTIN)
            || library::called(s.f, s.cx.module(), call).is_some())
}

/// A slot that is filled from a constant, and is otherwise only read, can be that constant.
pub fn constant_slot(s: &mut Site, to: Value, from: Value) -> Option<Value> {
    let &Op::Alloca { ty, count, align } = s.f.op_of(to)? else { return None };
    let (module, symbol) = (s.cx.module(), from.as_symbol()?);
    let global = module.globals.get(&symbol).filter(|global| global.constant)?;
    let fits =
        count.as_int()?.is_one() && ty.size() <= global.ty.size() && is_plain_access(&s.f[s.inst]);
    (fits && s.f.use_count(to) <= MAX_USES).then_some(())?;
    let uses = uses_of_object(s.f, to, s.f.users(to), MAX_USES)?;
    let has = global.align.unwrap_or(1);
    let only_reads = |&(user, pointer): &(Inst, Value)| match &s.f[user] {
        Op::Gep(_) => true,
        Op::Load { access, .. } => access.is_plain() && access.align <= has,
        op if is_lifetime_marker(op) => true,
        Op::Intrinsic { which: Intrinsic::Memcpy, args, .. } => {
            user == s.inst || args[0] != pointer
        }
        // Only the library is known to take any address.
        Op::Call(call) if align <= has || library::called(s.f, module, call).is_some() => {
            Usage::is_only_read(module, call, pointer)
        }
        _ => false,
    };
    uses.iter().all(only_reads).then_some(())?;
    for (user, _) in uses {
        if user != s.inst && Location::written_by(s.f, user).is_some_and(|it| it.pointer == to) {
            s.at(user).erase();
        } else {
            // Those of a copy may be of its alignment.
            s.f.set_claims(user, Default::default());
        }
    }
    s.at(to.as_inst()?).replace(from);
    Some(s.erase())
}
