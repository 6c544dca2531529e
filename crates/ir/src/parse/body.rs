//! The blocks of a function, and the names in it.

use rustc_hash::FxHashMap;

use super::tokens::name_of;
use super::{Kind, Parser, Result, error};
use crate::{
    Block, Diagnostic, Flags, Function, Inst, LoopHints, Name, Op, OrderedMap, Span, Type, Value,
};

/// A function that is being read.
pub(super) struct Body {
    pub f: Function,
    /// Where its `define` starts.
    start: u32,
    /// The block that instructions go in, until it has its terminator.
    open_block: Option<Block>,
    /// What the next value or block is called if the text gives it no name.
    next_number: u32,
    values: FxHashMap<Name, Value>,
    blocks: FxHashMap<Name, Block>,
    /// What has been used and not yet defined, with its first use.
    awaited_values: OrderedMap<Name, Span>,
    awaited_blocks: OrderedMap<Name, Span>,
    /// What `!llvm.loop` says after the terminators.
    loop_hints: FxHashMap<Block, LoopHints>,
}

impl Parser<'_> {
    /// `{ … }`
    pub(super) fn function_body(
        &mut self,
        f: Function,
        param_names: &[(Name, Span)],
        define: Span,
    ) -> Result<Function> {
        let params = f.params();
        self.body = Some(Body {
            f,
            start: define.start,
            open_block: None,
            next_number: 0,
            values: FxHashMap::default(),
            blocks: FxHashMap::default(),
            awaited_values: OrderedMap::default(),
            awaited_blocks: OrderedMap::default(),
            loop_hints: FxHashMap::default(),
        });
        for (param, &(name, span)) in params.into_iter().zip(param_names) {
            let name = self.name_or_number(name);
            self.body().name_value(name, param.into(), span)?;
        }
        self.expect("{")?;
        while !self.at("}") {
            self.line()?;
        }
        let close = self.advance().span;
        let mut f = self.body.take().expect("set above").finish(close)?;
        super::upgrade::function(&mut f, self.index.typed_pointers);
        Ok(f)
    }

    pub(super) fn body(&mut self) -> &mut Body {
        self.body.as_mut().expect("instructions are read only inside a function")
    }

    /// A label, an instruction or a debug record.
    fn line(&mut self) -> Result<()> {
        let start = self.token.span;
        if self.token.kind == Kind::Label {
            let name = name_of(self.advance())?;
            let name = self.name_or_number(name);
            return self.body().open(name, start);
        }
        if self.token.text.starts_with("#dbg_") {
            self.advance();
            return self.skip_group();
        }
        if self.body().open_block.is_none() {
            let name = self.name_or_number(Name::None);
            self.body().open(name, start)?;
        }
        let mut name = Name::None;
        if self.token.kind == Kind::Local {
            name = self.local_name("a name")?;
            self.expect("=")?;
        }
        let instruction = self.instruction()?;
        let span = self.since(start);
        let (hints, expected) = self.attachments()?;
        let Some((op, flags)) = instruction else { return Ok(()) };
        if op.is_terminator() && !hints.is_empty() {
            let Body { open_block, loop_hints, .. } = self.body();
            loop_hints.extend(open_block.map(|block| (block, hints)));
        }
        let ty = self.body().f.result_type_of(&op);
        if ty != Type::Void {
            name = self.name_or_number(name);
        }
        let inst = self.body().add(name, op, ty, flags, span)?;
        self.body().f.set_expected(inst, expected);
        Ok(())
    }

    /// `name` or, if there is none, the next number. LLVM wants numbers in order. Here they need
    /// not be, so a number that the function spells out somewhere is never given implicitly.
    fn name_or_number(&mut self, name: Name) -> Name {
        let (function, next) = (self.body().start, self.body().next_number);
        let name = match name {
            Name::None if self.index.numbers.binary_search(&(function, next)).is_err() => {
                Name::Number(next)
            }
            name => name,
        };
        if let Name::Number(number) = name {
            self.body().next_number = next.max(number.saturating_add(1));
        }
        name
    }

    /// An operand of type `ty`.
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.token.kind != Kind::Local {
            return self.constant(ty).map(Value::Const);
        }
        let (span, name) = (self.token.span, self.local_name("a value")?);
        let Body { f, values, awaited_values, .. } = self.body();
        let value = *values.entry(name).or_insert_with(|| {
            awaited_values.insert(name, span);
            f.reserve(f.entry(), ty).into()
        });
        match f.type_of(value) {
            actual if actual == ty => Ok(value),
            actual => {
                Err(error(span, format!("`%{name}` has type `{actual}`, but is used as `{ty}`")))
            }
        }
    }

    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// `%loop`
    pub(super) fn block_name(&mut self) -> Result<Block> {
        let (span, name) = (self.token.span, self.local_name("a block such as `%loop`")?);
        let Body { f, blocks, awaited_blocks, .. } = self.body();
        Ok(*blocks.entry(name).or_insert_with(|| {
            awaited_blocks.insert(name, span);
            f.add_block(name)
        }))
    }

    /// `label %loop`
    pub(super) fn label(&mut self) -> Result<Block> {
        self.expect("label")?;
        self.block_name()
    }
}

