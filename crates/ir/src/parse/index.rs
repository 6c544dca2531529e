//! A first, quick look through the text, for what may be used before it is defined, and for where
//! each function ends.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::attrs::WrittenAttrs;
use super::layout::DataLayout;
use super::lexer::{Kind, Token, comment_end, string_end, token_at};
use super::tokens::name_of;
use crate::{Intern, Name, Span, Type, TypeNode};

#[derive(Default)]
pub(super) struct Index<'a> {
    pub types: FxHashMap<Name, Lazy<'a, Type>>,
    pub attribute_groups: FxHashMap<&'a str, Lazy<'a, WrittenAttrs>>,
    /// For each `!7 = !{…}`, the first token after the brace, and what it is to `!tbaa`.
    pub nodes: FxHashMap<&'a str, Lazy<'a, Option<Intern<TypeNode>>>>,
    /// The `target datalayout`, unless that is missing or wrong.
    pub layout: Option<DataLayout>,
    /// Whether pointers are spelled `i32*`, as before LLVM 15.
    pub typed_pointers: bool,
    pub labels: super::labels::Labels,
    /// Each `{…}` that is not inside another, in order.
    braces: Vec<Span>,
}

/// A definition that is read when it is first needed.
pub(super) struct Lazy<'a, T> {
    pub start: Token<'a>,
    pub value: OnceLock<T>,
}

impl<'a, T> Lazy<'a, T> {
    fn at(start: Token<'a>) -> Self {
        Lazy { start, value: OnceLock::new() }
    }
}

impl<'a> Index<'a> {
    pub fn of(text: &'a str) -> Index<'a> {
        let mut index = Index { labels: super::labels::find(text), ..Index::default() };
        index.match_braces(text);
        index.find_definitions(text);
        index
    }

    /// The first token in the braces of the node `name`.
    pub fn node_start(&self, name: &str) -> Option<Token<'a>> {
        self.nodes.get(name).map(|node| node.start)
    }

    /// From the `{` at `open` to its `}`, if it has one.
    pub fn braces_from(&self, open: Span) -> Option<Span> {
        let found = self.braces.binary_search_by_key(&open.start, |span| span.start);
        found.ok().map(|position| self.braces[position])
    }

    /// This is all that one thread does for the bodies of functions, so it makes no tokens.
    fn match_braces(&mut self, text: &str) {
        let (mut open, mut at) = (Vec::new(), 0);
        while let Some(mark) = next_mark(text.as_bytes(), at) {
            at = mark + 1;
            match text.as_bytes()[mark] {
                b';' => at = comment_end(text, mark),
                b'"' => at = string_end(text, mark).unwrap_or(at),
                b'*' => self.typed_pointers = true,
                b'{' => open.push((mark, self.braces.len())),
                _ => {
                    if let Some((start, earlier)) = open.pop() {
                        self.braces.truncate(earlier);
                        self.braces.push((start..at).into());
                    }
                }
            }
        }
    }

    fn find_definitions(&mut self, text: &'a str) {
        let after = |token: Token| token.next(text);
        let mut token = token_at(text, 0);
        while token.kind != Kind::End {
            let braces = if token.text == "{" { self.braces_from(token.span) } else { None };
            let next = token_at(text, braces.unwrap_or(token.span).end as usize);
            match token.kind {
                _ if next.text != "=" => {}
                Kind::Hash => _ = self.attribute_groups.insert(token.text, Lazy::at(after(next))),
                Kind::Word if token.text == "datalayout" => {
                    let layout = DataLayout::parse(after(next).text.trim_matches('"'), token.span);
                    self.layout = layout.ok().flatten();
                }
                Kind::Metadata => {
                    if let Some(brace) = next.onward(text).take(4).find(|token| token.text == "{") {
                        self.nodes.insert(token.text, Lazy::at(after(brace)));
                    }
                }
                Kind::Local if after(next).text == "type" => {
                    if let Ok(name) = name_of(token) {
                        self.types.entry(name).or_insert(Lazy::at(after(after(next))));
                    }
                }
                _ => {}
            }
            token = next;
        }
    }
}

/// Where the next brace, star, comment or string is.
fn next_mark(bytes: &[u8], mut at: usize) -> Option<usize> {
    const MARKS: &[u8] = b";\"{}*";
    // With no way out halfway, the search of a chunk becomes a few vector instructions.
    let has =
        |chunk: &[u8; 32], mark| chunk.iter().fold(false, |found, byte| found | (byte == mark));
    while let Some(chunk) = bytes[at..].first_chunk()
        && !MARKS.iter().any(|mark| has(chunk, mark))
    {
        at += chunk.len();
    }
    let is_mark = |byte: &u8| matches!(byte, b';' | b'"' | b'{' | b'}' | b'*');
    bytes[at..].iter().position(is_mark).map(|offset| at + offset)
}
