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
    // solution 1: erase the useless writes of `f`
    let insts = f.reachable_insts().into_iter();
    let writes: Vec<(Inst, Location)> = insts
        .filter(|&inst| is_plain_access(&f[inst]))
        .filter_map(|inst| Some((inst, Location::written_by(f, inst)?)))
        .collect();

    // From the bottom up: a `memcpy` that goes may have been the only reader of an earlier write.
    for &(write, location) in writes.iter().rev() {
        if dse.is_dead(f, write, location) {
            cx.remark(f, write, || "nothing can read what this writes".to_string());
            f.erase(write);
        } else {
            dse.trim(f, write, location);
        }
    }
    // solution 3
    for (write, location) in writes {
        if f.contains(write) && dse.is_idle(f, write, location) {
            cx.remark(f, write, || "this writes what is already there".to_string());
            f.erase(write);
        }
    }
    // end solution
    // end solution
}

struct Dse<'a> {
    cx: &'a Context<'a>,
    aliases: &'a Aliases,
    paths: Paths<'a>,
}

impl Dse<'_> {
    /// Whether nothing can read what `write` leaves in `location`.
    fn is_dead(&self, f: &Function, write: Inst, location: Location) -> bool {
        // solution 1: search forward from `write`
        self.paths.forward(f, write, location, |inst| self.fate(f, inst, location)).is_some()
        // end solution
    }

    /// What `inst` does to the contents of `location`: `Blocked` if it may see them, and `Found` if
    /// after it nothing can.
    fn fate(&self, f: &Function, inst: Inst, location: Location) -> Clue {
        // Step 1: who may see the bytes, and what surely hides them?
        // Step 2: nobody sees a stack slot after the function is left, or its lifetime ends.
        // solution 1: say what `inst` means for `location`
        if self.aliases.effect(f, inst, location).reads() {
            return Clue::Blocked;
        }
        // solution 2
        // stub: let outlives_function = true;
        let base = location.base(f);
        if let Op::Intrinsic { which: Intrinsic::LifetimeEnd, args, .. } = &f[inst]
            && args[0] == base
        {
            return Clue::Found;
        }
        let outlives_function = match base {
            Value::Param(param) => f.param_attrs(param).byval.is_none(),
            _ => !matches!(f.op_of(base), Some(Op::Alloca { .. })),
        };
        // end solution
        if outlives_function && self.may_leave(&f[inst]) {
            return Clue::Blocked;
        }
        let written = Location::written_by(f, inst);
        let is_covered = written
            .is_some_and(|written| self.aliases.offset_within(f, written, location).is_some());
        if is_covered { Clue::Found } else { Clue::Nothing }
        // end solution
    }

    /// Whether control may leave the function for good at `op`. A call can do so by `longjmp`.
    fn may_leave(&self, op: &Op) -> bool {
        // solution 1: say whether `op` may leave
        matches!(op, Op::Return(_)) || Effects::of(op, self.cx.module()).may_stop()
        // end solution
    }

    /// Whether `write` is a store of the value that `location` already holds.
    fn is_idle(&self, f: &Function, write: Inst, location: Location) -> bool {
        // Step 3: on every path back, what must you come to, and what must you not pass?
        // solution 3
        // stub: false
        let Op::Store { value, .. } = f[write] else { return false };
        let look = |inst: Inst| {
            let held = match f[inst] {
                Op::Load { .. } if value == inst.into() => Location::read_by(f, inst),
                Op::Store { value: stored, .. } if stored == value => Location::written_by(f, inst),
                _ => None,
            };
            let is_same_place =
                |held| self.aliases.overlap(f, held, location) == Overlap::Must { offset: 0 };
            if is_plain_access(&f[inst]) && held.is_some_and(is_same_place) {
                Clue::Found
            } else if self.aliases.effect(f, inst, location).writes() {
                Clue::Blocked
            } else {
                Clue::Nothing
            }
        };
        self.paths.backward(f, write, location, look).is_some()
        // end solution
    }

    /// Cuts `write` where later writes start and end, and drops the dead pieces at either end.
    fn trim(&self, f: &mut Function, write: Inst, location: Location) {
        // Step 4: keep the bytes from the first live piece to the last, if there is one.
        // solution 4
        let Some(size) = location.size else { return };
        let pieces = self.pieces(f, write, location, size);
        if pieces.len() < 2 {
            return;
        }
        let mut live =
            pieces.into_iter().filter(|piece| !self.is_piece_dead(f, write, location, piece));
        match (live.next(), live.next_back()) {
            (Some(first), last) => shorten(f, write, first.start..last.unwrap_or(first).end),
            (None, _) => f.erase(write),
        }
        // end solution
    }

    /// The ranges into which the next few writes cut the `size` bytes of `location`, in order.
    fn pieces(&self, f: &Function, write: Inst, location: Location, size: u64) -> Vec<Range<u64>> {
        // solution 4: cut where later writes start and end
        const MOST_CUTS: usize = 32;
        let mut cuts = vec![0, size];
        self.paths.forward(f, write, location, |inst| {
            if let Some(later @ Location { size: Some(length), .. }) = Location::written_by(f, inst)
                && let Overlap::Must { offset } = self.aliases.overlap(f, location, later)
            {
                cuts.extend(
                    [offset, offset + length as i64].map(|cut| cut.clamp(0, size as i64) as u64),
                );
            }
            if cuts.len() > MOST_CUTS { Clue::Blocked } else { self.fate(f, inst, location) }
        });
        cuts.sort_unstable();
        cuts.dedup();
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
        // end solution
    }

    /// Whether nothing can read what `write` leaves in the bytes `piece` of `location`.
    fn is_piece_dead(
        &self,
        f: &mut Function,
        write: Inst,
        location: Location,
        piece: &Range<u64>,
    ) -> bool {
        // solution 4: search for this piece alone
        // A location needs a pointer, so there is one for as long as the question takes.
        let pointer = f.before(write).offset(location.pointer, Int::new(64, piece.start.into()));
        let is_dead = self.is_dead(f, write, Location::new(pointer, piece.end - piece.start));
        f.erase(pointer);
        is_dead
        // end solution
    }
}

/// Makes a `memset`, `memcpy` or `memmove` do little more than the bytes `keep` of its work. A
/// `store` stays as it is, since a narrower one would be no quicker.
fn shorten(f: &mut Function, write: Inst, keep: Range<u64>) {
    // solution 4: move the pointers, and change the length
    /// An odd length takes more instructions than the next multiple of this.
    const WORD: u64 = 8;
    let Op::Intrinsic { which, args, .. } = f[write].clone() else { return };
    let Some(length) = args[2].as_int() else { return };
    let start = keep.start - keep.start % WORD;
    let end = keep.end.next_multiple_of(WORD).min(length.unsigned() as u64);
    let pointers = if which == Intrinsic::Memset { &args[..1] } else { &args[..2] };
    for (index, &pointer) in pointers.iter().enumerate() {
        let moved = offset_pointer(&mut f.before(write), pointer, start);
        f.set_operand(write, index, moved);
    }
    f.set_operand(write, 2, Int::new(length.width(), (end - start).into()));
    // end solution
}
