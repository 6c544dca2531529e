//! The System V rules for where values of IR's types go in a call.
//!
//! A struct or array is passed as its members, and a vector of more than 128 bits as its halves. A
//! result that needs more than two registers of a kind goes through memory.

use whittle_interp::foreign::{Memory, Outside};
use whittle_interp::libc::{Result, unsupported};
use whittle_ir::{ParamFlags, Signature, Slot, Type};

use super::control::CALLEE_SAVED;
use super::{Machine, exceeded, fault};
use crate::Limit;
use crate::isa::{RAX, RCX, RDI, RDX, RSI, RSP};

pub(super) const INT_ARGS: [u8; 6] = [RDI, RSI, RDX, RCX, 8, 9];
pub(super) const VECTOR_ARGS: u8 = 8;

/// Scalars that travel together.
#[derive(Clone, Copy)]
struct Part {
    location: Location,
    lanes: u32,
    /// The bits in a lane.
    width: u32,
    /// The bits from the start of one lane to the next.
    stride: u32,
    /// The bits that it must be extended to, and whether with its sign.
    extension: Option<(u32, bool)>,
    /// The parameter that it is a part of, from 1.
    param: usize,
}

#[derive(Clone, Copy)]
enum Location {
    Reg(u8),
    Pair(u8, u8),
    /// The last register, and an offset into the arguments on the stack.
    Split(u8, u64),
    Vector(u8),
    /// An offset into the arguments on the stack or into a result in memory, and the bytes there.
    Memory(u64, u64),
    /// The same, for a copy of what a pointer points at.
    Copy(u64, u64),
}

/// Where the arguments or the result of a call are.
#[derive(Default)]
struct Layout {
    parts: Vec<Part>,
    ints: usize,
    vectors: u8,
    bytes: u64,
    align: u64,
}

impl Layout {
    /// The result, and the arguments. If the result is in memory, the first argument says where.
    fn of(signature: &Signature) -> Result<(Layout, Layout)> {
        let mut result = Layout::default();
        result.add(signature.result, 0, &[RAX, RDX], 2);
        let mut args = Layout { align: 16, ..Layout::default() };
        if result.bytes > 0 {
            result = Layout::in_memory(signature.result.ty)?;
            args.ints = 1;
        }
        for (index, &param) in signature.params.iter().enumerate() {
            args.add(param, index + 1, &INT_ARGS, VECTOR_ARGS);
        }
        Ok((result, args))
    }

    fn add(&mut self, Slot { ty, attrs }: Slot, param: usize, ints: &[u8], vectors: u8) {
        for Member { lanes, width, stride, is_int, size, .. } in members(ty) {
            // Only the halves of an `i128` stay together.
            let is_loose = is_int && size == 16 && ty != Type::I128;
            let location = match (attrs.byval, &ints[self.ints..]) {
                (Some(ty), _) => {
                    let align = attrs.stack_align.or(attrs.align).unwrap_or(ty.align());
                    Location::Copy(self.reserve(ty.size(), align), ty.size())
                }
                (_, &[low, high, ..]) if is_int && size == 16 => Location::Pair(low, high),
                (_, &[register, ..]) if is_int && size == 8 => Location::Reg(register),
                (_, &[low]) if is_loose => Location::Split(low, self.reserve(8, 8)),
                _ if !is_int && self.vectors < vectors => Location::Vector(self.vectors),
                _ => Location::Memory(self.reserve(size, if is_loose { 8 } else { size }), size),
            };
            match location {
                Location::Reg(_) | Location::Pair(..) => self.ints += size as usize / 8,
                Location::Split(..) => self.ints += 1,
                Location::Vector(_) => self.vectors += 1,
                _ => {}
            }
            // Compilers extend arguments to 32 bits, but of results only a `bool`, to 8.
            let to = if param == 0 { 8 } else { 32 };
            let is_marked = attrs.flags.intersects(ParamFlags::SIGNEXT | ParamFlags::ZEROEXT);
            let extension = (is_marked && ty.is_int() && width < to)
                .then_some((to, attrs.flags.contains(ParamFlags::SIGNEXT)));
            self.parts.push(Part { location, lanes, width, stride, extension, param });
        }
    }

    fn reserve(&mut self, size: u64, align: u64) -> u64 {
        let start = self.bytes.min(1 << 62).next_multiple_of(align);
        (self.bytes, self.align) = (start + size.next_multiple_of(8), self.align.max(align));
        start
    }

