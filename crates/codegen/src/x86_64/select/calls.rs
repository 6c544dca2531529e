//! Calls, parameters and returns: moving values to and from where the convention puts them.

use whittle_ir::{Call, Diagnostic, Function, Inst, Op, Slot, Span, Tail, Type, Value};

use super::Selector;
use crate::frame::{self, STACK_ALIGN};
use crate::mir::common::RET;
use crate::mir::{Address, Base, Class, Kind, MInst, Operand, PReg, RegSet, StackSlot, VReg};
use crate::x86_64::convention::{Arguments, CallSite, Convention, Place};
use crate::x86_64::opcodes::*;
use crate::x86_64::registers::{RAX, RBP, RSP, is_xmm};
use crate::x86_64::va_list::{
    SAVED_FLOATS, SAVED_FLOATS_END, SAVED_INTS, SAVED_INTS_END, VA_FLOAT_OFFSET, VA_INT_OFFSET,
    VA_SAVE_AREA, VA_STACK,
};

/// What the convention says of the function that is being selected.
pub(super) struct Interface {
    convention: Convention,
    params: Arguments,
    results: Vec<(PReg, Class)>,
    /// Where its result goes, if that is in memory.
    sret: Option<Value>,
    /// Where a variadic function has saved the argument registers.
    save_area: Option<StackSlot>,
}

impl Interface {
    pub fn new(f: &Function, convention: Convention) -> Result<Interface, Diagnostic> {
        let sret = f.params().into_iter().find(|&param| f.param_attrs(param).sret.is_some());
        let (signature, place) = (f.signature(), at(f.span));
        // A function that puts its result in memory returns the address.
        let sret = sret.filter(|_| signature.result.ty == Type::Void).map(Value::from);
        let result = sret.map_or(signature.result.ty, |_| Type::Ptr);
        let params = convention.arguments(&signature.params).map_err(&place)?;
        let results = convention.results(result).map_err(&place)?;
        Ok(Interface { convention, params, results, sret, save_area: None })
    }
}

