//! Moving through the tokens, and reading those that stand for one thing.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::index::Lazy;
use super::lexer::{Kind, Token, skip_blanks, unescape};
use super::{Parser, Result, error, error_with_help};
use crate::{Diagnostic, Name, Span, Symbol, limits};

impl<'a> Parser<'a> {
    /// Takes the current token.
    #[inline]
    pub(super) fn advance(&mut self) -> Token<'a> {
        let token = self.token;
        self.step();
        token
    }

    #[inline(never)]
    fn step(&mut self) {
        if self.token.kind != Kind::End {
            self.previous = self.token.span;
            self.token.step(self.text);
        }
    }

    /// The token after the current one.
    pub(super) fn peek(&self) -> Token<'a> {
        self.token.next(self.text)
    }

    /// Whether the token after the current one starts with `byte`. It is cheaper than a peek.
    pub(super) fn is_followed_by(&self, byte: u8) -> bool {
        let next = skip_blanks(self.text, self.token.span.end as usize);
        self.text.as_bytes().get(next) == Some(&byte)
    }

    /// Reads the text at `token` with `read`, and comes back.
    pub(super) fn detour<T>(&mut self, token: Token<'a>, read: impl FnOnce(&mut Self) -> T) -> T {
        let here = (std::mem::replace(&mut self.token, token), self.previous);
        let result = read(self);
        (self.token, self.previous) = here;
        result
    }

    /// What `definition` holds. The first to ask has it read, with `read`.
    pub(super) fn defined<T: Clone>(
        &mut self,
        definition: &Lazy<'a, T>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if let Some(known) = definition.value.get() {
            return Ok(known.clone());
        }
        let value = self.detour(definition.start, read)?;
        Ok(definition.value.get_or_init(|| value).clone())
    }

    #[inline]
    pub(super) fn at(&self, text: &str) -> bool {
        self.token.text == text
    }

    /// Takes the current token if it is `text`.
    #[inline]
    pub(super) fn eat(&mut self, text: &str) -> bool {
        let is_there = self.at(text);
        if is_there {
            self.step();
        }
        is_there
    }

    /// Takes the current token if `lookup` knows it.
    pub(super) fn eat_keyword<T>(&mut self, lookup: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let found = lookup(self.token.text)?;
        self.step();
        Some(found)
    }

    #[inline]
    pub(super) fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.missing(text)) }
    }

    #[cold]
    fn missing(&self, text: &str) -> Box<Diagnostic> {
        self.expected(&format!("`{text}`"))
    }

    #[inline]
    pub(super) fn expect_kind(&mut self, kind: Kind, what: &str) -> Result<Token<'a>> {
        if self.token.kind == kind { Ok(self.advance()) } else { Err(self.expected(what)) }
    }

    pub(super) fn expect_keyword<T>(
        &mut self,
        lookup: impl FnOnce(&str) -> Option<T>,
        what: &str,
    ) -> Result<T> {
        self.eat_keyword(lookup).ok_or_else(|| self.expected(what))
    }

    /// The error for a token that is not `what`.
    #[cold]
    pub(super) fn expected(&self, what: &str) -> Box<Diagnostic> {
        let Token { kind, text, span } = self.token;
        if let Some(refusal) = super::refused::keyword(self.token) {
            return refusal;
        }
        match kind {
            Kind::End => error(self.previous, format!("expected {what}, but the file ends here")),
            Kind::Unclosed => error(span, "this string has no closing `\"`"),
            Kind::Punctuation if "“”‘’".contains(text) => error(
                span,
                format!("expected {what}, found the typographic quote `{text}`; use `\"`"),
            ),
            Kind::Punctuation if text == "\x1B" => {
                error(span, "this is a terminal's colour code; save the IR with colour turned off")
            }
            _ => error(
                span,
                format!("expected {what}, found `{}`", crate::diagnostic::shorten(text)),
            ),
        }
    }

    /// From `start` to the last token that was taken.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.previous)
    }

    /// Items with commas between them, up to and including `close`.
    pub(super) fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub(super) fn in_parentheses<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect("(")?;
        let inside = read(self)?;
        self.expect(")")?;
        Ok(inside)
    }

    /// What `read` reads after a comma.
    pub(super) fn after_comma<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(",")?;
        read(self)
    }

    /// Skips one token or, if that is an opening bracket, everything up to its partner.
    pub(super) fn skip_group(&mut self) -> Result<()> {
        let mut open: SmallVec<[Span; 8]> = SmallVec::new();
        loop {
            match self.token.text {
                "(" | "[" | "{" | "<" => open.push(self.token.span),
                close @ (")" | "]" | "}" | ">" | "") => {
                    let Some(span) = open.pop() else { return Err(self.expected("`(` or `{`")) };
                    let bracket = &self.text[span.range()];
                    if !matches!(
                        (bracket, close),
                        ("(", ")") | ("[", "]") | ("{", "}") | ("<", ">")
                    ) {
                        return Err(never_closed(span, bracket));
                    }
                }
                _ => {}
            }
            self.step();
            if open.is_empty() {
                return Ok(());
            }
        }
    }

    /// Reads something that may hold more of its own kind, within the limit on nesting.
    pub(super) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(too_deep(self.token.span));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    /// A whole number that is not negative.
    pub(super) fn count<T: std::str::FromStr>(&mut self, what: &str) -> Result<T> {
        let token = self.expect_kind(Kind::Number, what)?;
        token
            .text
            .parse()
            .map_err(|_| error(token.span, format!("this is out of range for {what}")))
    }

    /// The number after `align`.
    pub(super) fn alignment(&mut self) -> Result<u64> {
        let align: u64 = self.count("an alignment")?;
        limits::check_alignment(align).map_err(|rule| error(self.previous, rule))?;
        Ok(align)
    }

    pub(super) fn string(&mut self) -> Result<String> {
        let token = self.expect_kind(Kind::String, "a string")?;
        Ok(unquote(token.text, token.span)?.into_owned())
    }

    /// A `%name`.
    pub(super) fn local_name(&mut self, what: &str) -> Result<Name> {
        name_of(self.expect_kind(Kind::Local, what)?)
    }

    /// An `@name` or `$name`.
    pub(super) fn symbol(&mut self, kind: Kind) -> Result<Symbol> {
        let what = if kind == Kind::Global { "a name such as `@main`" } else { "a comdat's name" };
        symbol_of(self.expect_kind(kind, what)?)
    }
}

