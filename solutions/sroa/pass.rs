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
    // solution 1: split and promote the slots of `f`
    // Scalars first: they are most of the slots, and some hold the addresses of the others.
    cx.promote_slots(f);
    for _ in 0..MOST_ROUNDS {
        // A slot that is only copied and filled waits for the others, which may show where to cut.
        if !split_all(f, cx, |slice| slice.ty.is_some()) && !split_all(f, cx, |_| true) {
            break;
        }
        cx.promote_slots(f);
    }
    for slot in f.allocas() {
        cx.missed(f, slot, || {
            "this slot escapes, relays a copy, or is not accessed in a few known pieces".to_string()
        });
    }
    // end solution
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
    // solution 1: collect the uses of `slot`
    let Op::Alloca { ty, count, .. } = f[slot] else { return None };
    let size = ty.size().checked_mul(count.as_int()?.unsigned().try_into().ok()?)?;
    let mut uses = Uses::default();
    let mut pointers = vec![(slot, 0i64)];
    while let Some((pointer, offset)) = pointers.pop() {
        for used in f.uses(pointer) {
            match &f[used.user] {
                Op::Gep(gep) => {
                    pointers.push((used.user, offset.wrapping_add(gep.constant_offset()?)));
                    uses.helpers.push(used.user);
                }
                Op::Intrinsic {
                    which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, ..
                } => {
                    uses.helpers.push(used.user);
                }
                // The address is what is stored, and not where.
                Op::Store { .. } if used.index() == 0 => return None,
                op if is_plain_access(op) => uses.slices.push(slice(f, used, offset, size)?),
                _ => return None,
            }
        }
    }
    Some(uses)
    // end solution
}

/// The access that has, as the operand `used`, an address `offset` bytes into a slot of `size`.
fn slice(f: &Function, used: Use, offset: i64, size: u64) -> Option<Slice> {
    // solution 1: find which bytes are accessed, and how
    let inst = used.user;
    let (ty, is_write) = match f[inst] {
        Op::Load { ty, .. } => (Some(ty), false),
        Op::Store { value, .. } => (Some(f.type_of(value)), true),
        _ => (None, used.index() == 0),
    };
    let location =
        if is_write { Location::written_by(f, inst) } else { Location::read_by(f, inst) };
    let start = u64::try_from(offset).ok()?;
    let end = start + location?.size?;
    let is_copy = ty.is_none() && Location::read_by(f, inst).is_some();
    (end <= size).then_some(Slice { inst, bytes: start..end, ty, is_write, is_copy })
    // end solution
}

/// Replaces `slot` by a slot for each piece, unless that does not pay or would spread poison.
fn split(f: &mut Function, cx: &Context, slot: Inst, mut uses: Uses) -> Option<()> {
    // Step 1: `cut` the slot, make a slot for each piece, and `rewrite` each access.
    // Step 2: first take apart the loads and stores of whole structs, arrays and vectors.
    // Step 4: some copies rule the slot out.
    // solution 1: replace `slot` by its pieces
    // solution 4
    // A copy from one part of the slot to another would be rewritten from both ends.
    let insts: OrderedSet<Inst> = uses.slices.iter().map(|slice| slice.inst).collect();
    if insts.len() < uses.slices.len() {
        return None;
    }
    // end solution
    // solution 2
    if !is_all_one_vector(&uses.slices) && uses.slices.iter().any(Slice::is_compound) {
        uses.slices
            .iter()
            .filter(|slice| slice.is_compound())
            .try_for_each(|slice| scalarize(f, slice.inst))?;
        uses = find_uses(f, slot)?;
    }
    // end solution
    let pieces = cut(&uses.slices)?;
    if uses.slices.iter().any(|slice| covered(&pieces, &slice.bytes).len() > MOST_PIECES)
        || relays_bytes(&uses.slices, &pieces)
    {
        return None;
    }

    cx.remark(f, slot, || format!("this slot becomes {} SSA variables", pieces.len()));
    let mut homes = Vec::new();
    for piece in &pieces {
        let home = f.before(slot).alloca(piece.ty);
        f.set_name(home, f.name_of(slot));
        homes.push(home);
    }
    for slice in &uses.slices {
        let part =
            |at: usize| (pieces[at].bytes.start - slice.bytes.start, pieces[at].ty, homes[at]);
        rewrite(f, slice, &covered(&pieces, &slice.bytes).map(part).collect::<Vec<_>>());
    }
    uses.helpers.into_iter().rev().chain([slot]).for_each(|inst| f.erase(inst));
    Some(())
    // end solution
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
    // solution 2
    // stub: let first = slices.first()?;
    // stub: Some(vec![Piece { bytes: first.bytes.clone(), ty: first.ty? }])
    // The type of the loads and stores of each range. A pointer wins, since it is more than its bits.
    let mut types: OrderedMap<Range<u64>, Type> = OrderedMap::default();
    for (bytes, ty) in slices.iter().filter_map(|slice| Some((slice.bytes.clone(), slice.ty?))) {
        let best = types.entry(bytes).or_insert(ty);
        *best = std::cmp::max_by_key(ty, *best, |&ty| (ty == Type::Ptr, ty.bits()));
    }
    // An `i1` has no room for the byte that a wider access puts there.
    types.retain(|_, ty| !ty.is_scalar() || ty.bits().is_multiple_of(8));

    let mut pieces = Vec::new();
    for bytes in ranges(slices) {
        if let Some(&ty) = types.get(&bytes) {
            pieces.push(Piece { bytes, ty });
            continue;
        } else if bytes.end - bytes.start > 8 * MOST_PIECES as u64 {
            return None;
        }
        let mut start = bytes.start;
        while start < bytes.end {
            let size = 1 << (bytes.end - start).min(8).ilog2().min(start.trailing_zeros());
            pieces.push(Piece { bytes: start..start + size, ty: Type::Int(8 * size as u32) });
            start += size;
        }
    }
    Some(pieces)
    // end solution
}

