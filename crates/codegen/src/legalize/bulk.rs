//! `memcpy`, `memmove` and `memset` as loads and stores.

use whittle_ir::{Access, Const, Int, IntPredicate, Intrinsic, Op, Phi, Type};

use super::Scalar;

/// The most stores that are better than a call.
const MOST_STORES: u64 = 8;

/// Does the work of the intrinsic, unless a call is better. `source` is an address or a byte.
pub(super) fn expand<'c>(
    which: Intrinsic,
    to: Scalar<'c>,
    source: Scalar<'c>,
    length: Scalar<'c>,
) -> Option<()> {
    let (code, access) = (to.code, Access::aligned(1));
    let length = u64::try_from(length.as_int()?.unsigned()).ok()?;
    let is_fill = which == Intrinsic::Memset;
    let widest = if is_fill && source.as_int().is_none() { 8 } else { code.rules.widest_move };
    if length > MOST_STORES * widest {
        return None;
    }
    let word = is_fill.then(|| match source.as_int() {
        Some(byte) => Scalar::int(code, Int::new(64, byte.unsigned() * EACH_BYTE)),
        None => source.unsigned(Type::I64) * EACH_BYTE,
    });
    let fetch = |&(offset, ty): &(u64, Type)| match word {
        Some(word) if ty.is_int() => word.unsigned(ty).value(),
        Some(word) => Const::splat(ty, word.value().as_const().expect("the byte is known")).into(),
        None => source.load(offset, ty, access).value(),
    };
    // Where the places may overlap, all is read before anything is written.
    let together = if which == Intrinsic::Memmove { MOST_STORES as usize } else { 2 };
    for group in moves(length, widest).chunks(together) {
        let values: Vec<_> = group.iter().map(fetch).collect();
        for (&(offset, _), value) in group.iter().zip(values) {
            to.store(offset, value, access);
        }
    }
    Some(())
}

/// Does the work of a `memcpy` or `memset` of any length with no call: words first, then bytes.
pub(super) fn in_place<'c>(
    which: Intrinsic,
    to: Scalar<'c>,
    source: Scalar<'c>,
    length: Scalar<'c>,
    volatile: bool,
) {
    if !volatile && expand(which, to, source, length).is_some() {
        return;
    }
    let access = Access { volatile, ..Access::aligned(1) };
    let word = (which == Intrinsic::Memset).then(|| source.unsigned(Type::I64) * EACH_BYTE);
    let length = length.unsigned(Type::I64);
    let middle = length & !7u64;
    for (ty, start, end) in [(Type::I64, length.like(0), middle), (Type::I8, middle, length)] {
        count(start, end, ty.size(), |offset| {
            let value = match word {
                Some(word) => word.unsigned(ty).value(),
                None => source.offset_by(offset).load(0, ty, access).value(),
            };
            to.offset_by(offset).store(0, value, access);
        });
    }
}

/// Builds a loop around `body`, whose counter goes from `start` to `end` by `step`.
fn count<'c>(start: Scalar<'c>, end: Scalar<'c>, step: u64, body: impl FnOnce(Scalar<'c>)) {
    let (code, before) = (start.code, start.code.block());
    let [test, work, done] = [(); 3].map(|()| code.new_block());
    code.emit(Op::Jump(test));
    code.move_to(test);
    let counter = code.compute(start.ty, Op::Phi(Phi::new(start.ty, [(before, start.value())])));
    let condition = counter.compare(IntPredicate::Ne, end).value();
    code.end_block(Op::Branch { condition, if_true: work, if_false: done }, None);
    code.move_to(work);
    body(counter);
    let next = counter + step;
    code.emit(Op::Jump(test));
    code.set_incoming(counter.value(), next.value());
    code.move_to(done);
}

/// Multiplying a byte by this repeats it across a word.
const EACH_BYTE: u128 = 0x0101_0101_0101_0101;

/// The offset and type of each move. The last may overlap the one before: 7 bytes take two of 4.
fn moves(length: u64, widest: u64) -> Vec<(u64, Type)> {
    let (mut moves, mut done) = (Vec::new(), 0);
    while done < length {
        let size = (length - done).next_power_of_two().min(widest).min(1 << length.ilog2());
        let ty =
            if size > 8 { Type::vector(size / 8, Type::I64) } else { Type::Int(8 * size as u32) };
        moves.push((done.min(length - size), ty));
        done += size;
    }
    moves
}
