//! Variadic arguments, laid out as on the module's target, because clang's code reads them itself.

use whittle_ir::Type;

use super::Machine;
use crate::program::Argument;
use crate::scalar::Scalar;
use crate::stop::{Result, undefined, unsupported};

/// What a `va_list` is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ListKind {
    /// x86-64's `{ i32 gp_offset, i32 fp_offset, ptr overflow_area, ptr register_area }`.
    SystemV,
    /// AArch64's `{ ptr stack, ptr gr_top, ptr vr_top, i32 gr_offs, i32 vr_offs }`. Each offset
    /// counts back from the end of the registers of its kind.
    Aapcs,
    /// A pointer to the next argument: on RISC-V and Apple's AArch64.
    Pointer,
    /// The same, but an argument is never aligned to more than 8 bytes: on Windows.
    PackedPointer,
    /// The same, but the address of a copy stands for any larger one: on x86-64 Windows.
    Win64,
}

use ListKind::*;

impl ListKind {
    fn of(triple: &str) -> ListKind {
        let names = |words: &[&str]| words.iter().any(|word| triple.contains(word));
        let is_windows = names(&["windows", "win32", "mingw", "cygwin", "uefi"]);
        match triple.split('-').next().unwrap_or_default() {
            "x86_64" | "amd64" if is_windows => Win64,
            _ if is_windows => PackedPointer,
            "aarch64" | "arm64" | "arm64e" if names(&["apple", "darwin"]) => Pointer,
            "aarch64" | "arm64" => Aapcs,
            _ if names(&["riscv64", "loongarch64", "powerpc64", "mips64", "wasm64"]) => Pointer,
            _ => SystemV,
        }
    }

    pub fn is_pointer(self) -> bool {
        !matches!(self, SystemV | Aapcs)
    }

    fn passes_by_address(self, ty: Type) -> bool {
        self == Win64 && ty.size() > 8
    }

    pub fn bytes(self) -> u64 {
        match self {
            SystemV => 24,
            Aapcs => 32,
            _ => 8,
        }
    }

    /// The register area holds the integer registers, then the vector ones. Where each kind ends.
    fn ends(self) -> (u64, u64) {
        match self {
            SystemV => (6 * 8, 6 * 8 + 8 * 16),
            Aapcs => (8 * 8, 8 * 8 + 8 * 16),
            _ => (0, 0),
        }
    }
}

/// Where the next argument is.
#[derive(Clone, Copy, Default)]
pub(super) struct Variadics {
    integer_offset: u64,
    vector_offset: u64,
    overflow: u64,
    registers: u64,
}

/// Where an argument is: it is `count` values of type `ty`, each in a register of 16 bytes.
struct Place {
    address: u64,
    ty: Type,
    count: u64,
}

impl Variadics {
    /// The place of the next argument. `asked` is the alignment that its attributes give.
    fn advance(&mut self, kind: ListKind, ty: Type, asked: Option<u64>, is_copy: bool) -> Place {
        let ty = if !is_copy && kind.passes_by_address(ty) { Type::Ptr } else { ty };
        let size = ty.size().next_multiple_of(8);
        let align =
            if is_copy { asked.unwrap_or(ty.align()) } else { ty.align().max(asked.unwrap_or(1)) };
        let align = if matches!(kind, PackedPointer | Win64) { 8 } else { align.max(8) };
        // On AArch64, clang spells a small struct as an array, each element of which gets a register.
        let (each, count) = match ty {
            Type::Array(array) if kind == Aapcs => (array.element, array.len),
            _ => (ty, 1),
        };
        let (integer_end, vector_end) = kind.ends();
        let (offset, step, end, place) = match each {
            Type::Int(_) | Type::Ptr => (&mut self.integer_offset, size, integer_end, (ty, 1)),
            _ => (&mut self.vector_offset, 16 * count, vector_end, (each, count)),
        };
        if !is_copy && !each.is_aggregate() && each.size() <= 16 {
            let start =
                if kind == Aapcs { offset.next_multiple_of(align.min(16)) } else { *offset };
            if start + step <= end {
                *offset = start + step;
                return Place {
                    address: self.registers.wrapping_add(start),
                    ty: place.0,
                    count: place.1,
                };
            } else if kind == Aapcs {
                // What does not fit uses up the registers of its kind all the same.
                *offset = end;
            }
        }
        let address = self.overflow.wrapping_add(align - 1) & !(align - 1);
        self.overflow = address.wrapping_add(size);
        Place { address, ty, count: 1 }
    }

    fn pass(&mut self, kind: ListKind, arg: &Argument) -> Place {
        match arg.attrs.byval {
            Some(ty) => self.advance(kind, ty, arg.attrs.align, true),
            None => self.advance(kind, arg.value.ty, arg.attrs.stack_align, false),
        }
    }
}