/// The ranges between each start or end of a slice and the next, in order, but for those that are
/// in no slice.
fn ranges(slices: &[Slice]) -> Vec<Range<u64>> {
    // Step 2: mind the gaps, and the slices that start or end at the same place.
    // solution 2: cut at each start and end
    let mut edges: Vec<(u64, i64)> =
        slices.iter().flat_map(|slice| [(slice.bytes.start, 1), (slice.bytes.end, -1)]).collect();
    edges.sort_unstable();
    let (mut ranges, mut open) = (Vec::new(), 0);
    for pair in edges.windows(2) {
        let ((start, change), (end, _)) = (pair[0], pair[1]);
        open += change;
        if open > 0 && start < end {
            ranges.push(start..end);
        }
    }
    ranges
    // end solution
}

/// Whether some piece of several bytes is both copied in and copied out. A copy keeps each byte
/// apart, but as a value the piece would be all poison if one of its bytes were.
fn relays_bytes(slices: &[Slice], pieces: &[Piece]) -> bool {
    // Step 4: a copy keeps poison to its own byte, and a value does not.
    // solution 4
    // stub: false
    let copied = |is_write: bool| -> OrderedSet<usize> {
        let copies = slices.iter().filter(|slice| slice.is_copy && slice.is_write == is_write);
        copies.flat_map(|slice| covered(pieces, &slice.bytes)).collect()
    };
    copied(true).intersection(&copied(false)).any(|&at| pieces[at].ty.store_size() > 1)
    // end solution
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
    // solution 1: make the access use its parts
    let op = f[slice.inst].clone();
    let build = &mut f.before(slice.inst);
    match op {
        // solution 3
        // stub: Op::Load { .. } => return f.set_operand(slice.inst, 0, parts[0].2),
        // stub: Op::Store { .. } => return f.set_operand(slice.inst, 1, parts[0].2),
        Op::Load { ty, .. } => {
            let values: Vec<_> = parts
                .iter()
                .map(|&(offset, ty, home)| (offset, build.load(ty, home).into()))
                .collect();
            let whole = join_bytes(build, &values, ty);
            return f.replace(slice.inst, whole);
        }
        Op::Store { value, .. } => {
            for &(offset, ty, home) in parts {
                let part = extract_bytes(build, value, offset, ty);
                build.store(part, home);
            }
        }
        // end solution
        // solution 4
        Op::Intrinsic { which, args, .. } => {
            // Nothing is known of how the other end is aligned.
            let access = Access::aligned(1);
            for &(offset, ty, home) in parts {
                if which == Intrinsic::Memset {
                    let value = repeat_byte(build, args[1], ty);
                    build.store(value, home);
                } else if slice.is_write {
                    let address = offset_pointer(build, args[1], offset);
                    let value = build.insert(Op::Load { ty, address, access });
                    build.store(value, home);
                } else {
                    let (address, value) =
                        (offset_pointer(build, args[0], offset), build.load(ty, home));
                    build.insert(Op::Store { value: value.into(), address, access });
                }
            }
        }
        // end solution
        _ => unreachable!("a `{}` cannot be rewritten", op.opcode()),
    }
    f.erase(slice.inst);
    // end solution
}
