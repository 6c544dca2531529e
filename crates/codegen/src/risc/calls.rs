//! Calls, parameters and returns: moving values to and from where a machine's convention puts them.

use whittle_ir::{
    Call, Const, Diagnostic, FnFlags, Inst, Op, ParamFlags, Slot, Span, Symbol, Tail, Type, Value,
};

use super::Risc;
use super::memory::lower_stack;
use crate::frame;
use crate::legalize::{Passing, Whole};
use crate::mir::common::RET;
use crate::mir::{Address, Base, Class, Kind, MInst, Opcode, Operand, PReg, RegSet, VReg};
use crate::select::{Selector, result_pieces};

/// Where one piece of an argument goes.
#[derive(Clone, Copy)]
pub enum Place {
    Reg(PReg),
    /// So many bytes above the stack pointer at the call.
    Stack {
        offset: u64,
        size: u64,
    },
}

/// Where all the arguments of a call go.
#[derive(Clone, Default)]
pub struct Arguments {
    pub places: Vec<Place>,
    /// How many integer argument registers are used up.
    pub ints: u8,
    /// How many floating-point ones are.
    pub floats: u8,
    pub stack_size: u64,
    pub stack_align: u64,
}

impl Arguments {
    /// Gives the next piece `size` bytes of the stack, at a multiple of `align`.
    pub fn on_stack(&mut self, size: u64, align: u64) {
        // A size that could wrap around is far beyond the limit.
        let offset = self.stack_size.min(1 << 62).next_multiple_of(align);
        self.places.push(Place::Stack { offset, size });
        self.stack_size = offset + size.min(1 << 62);
        self.stack_align = self.stack_align.max(align);
    }
}

/// Where a machine puts arguments and results, and how it gets them there.
pub trait Convention: Sized {
    /// Whether a `byval` argument is the address of a copy, and not the copy itself.
    const PASSES_COPIES_BY_ADDRESS: bool;

    /// Where each piece of these arguments goes. Those after the first `fixed` stand for a `...`.
    fn place(&self, wholes: &[Whole], fixed: usize) -> Arguments;

    /// Starts a variadic function: saves the argument registers that no named parameter takes,
    /// whether or not they hold anything.
    fn save_argument_registers(s: &mut Selector<Self>);

    /// Does the work of `va_start`.
    fn start_list(s: &mut Selector<Self>, list: Value);

    /// Copies `value`, a `ty` that is a piece of `whole`, to the register that it is passed in.
    fn send(s: &mut Selector<Self>, value: VReg, ty: Type, whole: Slot, to: PReg);

    /// Undoes [`send`](Self::send).
    fn receive(s: &mut Selector<Self>, ty: Type, whole: Slot, from: PReg) -> VReg;

    /// Puts `value`, a `ty` that is a piece of `whole`, in `size` bytes of the stack.
    fn send_on_stack(
        s: &mut Selector<Self>,
        value: VReg,
        ty: Type,
        whole: Slot,
        to: Address,
        size: u64,
    );

    /// Undoes [`send_on_stack`](Self::send_on_stack).
    fn receive_on_stack(s: &mut Selector<Self>, ty: Type, from: Address, size: u64) -> VReg;
}

/// Where the function's own named parameters are.
pub fn own_arguments<M: Risc>(s: &Selector<M>) -> Arguments {
    s.machine.place(&s.legal.own.params, usize::MAX)
}

