//! The blocks of a function, and the names in it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::exceptions::Handlers;
use super::index::Index;
use super::lexer::token_at;
use super::scope::Scope;
use super::tokens::name_of;
use super::{Kind, Parser, Result, error, error_with_help, metadata, refused, upgrade};
use crate::{
    Block, Builder, Claims, Const, Flags, Function, Inst, Intrinsic, LoopHints, Module, Name, Op,
    OrderedMap, Span, Symbol, Type, Value,
};

/// Builds the instructions that a call stands in for, from its arguments, and gives the result.
pub(super) type Spelling = Box<dyn FnOnce(&mut Builder, &[Value]) -> Value>;

/// The body of a function, which has been stepped over.
pub(super) struct UnreadBody {
    pub name: Symbol,
    pub param_names: Vec<(Name, Span)>,
    /// From `{` to `}`.
    pub span: Span,
    /// The token before that.
    pub previous: Span,
    pub personality: Option<Const>,
}

/// What comes of reading one.
pub(super) struct ReadBody {
    pub f: Function,
    /// The first symbol in it that the module does not have.
    pub undefined: Option<(Symbol, Span)>,
    /// The declarations that it needs added.
    pub called_intrinsics: Vec<Function>,
    pub dropped_promise: Option<Span>,
}

/// A function that is being read.
pub(super) struct Body {
    pub f: Function,
    pub handlers: Handlers,
    /// The block that instructions go in, until it has its terminator.
    open_block: Option<Block>,
    /// What the next value or block is called if the text gives it no name.
    next_number: u32,
    /// Whether each number so far has been above those before it, as LLVM wants.
    numbers_rise: bool,
    /// The numbers that may not be given implicitly, because the text spells them out.
    spelled_numbers: FxHashSet<u32>,
    values: Scope<Value>,
    blocks: Scope<Block>,
    /// What has been used and not yet defined, with its first use.
    awaited_values: OrderedMap<Name, Span>,
    awaited_blocks: OrderedMap<Name, Span>,
    /// What `!llvm.loop` says after the terminators.
    loop_hints: FxHashMap<Block, LoopHints>,
    lifetime_markers: Vec<Inst>,
    /// The calls that stand in for what is yet to be spelled out.
    expansions: Vec<(Inst, Spelling)>,
}

impl UnreadBody {
    /// Reads it, as the body of the function that `module` declares.
    pub fn read(&self, text: &str, index: &Index, module: &Module) -> Result<ReadBody> {
        let attempt = |spelled_numbers| {
            let f = module.functions[&self.name].declaration();
            let mut parser = Parser::new(text, index, self.span.start as usize);
            parser.previous = self.previous;
            parser.body = Some(Body::new(f, &text[self.span.range()], spelled_numbers));
            parser.body().handlers.personality = self.personality;
            parser.lines(self).map(|()| parser).map_err(|error| refused::inside(self.name, error))
        };
        // While numbers rise, an implicit one cannot be one that is spelled out. That is nearly
        // always so, and spares a search for them.
        let mut parser = match attempt(FxHashSet::default()) {
            Ok(parser) if parser.body.as_ref().is_some_and(|body| body.numbers_rise) => parser,
            _ => attempt(self.spelled_numbers(text))?,
        };
        parser.check_pointer_calls(module)?;
        let (f, undefined) = (parser.finish_function()?, parser.first_undefined_symbol(module));
        if parser.has_large_numbers {
            parser.called_intrinsics.extend(super::large::library(&f, module));
        }
        let Parser { called_intrinsics, dropped_promise, .. } = parser;
        Ok(ReadBody { f, undefined, called_intrinsics, dropped_promise })
    }

    /// The numbers in `%7 =` and `7:`.
    fn spelled_numbers(&self, text: &str) -> FxHashSet<u32> {
        let mut numbers = FxHashSet::default();
        let mut token = token_at(text, self.span.start as usize);
        while token.span.end < self.span.end && token.text != "define" {
            let next = token.next(text);
            if token.kind == Kind::Label || (token.kind == Kind::Local && next.text == "=") {
                numbers.extend(token.name().parse::<u32>());
            }
            token = next;
        }
        numbers
    }
}

