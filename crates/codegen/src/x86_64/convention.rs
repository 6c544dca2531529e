//! The questions that a calling convention answers. The exercise `callconv` has System V's answers.
//!
//! The front end has already classified C's structs, and legalization has cut what is left into
//! pieces that each fit a register. `fastcc` is the same convention.

use whittle_ir::{Call, Diagnostic, Function, Inst, Slot, Type, Value};

use super::registers::ISA;
use super::va_list::SAVED_FLOATS;
use crate::VectorPassing;
use crate::frame::{LIMIT, STACK_ALIGN, too_many_arguments};
use crate::mir::{Class, PReg, RegSet};
use crate::select::result_pieces;

/// What a caller and a callee agree on.
#[derive(Clone, Copy)]
pub struct Convention {
    /// Where each argument goes.
    pub place_arguments: fn(&[Argument]) -> Vec<Place>,
    /// The register for each piece of a result.
    pub place_results: fn(&[Class]) -> Vec<PReg>,
    /// The registers that a function must leave as it found them.
    pub callee_saved: fn() -> RegSet,
    /// How many bytes a frame takes below the registers that are pushed.
    pub frame_size: fn(FrameNeeds) -> u64,
    /// What a variadic callee is told in `al`.
    pub vector_count: fn(&[Place]) -> u8,
    /// Whether a call may be a jump. It is not asked about `musttail`, which must be one.
    pub can_jump: fn(&CallSite) -> bool,
}

/// An argument, as far as its place depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A pointer, or an integer of up to 64 bits.
    Int,
    /// A `float`, a `double`, or a vector of up to 64 bits while registers are left.
    Float,
    /// An `i128`.
    Int128,
    /// Any other vector, of up to 128 bits.
    Vector,
    /// A `byval` pointer: the callee gets a copy of the bytes that it points at.
    Copy {
        /// How many bytes.
        size: u64,
        /// What the address of the copy must be a multiple of.
        align: u64,
    },
}

/// Where one argument goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In a register.
    Reg(PReg),
    /// In two registers, the low half first.
    Pair(PReg, PReg),
    /// This many bytes above `rsp`, as that is just before the `call`.
    Stack(u64),
}

/// What a frame must hold.
#[derive(Clone, Copy, Debug)]
pub struct FrameNeeds {
    /// How many registers the prologue pushes.
    pub pushes: u64,
    /// The bytes of stack slots and outgoing arguments. They start at the bottom of the frame.
    pub locals: u64,
    /// The alignment that the locals need: 1, 2, 4, 8 or 16.
    pub align: u64,
    /// Whether the function calls another, and expects it to come back.
    pub makes_calls: bool,
}

/// A call, and the function that makes it.
#[derive(Clone, Copy)]
pub struct CallSite<'a> {
    /// The caller.
    pub f: &'a Function,
    /// The call, as an instruction of `f`.
    pub inst: Inst,
    /// Its callee, arguments and mark.
    pub call: &'a Call,
    /// The bytes of arguments that it passes on the stack.
    pub stack_size: u64,
    /// The bytes of arguments that `f` was itself passed on the stack.
    pub own_stack_size: u64,
    /// Its `sret` argument: where the callee is to put a result in memory.
    pub sret: Option<Value>,
    /// The `sret` parameter of `f`.
    pub own_sret: Option<Value>,
}

/// Where the pieces of the arguments of a call go.
#[derive(Clone, Default)]
pub(super) struct Arguments {
    /// One for each piece, so none is a pair.
    pub pieces: Vec<Place>,
    /// One for each argument.
    pub places: Vec<Place>,
    pub stack_size: u64,
    pub stack_align: u64,
}

impl Convention {
    /// The registers that a call may change.
    pub(super) fn caller_saved(self) -> RegSet {
        ISA.value_registers().collect::<RegSet>() - (self.callee_saved)()
    }