impl Selector<'_> {
    pub(super) fn receive_params(&mut self) -> Result<(), Diagnostic> {
        let f = self.f;
        self.out.callee_saved = (self.machine.interface.convention.callee_saved)();
        if frame::keeps_registers(f) {
            let results = self.machine.interface.results.iter().map(|&(preg, _)| preg);
            self.out.callee_saved =
                self.out.allocatable(Class::Int).collect::<RegSet>() - results.collect();
        }
        self.out.has_red_zone = !f.asks_for("noredzone");
        if self.out.has_frame_pointer {
            self.out.reserved.insert(RBP);
        }
        if f.signature().variadic {
            self.save_argument_registers().map_err(at(f.span))?;
        }
        let places = self.machine.interface.params.pieces.clone();
        let mut params: Vec<_> = f.params().into_iter().zip(places).collect();
        // The registers come first, so that they are free for the loads.
        params.sort_by_key(|(_, place)| matches!(place, Place::Stack(_)));
        for (param, place) in params {
            let ty = f.type_of(param);
            let at = |offset| Address::from(Base::Arguments).plus(offset as i32);
            let vreg = match place {
                Place::Reg(preg) => self.copy_of(Class::of(ty), preg),
                Place::Stack(offset) if f.param_attrs(param).byval.is_some() => {
                    self.place(param, at(offset));
                    continue;
                }
                Place::Stack(offset) if f.is_used(param) || f.param_attrs(param).sret.is_some() => {
                    self.load(ty, at(offset))
                }
                _ => continue,
            };
            self.define(param, vreg);
        }
        Ok(())
    }

    pub(super) fn call(&mut self, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
        let (f, convention) = (self.f, self.machine.interface.convention);
        let slots = call.args.iter().map(|arg| Slot { ty: f.type_of(arg.value), attrs: arg.attrs });
        let mut slots: Vec<Slot> = slots.collect();
        // `va_arg` expects no padding after a short vector.
        let unnamed = slots.iter_mut().skip(call.fixed_args.unwrap_or(usize::MAX));
        unnamed.filter(|slot| slot.ty.is_float()).for_each(|slot| slot.attrs.stack_align = None);
        let args = convention.arguments(&slots).map_err(at(f.span_of(inst)))?;
        let results = convention.results(f.type_of(inst)).map_err(at(f.span_of(inst)))?;
        if self.is_jump(inst, call, &args) {
            self.tail_call(call, &args);
            return Ok(());
        }

        // The stack arguments have their room in the frame, unless `alloca`s may lie below that.
        let size = args.stack_size.next_multiple_of(STACK_ALIGN);
        let (mut old_top, mut lowered) = (None, false);
        if !self.out.has_frame_pointer {
            self.out.outgoing_size = self.out.outgoing_size.max(args.stack_size);
        } else if size >= frame::UNPROBED || args.stack_align > STACK_ALIGN {
            old_top = Some(self.stack_pointer());
            self.grow_stack(Operand::Imm(size as i64), args.stack_align);
        } else if size > 0 {
            self.emit(SUB.sized(8), &[Operand::both(RSP, 8), Operand::Imm(size as i64)]);
            lowered = true;
        }

        let callee = self.callee(call.callee);
        let implicit_uses = self.pass(call, &args, Address::at(RSP, 0));
        let jump = MInst::of_kind(Kind::Call, CALL, &[callee]);
        self.push(MInst { implicit_uses, clobbers: convention.caller_saved(), ..jump });
        let pieces: Vec<VReg> =
            results.into_iter().map(|(preg, class)| self.copy_of(class, preg)).collect();
        self.define_results(inst, &pieces);

        if let Some(old_top) = old_top {
            self.set_stack_pointer(old_top);
        } else if lowered {
            self.emit(ADD.sized(8), &[Operand::both(RSP, 8), Operand::Imm(size as i64)]);
        }
        Ok(())
    }

    pub(super) fn ret(&mut self, pieces: &[Value]) {
        let Interface { sret, results, .. } = &self.machine.interface;
        let values = pieces.iter().chain(sret).copied();
        let filled = results.iter().map(|&(preg, _)| preg).zip(values).collect();
        let implicit_uses = self.fill_registers(filled);
        self.push(MInst { implicit_uses, ..MInst::of_kind(Kind::Leave, RET, &[]) });
    }

    pub(super) fn va_start(&mut self, list: Value) {
        let list = Address::at(self.reg(list), 0);
        let Interface { params, save_area, .. } = &self.machine.interface;
        let area = Base::Slot(save_area.expect("the function is variadic")).into();
        let stack = Address::from(Base::Arguments).plus(params.stack_size as i32);
        let (ints, floats) = count_registers(params);
        let offsets = [(VA_INT_OFFSET, saved_int(ints)), (VA_FLOAT_OFFSET, saved_float(floats))];
        for (field, offset) in offsets {
            self.emit(MOV.sized(4), &[list.plus(field).into(), Operand::Imm(offset.into())]);
        }
        for (field, address) in [(VA_STACK, stack), (VA_SAVE_AREA, area)] {
            let pointer = self.lea(address);
            self.emit(MOV.sized(8), &[list.plus(field).into(), Operand::read(pointer, 8)]);
        }
    }

    /// Saves those that no named parameter takes, whether or not they hold anything.
    fn save_argument_registers(&mut self) -> Result<(), Diagnostic> {
        let slot = self.out.new_slot(SAVED_FLOATS_END as u64, STACK_ALIGN);
        self.machine.interface.save_area = Some(slot);
        let (ints, floats) = count_registers(&self.machine.interface.params);
        for (ty, named, count, opcode, size, offset) in [
            (Type::I64, ints, SAVED_INTS, MOV.sized(8), 8, saved_int as fn(usize) -> i32),
            (Type::Double, floats, SAVED_FLOATS, MOVAPS, 16, saved_float),
        ] {
            let all = self.machine.interface.convention.arguments(&vec![ty.into(); count])?;
            for (index, place) in all.pieces.into_iter().enumerate().skip(named) {
                let Place::Reg(preg) = place else { break };
                let home = Address::from(Base::Slot(slot)).plus(offset(index));
                self.emit(opcode, &[home.into(), Operand::read(preg, size)]);
            }
        }
        Ok(())
    }

    fn is_jump(&self, inst: Inst, call: &Call, args: &Arguments) -> bool {
        let (f, own) = (self.f, &self.machine.interface);
        let is_variadic = call.fixed_args.is_some();
        if call.tail == Some(Tail::Must) {
            return true;
        }
        let sret = call.args.iter().find(|arg| arg.attrs.sret.is_some());
        let site = CallSite {
            f,
            inst,
            call,
            stack_size: args.stack_size,
            own_stack_size: own.params.stack_size,
            sret: sret.filter(|_| f.type_of(inst) == Type::Void).map(|arg| arg.value),
            own_sret: own.sret,
        };
        // `rax` cannot hold both the address to jump to and the count in `al`.
        let has_register = !is_variadic || call.callee.as_symbol().is_some();
        let is_last = f.next(inst).is_some_and(|next| matches!(f[next], Op::Return(_)));
        has_register && is_last && (own.convention.can_jump)(&site)
    }

    /// The arguments take the place of the caller's own, which have all been read by now.
    fn tail_call(&mut self, call: &Call, args: &Arguments) {
        let callee = self.callee(call.callee);
        let mut implicit_uses = self.pass(call, args, Base::Arguments.into());
        let callee = self.past_epilogue(callee, RAX, &mut implicit_uses);
        self.push(MInst { implicit_uses, ..MInst::of_kind(Kind::Leave, JMP, &[callee]) });
    }

    /// Puts the arguments in their places, and gives the registers that the callee then reads.
    fn pass(&mut self, call: &Call, args: &Arguments, stack: Address) -> RegSet {
        let mut in_registers = Vec::new();
        for (arg, &place) in call.args.iter().zip(&args.pieces) {
            match (place, arg.attrs.byval) {
                (Place::Reg(preg), _) => in_registers.push((preg, arg.value)),
                (Place::Stack(offset), None) => self.store(arg.value, stack.plus(offset as i32)),
                (Place::Stack(offset), Some(ty)) => {
                    let original = self.address(arg.value);
                    self.copy_bytes(stack.plus(offset as i32), original, ty.size());
                }
                (Place::Pair(..), _) => unreachable!("each piece has a register of its own"),
            }
        }
        let mut filled = self.fill_registers(in_registers);
        if call.fixed_args.is_some() {
            let count = (self.machine.interface.convention.vector_count)(&args.places);
            self.emit(MOV.sized(4), &[Operand::def(RAX, 4), Operand::Imm(count.into())]);
            filled.insert(RAX);
        }
        filled
    }

    fn fill_registers(&mut self, mut values: Vec<(PReg, Value)>) -> RegSet {
        // Constants come last, so that the registers that they go in are free until then.
        values.sort_by_key(|(_, value)| value.as_const().is_some());
        for &(preg, value) in &values {
            let vreg = self.reg(value);
            self.push(MInst::copy(self.out.class(vreg), preg, vreg));
        }
        values.into_iter().map(|(preg, _)| preg).collect()
    }
}

/// How many integer registers and how many others `args` take.
fn count_registers(args: &Arguments) -> (usize, usize) {
    let count = |is_float| {
        let is_counted =
            |place: &&Place| matches!(place, Place::Reg(it) if is_xmm(*it) == is_float);
        args.pieces.iter().filter(is_counted).count()
    };
    (count(false), count(true))
}

/// Where in the save area an integer argument register is.
fn saved_int(index: usize) -> i32 {
    8 * index as i32
}

fn saved_float(index: usize) -> i32 {
    SAVED_INTS_END + 16 * index as i32
}

fn at(span: Option<Span>) -> impl Fn(Diagnostic) -> Diagnostic {
    move |refusal| Diagnostic { span, ..refusal }
}