    fn in_memory(ty: Type) -> Result<Layout> {
        let mut layout = Layout { bytes: ty.size(), align: ty.align(), ..Layout::default() };
        for Member { offset, lanes, width, .. } in members(ty) {
            let Some(offset) = offset else {
                return unsupported(format!("the emulator cannot take a result of type `{ty}`"));
            };
            let location = Location::Memory(offset, (lanes * width).div_ceil(8).into());
            layout.parts.push(Part {
                location,
                lanes,
                width,
                stride: width,
                extension: None,
                param: 0,
            });
        }
        Ok(layout)
    }

    fn scalars(&self) -> usize {
        self.parts.iter().map(|part| part.lanes as usize).sum()
    }
}

/// What fits one register, or a pair.
struct Member {
    /// `None` if it does not start at a byte.
    offset: Option<u64>,
    lanes: u32,
    width: u32,
    stride: u32,
    is_int: bool,
    /// The bytes that it takes on the stack.
    size: u64,
}

fn members(ty: Type) -> Vec<Member> {
    let mut found = Vec::new();
    for (offset, ty) in ty.leaves() {
        let (width, lanes) = (ty.lane().bits(), ty.lanes().unwrap_or(1));
        let (together, stride) = match (width, lanes) {
            (8 | 16 | 32 | 64, 2..) if lanes.is_power_of_two() || ty.size() == 16 => {
                (128 / width, width)
            }
            (_, 2 | 4 | 8 | 16) if ty.bits() <= 128 => (lanes, 128 / lanes),
            _ => (1, width),
        };
        let is_int = !ty.lane().is_float() && together == 1;
        let size = if width > 64 || together > 1 { 16 } else { 8 };
        for first in (0..lanes).step_by(together as usize) {
            let offset = (first * width).is_multiple_of(8).then_some(offset + first * width / 8);
            let count = together.min(lanes - first) as u32;
            let (width, stride) = (width as u32, stride as u32);
            found.push(Member { offset, lanes: count, width, stride, is_int, size });
        }
    }
    found
}

fn low_bits(count: u32) -> u128 {
    u128::MAX >> (128 - count)
}

impl Part {
    /// The bits that `value` must have, and which those are.
    fn extend(&self, value: u128) -> (u128, u128) {
        let own: u128 = (0..self.lanes).map(|i| low_bits(self.width) << (i * self.stride)).sum();
        match self.extension {
            Some((to, true)) if value >> (self.width - 1) & 1 == 1 => {
                ((value | !own) & low_bits(to), low_bits(to))
            }
            Some((to, _)) => (value & own, low_bits(to)),
            None => (value & own, own),
        }
    }
}

/// An outside function: from memory and the scalars of the arguments to those of the result.
type Callee<'a> = dyn FnMut(&mut Memory, &[u128]) -> Result<Vec<u128>> + 'a;

