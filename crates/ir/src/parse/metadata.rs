//! Metadata: `!llvm.loop` and `!prof`, and stepping over what is dropped.

use rustc_hash::FxHashMap;

use super::{Kind, Parser, Result, Token, known, refused};
use crate::{Block, Function, LoopHints};

impl<'a> Parser<'a> {
    /// Reads the metadata after an instruction, and gives its hints about a loop and a branch.
    pub(super) fn attachments(&mut self) -> Result<(LoopHints, Option<bool>)> {
        let (mut hints, mut expected) = (LoopHints::empty(), None);
        while self.eat(",") {
            if self.at("!prof") {
                expected = self.lopsided(self.peek());
            }
            if self.at("!llvm.loop") {
                let node = self.node(self.peek().text);
                hints = node.filter_map(|property| self.hint(property.text)).collect();
            }
            // Alone among the kinds on an instruction, it puts something in the object file.
            if self.at("!pcsections") {
                return Err(refused::metadata(self.token));
            }
            self.peek_claim()?;
            if !self.eat_attachment()? {
                return Err(self.expected("metadata after this `,`"));
            }
        }
        Ok((hints, expected))
    }

    /// Skips `!7`, `!{…}`, `!"text"` or `!DILocation(…)`.
    pub(super) fn skip_metadata(&mut self) -> Result<()> {
        // Before LLVM 3.6 a node had a type.
        self.eat("metadata");
        self.eat("distinct");
        let bare = self.expect_kind(Kind::Metadata, "metadata")?.text == "!";
        if bare || self.at("(") { self.skip_group() } else { Ok(()) }
    }

    /// Skips `!dbg !7`, if that comes next. `!name =` starts a definition instead.
    fn eat_attachment(&mut self) -> Result<bool> {
        if self.token.kind != Kind::Metadata || self.is_followed_by(b'=') {
            return Ok(false);
        }
        let kind = self.advance();
        if known::METADATA_PROMISES.contains(&kind.text) {
            self.drop_promise(kind.span);
        }
        self.skip_metadata().map(|()| true)
    }

    /// The same, on a function or variable.
    pub(super) fn eat_symbol_attachment(&mut self) -> Result<bool> {
        let kind = self.token;
        match self.eat_attachment()? {
            true if !known::SYMBOL_METADATA.contains(&kind.text) => Err(refused::metadata(kind)),
            is_there => Ok(is_there),
        }
    }

    /// Which way the `branch_weights` at `start` lean, if it is by far. They may be written in
    /// place, or in a node that `start` names.
    fn lopsided(&self, start: Token<'a>) -> Option<bool> {
        const BY_FAR: u64 = 100;
        let tokens = self.to_brace(self.node_start(start));
        let mut tokens = tokens.skip_while(|token| token.text != "\"branch_weights\"");
        let mut weight = || {
            let number = tokens.find(|token| token.kind == Kind::Number)?;
            Some(u64::from(number.text.parse::<i64>().ok()? as u32))
        };
        let (yes, no) = (weight()?, weight()?);
        (yes.max(no) > BY_FAR * yes.min(no)).then_some(yes > no)
    }

    /// The hint that the node `!7 = !{!"llvm.loop.mustprogress"}` gives.
    fn hint(&self, name: &str) -> Option<LoopHints> {
        let mut tokens = self.node(name).take(6);
        let hint = LoopHints::from_keyword(tokens.nth(1)?.text.trim_matches('"'))?;
        tokens.all(|token| token.text != "0").then_some(hint)
    }

    /// The first token in the braces of a node, which `start` names or opens.
    pub(super) fn node_start(&self, start: Token) -> Option<Token<'a>> {
        if start.text != "!" {
            return self.index.node_start(start.text);
        }
        let brace = start.next(self.text);
        (brace.text == "{").then(|| brace.next(self.text))
    }

    /// The first tokens between the braces of the node `name`; none if it is anything else.
    fn node(&self, name: &str) -> impl Iterator<Item = Token<'a>> {
        self.to_brace(self.index.node_start(name))
    }

    fn to_brace(&self, first: Option<Token<'a>>) -> impl Iterator<Item = Token<'a>> {
        /// Any number of loops may share a node, so it is not read to its end.
        const MOST_TOKENS: usize = 64;
        let tokens = first.into_iter().flat_map(|first| first.onward(self.text));
        tokens.take(MOST_TOKENS).take_while(|token| token.kind != Kind::End && token.text != "}")
    }
}

/// Gives each loop of `f` the hints that were written after the terminators of all its latches.
pub(super) fn mark(f: &mut Function, written: &FxHashMap<Block, LoopHints>) {
    if written.is_empty() {
        return;
    }
    for (header, latches) in f.back_edges() {
        let written = |latch| written.get(latch).copied().unwrap_or_default();
        let hints = latches.iter().map(written).fold(LoopHints::all(), LoopHints::intersection);
        latches.into_iter().for_each(|latch| f.set_edge_hints(latch, header, hints));
    }
}
