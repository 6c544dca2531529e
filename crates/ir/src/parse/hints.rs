//! The metadata after an instruction, and among it `!llvm.loop` and `!prof`.

use rustc_hash::FxHashMap;

use super::lexer::{Kind, Token, token_at};
use super::{Parser, Result};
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
                return Err(super::refused::metadata(self.token));
            }
            self.peek_claim()?;
            if !self.eat_attachment()? {
                return Err(self.expected("metadata after this `,`"));
            }
        }
        Ok((hints, expected))
    }

    /// Which way the `branch_weights` at `start` lean, if it is by far. They may be written in
    /// place, or in a node that `start` names.
    fn lopsided(&self, start: Token<'a>) -> Option<bool> {
        const BY_FAR: u64 = 100;
        let first = self.index.nodes.get(start.text).map(|node| node.start);
        let tokens = self.to_brace(if start.text == "!" { Some(start) } else { first });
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

    /// The first tokens between the braces of the node `name`; none if it is anything else.
    fn node(&self, name: &str) -> impl Iterator<Item = Token<'a>> {
        self.to_brace(self.index.nodes.get(name).map(|node| node.start))
    }

    fn to_brace(&self, first: Option<Token<'a>>) -> impl Iterator<Item = Token<'a>> {
        /// Any number of loops may share a node, so it is not read to its end.
        const MOST_TOKENS: usize = 64;
        let text = self.text;
        let after = move |token: &Token| Some(token_at(text, token.span.end as usize));
        std::iter::successors(first, after)
            .take(MOST_TOKENS)
            .take_while(|token| token.kind != Kind::End && token.text != "}")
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
