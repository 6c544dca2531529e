//! The rarer obstacles to inlining, which come from how caller and callee are to be compiled.

use crate::{Call, Context, FnFlags, Function, Op, Tail, is_single_use};

/// Why a copy of `callee` would be wrong in place of `call` in `f`, if it is for one of the rarer
/// reasons. The text suits a remark.
pub fn misfit(f: &Function, call: &Call, callee: &Function, cx: &Context) -> Option<&'static str> {
    let features = |f: &Function| f.attrs.target_features.map_or("", |list| list.as_ref().as_str());
    let has = |wanted: &str| features(f).split(',').any(|feature| feature == wanted);
    // Every x86-64 or AArch64 has these, so rustc names them only on its intrinsics.
    let has_baseline = !["-sse", "-sse2", "-neon", "-fp-armv8", "+soft-float"].into_iter().any(has);
    let is_available = |wanted: &str| {
        has(wanted) || has_baseline && ["+sse", "+sse2", "+neon", "+fp-armv8"].contains(&wanted)
    };
    if !features(callee).split_terminator(',').all(is_available) {
        return Some("it uses instruction sets that the caller may not");
    }
    if (callee.attrs.flags - f.attrs.flags).contains(FnFlags::NO_BUILTINS) {
        return Some("it is marked `no-builtins`, and the caller is not");
    }
    let flags = |call| cx.module().call_attrs(call).flags;
    if call.tail == Some(Tail::Must) || flags(call).contains(FnFlags::RETURNS_TWICE) {
        return Some("the call needs a frame of its own");
    }
    callee.insts().into_iter().find_map(|inst| match &callee[inst] {
        Op::Call(inner) if flags(inner).contains(FnFlags::NODUPLICATE) => {
            Some("it makes a call that must not be copied")
        }
        Op::Alloca { .. } if is_single_use(callee, inst) => {
            Some("it has a slot that dies for good")
        }
        _ => None,
    })
}
