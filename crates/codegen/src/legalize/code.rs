//! The function that legalization is building.

use std::cell::{Cell, RefCell};

use whittle_ir::{
    Block, Builder, Call, Const, Function, Inst, Int, Name, Op, OrderedMap, Signature, Span,
    Symbol, Type, Value,
};

use super::{Legalized, Passing, Rules};

/// Scalars that each fit one word.
pub(super) type Words = Vec<(Type, Value)>;

/// Takes new instructions through a shared reference, so that each [`Scalar`](super::Scalar) can hold one and
/// `a + b` can mean "emit an addition".
pub(super) struct Code<'c> {
    pub rules: &'c Rules,
    /// For some scalars that were cut from others, those others.
    pub origins: RefCell<OrderedMap<Words, Words>>,
    f: RefCell<Function>,
    block: Cell<Option<Block>>,
    span: Cell<Option<Span>>,
    calls: RefCell<OrderedMap<Inst, Passing>>,
}

impl<'c> Code<'c> {
    pub fn new(original: &Function, signature: Signature, rules: &'c Rules) -> Code<'c> {
        let mut f = Function::new(original.name(), signature);
        (f.linking, f.attrs, f.span) = (original.linking, original.attrs, original.span);
        f.requests.clone_from(&original.requests);
        f.make_room(original.inst_count() * 5 / 4);
        let (origins, block, span, calls) = Default::default();
        Code { rules, origins, f: RefCell::new(f), block, span, calls }
    }

    pub fn finish(&self, own: Passing) -> Legalized {
        let function = self.f.replace_with(|f| f.declaration());
        Legalized { function, own, calls: self.calls.take(), handlers: Default::default() }
    }

    /// Adds a legal instruction to the current block, before any terminator.
    pub fn emit(&self, op: Op) -> Value {
        let mut f = self.f.borrow_mut();
        let inst = f.at_end(self.block()).insert(op);
        self.span.get().into_iter().for_each(|span| f.set_span(inst, span));
        inst.into()
    }

    /// As [`emit`](Self::emit), for a call.
    pub fn emit_call(&self, call: Call, passing: Passing) -> Value {
        let result = self.emit(Op::Call(Box::new(call)));
        self.calls.borrow_mut().extend(result.as_inst().map(|inst| (inst, passing)));
        result
    }

    /// Adds a terminator, with what its condition is expected to be.
    pub fn end_block(&self, op: Op, expected: Option<bool>) {
        let terminator = self.emit(op).as_inst().expect("it has just been emitted");
        self.f.borrow_mut().set_expected(terminator, expected);
    }

    pub fn build(&self, build: impl FnOnce(&mut Builder) -> Value) -> Value {
        build(&mut self.f.borrow_mut().at_end(self.block()))
    }

    /// The address of a stack slot for a `ty`.
    pub fn slot(&self, ty: Type) -> Value {
        let mut f = self.f.borrow_mut();
        let (entry, count) = (f.entry(), Int::new(64, 1).into());
        f.at_start(entry).insert(Op::Alloca { ty, count, align: ty.align() }).into()
    }

    /// The address of a library function.
    pub fn library_function(&self, name: &str) -> Value {
        let renamed = self.rules.renamed.iter().find(|(usual, _)| *usual == name);
        Const::from(Symbol::new(renamed.map_or(name, |(_, name)| name))).into()
    }

    pub fn params(&self) -> Vec<Value> {
        self.f.borrow().params().into_iter().map(Value::from).collect()
    }

    pub fn result_type(&self) -> Type {
        self.f.borrow().result_type()
    }

    pub fn block(&self) -> Block {
        self.block.get().expect("a block has been moved to")
    }

    pub fn move_to(&self, block: Block) {
        self.block.set(Some(block));
    }

    /// Says where in the text the next instructions come from.
    pub fn set_span(&self, span: Option<Span>) {
        self.span.set(span);
    }

    pub fn add_block(&self, name: Name) -> Block {
        self.f.borrow_mut().add_block(name)
    }

    pub fn new_block(&self) -> Block {
        self.add_block(Name::None)
    }

    /// What computes a legal value, if an instruction does.
    pub fn op_of(&self, value: Value) -> Option<Op> {
        self.f.borrow().op_of(value).cloned()
    }

    pub fn type_of(&self, value: Value) -> Type {
        self.f.borrow().type_of(value)
    }

    /// Gives `phi` its entry for the current block.
    pub fn set_incoming(&self, phi: Value, value: Value) {
        let phi = phi.as_inst().expect("a phi is an instruction");
        self.f.borrow_mut().set_incoming(phi, self.block(), value);
    }

    /// Names `value`, unless it has a name.
    pub fn suggest_name(&self, value: Value, name: Name) {
        let mut f = self.f.borrow_mut();
        if f.name_of(value) == Name::None {
            f.set_name(value, name);
        }
    }
}
