//! Words that are put together, or taken apart, a byte at a time.
//!
//! Portable C reads a number as `p[0] | p[1] << 8`, and writes it likewise. Each rule traces every
//! byte of a value to where it came from, and looks for a run of neighbours, in either order.

use std::array::from_fn;

use whittle_pass::*;

use super::site::Site;
use BinOp::*;

/// How many instructions a byte is traced through.
const DEPTH: u32 = 12;

/// How far back the other accesses of a word are looked for.
const REACH: usize = 48;

/// A byte of a value, counted from the lowest, or of the memory that a pointer points at.
#[derive(Clone, Copy, PartialEq)]
struct Byte {
    of: Value,
    index: i64,
}

/// The bytes of an integer, the lowest first. `None` is a zero.
type Bytes = [Option<Byte>; 8];

/// As many neighbouring bytes as make a word.
struct Run {
    first: Byte,
    size: usize,
    is_reversed: bool,
}

/// An `or`, `xor` or `add` that finishes a word: one load, or a swap of the bytes of a value.
pub fn joined(s: &mut Site, op: BinOp) -> Option<Value> {
    let bytes = matches!(op, Or | Xor | Add).then(|| look_inside(s, s.inst.into(), DEPTH))??;
    let start = bytes.iter().position(Option::is_some)?;
    let end = bytes.iter().rposition(Option::is_some)? + 1;
    let parts: Vec<Byte> = bytes[start..end].iter().copied().collect::<Option<_>>()?;
    let word = match Run::of(&parts) {
        Some(run) if run.is_reversed && run.first.index == 0 && start == 0 => run.cut_out(s),
        _ => load(s, &parts)?,
    };
    let wide = s.resize(CastOp::ZExt, word, s.ty);
    Some(s.binary(Shl, wide, s.int(8 * start as u128)))
}

/// A store of part of a value, right after that of the next part, becomes one store of both.
pub fn store(s: &mut Site, value: Value, address: Value) -> Option<Value> {
    let size = size_of(s, value).filter(|_| allows_words(s))?;
    let later = look_inside(s, value, DEPTH)?;
    let is_access = |&inst: &Inst| may_touch_memory(&s.f[inst]) || !s.effects(inst).can_delete();
    let other = before(s).find(is_access)?;
    let Op::Store { value, address: other_address, access } = s.f[other] else { return None };
    if !access.is_plain() || size_of(s, value)? != size {
        return None;
    }
    let earlier = trace(s, value, DEPTH);
    let (address, halves) = match (pointee(s, other_address), pointee(s, address)) {
        (first, second) if first.plus(size) == second => (other_address, [earlier, later]),
        (second, first) if first.plus(size) == second => (address, [later, earlier]),
        _ => return None,
    };
    let parts = halves.iter().flat_map(|half| &half[..size]).copied();
    let value = Run::of(&parts.collect::<Option<Vec<Byte>>>()?)?.cut_out(s);
    s.at(other).erase();
    Some(s.change(Op::Store { value, address, access: Access::aligned(1) }))
}

/// One load in place of those that `parts` come from.
fn load(s: &mut Site, parts: &[Byte]) -> Option<Value> {
    let in_memory = |part: &Byte| match *s.f.op_of(part.of)? {
        Op::Load { address, access, .. } if access.is_plain() => {
            Some(pointee(s, address).plus(part.index as usize))
        }
        _ => None,
    };
    let run = Run::of(&parts.iter().map(in_memory).collect::<Option<Vec<Byte>>>()?)?;
    // Memory must still be as the earliest of them saw it.
    let unchanged: Vec<Inst> = before(s).take_while(|&it| s.effects(it).can_delete()).collect();
    let is_fresh = |part: &Byte| part.of.as_inst().is_some_and(|load| unchanged.contains(&load));
    if !allows_words(s) || !parts.iter().all(is_fresh) {
        return None;
    }
    let offset = Int::from_signed(64, run.first.index.into());
    let address = s.build(Op::Gep(Gep::bytes(run.first.of, offset)), Flags::empty());
    let (ty, access) = (run.ty(), Access::aligned(1));
    let word = s.build(Op::Load { ty, address, access }, Flags::empty());
    Some(run.in_order(s, word))
}

impl Byte {
    fn plus(self, bytes: usize) -> Byte {
        Byte { index: self.index.wrapping_add(bytes as i64), ..self }
    }
}

impl Run {
    fn of(parts: &[Byte]) -> Option<Run> {
        let size = Some(parts.len()).filter(|size| matches!(size, 2 | 4 | 8))?;
        let is_reversed = parts[1].plus(1) == parts[0];
        let nth = |n: usize| parts[if is_reversed { size - 1 - n } else { n }];
        let run = Run { first: nth(0), size, is_reversed };
        (0..size).all(|n| nth(n) == run.first.plus(n)).then_some(run)
    }

