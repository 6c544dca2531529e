//! Turns a copy from one stack slot to another into loads and stores, which `sroa` can promote.
//!
//! `sroa` looks at one slot at a time, so it must keep one that is both copied in and copied out: a
//! load would spread one byte of poison to its neighbours. An accumulator that is a tuple, or an
//! enum that is handed from one iterator to the next, stays in memory that way.
//!
//! Here the slots tell each other where they are accessed, and a copy is cut at all those places.
//! That spreads no poison if all its bytes come from stores, since then a piece is poison wholly or
//! not at all. Nor does it if they all end in loads, which read whole pieces.

use std::ops::Range;

use whittle_pass::*;

/// How often the slots may tell each other what they know, before they must agree.
const MOST_ROUNDS: usize = 12;

/// A slot with more kinds of access than this is left alone, and a copy of more pieces.
const MOST_PARTS: usize = 48;
const MOST_PIECES: usize = 16;

/// Some bytes that are accessed together, and as what, if it is by a load or a store.
type Part = (Range<u64>, Option<Type>);

/// One end of a copy: a slot, and how far into it.
type End = (Inst, u64);

/// A slot whose every access is at a known place.
#[derive(Default)]
struct Layout {
    parts: OrderedSet<Part>,
    /// Whether some of its bytes may have been copied from memory of which nothing is known.
    imports: bool,
    /// Whether some may come to be copied to such memory.
    exports: bool,
}

/// Splits each copy between two slots of `f`, where that keeps its meaning.
pub(super) fn run(f: &mut Function, _: &Context) {
    let mut slots: OrderedMap<Inst, Layout> = OrderedMap::default();
    let mut copies: OrderedMap<Inst, (u64, [Option<End>; 2])> = OrderedMap::default();
    for slot in f.insts_in(f.entry()) {
        let Some(accesses) = accesses(f, slot) else { continue };
        let parts: OrderedSet<Part> = accesses.iter().map(|(_, part)| part.clone()).collect();
        if parts.len() > MOST_PARTS {
            continue;
        }
        for (used, (bytes, _)) in accesses.iter().filter(|(used, _)| is_copy(&f[used.user])) {
            let (_, ends) = copies.entry(used.user).or_insert((bytes.end - bytes.start, [None; 2]));
            ends[used.index()] = Some((slot, bytes.start));
        }
        slots.insert(slot, Layout { parts, ..Layout::default() });
    }
    let mut inner = Vec::new();
    for (copy, (size, ends)) in copies {
        match ends {
            [Some(to), Some(from)] => inner.push((copy, size, to, from)),
            [Some((to, _)), None] => slots[&to].imports = true,
            [None, from] => slots[&from.expect("a copy is found by an end").0].exports = true,
        }
    }
    let is_agreed = (0..MOST_ROUNDS).any(|_| {
        let mut has_changed = false;
        for &(_, size, to, from) in &inner {
            let (imports, exports) = (slots[&from.0].imports, slots[&to.0].exports);
            has_changed |= imports && !std::mem::replace(&mut slots[&to.0].imports, true);
            has_changed |= exports && !std::mem::replace(&mut slots[&from.0].exports, true);
            has_changed |= share(&mut slots, from, to, size) | share(&mut slots, to, from, size);
        }
        !has_changed
    });
    if is_agreed && slots.values().all(|slot| slot.parts.len() <= MOST_PARTS) {
        for (copy, size, to, from) in inner {
            if !slots[&from.0].imports || !slots[&to.0].exports {
                split(f, copy, &pieces(&slots[&from.0].parts, from.1..from.1 + size));
            }
        }
    }
}

fn is_copy(op: &Op) -> bool {
    matches!(op, Op::Intrinsic { which: Intrinsic::Memcpy | Intrinsic::Memmove, .. })
}

/// Each access of `slot`, if that is a slot, and all are plain ones of known bytes within it.
fn accesses(f: &Function, slot: Inst) -> Option<Vec<(Use, Part)>> {
    let Op::Alloca { ty, count, .. } = f[slot] else { return None };
    let size = count.as_int()?.is_one().then(|| ty.size())?;
    let (mut found, mut pointers) = (Vec::new(), vec![(slot, 0u64)]);
    while let Some((pointer, start)) = pointers.pop() {
        for used in f.uses(pointer) {
            let (length, ty) = match f[used.user] {
                Op::Gep(ref gep) => {
                    pointers.push((used.user, start.checked_add_signed(gep.constant_offset()?)?));
                    continue;
                }
                ref op if is_lifetime_marker(op) => continue,
                ref op if !is_plain_access(op) => return None,
                Op::Load { ty, .. } => (ty.store_size(), Some(ty)),
                Op::Store { .. } if used.index() == 0 => return None,
                Op::Store { value, .. } => (f.type_of(value).store_size(), Some(f.type_of(value))),
                _ => (Location::written_by(f, used.user)?.size?, None),
            };
            let end = start.checked_add(length).filter(|&end| end <= size)?;
            ty.is_none_or(|ty| ty.is_scalar() && ty.bits() == 8 * length).then_some(())?;
            found.push((used, (start..end, ty)));
        }
    }
    Some(found)
}

/// Tells the slot at `to` how the `size` bytes at `from` are accessed. Says whether that is news.
fn share(slots: &mut OrderedMap<Inst, Layout>, from: End, to: End, size: u64) -> bool {
    let moved = |at: u64| at.clamp(from.1, from.1 + size) - from.1 + to.1;
    let shared = slots[&from.0].parts.iter().take(MOST_PARTS).filter_map(|(bytes, ty)| {
        let (start, end) = (moved(bytes.start), moved(bytes.end));
        (start < end).then(|| (start..end, ty.filter(|_| end - start == bytes.end - bytes.start)))
    });
    let (shared, parts) = (shared.collect::<Vec<Part>>(), &mut slots[&to.0].parts);
    let count = parts.len();
    parts.extend(shared);
    parts.len() > count
}

/// The offset within `bytes` and the type of each piece, such that no part starts or ends in one.
fn pieces(parts: &OrderedSet<Part>, bytes: Range<u64>) -> Vec<(u64, Type)> {
    let (mut pieces, mut start) = (Vec::new(), bytes.start);
    while start < bytes.end && pieces.len() <= MOST_PIECES {
        let edges = parts.iter().flat_map(|(part, _)| [part.start, part.end]);
        let end = edges.filter(|&edge| edge > start).fold(bytes.end, u64::min);
        let types = parts.iter().filter(|(part, _)| *part == (start..end)).filter_map(|it| it.1);
        // A pointer wins, since it is more than its bits.
        let ty = types.max_by_key(|&ty| ty == Type::Ptr);
        let ty = ty.unwrap_or(Type::Int(8 << (end - start).min(8).ilog2()));
        pieces.push((start - bytes.start, ty));
        start += ty.store_size();
    }
    pieces
}

/// Every load comes before the first store, since the two ends may overlap.
fn split(f: &mut Function, copy: Inst, pieces: &[(u64, Type)]) {
    if pieces.len() > MOST_PIECES {
        return;
    }
    let (ends, access, build) = (f.operands(copy), Access::aligned(1), &mut f.before(copy));
    let load = |&(offset, ty): &(u64, Type)| {
        let address = offset_pointer(build, ends[1], offset);
        (offset, build.insert(Op::Load { ty, address, access }).into())
    };
    for (offset, value) in pieces.iter().map(load).collect::<Vec<(u64, Value)>>() {
        let address = offset_pointer(build, ends[0], offset);
        build.insert(Op::Store { value, address, access });
    }
    f.erase(copy);
}
