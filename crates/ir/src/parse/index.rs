//! A first, quick look through the text, for what may be used before it is defined.

use rustc_hash::FxHashMap;

use super::attrs::WrittenAttrs;
use super::lexer::{Kind, Token, skip_blanks, token_at};
use super::tokens::name_of;
use crate::{Name, Type};

#[derive(Default)]
pub(super) struct Index<'a> {
    pub types: FxHashMap<Name, Lazy<'a, Type>>,
    pub attribute_groups: FxHashMap<&'a str, Lazy<'a, WrittenAttrs>>,
    /// For each `!7 = !{…}`, the first token after the brace.
    pub nodes: FxHashMap<&'a str, Token<'a>>,
    /// The numbers that are spelled out as `%7 =` or `7:`, each with the start of its `define`.
    /// They are sorted, as most files have them anyway.
    pub numbers: Vec<(u32, u32)>,
    /// Whether pointers are spelled `i32*`, as before LLVM 15.
    pub typed_pointers: bool,
}

/// A definition that is read when it is first needed.
#[derive(Clone, Copy)]
pub(super) enum Lazy<'a, T> {
    /// It starts at this token.
    Unread(Token<'a>),
    Reading,
    Read(T),
}

impl<'a> Index<'a> {
    pub fn of(text: &'a str) -> Index<'a> {
        let after = |token: Token| token_at(text, token.span.end as usize);
        let mut index = Index::default();
        let mut function = 0;
        let mut token = token_at(text, 0);
        while token.kind != Kind::End {
            let next = after(token);
            match (token.kind, token.text, next.text) {
                (Kind::Word, "define", _) => function = token.span.start,
                (Kind::Punctuation, "*", _) => index.typed_pointers = true,
                (Kind::Hash, group, "=") => {
                    index.attribute_groups.insert(group, Lazy::Unread(after(next)));
                }
                (Kind::Metadata, node, "=") => {
                    let tokens = std::iter::successors(Some(next), |&token| Some(after(token)));
                    if let Some(brace) = tokens.take(4).find(|token| token.text == "{") {
                        index.nodes.insert(node, after(brace));
                    }
                }
                (Kind::Local, _, "=")
                    if text[skip_blanks(text, next.span.end as usize)..].starts_with("type") =>
                {
                    if let Ok(name) = name_of(token) {
                        index.types.entry(name).or_insert(Lazy::Unread(after(after(next))));
                    }
                }
                (Kind::Local, _, "=") | (Kind::Label, ..) => {
                    if let Ok(number) = token.name().parse() {
                        index.numbers.push((function, number));
                    }
                }
                _ => {}
            }
            token = next;
        }
        index.numbers.sort_unstable();
        index
    }
}
