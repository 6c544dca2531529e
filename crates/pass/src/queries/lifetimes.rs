//! The markers that say when a stack slot is in use.

use crate::{Function, Inst, Intrinsic, Op};

/// Whether `op` is an `llvm.lifetime.start` or an `llvm.lifetime.end`.
pub fn is_lifetime_marker(op: &Op) -> bool {
    matches!(op, Op::Intrinsic { which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, .. })
}

/// Whether the life of `slot` is ended but never started, so that it cannot serve a second time.
pub fn is_single_use(f: &Function, slot: Inst) -> bool {
    let has = |marker| {
        let is_marker = |user| matches!(f[user], Op::Intrinsic { which, .. } if which == marker);
        f.users(slot).into_iter().any(is_marker)
    };
    has(Intrinsic::LifetimeEnd) && !has(Intrinsic::LifetimeStart)
}