impl Parser<'_> {
    /// `{ … }`
    fn lines(&mut self, unread: &UnreadBody) -> Result<()> {
        let body = self.body();
        for (param, &(name, span)) in body.f.params().into_iter().zip(&unread.param_names) {
            let name = body.name_or_number(name);
            body.name_value(name, param.into(), span)?;
        }
        self.expect("{")?;
        while !self.at("}") {
            self.line()?;
        }
        Ok(())
    }

    fn finish_function(&mut self) -> Result<Function> {
        let body = self.body.take().expect("it has just been read");
        body.check_complete(self.token.span)?;
        let Body { mut f, handlers, loop_hints, lifetime_markers, expansions, .. } = body;
        handlers.give_clauses(&mut f)?;
        for (inst, expansion) in expansions {
            let operands = f.operands(inst);
            let result = expansion(&mut f.before(inst), &operands[1..]);
            f.replace(inst, result);
        }
        metadata::mark(&mut f, &loop_hints);
        if self.has_retired_expression {
            for inst in f.insts() {
                upgrade::expand_retired_expressions(&mut f, inst);
            }
        }
        if self.index.typed_pointers {
            upgrade::drop_pointer_casts(&mut f);
        }
        if f.asks_for("disable-tail-calls") {
            upgrade::forbid_tail_calls(&mut f);
        }
        upgrade::point_at_allocas(&mut f, &lifetime_markers);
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
            return self.body().open(name, start);
        }
        // It says in what order LLVM keeps the uses of a value.
        if self.eat("uselistorder") {
            self.typed_value()?;
            self.expect(",")?;
            return self.skip_group();
        }
        if self.token.text.starts_with("#dbg_") {
            self.advance();
            return self.skip_group();
        }
        if self.body().open_block.is_none() {
            self.body().open(Name::None, start)?;
        }
        let mut name = Name::None;
        if self.token.kind == Kind::Local {
            name = self.local_name("a name")?;
            self.expect("=")?;
        }
        let is_invoke = self.at("invoke");
        let mut instruction = self.instruction()?;
        if let Some((op, flags)) = instruction.take_if(|_| self.has_large_numbers) {
            instruction = self.without_large(op, flags, self.since(start))?;
        }
        let ways = is_invoke.then(|| self.ways_on()).transpose()?;
        let span = self.since(start);
        let (hints, expected) = self.attachments()?;
        let claims = std::mem::take(&mut self.claims);
        let Some((op, flags)) = instruction else {
            return ways.map_or(Ok(()), |ways| self.end_invoke(None, ways, span));
        };
        let (claims, is_resume) =
            (claims_of(&op, claims), op.builtin() == Some(crate::Builtin::Resume));
        if (op.is_terminator() || is_invoke) && !hints.is_empty() {
            let Body { open_block, loop_hints, .. } = self.body();
            loop_hints.extend(open_block.map(|block| (block, hints)));
        }
        let inst = self.body().add(name, op, flags, span)?;
        if expected.is_some() && !is_invoke {
            self.body().f.set_expected(inst, expected);
        }
        if claims != Claims::default() {
            self.body().f.set_claims(inst, claims);
        }
        let expansion = self.expansion.take();
        self.body().expansions.extend(expansion.map(|expansion| (inst, expansion)));
        if is_resume {
            self.body().append(Op::Unreachable, span);
        }
        ways.map_or(Ok(()), |ways| self.end_invoke(Some(inst), ways, span))
    }

    /// An operand of type `ty`.
    pub(super) fn value(&mut self, ty: Type) -> Result<Value> {
        if self.token.kind != Kind::Local {
            return self.constant(ty).map(Value::Const);
        }
        let (span, name) = (self.token.span, self.local_name("a value")?);
        let Body { f, values, awaited_values, .. } = self.body();
        let value = *values.slot(name).get_or_insert_with(|| {
            awaited_values.insert(name, span);
            f.reserve(f.entry(), ty).into()
        });
        check_use(name, f.type_of(value), ty, span).map(|()| value)
    }

    pub(super) fn typed_value(&mut self) -> Result<Value> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// `%loop`
    pub(super) fn block_name(&mut self) -> Result<Block> {
        let (span, name) = (self.token.span, self.local_name("a block such as `%loop`")?);
        let Body { f, blocks, awaited_blocks, .. } = self.body();
        Ok(*blocks.slot(name).get_or_insert_with(|| {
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

/// Each use of a value must state its real type.
#[inline]
fn check_use(name: Name, ty: Type, stated: Type, span: Span) -> Result<()> {
    if ty != stated {
        return Err(error(span, format!("`%{name}` has type `{ty}`, but is used as `{stated}`")));
    }
    Ok(())
}

/// Those of `written` that mean something on `op`.
fn claims_of(op: &Op, written: Claims) -> Claims {
    let range = crate::ParamAttrs { range: written.result.range, ..Default::default() };
    match op {
        Op::Load { .. } => written,
        Op::Store { .. } => Claims { tag: written.tag, ..Claims::default() },
        Op::Intrinsic { .. } => Claims { tag: None, ..written },
        Op::Call(_) => Claims { result: range, ..Claims::default() },
        _ => Claims::default(),
    }
}

impl Body {
    fn new(mut f: Function, text: &str, spelled_numbers: FxHashSet<u32>) -> Body {
        // Growing tables would cost more than counting the indented lines does.
        let lines = memchr::memmem::find_iter(text.as_bytes(), "\n ").count();
        let insts = lines.min(text.len() / 16);
        // The first phi would have a large table copied, and pages that are not used cost nothing.
        f.make_room(if insts > 10_000 { insts + insts / 2 } else { insts });
        Body {
            f,
            handlers: Handlers::default(),
            open_block: None,
            next_number: 0,
            numbers_rise: true,
            spelled_numbers,
            values: Scope::new(insts),
            blocks: Scope::new(insts),
            awaited_values: OrderedMap::default(),
            awaited_blocks: OrderedMap::default(),
            loop_hints: FxHashMap::default(),
            lifetime_markers: Vec::new(),
            expansions: Vec::new(),
        }
    }

    /// `name` or, if there is none, the next number. LLVM wants numbers in order. Here they need
    /// not be, so a number that the function spells out somewhere is never given implicitly.
    fn name_or_number(&mut self, name: Name) -> Name {
        let next = self.next_number;
        let name = match name {
            Name::None if !self.spelled_numbers.contains(&next) => Name::Number(next),
            name => name,
        };
        if let Name::Number(number) = name {
            self.next_number = next.max(number.saturating_add(1));
            self.numbers_rise &= self.next_number > next && number < u32::MAX;
        }
        name
    }

    fn open(&mut self, name: Name, span: Span) -> Result<()> {
        self.check_closed(span)?;
        let name = self.name_or_number(name);
        let block = match *self.blocks.slot(name) {
            Some(block) if self.awaited_blocks.swap_remove(&name).is_some() => block,
            Some(_) => return Err(error(span, format!("the block `%{name}` is defined twice"))),
            None => self.f.add_block(name),
        };
        if name != Name::None {
            *self.blocks.slot(name) = Some(block);
        }
        self.f.place_block(block, None);
        self.f.set_block_span(block, span);
        self.open_block = Some(block);
        Ok(())
    }

    fn check_closed(&self, span: Span) -> Result<()> {
        if self.open_block.is_some() {
            let help =
                "end it with `ret`, `br`, `switch` or `unreachable`: control never falls through";
            return Err(error_with_help(span, "the block before this has no terminator", help));
        }
        Ok(())
    }

    /// The block that instructions go in.
    pub fn block(&self) -> Block {
        self.open_block.expect("a block is opened before each instruction")
    }

    /// Adds an instruction that the text only implies, and so takes no number.
    pub fn append(&mut self, op: Op, span: Span) -> Inst {
        let block = self.block();
        self.open_block.take_if(|_| op.is_terminator());
        let inst = self.f.insert(block, None, op);
        self.f.set_span(inst, span);
        inst
    }

    fn add(&mut self, name: Name, op: Op, flags: Flags, span: Span) -> Result<Inst> {
        let block = self.block();
        let ty = self.f.result_type_of(&op);
        let name = if ty == Type::Void { name } else { self.name_or_number(name) };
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
                let reserved = self.values.slot(name).take();
                let inst = reserved.and_then(Value::as_inst).expect("it was reserved");
                check_use(name, ty, self.f.type_of(inst), first_use)?;
                inst
            }
            None => self.f.reserve(block, ty),
        };
        if let Op::Intrinsic { which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, .. } = op {
            self.lifetime_markers.push(inst);
        }
        self.f.fill(inst, block, None, op);
        self.f.set_flags(inst, flags);
        self.f.set_span(inst, span);
        self.name_value(name, inst.into(), span).map(|()| inst)
    }

    fn name_value(&mut self, name: Name, value: Value, span: Span) -> Result<()> {
        self.f.set_name(value, name);
        if name != Name::None && self.values.slot(name).replace(value).is_some() {
            let help = "in SSA form each value is assigned once: give this one a new name";
            return Err(error_with_help(span, format!("`%{name}` is defined twice"), help));
        }
        Ok(())
    }

    fn check_complete(&self, close: Span) -> Result<()> {
        self.check_closed(close)?;
        if self.f.is_declaration() {
            return Err(error(close, "a function needs at least one block"));
        }
        let values = self.awaited_values.iter().map(|(name, span)| ("value", name, span));
        let blocks = self.awaited_blocks.iter().map(|(name, span)| ("block", name, span));
        match values.chain(blocks).min_by_key(|(.., span)| span.start) {
            None => Ok(()),
            Some((kind, name, &span)) => {
                Err(error(span, format!("{} has no {kind} called `%{name}`", self.f.name())))
            }
        }
    }
}
