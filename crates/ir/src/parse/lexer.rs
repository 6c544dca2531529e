//! Cuts the text into tokens, one at a time.

use crate::Span;
use crate::name::is_name_byte;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// `add`, `i32`
    Word,
    /// `-7`, `1.5e+00`, `0x3FF0000000000000`
    Number,
    /// `"text"`
    String,
    /// `c"text"`
    Bytes,
    /// `loop:`, `"a b":`
    Label,
    /// `%x`
    Local,
    /// `@main`
    Global,
    /// `$group`
    Comdat,
    /// `#0`, `#dbg_value`
    Hash,
    /// `!dbg`, `!7`, or the `!` of `!{…}`
    Metadata,
    /// Any other character.
    Punctuation,
    /// A string with no closing quote.
    Unclosed,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// All of it, with any sigil, quotes or colon.
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Token<'a> {
    /// Becomes the next token of `text`. It is done in place, since copying a token that has just
    /// been made stalls the processor for as long as making it takes.
    pub fn step(&mut self, text: &'a str) {
        let start = skip_blanks(text, self.span.end as usize);
        let (kind, end) = scan(text, start);
        *self = Token { kind, text: &text[start..end], span: (start..end).into() };
    }

    /// The token of `text` after this one.
    pub fn next(self, text: &str) -> Token<'_> {
        token_at(text, self.span.end as usize)
    }

    /// This token and all that follow it in `text`. At the end, they are [`Kind::End`] for ever.
    pub fn onward(self, text: &'a str) -> impl Iterator<Item = Token<'a>> {
        std::iter::successors(Some(self), |token| Some(token.next(text)))
    }

    /// The text of a label without its colon, or of a name without its sigil.
    pub fn name(self) -> &'a str {
        match self.kind {
            Kind::Label => &self.text[..self.text.len() - 1],
            _ => &self.text[1..],
        }
    }
}

/// The first token of `text` at or after `from`.
pub(super) fn token_at(text: &str, from: usize) -> Token<'_> {
    let mut token = Token { kind: Kind::End, text: "", span: (from..from).into() };
    token.step(text);
    token
}

/// The kind and the end of the token at `start`.
fn scan(text: &str, start: usize) -> (Kind, usize) {
    let bytes = text.as_bytes();
    let kind = match bytes[start..] {
        [] => return (Kind::End, start),
        [b'%', ..] => Kind::Local,
        [b',', ..] => return (Kind::Punctuation, start + 1),
        [b'!', ..] => return (Kind::Metadata, name_end(bytes, start + 1)),
        [b'@', ..] => Kind::Global,
        [b'$', ..] => Kind::Comdat,
        [b'#', ..] => Kind::Hash,
        [b'"', ..] => return quoted(text, Kind::String, start),
        [b'c', b'"', ..] => return quoted(text, Kind::Bytes, start + 1),
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => {
            let end = name_end(bytes, start + 1);
            let signed_exponent = matches!(bytes[end - 1..], [b'e' | b'E', b'+', ..]);
            let end = if signed_exponent { name_end(bytes, end + 1) } else { end };
            return or_label(bytes, Kind::Number, end);
        }
        [byte, ..] if is_name_byte(byte) => {
            return or_label(bytes, Kind::Word, name_end(bytes, start + 1));
        }
        [..0x80, ..] => return (Kind::Punctuation, start + 1),
        _ => {
            let length = text[start..].chars().next().map_or(0, char::len_utf8);
            return (Kind::Punctuation, start + length);
        }
    };
    // What is left is a sigil, which needs a name after it.
    match name_end(bytes, start + 1) {
        end if end > start + 1 => or_label(bytes, kind, end),
        end if bytes.get(end) == Some(&b'"') => quoted(text, kind, end),
        end => (Kind::Punctuation, end),
    }
}

#[inline]
fn name_end(bytes: &[u8], mut at: usize) -> usize {
    while at < bytes.len() && is_name_byte(bytes[at]) {
        at += 1;
    }
    at
}

fn quoted(text: &str, kind: Kind, quote: usize) -> (Kind, usize) {
    match string_end(text, quote) {
        Some(end) => or_label(text.as_bytes(), kind, end),
        None => (Kind::Unclosed, quote + 1),
    }
}

/// A colon makes a label of some kinds of token.
#[inline]
fn or_label(bytes: &[u8], kind: Kind, end: usize) -> (Kind, usize) {
    let is_label = bytes.get(end) == Some(&b':')
        && matches!(kind, Kind::Word | Kind::Number | Kind::String | Kind::Comdat);
    if is_label { (Kind::Label, end + 1) } else { (kind, end) }
}

/// Just past the partner of the `"` at `quote`.
pub(super) fn string_end(text: &str, quote: usize) -> Option<usize> {
    text[quote + 1..].find('"').map(|length| quote + length + 2)
}

/// The end of the line that `at` is in.
pub(super) fn comment_end(text: &str, at: usize) -> usize {
    at + text.as_bytes()[at..].iter().take_while(|&&b| b != b'\n' && b != b'\r').count()
}

/// Skips comments and white space, including the invisible kinds that come with pasted text.
#[inline]
pub(super) fn skip_blanks(text: &str, mut at: usize) -> usize {
    loop {
        match text.as_bytes().get(at) {
            Some(b' ' | b'\t'..=b'\r') => at += 1,
            Some(b';') => at = comment_end(text, at),
            Some(0x80..) => match wide_blank(&text[at..]) {
                Some(blank) => at += blank.len_utf8(),
                None => return at,
            },
            _ => return at,
        }
    }
}

#[cold]
fn wide_blank(text: &str) -> Option<char> {
    text.chars().next().filter(|&c| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}'))
}

/// The bytes that the inside of a string stands for: `\\` is a backslash, and `\0A` a byte.
pub(super) fn unescape(text: &str) -> Vec<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let escaped = after.first().and_then(digit).zip(after.get(1).and_then(digit));
        let (byte, length) = match (first, after.first(), escaped) {
            (b'\\', Some(b'\\'), _) => (b'\\', 2),
            (b'\\', _, Some((high, low))) => ((high * 16 + low) as u8, 3),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}
