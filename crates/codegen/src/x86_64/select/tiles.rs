//! What the exercise `isel` fills in, and what it works with.

use whittle_ir::{BinOp, Function, Op, Type, Value};

use super::{Selector, size};
use crate::mir::{Address, Operand, VReg};
use crate::select::number;
use crate::x86_64::opcodes::{Condition, opcode_for};

/// Patterns for x86-64: one function for each form that a value can be wanted in.
///
/// Each may decline with `None`, even after it has emitted instructions, which are then taken
/// back. The given selector does the work instead, one instruction of the IR at a time.
#[derive(Clone, Copy)]
pub struct Tiles {
    /// A value as the right operand of an instruction, if it need not be in a register.
    pub source: fn(&mut Tiler, Value) -> Option<Source>,
    /// A pointer as an addressing mode.
    pub address: fn(&Tiler, Value) -> Option<Sum>,
    /// Stores an integer through a pointer. Volatile and atomic stores are never offered.
    pub store: fn(&mut Tiler, Value, Value) -> Option<()>,
    /// Sets the flags from an `i1`, and gives the condition under which it is true.
    pub condition: fn(&mut Tiler, Value) -> Option<Condition>,
    /// Computes an integer or a pointer, and gives its register.
    pub value: fn(&mut Tiler, Value) -> Option<VReg>,
}

impl Tiles {
    /// Tiles that always decline.
    pub const NONE: Tiles = Tiles {
        source: |_, _| None,
        address: |_, _| None,
        store: |_, _, _| None,
        condition: |_, _| None,
        value: |_, _| None,
    };
}

/// What an instruction can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A register.
    Reg(VReg),
    /// A number in the instruction itself. The processor extends it with its sign.
    Imm(i32),
    /// What is in memory.
    Memory(Address),
}

impl From<VReg> for Source {
    fn from(vreg: VReg) -> Source {
        Source::Reg(vreg)
    }
}

impl Source {
    pub(super) fn operand(self, size: u8) -> Operand {
        match self {
            Source::Reg(vreg) => Operand::read(vreg, size),
            Source::Imm(number) => Operand::Imm(number.into()),
            Source::Memory(address) => address.into(),
        }
    }
}

/// `base + index * scale + offset`: what the processor adds up for free in any address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    /// Where to start.
    pub base: Value,
    /// A value, and its scale: 1, 2, 4 or 8.
    pub index: Option<(Value, u8)>,
    /// A number to add.
    pub offset: i32,
}

impl Sum {
    /// Just `base`.
    pub fn of(base: Value) -> Sum {
        Sum { base, index: None, offset: 0 }
    }
}

/// What a tile looks at the IR with, and emits instructions through.
///
/// Nothing here changes a register that it is given: where x86 would, it works on a copy.
pub struct Tiler<'s, 'a>(&'s mut Selector<'a>);

/// # Looking at the IR
impl<'a> Tiler<'_, 'a> {
    /// What computes `value`, if this tile may cover that. To cover it, use its operands and do not
    /// ask for its [register](Self::reg).
    ///
    /// It is `None` for a parameter, a constant or a phi, and for a result that is needed in a
    /// register anyway. It is a load only if the load can safely happen here instead.
    pub fn op(&self, value: Value) -> Option<&'a Op> {
        self.0.op(value)
    }

    /// `value` as a signed number, if it is a constant integer or `null`. An `i1` is 0 or 1.
    pub fn number(&self, value: Value) -> Option<i64> {
        number(value)
    }

    /// The type of a value.
    pub fn type_of(&self, value: Value) -> Type {
        self.0.f.type_of(value)
    }

    /// The whole function, after legalization: `eprintln!("{}", s.function())` shows it.
    pub fn function(&self) -> &'a Function {
        self.0.f
    }
}

/// # Operands
impl Tiler<'_, '_> {
    /// The register that holds `value`.
    pub fn reg(&mut self, value: Value) -> VReg {
        self.0.reg(value)
    }

