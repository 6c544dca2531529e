//! The changes that the reducer can make.
//!
//! One that does not apply changes nothing. One may also break a rule of the IR: it is simpler to
//! let the verifier find that out than to foresee it.

use whittle_ir::{
    Access, Block, Const, Flags, Function, Id, Inst, Int, Linkage, Linking, Module, Op, Param,
    ParamFlags, Slot, Symbol, Type, Value,
};

use super::sweep;

/// A change to one function, or on its behalf to the module.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// Makes the function external, and drops all that it does not need.
    Isolate,
    /// Makes it a declaration.
    DropBody,
    /// Starts every global variable at zero.
    ZeroGlobals,
    /// Drops an unused parameter, here and in every call.
    DropParam(Param),
    /// Takes `noundef` off every parameter.
    DropNoUndef,
    /// Turns a value into a new parameter.
    MakeParam(Inst),
    /// Returns a value as soon as it is computed.
    ReturnAtOnce(Inst),
    /// Returns a value wherever the function returns.
    ReturnAtEnd(Inst),
    /// Ends a block by returning zero.
    ReturnFrom(Block),
    Jump {
        from: Block,
        to: Block,
    },
    /// Makes a jump to a branch go straight to one of its targets, so that a loop runs once.
    Thread {
        from: Block,
        past: Block,
        to: Block,
    },
    /// Appends a block to its only predecessor.
    Merge(Block),
    /// Leads the edges into a block that only jumps straight to its target.
    Bypass(Block),
    DropDeadCode,
    DropBlock(Block),
    DropInst(Inst),
    DropCase(Inst, Int),
    DropFlag(Inst, Flags),
    /// Makes a load or store neither volatile nor atomic.
    MakePlain(Inst),
    Replace(Inst, Value),
    SetOperand(Inst, usize, Value),
}

impl Edit {
    pub fn apply(self, module: &mut Module, name: Symbol) {
        match self {
            Edit::Isolate => {
                module.functions[&name].linking = Linking::default();
                sweep::keep_symbols(module, vec![name]);
            }
            Edit::ZeroGlobals => {
                for global in module.globals.values_mut() {
                    global.init = global.init.map(|_| Const::zero(global.ty));
                }
            }
            Edit::DropParam(_)
            | Edit::MakeParam(_)
            | Edit::ReturnAtOnce(_)
            | Edit::ReturnAtEnd(_)
                if name.as_str() == "main" => {}
            Edit::MakeParam(_) | Edit::ReturnAtOnce(_) | Edit::ReturnAtEnd(_)
                if sweep::used_symbols(module).contains(&name) => {}
            Edit::DropParam(param) => drop_param(module, name, param),
            _ => self.apply_inside(&mut module.functions[&name]),
        }
    }