impl Body {
    fn open(&mut self, name: Name, span: Span) -> Result<()> {
        self.check_closed(span)?;
        let block = match self.blocks.get(&name) {
            Some(&block) if self.awaited_blocks.swap_remove(&name).is_some() => block,
            Some(_) => return Err(error(span, format!("the block `%{name}` is defined twice"))),
            None => self.f.add_block(name),
        };
        if name != Name::None {
            self.blocks.insert(name, block);
        }
        self.f.place_block(block, None);
        self.f.set_block_span(block, span);
        self.open_block = Some(block);
        Ok(())
    }

    fn check_closed(&self, span: Span) -> Result<()> {
        match self.open_block {
            None => Ok(()),
            Some(_) => Err(Diagnostic::new(span, "the block before this has no terminator")
                .with_help("end it with `ret`, `br`, `switch` or `unreachable`: control never falls through")
                .into()),
        }
    }

    fn add(&mut self, name: Name, op: Op, ty: Type, flags: Flags, span: Span) -> Result<Inst> {
        let block = self.open_block.expect("a block is opened before each instruction");
        if ty == Type::Void && name != Name::None {
            let rule = crate::verify::check_types(&op, &|value| self.f.type_of(value)).err();
            let rule = rule.unwrap_or(format!("this `{}` has no result to name", op.opcode()));
            return Err(error(span, rule));
        }
        if op.is_terminator() {
            self.open_block = None;
        }
        let inst = match self.awaited_values.swap_remove(&name) {
            Some(first_use) => {
                let inst =
                    self.values.remove(&name).and_then(Value::as_inst).expect("it was reserved");
                let used_as = self.f.type_of(inst);
                if used_as != ty {
                    let message = format!("`%{name}` has type `{ty}`, but is used as `{used_as}`");
                    return Err(error(first_use, message));
                }
                inst
            }
            None => self.f.reserve(block, ty),
        };
        self.f.fill(inst, block, None, op);
        self.f.set_flags(inst, flags);
        self.f.set_span(inst, span);
        self.name_value(name, inst.into(), span).map(|()| inst)
    }

    fn name_value(&mut self, name: Name, value: Value, span: Span) -> Result<()> {
        self.f.set_name(value, name);
        if name != Name::None && self.values.insert(name, value).is_some() {
            return Err(Diagnostic::new(span, format!("`%{name}` is defined twice"))
                .with_help("in SSA form each value is assigned once: give this one a new name")
                .into());
        }
        Ok(())
    }

    fn finish(mut self, close: Span) -> Result<Function> {
        self.check_closed(close)?;
        if self.f.is_declaration() {
            return Err(error(close, "a function needs at least one block"));
        }
        let values = self.awaited_values.iter().map(|(name, span)| ("value", name, span));
        let blocks = self.awaited_blocks.iter().map(|(name, span)| ("block", name, span));
        match values.chain(blocks).min_by_key(|(.., span)| span.start) {
            None => {
                super::hints::mark(&mut self.f, &self.loop_hints);
                Ok(self.f)
            }
            Some((kind, name, &span)) => {
                Err(error(span, format!("{} has no {kind} called `%{name}`", self.f.name())))
            }
        }
    }
}
