//! Legalization: from any IR to the little of it that an instruction selector has to know.
//!
//! The function is built anew, in one walk. Each value is taken apart into scalars
//! ([`values`]), and each operation is redone on those. A [`Scalar`](scalar::Scalar) of any width
//! can be computed with as if the machine had it, so an intrinsic is expanded once for all types.

mod atomics;
mod bits;
mod bulk;
mod calls;
mod code;
mod exceptions;
mod floats;
mod integers;
mod memory;
mod operations;
mod passing;
mod rules;
mod scalar;
mod shapes;
mod steps;
mod switch;
mod tidy;
mod values;
mod vectors;
mod x87;

use whittle_ir::{
    BinOp, Block, CastOp, Diagnostic, Flags, Function, Inst, Module, Op, Phi, Table, Type, Value,
};

use crate::Handlers;
use code::Code;
pub use rules::{Legalized, Passing, Rules, VectorPassing, Whole};
use scalar::{Scalar, Scalars};
pub(crate) use tidy::{as_logic, has_effects};
pub(crate) use vectors::distance;

/// A copy of `f`, a definition in `module`, that has only legal types and operations.
pub fn legalize(f: &Function, module: &Module, rules: &Rules) -> Result<Legalized, Diagnostic> {
    let f = &*exceptions::tightened(f);
    shapes::check_size(f)?;
    calls::check_definition(f, rules)?;
    let code = Code::new(f, passing::signature(f.signature(), rules), rules);
    let mut legalizer = Legalizer {
        f,
        module,
        code: &code,
        blocks: Table::new(),
        insts: Table::new(),
        lanes: Table::new(),
        params: Vec::new(),
        result_address: None,
        thrown: None,
        handlers: Handlers::default(),
    };

    // In this order a value is met before its uses, and dead blocks are not met at all.
    let order = f.reverse_postorder();
    for &block in &order {
        legalizer.open(block);
    }
    code.move_to(legalizer.block(f.entry()));
    legalizer.receive_params();
    for &block in &order {
        code.move_to(legalizer.block(block));
        legalizer.fill(block)?;
    }
    let mut legal = code.finish(Passing::new(f.signature(), None, rules));
    legal.handlers = legalizer.handlers;
    tidy::tidy(&mut legal.function);
    Ok(legal)
}

/// The instructions of `block`, without the copy that a loop needs if it changes them.
pub(crate) fn walk(f: &Function, block: Block) -> impl Iterator<Item = Inst> {
    std::iter::successors(f.first_in(block), |&inst| f.next(inst))
}

struct Legalizer<'c> {
    f: &'c Function,
    module: &'c Module,
    code: &'c Code<'c>,
    blocks: Table<Block, Option<Block>>,
    /// What stands for each instruction: its scalars, or the registers of a vector.
    insts: Table<Inst, Scalars<'c>>,
    /// The lanes of each vector that was computed lane by lane.
    lanes: Table<Inst, Option<Scalars<'c>>>,
    params: Vec<Scalars<'c>>,
    /// Where the caller wants a result that is too large for registers.
    result_address: Option<Scalar<'c>>,
    /// Where the exception that was caught last is noted.
    thrown: Option<Scalar<'c>>,
    handlers: Handlers,
}

impl<'c> Legalizer<'c> {
    /// Makes the copy of `block`, with just its phis, still empty.
    fn open(&mut self, block: Block) {
        let code = self.code;
        self.blocks[block] = Some(code.add_block(self.f.block_name(block)));
        code.move_to(self.block(block));
        for phi in self.f.phis(block) {
            let empty =
                |ty| Scalar::from_words(code, ty, |ty| code.emit(Op::Phi(Phi::new(ty, []))));
            let held = self.held_types(self.f.type_of(phi)).into_iter().map(empty).collect();
            self.define(phi, held);
        }
    }

    fn fill(&mut self, block: Block) -> Result<(), Diagnostic> {
        let f = self.f;
        for inst in walk(f, block) {
            let refuse = |refusal: Diagnostic| Diagnostic { span: f.span_of(inst), ..refusal };
            self.code.set_span(f.span_of(inst));
            match f[inst] {
                Op::Phi(_) => {}
                Op::Call(ref call) => match self.call_or_builtin(inst, call).map_err(refuse)? {
                    Some(result) => self.define(inst, self.hold(f.type_of(inst), result)),
                    None => break,
                },
                Op::Return(value) => self.ret(value),
                Op::Switch { value, default, ref cases } => {
                    self.switch(block, value, default, cases)
                }
                // What `llvm.is.constant` rules out may call a function that does not exist.
                Op::Branch { condition: condition @ Value::Inst(_), if_true, if_false }
                    if self.scalar(condition).as_int().is_some() =>
                {
                    let is_true = self.scalar(condition).value() == true.into();
                    let to = if is_true { if_true } else { if_false };
                    self.code.emit(Op::Jump(self.block(to)));
                    self.feed_phis(block, to);
                }
                ref op if op.is_terminator() => {
                    let op = op.map_operands(|condition| self.scalar(condition).value());
                    self.code.end_block(op.map_blocks(|to| self.block(to)), f.expected(inst));
                    f.successors(block).into_iter().for_each(|to| self.feed_phis(block, to));
                }
                // An addition can be part of an address.
                Op::Binary(BinOp::Or, a, b @ Value::Const(_))
                    if f.flags(inst).contains(Flags::DISJOINT) =>
                {
                    let sum = self.operation(&Op::Binary(BinOp::Add, a, b), f.type_of(inst), None);
                    self.define(inst, sum);
                }
                Op::Cast(CastOp::ZExt, word, to)
                    if self.code.rules.prefers_sext
                        && f.type_of(word) == Type::I32
                        && f.flags(inst).contains(Flags::NNEG) =>
                {
                    let extended = self.operation(&Op::Cast(CastOp::SExt, word, to), to, None);
                    self.define(inst, extended);
                }
                ref op => {
                    memory::check_atomic(f, op).map_err(refuse)?;
                    let result = self.operation(op, f.type_of(inst), Some(inst));
                    self.define(inst, result);
                }
            }
        }
        Ok(())
    }

    /// Gives the phis of `to` what they take along the edge from `from`, which the current block
    /// stands for.
    fn feed_phis(&mut self, from: Block, to: Block) {
        let f = self.f;
        for inst in walk(f, to) {
            let Op::Phi(phi) = &f[inst] else { break };
            let values = self.held_by_phi(phi.value_from(from).expect("the function is verified"));
            let phis = self.insts[inst].iter().flat_map(|phi| phi.words());
            for (phi, value) in phis.zip(values.iter().flat_map(|value| value.words())) {
                self.code.set_incoming(phi, value);
            }
        }
    }

    fn define(&mut self, inst: Inst, held: Scalars<'c>) {
        self.name_after(inst.into(), &held);
        self.insts[inst] = held;
    }

    fn name_after(&self, original: Value, held: &[Scalar]) {
        if let [only] = held {
            only.words().for_each(|word| self.code.suggest_name(word, self.f.name_of(original)));
        }
    }

    fn block(&self, block: Block) -> Block {
        self.blocks[block].expect("a live block leads only to live ones")
    }
}
