//! Attributes.

use super::{Kind, Parser, Result, Token, error, known, refused};
use crate::name::Quoted;
use crate::{
    CallConv, Effect, FnAttrs, FnFlags, Intern, MemoryEffects, ParamAttrs, ParamFlags, Request,
    Span, Type, is_listed, limits,
};

/// The attributes of a function, a call or a variable.
#[derive(Clone, Default)]
pub(super) struct WrittenAttrs {
    pub attrs: FnAttrs,
    pub requests: Vec<(Request, Span)>,
    optnone: bool,
}

impl WrittenAttrs {
    /// Drops the requests that a caller need not know of.
    pub fn keep_for_callers(&mut self) {
        let lists = [known::WORD_REQUESTS, known::BODY_REQUESTS];
        self.requests.retain(|(request, _)| !lists.iter().any(|list| request.is_in(list)));
    }

    /// Refuses any request, since there is nowhere to keep one.
    pub fn without_requests(self) -> Result<FnAttrs> {
        match self.requests.first() {
            Some(&(request, span)) => Err(refused::attribute(request.name(), span)),
            None => Ok(self.attrs),
        }
    }
}

pub(super) fn add_request(
    requests: &mut Vec<(Request, Span)>,
    request: Request,
    span: Span,
) -> Result<()> {
    requests.retain(|(earlier, _)| earlier.name() != request.name());
    if requests.len() == limits::REQUESTS {
        let message =
            format!("this is one of more than {} requests to the back end", requests.len());
        return Err(error(span, message));
    }
    requests.push((request, span));
    Ok(())
}