    fn ty(&self) -> Type {
        Type::Int(8 * self.size as u32)
    }

    /// The word, if its bytes are those of a value.
    fn cut_out(&self, s: &mut Site) -> Value {
        let Byte { of, index } = self.first;
        let shifted = s.binary(LShr, of, Int::new(s.width_of(of), 8 * index as u128).into());
        let word = s.resize(CastOp::ZExt, shifted, self.ty());
        self.in_order(s, word)
    }

    fn in_order(&self, s: &mut Site, word: Value) -> Value {
        let swap = Op::Intrinsic { which: Intrinsic::Bswap, ty: self.ty(), args: vec![word] };
        if self.is_reversed { s.build(swap, Flags::empty()) } else { word }
    }
}

/// Where the bytes of `value` come from. One that has other uses stays, so it is not taken apart.
fn trace(s: &Site, value: Value, depth: u32) -> Bytes {
    let may_open = depth > 0 && (s.is_used_once(value) || s.as_cast(value).is_some());
    let inside = may_open.then(|| look_inside(s, value, depth - 1)).flatten();
    inside.unwrap_or_else(|| from_fn(|index| own_byte(s, value, index)))
}

/// The same, if all that the instruction `value` does is to move whole bytes.
fn look_inside(s: &Site, value: Value, depth: u32) -> Option<Bytes> {
    let size = size_of(s, value)?;
    let each = |byte: &dyn Fn(usize) -> Option<Byte>| {
        Some(from_fn(|index| (index < size).then(|| byte(index)).flatten()))
    };
    match *s.f.op_of(value)? {
        Op::Binary(Or | Xor | Add, x, y) => {
            let right = Some(trace(s, y, depth)).filter(|bytes| bytes[..size].contains(&None))?;
            let left = trace(s, x, depth);
            let are_disjoint = (0..size).all(|index| left[index].and(right[index]).is_none());
            each(&|index| left[index].or(right[index])).filter(|_| are_disjoint)
        }
        Op::Binary(And, x, mask) => {
            let mask = mask.as_int()?.unsigned().to_le_bytes();
            let x = mask.iter().all(|byte| matches!(byte, 0 | 0xFF)).then(|| trace(s, x, depth))?;
            each(&|index| x[index].filter(|_| mask[index] != 0))
        }
        Op::Binary(op @ (Shl | LShr | AShr), x, bits) => {
            let bits = bits.as_int()?.unsigned();
            let by = (bits % 8 == 0 && bits / 8 < size as u128).then_some(bits as usize / 8)?;
            let x = trace(s, x, depth);
            each(&|index| match op {
                Shl => x[index.checked_sub(by)?],
                _ if index + by < size => x[index + by],
                _ => own_byte(s, value, index).filter(|_| op == AShr),
            })
        }
        Op::Cast(cast @ (CastOp::Trunc | CastOp::ZExt | CastOp::SExt), x, _) => {
            let (given, x) = (size_of(s, x)?, trace(s, x, depth));
            let is_sign = |index| cast == CastOp::SExt && index >= given;
            each(&|index| if is_sign(index) { own_byte(s, value, index) } else { x[index] })
        }
        Op::Intrinsic { which: Intrinsic::Bswap, ref args, .. } => {
            let x = trace(s, args[0], depth);
            each(&|index| x[size - 1 - index])
        }
        _ => None,
    }
}

fn own_byte(s: &Site, of: Value, index: usize) -> Option<Byte> {
    (index < size_of(s, of)?).then_some(Byte { of, index: index as i64 })
}

/// The first byte at `address`.
fn pointee(s: &Site, address: Value) -> Byte {
    let displaced = match (address, s.f.op_of(address)) {
        (Value::Const(Const::Address(symbol, index)), _) => Some((symbol.into(), index)),
        (_, Some(Op::Gep(gep))) => Some(gep.base).zip(gep.constant_offset()),
        _ => None,
    };
    let (of, index) = displaced.unwrap_or((address, 0));
    Byte { of, index }
}

/// The bytes in `value`, if it is an integer of a size that machines have.
fn size_of(s: &Site, value: Value) -> Option<usize> {
    let Type::Int(width @ (8 | 16 | 32 | 64)) = s.f.type_of(value) else { return None };
    Some(width as usize / 8)
}

/// The nearest instructions before this one, the last first.
fn before(s: &Site) -> impl Iterator<Item = Inst> {
    std::iter::successors(s.f.previous(s.inst), |&inst| s.f.previous(inst)).take(REACH)
}

/// Whether a word is quick to reach at any address. Some RISC-V processors need a trap for that.
fn allows_words(s: &Site) -> bool {
    Machine::of(s.cx.module()) != Machine::RiscV64
}
