//! Scalar replacement of aggregates: a struct or array on the stack becomes separate SSA values.
//!
//! The type of a slot says little about how it is used, so only bytes count. If every access of a
//! slot is at a known offset, the slot is cut wherever one starts or ends. Each access then covers
//! whole *pieces*. Each piece gets a slot of its own, which is only loaded and stored, and which
//! `mem2reg` promotes. LLVM's `sroa` has the same plan; Muchnick's "Advanced Compiler Design and
//! Implementation" (1997) describes the idea for records.
//!
//! Promoting a slot that held the address of another may free that one too, so the pass goes round
//! again, but only a few times. No access is cut into more than a fixed number of pieces.
//!
//! # Contract
//!
//! - **Given:** any function, and `cx.promote_slots`, which is the reference `mem2reg`.
//! - **Achieve:** a slot is gone if all its uses are lifetime markers, or plain loads, stores,
//!   fills and copies of known bytes within it. Their types and overlaps make no difference. So is
//!   a slot that becomes such a one when others have gone. No value is poison that was not before.
//! - **Leave alone:** all of a slot if its address escapes, or any access to it is volatile or at
//!   an unknown place. Claim no alignment for the other end of a copy. Variables stay in memory in
//!   a function that calls one which returns twice, and `cx.promote_slots` sees to that.
//! - **Your choice:** where to cut, and the types of the pieces. You may keep a slot that is
//!   accessed out of bounds, copied to itself, or has an access of over 32 pieces; one with a piece
//!   of several bytes that is copied both in and out; and one with lanes that are not whole bytes.

use std::ops::Range;

use whittle_pass::*;

const MOST_ROUNDS: usize = 8;

/// One `memcpy` is better than a load and a store for each of more pieces than this.
const MOST_PIECES: usize = 32;

/// Turns the stack slots of `f` into SSA values, wherever their accesses allow it.
pub fn run(f: &mut Function, cx: &Context) {
    // Step 1: split the slots, and promote their pieces.
    // Step 2: that may set other slots free.
    todo!("step 1: split and promote the slots of `f`")
}

/// Splits each slot that can be, if a slice of it `is_ready`. Says whether there was any.
fn split_all(f: &mut Function, cx: &Context, is_ready: fn(&Slice) -> bool) -> bool {
    let mut has_split = false;
    for slot in f.allocas() {
        let uses = find_uses(f, slot).filter(|uses| uses.slices.iter().any(is_ready));
        has_split |= uses.and_then(|uses| split(f, cx, slot, uses)).is_some();
    }
    has_split
}

/// All that is done with the address of a slot.
#[derive(Default)]
struct Uses {
    slices: Vec<Slice>,
    /// The `getelementptr`s and lifetime markers, each after the one that it uses.
    helpers: Vec<Inst>,
}

/// One access of a slot.
struct Slice {
    inst: Inst,
    bytes: Range<u64>,
    /// What is loaded or stored; `None` for a `memset`, `memcpy` or `memmove`.
    ty: Option<Type>,
    /// Whether the access writes the slot.
    is_write: bool,
    /// Whether it is a `memcpy` or `memmove`.
    is_copy: bool,
}

/// Some bytes of a slot that every access covers either wholly or not at all.
struct Piece {
    bytes: Range<u64>,
    ty: Type,
}

/// The uses of `slot`, if all are plain accesses of known bytes within it.
fn find_uses(f: &Function, slot: Inst) -> Option<Uses> {
    // Step 1: follow the address, and rule the slot out at any use that you do not understand.
    todo!("step 1: collect the uses of `slot`")
}

/// The access that has, as the operand `used`, an address `offset` bytes into a slot of `size`.
fn slice(f: &Function, used: Use, offset: i64, size: u64) -> Option<Slice> {
    todo!("step 1: find which bytes are accessed, and how")
}

/// Replaces `slot` by a slot for each piece, unless that does not pay or would spread poison.
fn split(f: &mut Function, cx: &Context, slot: Inst, mut uses: Uses) -> Option<()> {
    // Step 1: `cut` the slot, make a slot for each piece, and `rewrite` each access.
    // Step 2: first take apart the loads and stores of whole structs, arrays and vectors.
    // Step 4: some copies rule the slot out.
    todo!("step 1: replace `slot` by its pieces")
}

impl Slice {
    /// Whether this loads or stores a struct, array or vector.
    fn is_compound(&self) -> bool {
        self.ty.is_some_and(|ty| !ty.is_scalar())
    }
}

/// Whether the slot is used as an array of one type of vector, which can then stay whole.
fn is_all_one_vector(slices: &[Slice]) -> bool {
    let Some(vector @ Type::Vector(_)) = slices.iter().find_map(|slice| slice.ty) else {
        return false;
    };
    let fits = |slice: &Slice| match slice.ty {
        Some(ty) => ty == vector && slice.bytes.start.is_multiple_of(vector.size()),
        None => {
            vector.lane().bits() >= 8
                && vector.bits() == 8 * vector.size()
                && [slice.bytes.start, slice.bytes.end]
                    .iter()
                    .all(|end| end.is_multiple_of(vector.size()))
        }
    };
    slices.iter().all(fits)
}

/// The pieces of a slot that is accessed in `slices`, in order. There are none where no access is.
fn cut(slices: &[Slice]) -> Option<Vec<Piece>> {
    // Step 2: give each of the `ranges` a type, or cut it further into integers.
    let first = slices.first()?;
    Some(vec![Piece { bytes: first.bytes.clone(), ty: first.ty? }])
}

/// The ranges between each start or end of a slice and the next, in order, but for those that are
/// in no slice.
fn ranges(slices: &[Slice]) -> Vec<Range<u64>> {
    // Step 2: mind the gaps, and the slices that start or end at the same place.
    todo!("step 2: cut at each start and end")
}

/// Whether some piece of several bytes is both copied in and copied out. A copy keeps each byte
/// apart, but as a value the piece would be all poison if one of its bytes were.
fn relays_bytes(slices: &[Slice], pieces: &[Piece]) -> bool {
    // Step 4: a copy keeps poison to its own byte, and a value does not.
    false
}

/// Which of `pieces` lie in `bytes`.
fn covered(pieces: &[Piece], bytes: &Range<u64>) -> Range<usize> {
    let first_from = |offset| pieces.partition_point(|piece| piece.bytes.start < offset);
    first_from(bytes.start)..first_from(bytes.end)
}

/// Replaces an access by loads or stores of the `parts` that it covers. Each part has its offset
/// from the start of the access, its type, and its new slot.
fn rewrite(f: &mut Function, slice: &Slice, parts: &[(u64, Type, Inst)]) {
    // Step 1: a load or store of just one part need only go to the new slot.
    // Step 3: a load joins the bytes of its parts, and a store hands each part its own.
    // Step 4: a `memset` stores to each part. A copy moves each part to or from its other end.
    todo!("step 1: make the access use its parts")
}