pub(super) fn never_closed(span: Span, bracket: &str) -> Box<Diagnostic> {
    error(span, format!("this `{bracket}` is never closed"))
}

pub(super) fn too_deep(span: Span) -> Box<Diagnostic> {
    error(span, format!("types and constants may nest only {} deep", limits::NESTING))
}

/// The name in a token that has a sigil or is a label.
pub(super) fn name_of(token: Token) -> Result<Name> {
    let text = token.name();
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text
            .parse()
            .map(Name::Number)
            .map_err(|_| error(token.span, "this number is too large"));
    }
    let text = unquote(text, token.span)?;
    if text.contains('\0') {
        return Err(error(token.span, "a name cannot hold a zero byte"));
    }
    if text.is_empty() {
        return Err(error(token.span, "a name cannot be empty"));
    }
    Ok(Name::from(&*text))
}

/// The same, as a symbol. One that is a number gets the name that LLVM gives it in assembly.
pub(super) fn symbol_of(token: Token) -> Result<Symbol> {
    match name_of(token)? {
        Name::Text(text) => Ok(Symbol(text)),
        number => Ok(Symbol::new(&format!("__unnamed_{number}"))),
    }
}

fn unquote(text: &str, span: Span) -> Result<Cow<'_, str>> {
    if !text.starts_with('"') {
        return Ok(text.into());
    }
    let bytes = string_bytes(text, span)?;
    String::from_utf8(bytes).map(Cow::Owned).map_err(|_| error(span, "this name is not UTF-8"))
}

/// The bytes between the quotes of `text`.
pub(super) fn string_bytes(text: &str, span: Span) -> Result<Vec<u8>> {
    // That is what reading the file made of bytes that were not UTF-8, so their value is lost.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let help = "save the file as UTF-8, or write each byte as `\\E9`";
        return Err(error_with_help(span, "this string holds bytes that are not UTF-8", help));
    }
    Ok(unescape(&text[1..text.len() - 1]))
}
