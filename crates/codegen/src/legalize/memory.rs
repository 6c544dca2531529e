//! Loads and stores of any type, as ones of legal types.

use smallvec::smallvec;
use whittle_ir::{Access, Const, Diagnostic, Function, Gep, Int, Intrinsic, Op, Type, Value};

use super::{Scalar, Scalars, bits, bulk};

pub(super) fn load<'c>(ty: Type, address: Scalar<'c>, access: Access) -> Scalars<'c> {
    if is_one_access(ty) {
        return smallvec![address.load(0, ty, access)];
    }
    let mut scalars = Scalars::new();
    for_each_run(ty, |start, run| {
        let load = |(offset, ty)| address.load(offset, ty, access);
        let pieces: Scalars = pieces(start, run).into_iter().map(load).collect();
        scalars.extend(bits::regroup(&pieces, run));
    });
    scalars
}

pub(super) fn store<'c>(ty: Type, mut scalars: &[Scalar<'c>], address: Scalar<'c>, access: Access) {
    if is_one_access(ty) {
        return address.store(0, scalars[0].value(), access);
    }
    for_each_run(ty, |start, run| {
        let (offsets, types): (Vec<u64>, Vec<Type>) = pieces(start, run).into_iter().unzip();
        let values = bits::regroup(&scalars[..run.len()], &types);
        scalars = &scalars[run.len()..];
        for (offset, value) in offsets.into_iter().zip(values) {
            address.store(offset, value.value(), access);
        }
    });
}

pub(super) const ATOMIC_LIMIT: &str =
    "an atomic access must be of at most 64 bits, and aligned to its size";

/// Refuses an atomic access that no single instruction makes.
pub(super) fn check_atomic(f: &Function, op: &Op) -> Result<(), Diagnostic> {
    let (ty, access) = match *op {
        Op::Load { ty, access, .. } => (ty, access),
        Op::Store { value, access, .. } => (f.type_of(value), access),
        _ => return Ok(()),
    };
    if access.atomic.is_some() && ty.size() > access.align.min(8) {
        return Err(Diagnostic::new(None, ATOMIC_LIMIT));
    }
    Ok(())
}

/// Expands an intrinsic that works on addresses.
pub(super) fn intrinsic<'c>(which: Intrinsic, args: &[Scalar<'c>]) -> Scalars<'c> {
    let (code, a, b) = (args[0].code, args[0], args[1]);
    match which {
        Intrinsic::LoadRelative => {
            let entry = load(Type::I32, a.offset_by(b.signed(Type::I64)), Access::aligned(4))[0];
            return smallvec![a.offset_by(entry.signed(Type::I64))];
        }
        Intrinsic::PtrMask => {
            let cleared = a.to_bits() & (!b).unsigned(Type::I64);
            return smallvec![a.offset_by(cleared.like(0) - cleared)];
        }
        Intrinsic::VaCopy => {
            let list = Type::array(code.rules.va_list_size / 8, Type::I64);
            store(list, &load(list, b, Access::aligned(8)), a, Access::aligned(8));
        }
        _ if args[3].value() == false.into() && bulk::expand(which, a, b, args[2]).is_some() => {}
        _ => {
            let b = if which == Intrinsic::Memset { b.unsigned(Type::I32) } else { b };
            code.call_library(which.keyword(), Type::Ptr, &[a, b, args[2].unsigned(Type::I64)]);
        }
    }
    Scalars::new()
}

impl Scalar<'_> {
    /// Loads a legal type from `offset` bytes after this address, which is aligned as `access` says.
    pub fn load(self, offset: u64, ty: Type, access: Access) -> Self {
        let (address, access) = (self.offset(offset).value(), at_offset(access, offset));
        self.code.compute(ty, Op::Load { ty, address, access })
    }

    /// Stores a legal value likewise.
    pub fn store(self, offset: u64, value: Value, access: Access) {
        let (address, access) = (self.offset(offset).value(), at_offset(access, offset));
        self.code.emit(Op::Store { value, address, access });
    }

    /// The address a constant number of bytes after this one.
    pub fn offset(self, bytes: u64) -> Self {
        match self.value().as_const() {
            Some(Const::Address(symbol, start)) => {
                let address = Const::Address(symbol, start.wrapping_add(bytes as i64));
                Scalar::new(self.code, Type::Ptr, address.into())
            }
            _ if bytes == 0 => self,
            _ => self.offset_by(Scalar::int(self.code, Int::new(64, bytes.into()))),
        }
    }

    /// The address an `i64` number of bytes after this one.
    pub fn offset_by(self, bytes: Self) -> Self {
        self.code.compute(Type::Ptr, Op::Gep(Gep::bytes(self.value(), bytes.value())))
    }
}

/// Whether a `ty` is loaded and stored just as it is, as nearly all are.
fn is_one_access(ty: Type) -> bool {
    matches!(ty, Type::Int(8 | 16 | 32 | 64) | Type::Float | Type::Double | Type::Ptr)
}

/// Calls `visit` on each run of scalars that fills whole bytes, with where it starts. A run is one
/// scalar, or all the lanes of a vector such as `<8 x i1>`, which are packed bit by bit.
fn for_each_run(ty: Type, mut visit: impl FnMut(u64, &[Type])) {
    for (start, leaf) in ty.leaves() {
        let (lane, lanes) = (leaf.lane(), leaf.lanes().unwrap_or(1));
        if lane.bits().is_multiple_of(8) {
            (0..lanes).for_each(|index| visit(start + index * lane.bits() / 8, &[lane]));
        } else {
            visit(start, &vec![lane; lanes as usize]);
        }
    }
}

/// The offsets and types of legal accesses that touch exactly the bytes of a run.
fn pieces(mut start: u64, run: &[Type]) -> Vec<(u64, Type)> {
    if !run[0].is_int() {
        return vec![(start, run[0])];
    }
    let end = start + (run[0].bits() * run.len() as u64).div_ceil(8);
    let mut pieces = Vec::new();
    while start < end {
        let bytes = 1 << (end - start).min(8).ilog2();
        pieces.push((start, Type::Int(8 * bytes)));
        start += u64::from(bytes);
    }
    pieces
}

fn at_offset(access: Access, offset: u64) -> Access {
    Access { align: 1 << (access.align | offset).trailing_zeros(), ..access }
}
