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
    let loops = cx.canonical_loops(f);
    // Turning a loop spoils the canonical form of those around it, but not of those inside it.
    for l in loops.outer_first() {
        let LoopShape { preheader, header, latch } = loops.shape(f, l);
        let Some(body) = start_of_body(f, &loops, l) else { continue };
        if !is_worth_rotating(f, &loops, l, cx) || new_phis(f, header) > NEW_PHIS {
            continue;
        }
        cx.remark(f, f.terminator(header), || "this test moves to the bottom of its loop".into());
        let guard = make_guard(f, preheader, header);
        add_entries(f, preheader, header, &guard);
        merge_in_body(f, preheader, header, body, &guard);

        // Another edge closes the loop now, and the text should read in the order that it runs.
        f.set_edge_hints(header, body, f.edge_hints(latch, header));
        f.set_edge_hints(latch, header, LoopHints::empty());
        f.move_block_after(header, latch);
    }
}

/// If the header of `l` either leaves the loop or goes on to another block of it, that block.
fn start_of_body(f: &Function, loops: &Loops, l: Loop) -> Option<Block> {
    let Op::Branch { if_true, if_false, .. } = f[f.terminator(l.header())] else { return None };
    let body = match (loops.contains(l, if_true), loops.contains(l, if_false)) {
        (true, false) => if_true,
        (false, true) => if_false,
        _ => return None,
    };
    (body != l.header()).then_some(body)
}

/// Whether `l` has no test at its bottom yet, and a header that is short and may be copied.
fn is_worth_rotating(f: &Function, loops: &Loops, l: Loop, cx: &Context) -> bool {
    let is_small = f.attrs.flags.contains(FnFlags::OPTSIZE);
    let limit = if is_small { SMALL_HEADER_SIZE } else { HEADER_SIZE };
    // Step 4: the latch must not leave the loop. The header may have `limit` instructions besides
    //         its phis, and `can_copy` must hold for each.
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
    // Step 1: a phi needs no copy, since its first value is known. The terminator's copy takes the
    //         place of the preheader's jump.
    todo!("step 1: copy the header into the preheader")
}

/// Gives the phis of the blocks that `header` leads to an entry for `preheader`, which now leads
/// there too.
fn add_entries(f: &mut Function, preheader: Block, header: Block, guard: &Copies) {
    // Step 2: each takes what the guard has for the value that it takes from the header.
}

/// Makes the rest of the loop read each value of `header` through a new phi in `body`, which is
/// the guard's value on the first trip and the header's on any other.
fn merge_in_body(f: &mut Function, preheader: Block, header: Block, body: Block, guard: &Copies) {
    // Step 3: change each use that is not read in the header. A phi reads an operand at the end of
    //         the block that it is for.
}