impl Machine<'_> {
    /// Calls `function` on these scalars, when nothing else is running.
    pub fn invoke(
        &mut self,
        function: u64,
        signature: &Signature,
        scalars: &[u128],
        outside: &mut dyn Outside,
    ) -> Result<Vec<u128>> {
        let (result, args) = Layout::of(signature)?;
        if scalars.len() != args.scalars() {
            let what =
                format!("the parameters have {} scalars, not {}", args.scalars(), scalars.len());
            return unsupported(what);
        } else if args.bytes.max(args.align) > self.stack_size {
            return exceeded(Limit::Depth);
        }
        let stack = self.stack_top - args.bytes.next_multiple_of(args.align);
        self.arguments_end = stack + args.bytes;
        self.set_reg(RSP, 8, stack);
        self.clobber()?;
        for number in CALLEE_SAVED {
            self.registers[number as usize] = self.rubbish.u64(..);
        }
        self.place_values(&args, stack, scalars)?;
        if signature.variadic {
            self.set_reg(RAX, 1, args.vectors.into());
        }
        if result.bytes > 0 {
            let place = self.memory.reserve("the result", result.bytes, result.align)?;
            self.set_reg(RDI, 8, place);
        }
        let place = self.reg(RDI);
        self.run(function, outside)?;
        if returns_address(signature, &result) && self.reg(RAX) != place {
            return fault("a function whose result is in memory must return its address in %rax");
        }
        self.fetch_values(&result, place)
    }

    /// Plays the function that has just been called, up to its return.
    pub(super) fn serve(&mut self, signature: &Signature, callee: &mut Callee) -> Result<()> {
        let ((result, args), place) = (Layout::of(signature)?, self.reg(RDI));
        if signature.variadic {
            self.check_al(args.vectors)?;
        }
        let scalars = self.fetch_values(&args, self.reg(RSP).wrapping_add(8))?;
        let scalars = callee(&mut self.memory, &scalars)?;
        self.clobber()?;
        if returns_address(signature, &result) {
            self.set_reg(RAX, 8, place);
        }
        self.place_values(&result, place, &scalars)
    }

    /// Checks what a variadic call says of its vector registers, of which it uses at least `used`.
    pub(super) fn check_al(&self, used: u8) -> Result<()> {
        match self.reg(RAX) as u8 {
            al if (used..=VECTOR_ARGS).contains(&al) => Ok(()),
            al => fault(format!(
                "%al is {al} at this variadic call, but must count the vector registers that hold \
                 arguments: from {used} to {VECTOR_ARGS}"
            )),
        }
    }

    /// Puts scalars where they belong, with rubbish in all other bits.
    fn place_values(&mut self, layout: &Layout, memory: u64, scalars: &[u128]) -> Result<()> {
        let mut scalars = scalars.iter();
        for part in &layout.parts {
            let lanes = scalars.by_ref().take(part.lanes as usize).zip(0..);
            let value =
                lanes.map(|(lane, i)| (lane & low_bits(part.width)) << (i * part.stride)).sum();
            let (value, fixed) = part.extend(value);
            let bits = value | self.rubbish.u128(..) & !fixed;
            match part.location {
                Location::Reg(number) => self.set_reg(number, 8, bits as u64),
                Location::Pair(low, high) => {
                    self.set_reg(low, 8, bits as u64);
                    self.set_reg(high, 8, (bits >> 64) as u64);
                }
                Location::Split(low, offset) => {
                    self.set_reg(low, 8, bits as u64);
                    let high = &bits.to_le_bytes()[8..];
                    self.writable(memory.wrapping_add(offset), 8)?.copy_from_slice(high);
                }
                Location::Vector(number) => {
                    self.vectors[number as usize][..16].copy_from_slice(&bits.to_le_bytes());
                }
                Location::Memory(offset, size) => {
                    // In memory, an integer of an odd width has zeros on top.
                    let bytes = if part.param == 0 { value } else { bits }.to_le_bytes();
                    let address = memory.wrapping_add(offset);
                    self.writable(address, size)?.copy_from_slice(&bytes[..size as usize]);
                }
                Location::Copy(_, 0) => {}
                Location::Copy(offset, size) => {
                    let bytes = self.memory.bytes(value as u64, size)?.to_vec();
                    self.writable(memory + offset, size)?.copy_from_slice(&bytes);
                }
            }
        }
        Ok(())
    }

    fn fetch_values(&self, layout: &Layout, memory: u64) -> Result<Vec<u128>> {
        let number =
            |bytes: &[u8]| bytes.iter().rfold(0, |high, &byte| high << 8 | u128::from(byte));
        let mut scalars = Vec::new();
        for part in &layout.parts {
            let bits = match part.location {
                Location::Reg(register) => self.reg(register).into(),
                Location::Pair(low, high) => {
                    u128::from(self.reg(high)) << 64 | u128::from(self.reg(low))
                }
                Location::Split(low, offset) => {
                    let high = number(self.memory.bytes(memory.wrapping_add(offset), 8)?);
                    high << 64 | u128::from(self.reg(low))
                }
                Location::Vector(register) => number(&self.vectors[register as usize][..16]),
                Location::Memory(offset, size) => {
                    number(self.memory.bytes(memory.wrapping_add(offset), size)?)
                }
                Location::Copy(offset, _) => memory.wrapping_add(offset).into(),
            };
            let (value, fixed) = part.extend(bits);
            if let Some((to, signed)) = part.extension.filter(|_| bits & fixed != value) {
                let what = if part.param == 0 {
                    "the result".into()
                } else {
                    format!("argument {}", part.param)
                };
                let mark = if signed { "signext" } else { "zeroext" };
                return fault(format!(
                    "{what} is `{mark}`, but is not extended to {to} bits: it is {:#x}",
                    bits & fixed
                ));
            }
            scalars
                .extend((0..part.lanes).map(|i| bits >> (i * part.stride) & low_bits(part.width)));
        }
        Ok(scalars)
    }
}

fn returns_address(signature: &Signature, result: &Layout) -> bool {
    let has_sret = signature.params.first().is_some_and(|first| first.attrs.sret.is_some());
    result.bytes > 0 || (has_sret && result.parts.is_empty())
}
