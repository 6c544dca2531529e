//! Computed `goto`. The address of a label is a small number, and `indirectbr` is a `switch` on it.

use rustc_hash::FxHashMap;

use super::lexer::token_at;
use super::tokens::{name_of, symbol_of};
use super::{Kind, Parser, Result, error};
use crate::{CastOp, Const, Int, Name, Op, OrderedSet, Symbol, Type};

/// For each function, the labels whose addresses are taken. Their numbers start at 1.
pub(super) type Labels = FxHashMap<Symbol, OrderedSet<Name>>;

/// Finds each `blockaddress(@function, %label)`.
pub(super) fn find(text: &str) -> Labels {
    let mut labels = Labels::default();
    for start in memchr::memmem::find_iter(text.as_bytes(), "blockaddress") {
        let function = token_at(text, start).next(text).next(text);
        let label = function.next(text).next(text);
        if (function.kind, label.kind) == (Kind::Global, Kind::Local)
            && let (Ok(function), Ok(label)) = (symbol_of(function), name_of(label))
        {
            labels.entry(function).or_default().insert(label);
        }
    }
    labels
}

impl Parser<'_> {
    /// What follows `blockaddress`.
    pub(super) fn block_address(&mut self) -> Result<Const> {
        self.expect("(")?;
        let function = symbol_of(self.expect_kind(Kind::Global, "a function")?)?;
        self.expect(",")?;
        let label = self.local_name("a block")?;
        let number = self
            .label_number(function, label)
            .ok_or_else(|| error(self.previous, "expected a block"))?;
        self.expect(")")?;
        Ok(Const::expr(Op::Cast(CastOp::IntToPtr, number.into(), Type::Ptr)))
    }

    /// What follows `indirectbr`.
    pub(super) fn indirect_branch(&mut self) -> Result<Op> {
        let (start, address) = (self.previous, self.typed_value()?);
        self.expect(",")?;
        self.expect("[")?;
        let targets = OrderedSet::from_iter(self.list("]", Self::label)?);
        let Some(&default) = targets.first() else { return Ok(Op::Unreachable) };
        let span = self.since(start);
        let value = self.body().append(Op::Cast(CastOp::PtrToInt, address, Type::I64), span).into();
        let function = self.body().f.name();
        let cases = targets.iter().zip(1..).map(|(&target, count)| {
            let label = self.body().f.block_name(target);
            // No address leads to a label that has none, but its phis expect the edge.
            (self.label_number(function, label).unwrap_or(Int::from_signed(64, -count)), target)
        });
        Ok(Op::Switch { value, default, cases: cases.collect() })
    }

    fn label_number(&self, function: Symbol, label: Name) -> Option<Int> {
        Some(Int::new(64, self.index.labels.get(&function)?.get_index_of(&label)? as u128 + 1))
    }
}