    fn apply_inside(self, f: &mut Function) {
        match self {
            Edit::DropBody => {
                *f = f.declaration();
                f.linking = Linking { linkage: Linkage::External, comdat: None, ..f.linking };
            }
            Edit::DropNoUndef => {
                for param in f.params() {
                    let mut attrs = f.param_attrs(param);
                    attrs.flags -= ParamFlags::NOUNDEF;
                    f.set_param_attrs(param, attrs);
                }
            }
            Edit::MakeParam(inst) => make_param(f, inst),
            Edit::ReturnAtOnce(inst) => {
                set_returns(f, Const::zero(f.type_of(inst)).into());
                let block = f.block_of(inst);
                let last = if f[inst].is_phi() { f.phis(block).pop() } else { Some(inst) };
                let rest = last.and_then(|last| f.next(last)).expect("a terminator follows");
                f.split_block(rest, "rest");
                f.set_terminator(block, Op::Return(Some(inst.into())));
            }
            Edit::ReturnAtEnd(inst) => set_returns(f, inst.into()),
            Edit::ReturnFrom(block) => {
                let ty = Some(f.result_type()).filter(|&ty| ty != Type::Void);
                f.set_terminator(block, Op::Return(ty.map(|ty| Const::zero(ty).into())));
            }
            Edit::Jump { from, to } => f.set_terminator(from, Op::Jump(to)),
            Edit::Thread { from, past, to } => skip(f, from, past, to),
            Edit::Merge(block) => merge(f, block),
            Edit::Bypass(block) => bypass(f, block),
            Edit::DropDeadCode => sweep::dead_code(f),
            Edit::DropBlock(block) => sweep::erase_block(f, block),
            Edit::DropInst(inst) if f.contains(inst) => f.erase(inst),
            Edit::DropCase(inst, case) => {
                let mut op = f[inst].clone();
                if let Op::Switch { cases, .. } = &mut op {
                    cases.retain(|&(other, _)| other != case);
                }
                f.set_op(inst, op);
            }
            Edit::DropFlag(inst, flag) => f.set_flags(inst, f.flags(inst) - flag),
            Edit::MakePlain(inst) => {
                let mut op = f[inst].clone();
                if let Op::Load { access, .. } | Op::Store { access, .. } = &mut op {
                    *access = Access::aligned(access.align);
                    f.set_op(inst, op);
                }
            }
            Edit::Replace(inst, value) if value != inst.into() => f.replace(inst, value),
            Edit::SetOperand(inst, index, value) => f.set_operand(inst, index, value),
            _ => {}
        }
    }
}

fn drop_param(module: &mut Module, name: Symbol, param: Param) {
    module.functions[&name].remove_param(param);
    for f in module.functions.values_mut() {
        for inst in f.insts() {
            if let Op::Call(call) = &f[inst]
                && call.callee == name.into()
                && param.index() < call.args.len()
            {
                let mut call = call.clone();
                call.args.remove(param.index());
                call.fixed_args = call.fixed_args.map(|fixed| fixed.saturating_sub(1));
                f.set_op(inst, Op::Call(call));
            }
        }
    }
}

fn make_param(f: &mut Function, inst: Inst) {
    let mut slot = Slot::from(f.type_of(inst));
    if slot.ty == Type::Ptr {
        (slot.attrs.dereferenceable, slot.attrs.align) = (64, Some(8));
    }
    if slot.ty.is_scalar() {
        let param = f.add_param(slot);
        f.replace(inst, param);
    }
}

fn set_returns(f: &mut Function, value: Value) {
    f.set_result(f.type_of(value));
    for inst in f.insts() {
        if let Op::Return(_) = f[inst] {
            f.set_op(inst, Op::Return(Some(value)));
        }
    }
}

fn merge(f: &mut Function, block: Block) {
    let Some(from) = f.only_predecessor(block) else { return };
    if from == block || f.successors(from) != [block] {
        return;
    }
    for phi in f.phis(block) {
        let value = f[phi].operand(0).filter(|&value| value != phi.into());
        f.replace(phi, value.unwrap_or(Const::zero(f.type_of(phi)).into()));
    }
    f.erase(f.terminator(from));
    for inst in f.insts_in(block) {
        f.move_to_end(inst, from);
    }
    f.erase_block(block);
}

fn bypass(f: &mut Function, block: Block) {
    let Some(&Op::Jump(to)) = f.first_in(block).map(|first| &f[first]) else { return };
    if to == block || block == f.entry() {
        return;
    }
    for from in f.predecessors(block) {
        skip(f, from, block, to);
    }
    f.erase_block(block);
}

/// Leads the edges from `from` to `past` on to its successor `to`.
fn skip(f: &mut Function, from: Block, past: Block, to: Block) {
    for phi in f.phis(to) {
        f.set_incoming(phi, from, f.incoming(phi, past));
    }
    let redirect = |target| if target == past { to } else { target };
    f.set_terminator(from, f[f.terminator(from)].map_blocks(redirect));
}
