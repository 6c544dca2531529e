//! The rules about where an instruction stands in its function.

use super::attrs::{check_claims, check_musttail, check_signature};
use super::types::{check_flags, check_types};
use super::{Rule, check_constant, require};
use crate::diagnostic::shorten;
use crate::{
    Block, Builtin, Const, Diagnostic, Dominators, Function, Id, Inst, Intrinsic, Module, Op, Phi,
    Printer, Tail, Type, Value,
};

/// Checks one function of `module`. The error names the instruction and the rule that it breaks.
pub fn verify_function(f: &Function, module: &Module) -> Result<(), Diagnostic> {
    check_signature(f.signature(), f.attrs)
        .map_err(|rule| Diagnostic::new(f.span, format!("`{}`: {rule}", f.name())))?;
    if f.is_declaration() {
        return Ok(());
    }

    // The graph must be whole before its dominators can be computed.
    let (mut insts, mut position) =
        (Vec::with_capacity(f.inst_count()), vec![0; f.inst_capacity()]);
    for block in f.blocks() {
        if f.find_terminator(block).is_none() {
            let message =
                format!("in {}, the block {} has no terminator", f.name(), label(f, block));
            return Err(Diagnostic::new(f.block_span(block), message));
        }
        for inst in std::iter::successors(f.first_in(block), |&inst| f.next(inst)) {
            position[inst.index()] = insts.len();
            insts.push(inst);
            check_place(f, inst).map_err(|rule| broken(f, inst, rule))?;
        }
    }
    let verifier = Verifier { f, module, position, dominators: Dominators::of(f) };
    insts
        .into_iter()
        .try_for_each(|inst| verifier.check(inst).map_err(|rule| broken(f, inst, rule)))
}

/// Whether a lifetime marker may take `pointer`.
pub(crate) fn has_lifetime(f: &Function, pointer: Value) -> bool {
    matches!(f.op_of(pointer), Some(Op::Alloca { .. }))
        || pointer == Const::Poison(Type::Ptr).into()
}

fn broken(f: &Function, inst: Inst, rule: String) -> Diagnostic {
    let message = format!("in {}, `{}`: {rule}", f.name(), shorten(&f.show(inst)));
    Diagnostic::new(f.span_of(inst), message)
}

fn label(f: &Function, block: Block) -> String {
    format!("`%{}`", Printer::new(f).block_name(block))
}

fn check_place(f: &Function, inst: Inst) -> Rule {
    let op = &f[inst];
    require(!op.is_phi() || f.previous(inst).is_none_or(|previous| f[previous].is_phi()), || {
        "the phis of a block must come before its other instructions".into()
    })?;
    if !op.is_terminator() {
        return Ok(());
    }
    require(f.next(inst).is_none(), || {
        "a terminator must be the last instruction of its block".into()
    })?;
    op.targets().try_for_each(|target| {
        require(f.contains_block(target), || {
            format!("it leads to {}, which was erased", label(f, target))
        })?;
        require(target != f.entry(), || "no edge may lead to the entry block".into())
    })
}

struct Verifier<'a> {
    f: &'a Function,
    module: &'a Module,
    /// Where each instruction is in the text.
    position: Vec<usize>,
    dominators: Dominators,
}

impl Verifier<'_> {
    fn check(&self, inst: Inst) -> Rule {
        let (f, op) = (self.f, &self.f[inst]);
        let derived = check_types(op, &|value| f.type_of(value))?;
        let ty = f.type_of(inst);
        require(ty == derived, || {
            format!("its operands now make it `{derived}`, but it was made as `{ty}`")
        })?;
        check_flags(op, ty, f.flags(inst))?;
        if let Some(claims) = f.claims(inst) {
            check_claims(claims, ty, op.operands().map(|it| f.type_of(it)))?;
        }
        for (index, operand) in op.operands().enumerate() {
            match operand {
                Value::Inst(definition) => self.check_dominance(definition, inst, index)?,
                Value::Const(Const::Int(_)) | Value::Param(_) => {}
                Value::Const(constant) => check_constant(self.module, constant)?,
            }
        }
        match *op {
            Op::Phi(ref phi) => self.check_entries(phi, f.block_of(inst)),
            Op::Return(value) => {
                let returned = value.map_or(Type::Void, |value| f.type_of(value));
                require(returned == f.result_type(), || {
                    format!("the function returns `{}`", f.result_type())
                })
            }
            Op::Call(ref call) if call.is_caught() || call.builtin() == Some(Builtin::Caught) => {
                require(f.catch_at(inst).is_some(), || {
                    "a `caught` call and its `llvm.caught` go together, with no call between them"
                        .into()
                })?;
                require(call.is_caught() || op.operands().all(|it| it.as_const().is_some()), || {
                    "the operands of `llvm.caught` must be constants".into()
                })
            }
            Op::Call(ref call) if call.tail == Some(Tail::Must) => {
                let result = (call.result.ty != Type::Void).then_some(inst.into());
                require(f.next(inst).is_some_and(|next| f[next] == Op::Return(result)), || {
                    "a `musttail` call must be followed by a `ret` of its result".into()
                })?;
                check_musttail(call, f.signature(), &|value| f.type_of(value))
            }
            Op::Intrinsic { which: Intrinsic::VaStart, .. } => {
                require(f.signature().variadic, || "the function is not variadic".into())
            }
            Op::Intrinsic {
                which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd,
                ref args,
                ..
            } => require(has_lifetime(f, args[0]), || "a lifetime marker takes an `alloca`".into()),
            _ => Ok(()),
        }
    }

    fn check_dominance(&self, definition: Inst, user: Inst, index: usize) -> Rule {
        let f = self.f;
        let (home, block) = (f.block_of(definition), f.block_of(user));
        let name = || Printer::new(f).value(definition).to_string();
        if let Op::Phi(phi) = &f[user] {
            // A phi reads its operand at the end of the block that the operand comes from.
            let from = phi.block_at(index).unwrap_or(block);
            require(self.dominators.dominates(home, from), || {
                format!(
                    "`{}` is not defined on every path to the end of {}",
                    name(),
                    label(f, from)
                )
            })
        } else if home == block {
            let is_earlier = self.position[definition.index()] < self.position[user.index()];
            require(is_earlier || !self.dominators.is_reachable(block), || {
                format!("`{}` must be defined before it is used", name())
            })
        } else {
            require(self.dominators.dominates(home, block), || {
                let (name, home) = (name(), label(f, home));
                let rule = "a definition must dominate its uses";
                format!("{rule}, but a path gets here without passing `{name}` in {home}")
            })
        }
    }

    fn check_entries(&self, phi: &Phi, block: Block) -> Rule {
        let f = self.f;
        let rule = "a phi has one value for each predecessor";
        for from in f.predecessors(block) {
            require(phi.value_from(from).is_some(), || {
                format!("{rule}, but this has none for {}", label(f, from))
            })?;
        }
        phi.incoming().try_for_each(|(from, _)| {
            require(f.edge_count(from, block) > 0, || {
                format!("{rule}, but {} is not one", label(f, from))
            })
        })
    }
}