pub fn enter<M: Risc>(s: &mut Selector<M>) -> Result<(), Diagnostic> {
    let (f, args) = (s.f, own_arguments(s));
    if f.signature().variadic {
        M::save_argument_registers(s);
    }
    check_size(&args, f.span)?;
    s.out.callee_saved = RegSet::of(M::ROLES.callee_saved);
    if frame::keeps_registers(f) {
        let results =
            place_results::<M>(result_pieces(f.signature().result.ty).into_iter()).collect();
        s.out.callee_saved = s.out.isa.value_registers().collect::<RegSet>() - results;
    }
    if s.out.has_frame_pointer {
        s.out.reserved = RegSet::of(&[M::ROLES.frame, M::ROLES.slots]);
    }
    let wholes = whole_of_each_piece(&s.legal.own.params);
    let mut params: Vec<_> = f.params().into_iter().zip(wholes).zip(args.places).collect();
    // The registers come first, so that they are free for the loads.
    params.sort_by_key(|(_, place)| matches!(place, Place::Stack { .. }));
    for ((param, whole), place) in params.into_iter().filter(|it| f.is_used(it.0.0)) {
        let ty = f.type_of(param);
        let vreg = match place {
            Place::Reg(preg) => M::receive(s, ty, whole, preg),
            Place::Stack { offset, size } => {
                let address = Address::from(Base::Arguments).plus(offset as i32);
                if whole.attrs.byval.is_some() && !M::PASSES_COPIES_BY_ADDRESS {
                    s.place(param, address);
                    continue;
                }
                M::receive_on_stack(s, ty, address, size)
            }
        };
        s.define(param, vreg);
    }
    Ok(())
}

pub fn call<M: Risc>(s: &mut Selector<M>, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
    let (f, passing) = (s.f, &s.legal.calls[&inst]);
    let args = s.machine.place(&passing.params, passing.fixed);
    check_size(&args, f.span_of(inst))?;
    if is_jump(s, inst, call, &args, passing.result) {
        let callee = s.callee(call.callee);
        let mut implicit_uses = pass(s, call, passing, &args, Base::Arguments.into());
        let callee = s.past_epilogue(callee, M::ROLES.tail, &mut implicit_uses);
        s.push(MInst { implicit_uses, ..transfer(Kind::Leave, M::OPCODES.tail_call, callee) });
        return Ok(());
    }

    // The stack arguments have their room in the frame, unless `alloca`s may lie below that.
    let mut old_top = None;
    if !s.out.has_frame_pointer {
        s.out.outgoing_size = s.out.outgoing_size.max(args.stack_size);
    } else if args.stack_size > 0 {
        old_top = Some(s.stack_pointer());
        let size = s.word(args.stack_size as i64);
        lower_stack(s, size, args.stack_align);
    }
    let implicit_uses = pass(s, call, passing, &args, Address::at(M::ROLES.stack, 0));
    call_with(s, call.callee, implicit_uses);
    let types = result_pieces(f.type_of(inst));
    let places = place_results::<M>(types.iter().copied()).zip(types.iter().copied());
    let pieces: Vec<VReg> = places.map(|(at, ty)| M::receive(s, ty, passing.result, at)).collect();
    s.define_results(inst, &pieces);
    if let Some(old_top) = old_top {
        s.set_stack_pointer(old_top);
    }
    Ok(())
}

pub fn ret<M: Risc>(s: &mut Selector<M>, pieces: &[Value]) {
    let (f, whole) = (s.f, s.legal.own.result);
    let places = place_results::<M>(pieces.iter().map(|&piece| f.type_of(piece)));
    let implicit_uses =
        fill(s, pieces.iter().zip(places).map(|(&it, at)| (it, whole, at)).collect());
    s.push(MInst { implicit_uses, ..MInst::of_kind(Kind::Leave, RET, &[]) });
}

fn place_results<M: Risc>(types: impl Iterator<Item = Type>) -> impl Iterator<Item = PReg> {
    let (mut int, mut float) = M::ROLES.results;
    types.map(move |ty| {
        let next = if Class::of(ty) == Class::Int { &mut int } else { &mut float };
        std::mem::replace(next, PReg(next.0 + 1))
    })
}

/// Whether the call can be the function's last act, made after its epilogue.
fn is_jump<M: Risc>(
    s: &Selector<M>,
    inst: Inst,
    call: &Call,
    args: &Arguments,
    result: Slot,
) -> bool {
    let (f, own) = (s.f, s.legal.own.result);
    let has_copies = call.args.iter().any(|arg| arg.attrs.byval.is_some());
    let extension = |slot: Slot| slot.attrs.flags & (ParamFlags::SIGNEXT | ParamFlags::ZEROEXT);
    let is_last = f.next(inst).is_some_and(|next| match f[next] {
        Op::Return(Some(value)) => value == inst.into() && extension(own) == extension(result),
        ref other => matches!(other, Op::Return(None)),
    });
    let may = call.tail == Some(Tail::May) && !call.attrs.flags.contains(FnFlags::RETURNS_TWICE);
    call.tail == Some(Tail::Must) || may && is_last && !has_copies && args.stack_size == 0
}

