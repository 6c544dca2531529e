//! From text to a [`Module`], by recursive descent.
//!
//! The parser checks that names are defined and that each use of a value states its real type. The
//! other rules are the verifier's. Attributes that only give hints are dropped, and so is all
//! metadata but `!llvm.loop` and `!prof`.

mod attrs;
mod body;
mod calls;
mod constants;
mod hints;
mod index;
mod insts;
mod items;
mod lexer;
mod refused;
mod tokens;
mod types;
mod upgrade;

use crate::{Diagnostic, Module, OrderedMap, Span, Symbol};
use lexer::{Kind, Token};

/// Reads the text of a module. [`Source::module`](crate::Source::module) verifies it too.
pub fn parse(text: &str) -> std::result::Result<Module, Diagnostic> {
    refused::other_format(text)?;
    let token = lexer::token_at(text, 0);
    let mut parser = Parser {
        text,
        token,
        previous: token.span,
        depth: 0,
        index: index::Index::of(text),
        module: Module::default(),
        symbol_uses: OrderedMap::default(),
        body: None,
    };
    parser.items().map_err(|error| *error)?;
    Ok(parser.module)
}

struct Parser<'a> {
    text: &'a str,
    /// The next token to be taken.
    token: Token<'a>,
    /// The last one that was.
    previous: Span,
    /// How many types and constants are open.
    depth: u32,
    index: index::Index<'a>,
    module: Module,
    /// Where each symbol is first used, since it may be defined later.
    symbol_uses: OrderedMap<Symbol, Span>,
    /// The function whose instructions are being read.
    body: Option<body::Body>,
}

/// Errors are rare, so they are boxed to keep results small.
type Result<T> = std::result::Result<T, Box<Diagnostic>>;

fn error(span: Span, message: impl Into<String>) -> Box<Diagnostic> {
    Box::new(Diagnostic::new(span, message))
}
