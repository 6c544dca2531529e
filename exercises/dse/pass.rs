//! Dead store elimination: erases each write to memory that nothing can tell from no write.
//!
//! A write is dead if, on every path from it, its bytes are overwritten or their object ends before
//! anything may read them. It is idle if they already hold what it writes. Both are found by a
//! search from the write, with alias analysis to say what each instruction on the way does. LLVM's
//! `dse` asks the same questions of its MemorySSA.
//!
//! Each write is looked at twice, with a bounded number of bounded searches, so the work is in
//! proportion to the function.
//!
//! # Contract
//!
//! - **Given:** any function, and the reference alias analysis.
//! - **Achieve:** a plain store, fill or copy is gone if, on every path, its bytes are overwritten
//!   or their slot ends before anything may read them. Several later writes may share that work. A
//!   `byval` parameter ends as a slot does. A store is gone if, on every path, its value was loaded
//!   from there or stored there, and nothing may have written there since. A fill or copy of known
//!   length loses the dead bytes at either end, at least in whole words of 8.
//! - **Leave alone:** volatile and atomic writes. Any byte that a load, a callee, another thread or
//!   the caller may see, also after a call that throws or never returns.
//! - **Your choice:** the method, how far a search goes, whether to narrow a `store` or to drop
//!   dead bytes in the middle of a write, and whether to make remarks.

use std::ops::Range;

use whittle_pass::*;

/// Erases the dead and idle writes of `f`, and shortens those that are partly dead.
pub fn run(f: &mut Function, cx: &Context) {
    let (dominators, aliases) = (cx.dominators(f), cx.aliases(f));
    let dse = Dse { cx, aliases: &aliases, paths: Paths::new(f, &dominators) };
    // Step 1: erase each plain write that is dead.
    // Step 3: then erase those that are idle.
    // Step 4: `trim` a write that is not wholly dead.
    todo!("step 1: erase the useless writes of `f`")
}

struct Dse<'a> {
    cx: &'a Context<'a>,
    aliases: &'a Aliases,
    paths: Paths<'a>,
}

impl Dse<'_> {
    /// Whether nothing can read what `write` leaves in `location`.
    fn is_dead(&self, f: &Function, write: Inst, location: Location) -> bool {
        todo!("step 1: search forward from `write`")
    }

    /// What `inst` does to the contents of `location`: `Blocked` if it may see them, and `Found` if
    /// after it nothing can.
    fn fate(&self, f: &Function, inst: Inst, location: Location) -> Clue {
        // Step 1: who may see the bytes, and what surely hides them?
        // Step 2: nobody sees a stack slot after the function is left, or its lifetime ends.
        todo!("step 1: say what `inst` means for `location`")
    }

    /// Whether control may leave the function for good at `op`. A call can do so by `longjmp`.
    fn may_leave(&self, op: &Op) -> bool {
        todo!("step 1: say whether `op` may leave")
    }

    /// Whether `write` is a store of the value that `location` already holds.
    fn is_idle(&self, f: &Function, write: Inst, location: Location) -> bool {
        // Step 3: on every path back, what must you come to, and what must you not pass?
        false
    }

    /// Cuts `write` where later writes start and end, and drops the dead pieces at either end.
    fn trim(&self, f: &mut Function, write: Inst, location: Location) {
        // Step 4: keep the bytes from the first live piece to the last, if there is one.
    }

    /// The ranges into which the next few writes cut the `size` bytes of `location`, in order.
    fn pieces(&self, f: &Function, write: Inst, location: Location, size: u64) -> Vec<Range<u64>> {
        todo!("step 4: cut where later writes start and end")
    }

    /// Whether nothing can read what `write` leaves in the bytes `piece` of `location`.
    fn is_piece_dead(
        &self,
        f: &mut Function,
        write: Inst,
        location: Location,
        piece: &Range<u64>,
    ) -> bool {
        todo!("step 4: search for this piece alone")
    }
}

/// Makes a `memset`, `memcpy` or `memmove` do little more than the bytes `keep` of its work. A
/// `store` stays as it is, since a narrower one would be no quicker.
fn shorten(f: &mut Function, write: Inst, keep: Range<u64>) {
    todo!("step 4: move the pointers, and change the length")
}
