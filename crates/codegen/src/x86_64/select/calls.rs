//! Calls, parameters and returns: moving values to and from where the convention puts them.

use whittle_ir::{Call, Diagnostic, FnFlags, Inst, Slot, Span, Tail, Type, Value};

use super::Selector;
use crate::mir::{Address, Base, Class, Kind, MInst, Operand, PReg, RegSet, VReg};
use crate::x86_64::convention::{
    Arguments, FLOAT_ARGS, INT_ARGS, Place, SAVED_FLOATS_END, SAVED_INTS_END, STACK_ALIGN,
    VA_FLOAT_OFFSET, VA_INT_OFFSET, VA_SAVE_AREA, VA_STACK, caller_saved, class_of,
    place_arguments, place_results,
};
use crate::x86_64::frame;
use crate::x86_64::registers::{RAX, RSP};

impl Selector<'_> {
    pub(super) fn receive_params(&mut self) -> Result<(), Diagnostic> {
        let f = self.f;
        check_size(&self.machine.incoming, f.span)?;
        if f.signature().variadic {
            self.save_argument_registers();
        }
        for (param, place) in f.params().into_iter().zip(self.machine.incoming.places.clone()) {
            let ty = f.type_of(param);
            let at = |offset| Address::from(Base::Arguments).plus(offset as i32);
            let vreg = match place {
                Place::Reg(preg) => self.copy_of(class_of(ty), preg),
                Place::Stack(offset) if f.param_attrs(param).byval.is_some() => {
                    self.place(param, at(offset));
                    continue;
                }
                Place::Stack(_) if !f.is_used(param) => continue,
                Place::Stack(offset) => self.load(ty, at(offset)),
            };
            self.define(param, vreg);
        }
        Ok(())
    }

    pub(super) fn call(&mut self, inst: Inst, call: &Call) -> Result<(), Diagnostic> {
        let f = self.f;
        let slots = call.args.iter().map(|arg| Slot { ty: f.type_of(arg.value), attrs: arg.attrs });
        let args = place_arguments(&slots.collect::<Vec<_>>());
        check_size(&args, f.span_of(inst))?;
        self.out.calls_returns_twice |= call.attrs.flags.contains(FnFlags::RETURNS_TWICE);
        if call.tail == Some(Tail::Must) {
            return self.tail_call(inst, call, &args);
        }

        let size = args.stack_size.next_multiple_of(STACK_ALIGN);
        let mut old_top = None;
        if size >= frame::UNPROBED || args.stack_align > STACK_ALIGN {
            old_top = Some(self.copy_of(Class::Int, RSP));
            self.grow_stack(Operand::Imm(size as i64), args.stack_align);
        } else if size > 0 {
            self.emit("subq", &[Operand::both(RSP, 8), Operand::Imm(size as i64)]);
        }

        let callee = self.callee(call.callee);
        let mut implicit_uses = self.pass(call, &args, Address::at(RSP, 0));
        if call.fixed_args.is_some() {
            self.emit("movl", &[Operand::def(RAX, 4), Operand::Imm(args.floats as i64)]);
            implicit_uses.insert(RAX);
        }
        let jump = MInst::of_kind(Kind::Call, "call", &[callee]);
        self.push(MInst { implicit_uses, clobbers: caller_saved(), ..jump });
        self.receive_result(inst);

        if let Some(old_top) = old_top {
            self.push(MInst::copy(Class::Int, RSP, old_top));
        } else if size > 0 {
            self.emit("addq", &[Operand::both(RSP, 8), Operand::Imm(size as i64)]);
        }
        Ok(())
    }

    /// The arguments take the place of the caller's own, which have the same types and have all
    /// been read by now.
    fn tail_call(&mut self, inst: Inst, call: &Call, args: &Arguments) -> Result<(), Diagnostic> {
        if call.fixed_args.is_some() || call.args.iter().any(|arg| arg.attrs.byval.is_some()) {
            let message =
                "Whittle cannot compile a `musttail` call that is variadic or has `byval`";
            let refusal = Diagnostic::new(self.f.span_of(inst), message);
            return Err(refusal.with_help("make it a plain call"));
        }
        let mut callee = self.callee(call.callee);
        let mut implicit_uses = self.pass(call, args, Base::Arguments.into());
        if let Operand::Reg { reg, .. } = callee {
            // The epilogue comes first, and might restore any register that is callee-saved.
            self.push(MInst::copy(Class::Int, RAX, reg));
            implicit_uses.insert(RAX);
            callee = Operand::read(RAX, 8);
        }
        self.push(MInst { implicit_uses, ..MInst::of_kind(Kind::Leave, "jmp", &[callee]) });
        Ok(())
    }

    pub(super) fn ret(&mut self, pieces: &[Value]) {
        let f = self.f;
        // A function that puts its result in memory returns the address.
        let sret = f.params().into_iter().find(|&param| f.param_attrs(param).sret.is_some());
        let pieces = match sret {
            Some(address) if pieces.is_empty() => vec![address.into()],
            _ => pieces.to_vec(),
        };
        let pregs = place_results(pieces.iter().map(|&piece| class_of(f.type_of(piece))));
        let implicit_uses = self.fill_registers(pregs.into_iter().zip(pieces).collect());
        self.push(MInst { implicit_uses, ..MInst::of_kind(Kind::Leave, "ret", &[]) });
    }

    pub(super) fn va_start(&mut self, list: Value) {
        let list = Address::at(self.reg(list), 0);
        let Arguments { ints, floats, stack_size, .. } = self.machine.incoming;
        let offsets = [(VA_INT_OFFSET, saved_int(ints)), (VA_FLOAT_OFFSET, saved_float(floats))];
        for (field, offset) in offsets {
            self.emit("movl", &[list.plus(field).into(), Operand::Imm(offset.into())]);
        }
        let area = Base::Slot(self.machine.save_area.expect("the function is variadic")).into();
        let stack = Address::from(Base::Arguments).plus(stack_size as i32);
        for (field, address) in [(VA_STACK, stack), (VA_SAVE_AREA, area)] {
            let pointer = self.lea(address);
            self.emit("movq", &[list.plus(field).into(), Operand::read(pointer, 8)]);
        }
    }

    /// Saves those that no named parameter takes, whether or not they hold anything.
    fn save_argument_registers(&mut self) {
        let slot = self.out.new_slot(SAVED_FLOATS_END as u64, STACK_ALIGN);
        self.machine.save_area = Some(slot);
        let at = |offset| Address::from(Base::Slot(slot)).plus(offset).into();
        for (index, &preg) in INT_ARGS.iter().enumerate().skip(self.machine.incoming.ints) {
            self.emit("movq", &[at(saved_int(index)), Operand::read(preg, 8)]);
        }
        for (index, &preg) in FLOAT_ARGS.iter().enumerate().skip(self.machine.incoming.floats) {
            self.emit("movaps", &[at(saved_float(index)), Operand::read(preg, 16)]);
        }
    }

    fn callee(&mut self, callee: Value) -> Operand {
        match callee.as_symbol() {
            Some(symbol) => Operand::Function(symbol, self.reach(symbol)),
            None => self.read(callee),
        }
    }

    /// Puts the arguments in their places, and gives the registers that then hold one.
    fn pass(&mut self, call: &Call, args: &Arguments, stack: Address) -> RegSet {
        let mut in_registers = Vec::new();
        for (arg, &place) in call.args.iter().zip(&args.places) {
            match (place, arg.attrs.byval) {
                (Place::Reg(preg), _) => in_registers.push((preg, arg.value)),
                (Place::Stack(offset), None) => self.store(arg.value, stack.plus(offset as i32)),
                (Place::Stack(offset), Some(ty)) => {
                    let original = self.address(arg.value);
                    self.copy_bytes(stack.plus(offset as i32), original, ty.size());
                }
            }
        }
        self.fill_registers(in_registers)
    }

    fn fill_registers(&mut self, values: Vec<(PReg, Value)>) -> RegSet {
        for &(preg, value) in &values {
            let vreg = self.reg(value);
            self.push(MInst::copy(self.out.class(vreg), preg, vreg));
        }
        values.into_iter().map(|(preg, _)| preg).collect()
    }

    fn receive_result(&mut self, call: Inst) {
        let f = self.f;
        let classes: Vec<Class> = match f.type_of(call) {
            Type::Void => return,
            Type::Struct(pieces) => pieces.fields.iter().copied().map(class_of).collect(),
            ty => vec![class_of(ty)],
        };
        let pregs = place_results(classes.iter().copied());
        let pieces: Vec<VReg> =
            classes.into_iter().zip(pregs).map(|(class, preg)| self.copy_of(class, preg)).collect();
        self.define_results(call, &pieces);
    }
}

/// Where in the save area an integer argument register is.
fn saved_int(index: usize) -> i32 {
    8 * index as i32
}

fn saved_float(index: usize) -> i32 {
    SAVED_INTS_END + 16 * index as i32
}

fn check_size(args: &Arguments, span: Option<Span>) -> Result<(), Diagnostic> {
    if args.stack_size > crate::frame::LIMIT {
        let message = "the arguments are over the limit of 1 GiB";
        return Err(Diagnostic::new(span, message).with_help("pass a pointer without `byval`"));
    }
    Ok(())
}