    /// `value` as [`Tiles::source`] makes it, or else in its register.
    pub fn source(&mut self, value: Value) -> Source {
        self.0.source(value)
    }

    /// The memory that `pointer` points at, as [`Tiles::address`] makes it.
    pub fn address(&mut self, pointer: Value) -> Address {
        self.0.address(pointer)
    }
}

/// # Emitting instructions
///
/// They work at the width of the instruction that is being selected.
impl Tiler<'_, '_> {
    /// A new register with `left op right`.
    ///
    /// # Panics
    /// If `op` is a division, or a shift by anything but an immediate.
    #[track_caller]
    pub fn binary(&mut self, op: BinOp, left: VReg, right: impl Into<Source>) -> VReg {
        let right = right.into();
        assert!(!op.is_division(), "`{op}` needs fixed registers: leave it to the given tile");
        assert!(
            !op.is_shift() || matches!(right, Source::Imm(_)),
            "a shift by a variable needs `cl`: leave it to the given tile"
        );
        self.0.arithmetic(op, left, right, self.result_type())
    }

    /// A new register with a sum, from one `lea`.
    #[track_caller]
    pub fn lea(&mut self, sum: Sum) -> VReg {
        let ty = self.result_type();
        let address = self.0.add_up(sum, ty);
        self.0.lea_as(ty, address)
    }

    /// A new register with `base + index * scale`, from one `lea`.
    #[track_caller]
    pub fn add_scaled(&mut self, base: VReg, index: VReg, scale: u8) -> VReg {
        check_scale(scale);
        let address = Address { index: Some((index.into(), scale)), ..Address::at(base, 0) };
        self.0.lea_as(self.result_type(), address)
    }

    /// Changes what is at `address` to `that op right`, in one instruction.
    ///
    /// # Panics
    /// Unless x86 has such an instruction, and a store is being selected.
    #[track_caller]
    pub fn modify(&mut self, op: BinOp, address: Address, right: impl Into<Source>) {
        use BinOp::*;
        let (f, right) = (self.0.f, right.into());
        let Op::Store { value, .. } = f[self.0.inst] else { panic!("only a store changes memory") };
        assert!(matches!(op, Add | Sub | And | Or | Xor), "x86 has no such `{op}` into memory");
        assert!(!matches!(right, Source::Memory(_)), "{TWO_MEMORIES}");
        let size = size(f.type_of(value));
        self.0.emit(opcode_for(op, size), &[address.into(), right.operand(size)]);
    }

    /// Sets the flags from `left - right`, both of type `ty`.
    ///
    /// # Panics
    /// If `left` is an immediate, or both are in memory.
    #[track_caller]
    pub fn compare(&mut self, ty: Type, left: impl Into<Source>, right: impl Into<Source>) {
        match (left.into(), right.into()) {
            (Source::Imm(_), _) => panic!("the left operand of `cmp` cannot be an immediate"),
            (Source::Memory(_), Source::Memory(_)) => panic!("{TWO_MEMORIES}"),
            (left, right) => self.0.compare(ty, left, right),
        }
    }

    fn result_type(&self) -> Type {
        match self.0.f[self.0.inst] {
            Op::Store { value, .. } => self.type_of(value),
            _ => self.type_of(self.0.inst.into()),
        }
    }
}

const TWO_MEMORIES: &str = "an instruction has at most one operand in memory";

#[track_caller]
pub(super) fn check_scale(scale: u8) {
    assert!(matches!(scale, 1 | 2 | 4 | 8), "a scale is 1, 2, 4 or 8, and not {scale}");
}

impl Selector<'_> {
    /// Offers something to one of the [`Tiles`].
    pub(super) fn try_tile<T>(&mut self, tile: impl FnOnce(&mut Tiler) -> Option<T>) -> Option<T> {
        self.attempt(|s| tile(&mut Tiler(s)))
    }
}