/// Puts the arguments in their places, and gives the registers that the callee then reads.
fn pass<M: Risc>(
    s: &mut Selector<M>,
    call: &Call,
    passing: &Passing,
    args: &Arguments,
    stack: Address,
) -> RegSet {
    let wholes = whole_of_each_piece(&passing.params);
    let mut pieces: Vec<_> = call.args.iter().zip(wholes).zip(&args.places).collect();
    // Making a copy takes a call, which must come before any register is filled.
    pieces.sort_by_key(|((_, whole), _)| whole.attrs.byval.is_none());
    let (mut copies, mut in_registers) = (Vec::new(), Vec::new());
    for ((arg, whole), &place) in pieces {
        let copy = whole.attrs.byval.map(|ty| {
            let to = match place {
                Place::Stack { offset, .. } if !M::PASSES_COPIES_BY_ADDRESS => {
                    s.address_of(stack.plus(offset as i32))
                }
                _ => s.aligned_slot(ty.size(), arg.attrs.align.unwrap_or(ty.align())),
            };
            copy_bytes(s, to, arg.value, ty.size());
            to
        });
        match (place, copy) {
            (Place::Reg(preg), Some(copy)) => copies.push((preg, copy)),
            (Place::Reg(preg), None) => in_registers.push((arg.value, whole, preg)),
            (Place::Stack { .. }, Some(_)) if !M::PASSES_COPIES_BY_ADDRESS => {}
            (Place::Stack { offset, size }, _) => {
                let (value, ty) =
                    (copy.unwrap_or_else(|| s.reg(arg.value)), s.f.type_of(arg.value));
                M::send_on_stack(s, value, ty, whole, stack.plus(offset as i32), size);
            }
        }
    }
    copies.iter().for_each(|&(preg, copy)| s.push(MInst::copy(Class::Int, preg, copy)));
    fill(s, in_registers) | copies.into_iter().map(|(preg, _)| preg).collect()
}

fn fill<M: Risc>(s: &mut Selector<M>, mut values: Vec<(Value, Slot, PReg)>) -> RegSet {
    // Constants come last, so that the registers that they go in are free until then.
    values.sort_by_key(|(value, ..)| value.as_const().is_some());
    for &(value, whole, preg) in &values {
        let vreg = s.reg(value);
        M::send(s, vreg, s.f.type_of(value), whole, preg);
    }
    values.into_iter().map(|(.., preg)| preg).collect()
}

fn copy_bytes<M: Risc>(s: &mut Selector<M>, to: VReg, from: Value, size: u64) {
    let args = [to, s.reg(from), s.word(size as i64)];
    let pregs: Vec<PReg> = place_results::<M>([Type::I64; 3].into_iter()).collect();
    pregs.iter().zip(args).for_each(|(&preg, arg)| s.push(MInst::copy(Class::Int, preg, arg)));
    call_with(s, Const::from(Symbol::new("memcpy")).into(), RegSet::of(&pregs));
}

fn call_with<M: Risc>(s: &mut Selector<M>, target: Value, implicit_uses: RegSet) {
    let callee = s.callee(target);
    let all: RegSet = s.out.isa.value_registers().collect();
    let clobbers = all - RegSet::of(M::ROLES.callee_saved);
    s.push(MInst { implicit_uses, clobbers, ..transfer(Kind::Call, M::OPCODES.call, callee) });
}

/// The call or jump to `callee`, by the one of `opcodes` that suits it.
fn transfer(kind: Kind, opcodes: [Opcode; 2], callee: Operand) -> MInst {
    let is_direct = matches!(callee, Operand::Function(..));
    MInst::of_kind(kind, opcodes[usize::from(is_direct)], &[callee])
}

fn whole_of_each_piece(wholes: &[Whole]) -> Vec<Slot> {
    wholes.iter().flat_map(|whole| whole.pieces.iter().map(|_| whole.slot)).collect()
}

fn check_size(args: &Arguments, span: Option<Span>) -> Result<(), Diagnostic> {
    if args.stack_size > frame::LIMIT { Err(frame::too_many_arguments(span)) } else { Ok(()) }
}
