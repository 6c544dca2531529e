//! Loop rotation: turns `while (test) body` into `if (test) do body while (test)`.
//!
//! The header runs once before the first trip, and once after each. The first of those runs gets a
//! copy of its own in the preheader: the *guard*. What is left of the header follows the latch, so
//! the loop now starts with its body and ends with its test. That saves a jump on each trip, and
//! gives later passes a place that is reached only if the body will run.
//!
//! Each loop is turned at most once, and only a short header is copied. So it ends, and the code
//! grows by a bounded factor. Muchnick's "Advanced Compiler Design and Implementation" (1997) calls
//! it loop inversion.
//!
//! # Contract
//!
//! - **Given:** any function. Its loops need not be in canonical form, and you may put them in it.
//! - **Achieve:** if a loop's header ends in a `br` that either leaves or goes on to another block
//!   of the loop, its test now runs once in front of the loop, and then at the bottom. That goes
//!   for inner and outer loops alike. The new back edge has the hints of the old one.
//! - **Leave alone:** a loop whose latch can leave it, a header with an instruction that may not be
//!   copied, and one with more than 16 instructions, or 3 under `optsize`. The branch counts, and
//!   the phis do not. Every run must do the same things in the same order.
//! - **Your choice:** the order of the loops, how the new phis are placed, names, and the order of
//!   the blocks. You may pass over a header that computes more than two values for the body,
//!   besides its phis.

use whittle_pass::*;

/// The most instructions, besides phis, that are worth copying.
const HEADER_SIZE: usize = 16;

/// The same, in a function that is meant to be small.
const SMALL_HEADER_SIZE: usize = 3;

/// The most values that the header may compute for the body. Each becomes a phi, and then holds a
/// register all the way round the loop.
const NEW_PHIS: usize = 2;

/// Moves the test of each loop of `f` from its top to its bottom.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: for each loop that is to be turned, make the guard and move the back edge's hints.
    // Steps 2 and 3: then mend the values after the loop, and inside it.
    // Step 4: pass over the loops that are better left alone.
    todo!("step 1: turn each loop")
}

/// If the header of `l` either leaves the loop or goes on to another block of it, that block.
fn start_of_body(f: &Function, loops: &Loops, l: Loop) -> Option<Block> {
    todo!("step 1: find where the body starts")
}

/// Whether `l` has no test at its bottom yet, and a header that is short and may be copied.
fn is_worth_rotating(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> bool {
    // Step 4: the chapter has three reasons to say no.
    true
}

/// How many values `header` computes, besides its phis, that the rest of its loop reads.
fn new_phis(f: &Function, header: Block) -> usize {
    let is_read_later = |&inst: &Inst| {
        !f[inst].is_phi() && f.uses(inst).into_iter().any(|used| place_of_use(f, used) != header)
    };
    f.insts_in(header).into_iter().filter(is_read_later).count()
}

/// Makes `preheader` do what `header` would have done on its first run, and go where that would
/// have gone. Gives what the guard has for each value of the header.
fn make_guard(f: &mut Function, preheader: Block, header: Block) -> Copies {
    // Step 1: a phi needs no copy, since its first value is known.
    todo!("step 1: copy the header into the preheader")
}

/// Gives the phis of the blocks that `header` leads to an entry for `preheader`, which now leads
/// there too.
fn add_entries(f: &mut Function, preheader: Block, header: Block, guard: &Copies) {
    // Step 2: what would each have got from the header's first run?
}

/// Makes the rest of the loop read each value of `header` through a new phi in `body`, which is
/// the guard's value on the first trip and the header's on any other.
fn merge_in_body(f: &mut Function, preheader: Block, header: Block, body: Block, guard: &Copies) {
    // Step 3: mind where a phi reads its operands.
}
