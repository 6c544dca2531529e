//! The canonical form in which texts are compared, and the way back to the original's offsets.

use crate::Span;

/// A text without its byte-order mark, with LF for CRLF and, unless strict, one space for each run
/// of blanks.
pub struct Text<'a> {
    pub canonical: String,
    original: &'a str,
    /// Pairs of a canonical offset and its original offset, one after each place where bytes were
    /// dropped.
    anchors: Vec<(usize, usize)>,
}

impl<'a> Text<'a> {
    pub fn new(original: &'a str, strict_whitespace: bool) -> Self {
        let mut rest = original.strip_prefix('\u{feff}').unwrap_or(original).as_bytes();
        let mut canonical = Vec::with_capacity(rest.len());
        let mut anchors = vec![(0, original.len() - rest.len())];
        loop {
            let (byte, width) = match rest {
                [] => break,
                [b'\r', b'\n', ..] => (b'\n', 2),
                [b' ' | b'\t', ..] if !strict_whitespace => {
                    (b' ', rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count())
                }
                [byte, ..] => (*byte, 1),
            };
            canonical.push(byte);
            rest = &rest[width..];
            if width > 1 {
                anchors.push((canonical.len(), original.len() - rest.len()));
            }
        }
        let canonical = String::from_utf8(canonical).expect("only whole characters were replaced");
        Text { canonical, original, anchors }
    }

    /// The span of the original that `span` stands for, widened to whole characters: a regex
    /// matches bytes.
    pub fn original_span(&self, span: Span) -> Span {
        let (mut start, mut end) =
            (self.original_offset(span.start), self.original_offset(span.end));
        while !self.original.is_char_boundary(start) {
            start -= 1;
        }
        while !self.original.is_char_boundary(end) {
            end += 1;
        }
        start..end
    }

    fn original_offset(&self, offset: usize) -> usize {
        let (canonical, original) =
            self.anchors[self.anchors.partition_point(|anchor| anchor.0 <= offset) - 1];
        original + (offset - canonical)
    }
}

/// The characters that count as horizontal space.
pub const BLANKS: [char; 2] = [' ', '\t'];

/// Splits `text` after its leading characters that satisfy `test`.
pub fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// Splits `text` after the variable name that it starts with.
pub fn split_name(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_while(text.strip_prefix('$').unwrap_or(text), |c| {
        c.is_ascii_alphanumeric() || c == '_'
    });
    word.starts_with(|c: char| !c.is_ascii_digit()).then(|| text.split_at(text.len() - rest.len()))
}
