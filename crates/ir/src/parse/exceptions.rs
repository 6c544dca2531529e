//! `invoke`, `landingpad` and `resume`, which become [caught calls](crate::Catch) and builtins.

use rustc_hash::FxHashMap;

use super::{Parser, Result, error};
use crate::{Block, Builtin, Call, Const, Function, Inst, Op, Span, Type, Value};

/// What a function has said so far about its exceptions.
#[derive(Default)]
pub(super) struct Handlers {
    pub personality: Option<Const>,
    /// For each block with a `landingpad`, the personality and the clauses.
    pads: FxHashMap<Block, Vec<Value>>,
    /// The question of each `invoke`, which awaits the clauses of this block.
    questions: Vec<(Inst, Block)>,
}

impl Parser<'_> {
    /// `to label %usual unwind label %pad`
    pub(super) fn ways_on(&mut self) -> Result<[Block; 2]> {
        self.expect("to")?;
        let usual = self.label()?;
        self.expect("unwind")?;
        Ok([usual, self.label()?])
    }

    /// Ends the block of an `invoke`, whose `call` has been added unless it was only a hint.
    pub(super) fn end_invoke(
        &mut self,
        call: Option<Inst>,
        [usual, pad]: [Block; 2],
        span: Span,
    ) -> Result<()> {
        // No intrinsic throws.
        let mut condition = false.into();
        let f = &mut self.body().f;
        if let Some(inst) = call
            && let Op::Call(call) = &f[inst]
            && call.callee != Const::Null.into()
            && call.builtin().is_none()
        {
            f.change_call(inst, Call::catch);
            let personality = self.personality(span)?;
            let question = self.builtin(Builtin::Caught, Type::Void, &[personality]);
            let threw = self.body().append(question, span);
            self.body().handlers.questions.push((threw, pad));
            condition = threw.into();
        }
        self.body().append(Op::Branch { condition, if_true: pad, if_false: usual }, span);
        Ok(())
    }

    /// What follows `landingpad`. Every pad is entered as a `cleanup`, since passes may put code in it.
    pub(super) fn landing_pad(&mut self) -> Result<Op> {
        let mut clauses = vec![self.personality(self.previous)?];
        self.exception_type()?;
        self.eat("cleanup");
        while self.at("catch") || self.at("filter") {
            let (kind, clause) = (self.advance(), self.typed_constant()?);
            let is_type = |it: Const| matches!(it, Const::Null | Const::Address(_, 0));
            let fits = match clause.ty() {
                Type::Array(list) if kind.text == "filter" => {
                    list.len <= crate::limits::VALUE_PARTS
                        && (0..list.len).all(|index| clause.element(index).is_some_and(is_type))
                }
                _ => kind.text == "catch" && is_type(clause),
            };
            if !fits {
                let message =
                    "a `catch` takes a global or `null`, and a `filter` an array of those";
                return Err(error(self.since(kind.span), message));
            }
            clauses.push(clause.into());
        }
        let block = self.body().block();
        self.body().handlers.pads.insert(block, clauses);
        Ok(self.builtin(Builtin::Exception, Type::Void, &[]))
    }

    /// What follows `resume`.
    pub(super) fn resume(&mut self) -> Result<Op> {
        let (personality, ty) = (self.personality(self.previous)?, self.exception_type()?);
        let exception = self.value(ty)?;
        Ok(self.builtin(Builtin::Resume, Type::Void, &[personality, exception]))
    }

    fn exception_type(&mut self) -> Result<Type> {
        let (start, ty) = (self.token.span, self.ty()?);
        if ty != Builtin::exception_type() {
            return Err(error(self.since(start), "an exception has the type `{ ptr, i32 }`"));
        }
        Ok(ty)
    }

    fn personality(&mut self, span: Span) -> Result<Value> {
        match self.body().handlers.personality {
            Some(function @ Const::Address(_, 0)) => Ok(function.into()),
            _ => Err(error(span, "this needs its function to name a `personality`")),
        }
    }
}

impl Handlers {
    /// Gives each `invoke` the clauses of its `landingpad`, now that all have been read.
    pub fn give_clauses(&self, f: &mut Function) -> Result<()> {
        for &(threw, pad) in &self.questions {
            let Some(clauses) = self.pads.get(&pad) else {
                let message = format!("`%{}` must start with a `landingpad`", f.block_name(pad));
                return Err(error(f.span_of(threw), message));
            };
            f.set_op(threw, Op::Call(Box::new(Builtin::Caught.call(Type::Void, clauses))));
        }
        Ok(())
    }
}
