//! From text to a [`Module`], by recursive descent.
//!
//! A quick scan finds the definitions and the braces. Then the top level is read, stepping over
//! the bodies of functions, and last the bodies are, each by a parser of its own.
//!
//! The parser checks that names are defined and that each use of a value states its real type. The
//! other rules are the verifier's. It drops only what [`known`] lists, and the metadata of
//! instructions but for `!llvm.loop`, `!prof` and their [`Claims`].

mod assembly;
mod atomics;
mod attrs;
mod body;
mod calls;
mod claims;
mod constants;
mod exceptions;
mod expand;
mod foreign;
mod index;
mod insts;
mod items;
mod known;
mod labels;
mod large;
mod layout;
mod lexer;
mod metadata;
mod module_flags;
mod refused;
mod scope;
mod tokens;
mod types;
mod upgrade;

use crate::{Claims, Diagnostic, Function, Module, Name, Span, Symbol, parallel};
pub(crate) use foreign::other_format;
use lexer::{Kind, Token};

/// Reads the text of a module. [`Source::module`](crate::Source::module) verifies it too.
pub fn parse(text: &str) -> std::result::Result<Module, Diagnostic> {
    foreign::unreadable(text)?;
    read(text, &index::Index::of(text)).map_err(|error| *error)
}

fn read(text: &str, index: &index::Index) -> Result<Module> {
    let (mut module, mut bodies) = (Module::default(), Vec::new());
    let mut top = Parser::new(text, index, 0);
    let mut flags = module_flags::ModuleFlags::default();
    if let Err(error) = top.items(&mut module, &mut bodies, &mut flags) {
        // These bodies come earlier in the text, and so would an error in one.
        bodies.iter().try_for_each(|body| body.read(text, index, &module).map(drop))?;
        return Err(error);
    }

    let mut undefined = Vec::from_iter(top.first_undefined_symbol(&module));
    for result in parallel::map(&bodies, |body| body.read(text, index, &module)) {
        let body = result?;
        module.add_function(body.f);
        body.called_intrinsics.into_iter().for_each(|f| module.add_function(f));
        undefined.extend(body.undefined);
        body.dropped_promise.into_iter().for_each(|span| top.drop_promise(span));
    }
    module.dropped_promise = top.dropped_promise.map(|span| text[span.range()].to_string());
    if let Some((symbol, span)) = undefined.into_iter().min_by_key(|(_, span)| span.start) {
        let help = "what another file defines needs a `declare` or an `external global` here";
        return Err(error_with_help(span, format!("`{symbol}` is not defined"), help));
    }
    items::resolve_aliases(&mut module)?;
    flags.apply(&mut module);
    Ok(module)
}

struct Parser<'a> {
    text: &'a str,
    /// The next token to be taken.
    token: Token<'a>,
    /// The last one that was.
    previous: Span,
    /// How many types and constants are open.
    depth: u32,
    /// The named types whose definitions are being read.
    open_types: Vec<Name>,
    index: &'a index::Index<'a>,
    /// Where symbols are used, since they may be defined later.
    symbol_uses: Vec<(Symbol, Span)>,
    /// A declaration for each use of a [`CalledIntrinsic`](crate::CalledIntrinsic) or a [`Builtin`](crate::Builtin).
    called_intrinsics: Vec<Function>,
    /// The calls whose stated type is a pointer to a function, with their callees.
    pointer_calls: Vec<(Symbol, Span)>,
    /// Whether it has met a constant expression that must become instructions.
    has_retired_expression: bool,
    /// Whether it has met the type of a [`large`] number.
    has_large_numbers: bool,
    /// The first promise that it has dropped.
    dropped_promise: Option<Span>,
    /// What the instruction that is being read has claimed so far.
    claims: Claims,
    /// What it is to be spelled out as.
    expansion: Option<body::Spelling>,
    /// The function whose instructions are being read.
    body: Option<body::Body>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, index: &'a index::Index<'a>, start: usize) -> Parser<'a> {
        let token = lexer::token_at(text, start);
        Parser {
            text,
            token,
            previous: token.span,
            depth: 0,
            open_types: Vec::new(),
            index,
            symbol_uses: Vec::new(),
            called_intrinsics: Vec::new(),
            pointer_calls: Vec::new(),
            has_retired_expression: false,
            has_large_numbers: false,
            dropped_promise: None,
            claims: Claims::default(),
            expansion: None,
            body: None,
        }
    }

    fn drop_promise(&mut self, word: Span) {
        self.dropped_promise =
            self.dropped_promise.into_iter().chain([word]).min_by_key(|it| it.start);
    }

    fn first_undefined_symbol(&self, module: &Module) -> Option<(Symbol, Span)> {
        self.symbol_uses.iter().copied().find(|&(symbol, _)| module.linking(symbol).is_none())
    }
}

/// Errors are rare, so they are boxed to keep results small.
type Result<T> = std::result::Result<T, Box<Diagnostic>>;

fn error(span: impl Into<Option<Span>>, message: impl Into<String>) -> Box<Diagnostic> {
    Box::new(Diagnostic::new(span, message))
}

fn error_with_help(span: Span, message: impl Into<String>, help: &str) -> Box<Diagnostic> {
    Box::new(Diagnostic::new(span, message).with_help(help))
}