impl Machine<'_> {
    pub(super) fn list_kind(&self) -> ListKind {
        ListKind::of(self.program.module.triple.as_deref().unwrap_or_default())
    }

    /// Puts the arguments after the first `fixed` in memory. Their values are in transit.
    pub(super) fn lay_out_variadics(
        &mut self,
        args: &[Argument],
        fixed: usize,
    ) -> Result<Variadics> {
        let kind = self.list_kind();
        let (integer_end, vector_end) = kind.ends();
        let mut first = Variadics { vector_offset: integer_end, ..Variadics::default() };
        let (named, rest) = args.split_at(fixed.min(args.len()));
        // On AArch64 the address for a result has a register of its own.
        let in_line = named.iter().filter(|arg| kind != Aapcs || arg.attrs.sret.is_none());
        in_line.for_each(|arg| _ = first.pass(kind, arg));
        first.overflow = 0;
        let mut measure = first;
        rest.iter().for_each(|arg| _ = measure.pass(kind, arg));
        first.registers = self.push_object(vector_end, 16)?.base;
        first.overflow = self.push_object(measure.overflow, 4096)?.base;

        let mut next = first;
        let mut position = named.iter().map(|arg| arg.value.len).sum();
        for arg in rest {
            let value = self.in_transit[position..][..arg.value.len].to_vec();
            position += value.len();
            value.iter().for_each(|part| self.promises.lose_track(part.lease));
            let Place { mut address, mut ty, count } = next.pass(kind, arg);
            if kind.passes_by_address(arg.value.ty) {
                ty = arg.value.ty;
                let copy = self.push_object(ty.size(), ty.align())?.base;
                self.write_integer(address.into(), 8, copy)?;
                address = copy;
            }
            if let Some(ty) = arg.attrs.byval {
                self.copy(address.into(), value[0], ty.size(), false)?;
            } else if !value.is_empty() {
                for (part, address) in
                    value.chunks(value.len() / count as usize).zip((address..).step_by(16))
                {
                    let (slot, offset) = self.memory.locate(address, ty.store_size(), true)?;
                    self.memory.contents_mut(slot).write_value(offset, ty, part);
                }
            }
        }
        Ok(first)
    }

    pub(super) fn start_variadic(&mut self, list: Scalar) -> Result<()> {
        match self.frame().variadics {
            Some(first) => self.write_list(list, first),
            None => undefined("`llvm.va_start` is used in a function that has no `...`"),
        }
    }

    /// The address of the next argument of the `va_list` at `list`, which moves on.
    pub(super) fn next_variadic(&mut self, list: Scalar, ty: Type) -> Result<u64> {
        self.promises.lose_track(list.lease);
        let start = self.context().definite(&list, "the `va_list`")? as u64;
        let kind = self.list_kind();
        let (integer_end, vector_end) = kind.ends();
        let mut field = |offset, size| self.read_integer(start.wrapping_add(offset), size);
        let mut next = match kind {
            SystemV => Variadics {
                integer_offset: field(0, 4)?,
                vector_offset: field(4, 4)?,
                overflow: field(8, 8)?,
                registers: field(16, 8)?,
            },
            Aapcs => Variadics {
                overflow: field(0, 8)?,
                registers: field(8, 8)?.wrapping_sub(integer_end),
                integer_offset: (field(24, 4)? + integer_end) as u32 as u64,
                vector_offset: (field(28, 4)? + vector_end) as u32 as u64,
            },
            _ => Variadics { overflow: field(0, 8)?, ..Variadics::default() },
        };
        let place = next.advance(kind, ty, None, false);
        if place.count > 1 {
            return unsupported("`va_arg` of an array of floats or vectors, on AArch64");
        }
        self.write_list(list, next)?;
        if kind.passes_by_address(ty) {
            self.read_integer(place.address, 8)
        } else {
            Ok(place.address)
        }
    }

    fn write_list(&mut self, list: Scalar, next: Variadics) -> Result<()> {
        let Variadics { integer_offset, vector_offset, overflow, registers } = next;
        let (integer_end, vector_end) = self.list_kind().ends();
        let back_from = |end: u64, offset: u64| offset.wrapping_sub(end) as u32 as u64;
        let fields: &[(usize, u64)] = match self.list_kind() {
            SystemV => &[(4, integer_offset), (4, vector_offset), (8, overflow), (8, registers)],
            Aapcs => &[
                (8, overflow),
                (8, registers.wrapping_add(integer_end)),
                (8, registers.wrapping_add(vector_end)),
                (4, back_from(integer_end, integer_offset)),
                (4, back_from(vector_end, vector_offset)),
            ],
            _ => &[(8, overflow)],
        };
        let mut field = list;
        for &(size, value) in fields {
            self.write_integer(field, size, value)?;
            field.bits += size as u128;
        }
        Ok(())
    }
}