    /// Places legal arguments, and checks that instructions can be made of the answer.
    pub(super) fn arguments(self, slots: &[Slot]) -> Result<Arguments, Diagnostic> {
        let arguments = classify(slots);
        if arguments.iter().fold(0, |sum, it| it.size().saturating_add(sum)) > LIMIT {
            return Err(too_many_arguments(None));
        }
        let places = (self.place_arguments)(&arguments);
        if places.len() != arguments.len() {
            let (places, arguments) = (places.len(), arguments.len());
            return Err(wrong(&format!("gives {places} places for {arguments} arguments")));
        }
        let mut all = Arguments { stack_align: STACK_ALIGN, ..Arguments::default() };
        for (&argument, &place) in arguments.iter().zip(&places) {
            match (argument, place) {
                (_, Place::Stack(offset)) if offset > LIMIT - argument.size() => {
                    return Err(too_many_arguments(None));
                }
                (_, Place::Stack(offset)) => {
                    all.pieces.push(place);
                    all.pieces
                        .extend((argument == Argument::Int128).then_some(Place::Stack(offset + 8)));
                    all.stack_size = all.stack_size.max(offset + argument.size());
                    if let Argument::Copy { align, .. } = argument {
                        all.stack_align = all.stack_align.max(align);
                    }
                }
                (Argument::Int, Place::Reg(preg)) if holds(preg, Class::Int) => {
                    all.pieces.push(place)
                }
                (Argument::Float | Argument::Vector, Place::Reg(preg))
                    if holds(preg, Class::Float) =>
                {
                    all.pieces.push(place);
                }
                (Argument::Int128, Place::Pair(low, high))
                    if holds(low, Class::Int) && holds(high, Class::Int) =>
                {
                    all.pieces.extend([Place::Reg(low), Place::Reg(high)]);
                }
                _ => {
                    return Err(wrong(&format!(
                        "puts an `Argument::{argument:?}` where none fits"
                    )));
                }
            }
        }
        Ok(Arguments { places, ..all })
    }

    /// Places a legal result, likewise.
    pub(super) fn results(self, ty: Type) -> Result<Vec<(PReg, Class)>, Diagnostic> {
        if ty == Type::Void {
            return Ok(Vec::new());
        }
        let classes: Vec<Class> = result_pieces(ty).into_iter().map(Class::of).collect();
        let pregs = (self.place_results)(&classes);
        if pregs.len() != classes.len() || !pregs.iter().zip(&classes).all(|(&a, &b)| holds(a, b)) {
            return Err(wrong(&format!(
                "does not give each piece of `{ty}` a register of its kind"
            )));
        }
        Ok(pregs.into_iter().zip(classes).collect())
    }
}

impl Argument {
    /// The bytes that it takes on the stack.
    fn size(self) -> u64 {
        match self {
            Argument::Int | Argument::Float => 8,
            Argument::Int128 | Argument::Vector => 16,
            Argument::Copy { size, .. } => size.min(2 * LIMIT).next_multiple_of(8),
        }
    }
}

/// The ABI says nothing of the vectors that C lacks, so they go as in LLVM.
pub(super) fn vector_passing(ty: Type) -> VectorPassing {
    let (lane, lanes) = (ty.lane(), ty.element_count());
    let is_usual = matches!(lane.bits(), 8 | 16 | 32 | 64);
    match lanes {
        1 => VectorPassing::Apart(lane),
        _ if is_usual && (lanes.is_power_of_two() || ty.size() == 16) => VectorPassing::Whole(lane),
        2 | 4 | 8 | 16 if ty.bits() <= 128 => VectorPassing::Whole(Type::Int(128 / lanes as u32)),
        _ => VectorPassing::Apart(lane),
    }
}

fn classify(slots: &[Slot]) -> Vec<Argument> {
    let (mut slots, mut arguments) = (slots.iter(), Vec::new());
    let mut floats = 0;
    while let Some(&Slot { ty, attrs }) = slots.next() {
        floats += usize::from(Class::of(ty) != Class::Int);
        arguments.push(match (attrs.byval, Class::of(ty)) {
            (Some(pointee), _) => Argument::Copy {
                size: pointee.size(),
                align: attrs.align.unwrap_or(pointee.align()),
            },
            // Legalization has marked the first half of an `i128`.
            (_, Class::Int) if attrs.stack_align.is_some() && slots.next().is_some() => {
                Argument::Int128
            }
            (_, Class::Int) => Argument::Int,
            (_, Class::Float) if attrs.stack_align.is_none() || floats <= SAVED_FLOATS => {
                Argument::Float
            }
            _ => Argument::Vector,
        });
    }
    arguments
}

fn holds(preg: PReg, class: Class) -> bool {
    (ISA.allocatable)(class).contains(&preg)
}

pub(crate) fn wrong(what: &str) -> Diagnostic {
    Diagnostic::new(None, format!("`callconv` {what}"))
}