impl Parser<'_> {
    pub(super) fn call_conv(&mut self) -> CallConv {
        self.eat_keyword(CallConv::from_keyword).unwrap_or_default()
    }

    pub(super) fn param_attrs(&mut self) -> Result<ParamAttrs> {
        let mut attrs = ParamAttrs::default();
        while matches!(self.token.kind, Kind::Word | Kind::String) {
            if let Some(flag) = self.eat_keyword(ParamFlags::from_keyword) {
                attrs.flags |= flag;
            } else if self.eat("nocapture") {
                attrs.flags |= ParamFlags::NOCAPTURE;
            } else if self.eat("captures") {
                let (word, open) = (self.previous, self.token);
                self.skip_group()?;
                if self
                    .detour(open, |parser| parser.eat("(") && parser.eat("none") && parser.at(")"))
                {
                    attrs.flags |= ParamFlags::NOCAPTURE;
                } else {
                    self.drop_promise(word);
                }
            } else if self.eat("byval") {
                attrs.byval = Some(self.pointee()?);
            } else if self.eat("sret") {
                attrs.sret = Some(self.pointee()?);
            } else if self.eat("align") {
                let align = if self.at("(") {
                    self.in_parentheses(Self::alignment)
                } else {
                    self.alignment()
                };
                attrs.align = Some(align?);
            } else if self.eat("alignstack") {
                attrs.stack_align = Some(self.in_parentheses(Self::alignment)?);
            } else if self.eat("dereferenceable") {
                attrs.dereferenceable = self.in_parentheses(|parser| parser.count("a size"))?;
            } else if self.eat("dereferenceable_or_null") {
                attrs.dereferenceable_or_null =
                    self.in_parentheses(|parser| parser.count("a size"))?;
            } else if self.eat("range") {
                attrs.range = Some(self.range()?);
            } else if self.eat("nofpclass") {
                attrs.no_float_classes |= self.float_classes()?;
            } else if self.token.kind == Kind::String {
                return Err(refused::attribute(self.token.text.trim_matches('"'), self.token.span));
            } else if !self.eat_hint(known::PARAM_HINTS, known::PARAM_PROMISES)? {
                break;
            }
        }
        Ok(attrs)
    }

    /// The `(T)` after `byval` or `sret`.
    fn pointee(&mut self) -> Result<Type> {
        if !self.at("(") {
            let word = &self.text[self.previous.range()];
            let (before, today) = (format!("%T* {word}"), format!("ptr {word}(%T)"));
            return Err(refused::too_old(self.previous, "11", &before, &today));
        }
        self.in_parentheses(Self::ty)
    }

    /// The attributes of a call.
    pub(super) fn fn_attrs(&mut self) -> Result<FnAttrs> {
        let mut written = WrittenAttrs::default();
        self.written_attrs(&mut written)?;
        written.keep_for_callers();
        written.without_requests()
    }

    /// Adds those that come next to `written`.
    pub(super) fn written_attrs(&mut self, written: &mut WrittenAttrs) -> Result<()> {
        loop {
            self.inline_fn_attrs(written)?;
            if self.token.kind != Kind::Hash || self.token.text.starts_with("#dbg_") {
                break;
            }
            let group = self.attribute_group()?;
            written.attrs = written.attrs.and(group.attrs);
            written.optnone |= group.optnone;
            for (request, span) in group.requests {
                add_request(&mut written.requests, request, span)?;
            }
        }
        // clang marks everything `optnone noinline` at -O0, which a learner never means.
        if written.optnone {
            written.attrs.flags.remove(FnFlags::NOINLINE);
        }
        Ok(())
    }

    /// The `{ … }` of `attributes #0 = { … }`.
    pub(super) fn attribute_group_body(&mut self) -> Result<WrittenAttrs> {
        let mut written = WrittenAttrs::default();
        self.expect("{")?;
        self.inline_fn_attrs(&mut written)?;
        if self.eat("}") { Ok(written) } else { Err(self.expected("an attribute or `}`")) }
    }

    /// `#0`. One that is never defined, as in IR that was pasted from an article, is empty.
    fn attribute_group(&mut self) -> Result<WrittenAttrs> {
        let name = self.advance().text;
        match self.index.attribute_groups.get(name) {
            Some(group) => self.defined(group, Self::attribute_group_body),
            None => Ok(WrittenAttrs::default()),
        }
    }

    fn inline_fn_attrs(
        &mut self,
        WrittenAttrs { attrs, requests, optnone }: &mut WrittenAttrs,
    ) -> Result<()> {
        // Flushing subnormal numbers changes results, unless fast math has left them open anyway.
        let (mut flushes, mut is_fast) = (None, false);
        loop {
            let span = self.token.span;
            if self.token.kind == Kind::String {
                let (key, value) = self.string_attr()?;
                let text = value.as_deref().unwrap_or_default();
                is_fast |= is_listed(&key, text, &["no-nans-fp-math=true", "unsafe-fp-math=true"]);
                if key == "target-features" {
                    attrs.target_features = value.map(Intern::new);
                } else if text == "false" || is_listed(&key, text, known::STRING_HINTS) {
                } else if key.starts_with("no-builtin") {
                    attrs.flags |= FnFlags::NO_BUILTINS;
                } else if key == "errno-only" {
                    attrs.flags |= FnFlags::ERRNO_ONLY;
                } else if key.starts_with("denormal-fp-math") {
                    flushes = Some(refused::attribute(&key, span));
                } else if is_listed(&key, text, known::STRINGS_WITH_EFFECTS) {
                    return Err(refused::attribute(&key, span));
                } else {
                    let value = value.as_ref().map(|it| format!("={}", Quoted(it.as_bytes())));
                    let spelling =
                        format!("{}{}", Quoted(key.as_bytes()), value.unwrap_or_default());
                    add_request(requests, Request::new(&key, text, spelling), span)?;
                }
            } else if self.token.kind == Kind::Word
                && known::WORD_REQUESTS.contains(&self.token.text)
            {
                add_request(requests, self.word_request()?, span)?;
            } else if let Some(flag) = self.eat_keyword(FnFlags::from_keyword) {
                attrs.flags |= flag;
            } else if let Some(effects) = self.eat_keyword(older_memory_attr) {
                attrs.memory = attrs.memory & effects;
            } else if self.eat("memory") {
                attrs.memory = attrs.memory & self.memory_effects()?;
            } else if self.eat("optnone") {
                *optnone = true;
            } else if !self.eat_hint(known::FUNCTION_HINTS, known::FUNCTION_PROMISES)? {
                return flushes.filter(|_| !is_fast).map_or(Ok(()), Err);
            }
        }
    }

    /// `noredzone`, or `alignstack(16)`, which a group spells `alignstack=16`.
    fn word_request(&mut self) -> Result<Request> {
        let name = self.advance().text;
        if name != "alignstack" {
            return Ok(Request::new(name, "", name.into()));
        }
        let align =
            if self.eat("=") { self.alignment()? } else { self.in_parentheses(Self::alignment)? };
        Ok(Request::new(name, &align.to_string(), format!("{name}({align})")))
    }

    /// `(read, argmem: readwrite)`
    fn memory_effects(&mut self) -> Result<MemoryEffects> {
        self.expect("(")?;
        let mut effects = MemoryEffects::everywhere(Effect::None);
        self.list(")", |parser| {
            let place = (parser.token.kind == Kind::Label).then(|| parser.advance().text);
            let what = "`none`, `read`, `write` or `readwrite`";
            let effect = parser.expect_keyword(Effect::from_keyword, what)?;
            match place {
                None => effects = MemoryEffects::everywhere(effect),
                Some("argmem:") => effects.args = effect,
                Some("inaccessiblemem:") => effects.inaccessible = effect,
                Some(_) => effects.other = effects.other | effect,
            }
            Ok(())
        })?;
        Ok(effects)
    }

    /// `"key"` or `"key"="value"`
    fn string_attr(&mut self) -> Result<(String, Option<String>)> {
        let key = self.string()?;
        Ok((key, self.eat("=").then(|| self.string()).transpose()?))
    }

    /// Skips an attribute that is in either list, if one comes next.
    pub(super) fn eat_hint(&mut self, hints: &[&str], promises: &[&str]) -> Result<bool> {
        let Token { kind: Kind::Word, text, span } = self.token else { return Ok(false) };
        if promises.contains(&text) {
            self.drop_promise(span);
        } else if !is_listed(text, "", hints) {
            return Ok(false);
        }
        self.advance();
        if self.at("(") {
            self.skip_group()?;
        } else if self.eat("=") {
            self.expect_kind(Kind::Number, "a number")?;
        }
        Ok(true)
    }
}

/// How `memory(…)` was spelled before LLVM 16.
fn older_memory_attr(word: &str) -> Option<MemoryEffects> {
    let (any, none) = (Effect::ReadWrite, Effect::None);
    Some(match word {
        "readnone" => MemoryEffects::everywhere(none),
        "readonly" => MemoryEffects::everywhere(Effect::Read),
        "writeonly" => MemoryEffects::everywhere(Effect::Write),
        "argmemonly" => MemoryEffects { args: any, inaccessible: none, other: none },
        "inaccessiblememonly" => MemoryEffects { args: none, inaccessible: any, other: none },
        "inaccessiblemem_or_argmemonly" => {
            MemoryEffects { args: any, inaccessible: any, other: none }
        }
        _ => return None,
    })
}
