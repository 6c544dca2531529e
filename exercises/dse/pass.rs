//! Dead store elimination: erases each write to memory that nothing can tell from no write.
//!
//! A write is dead if, on every path from it, its bytes are overwritten or their object ends before
//! anything may read them. It is idle if they already hold what it writes. Both are found by a
//! search from the write, with alias analysis to say what each instruction on the way does. LLVM's
//! `dse` asks the same questions of its MemorySSA.
//!
//! Each write is looked at twice, with a bounded number of bounded searches, so the work is in
//! proportion to the function.

use std::ops::Range;

use whittle_pass::*;

/// Erases the dead and idle writes of `f`, and shortens those that are partly dead.
pub fn run(f: &mut Function, cx: &Context) {
    let (dominators, aliases) = (cx.dominators(f), cx.aliases(f));
    let dse = Dse { cx, aliases: &aliases, paths: Paths::new(f, &dominators) };
    let insts = f.reverse_postorder().into_iter().flat_map(|block| f.insts_in(block));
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
    for (write, location) in writes {
        if f.contains(write) && dse.is_idle(f, write, location) {
            cx.remark(f, write, || "this writes what is already there".to_string());
            f.erase(write);
        }
    }
}

struct Dse<'a> {
    cx: &'a Context<'a>,
    aliases: &'a Aliases,
    paths: Paths<'a>,
}

impl Dse<'_> {
    /// Whether nothing can read what `write` leaves in `location`.
    fn is_dead(&self, f: &Function, write: Inst, location: Location) -> bool {
        self.paths.forward(f, write, location, |inst| self.fate(f, inst, location)).is_some()
    }

    /// What `inst` does to the contents of `location`: `Blocked` if it may see them, and `Found` if
    /// after it nothing can.
    fn fate(&self, f: &Function, inst: Inst, location: Location) -> Clue {
        // Step 1: `inst` may read the location, or let the caller do so, or surely overwrite it all.
        // Step 2: nobody sees a stack slot after the function is left, or its lifetime ends.
        todo!("step 1: say what `inst` means for `location`")
    }

    /// Whether control may leave the function for good at `op`. A call can do so by `longjmp`.
    fn may_leave(&self, op: &Op) -> bool {
        matches!(op, Op::Return(_)) || Effects::of(op, self.cx.module()).may_stop()
    }

    /// Whether `write` is a store of the value that `location` already holds.
    fn is_idle(&self, f: &Function, write: Inst, location: Location) -> bool {
        let Op::Store { value, .. } = f[write] else { return false };
        // Step 3: on every path back, `value` was loaded from there or stored there, and nothing
        // may have written there since.
        false
    }

    /// Cuts `write` where later writes start and end, and drops the dead pieces at either end.
    fn trim(&self, f: &mut Function, write: Inst, location: Location) {
        let Some(size) = location.size else { return };
        let pieces = self.pieces(f, write, location, size);
        // Step 4: keep the bytes from the first piece that is not dead to the last, with `shorten`.
        // If all are dead, erase the write. `is_piece_dead` tells.
    }

    /// The ranges into which the next few writes cut the `size` bytes of `location`, in order.
    fn pieces(&self, f: &Function, write: Inst, location: Location, size: u64) -> Vec<Range<u64>> {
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
    }

    /// Whether nothing can read what `write` leaves in the bytes `piece` of `location`.
    fn is_piece_dead(
        &self,
        f: &mut Function,
        write: Inst,
        location: Location,
        piece: &Range<u64>,
    ) -> bool {
        // A location needs a pointer, so there is one for as long as the question takes.
        let pointer = f.before(write).offset(location.pointer, Int::new(64, piece.start.into()));
        let is_dead = self.is_dead(f, write, Location::new(pointer, piece.end - piece.start));
        f.erase(pointer);
        is_dead
    }
}

/// Makes a `memset`, `memcpy` or `memmove` do little more than the bytes `keep` of its work. A
/// `store` stays as it is, since a narrower one would be no quicker.
fn shorten(f: &mut Function, write: Inst, keep: Range<u64>) {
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
}
