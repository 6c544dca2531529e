//! Finds the directives in a check text.

use crate::pattern::{Pattern, Seen};
use crate::text::{BLANKS, Text, split_while};
use crate::{Checks, Error, Options, Span};

pub const COMMENT_PREFIXES: [&str; 2] = ["COM", "RUN"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `CHECK-COUNT-n`. A plain `CHECK` has a count of 1.
    Count(i32),
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

#[derive(Clone, Debug)]
pub struct Directive {
    pub kind: Kind,
    pub pattern: Pattern,
    /// The pattern as written, for messages.
    pub source: String,
    pub span: Option<Span>,
}

impl Directive {
    /// Whether it has a match of its own, which the next directive continues from.
    pub fn is_ordered(&self) -> bool {
        !matches!(self.kind, Kind::Dag | Kind::Not)
    }
}

pub fn parse(text: &str, options: &Options) -> Result<Checks, Error> {
    let unplaced = |message| Error { message, directive: None };
    let prefixes = or_default(&options.prefixes, &["CHECK"]);
    let comments = or_default(&options.comment_prefixes, &COMMENT_PREFIXES);
    validate_prefixes(&[&prefixes[..], &comments].concat()).map_err(unplaced)?;
    let mut seen = Seen::new(&options.defines).map_err(unplaced)?;
    let implicit_nots =
        options.implicit_check_not.iter().map(|source| implicit_not(source, options, &mut seen));
    let implicit_nots = implicit_nots.collect::<Result<Vec<_>, _>>().map_err(unplaced)?;

    let text = Text::new(text, options.strict_whitespace);
    let mut directives = Vec::new();
    let mut unused = prefixes.clone();
    let mut has_previous = false;
    for found in Scanner::new(&text.canonical, &prefixes, &comments) {
        unused.retain(|prefix| *prefix != found.prefix);
        let span = Some(text.original_span(found.span.clone()));
        let directive = read_directive(found, has_previous, options, &mut seen)
            .map_err(|message| Error { message, directive: span.clone() })?;
        has_previous |= directive.is_ordered();
        directives.push(Directive { span, ..directive });
    }

    let unused_is_fine = (options.allow_unused_prefixes && !directives.is_empty())
        || (options.prefixes.is_empty() && !implicit_nots.is_empty());
    if !unused.is_empty() && !unused_is_fine {
        return Err(unplaced(format!(
            "the test has no `{}:` line",
            unused.join(":` line and no `")
        )));
    }
    Ok(Checks { directives, implicit_nots, options: options.clone() })
}

fn or_default<'a>(given: &'a [String], default: &[&'a str]) -> Vec<&'a str> {
    if given.is_empty() { default.to_vec() } else { given.iter().map(String::as_str).collect() }
}

fn validate_prefixes(prefixes: &[&str]) -> Result<(), String> {
    for (index, prefix) in prefixes.iter().enumerate() {
        if prefix.is_empty() || !prefix.chars().all(is_word) {
            return Err(format!(
                "the prefix `{prefix}` must be one word of letters, digits, `-` and `_`"
            ));
        }
        if prefixes[..index].contains(prefix) {
            return Err(format!("`{prefix}` appears twice among the check and comment prefixes"));
        }
    }
    Ok(())
}

fn implicit_not(source: &str, options: &Options, seen: &mut Seen) -> Result<Directive, String> {
    let source = if keeps_blanks(options) { source } else { source.trim_end_matches(BLANKS) };
    if source.is_empty() {
        return Err("the implicit-check-not pattern is empty".into());
    }
    let pattern = Pattern::parse(source, None, seen)
        .map_err(|message| format!("in the implicit-check-not pattern `{source}`, {message}"))?;
    Ok(Directive { kind: Kind::Not, pattern, source: source.into(), span: None })
}

fn read_directive(
    found: Found,
    has_previous: bool,
    options: &Options,
    seen: &mut Seen,
) -> Result<Directive, String> {
    let Found { prefix, name, suffix, source, line, .. } = found;
    let Suffix { kind, literal } = suffix?;
    let source = if keeps_blanks(options) { source } else { source.trim_matches(BLANKS) };
    if matches!(kind, Kind::Next | Kind::Same | Kind::Empty) && !has_previous {
        return Err(format!(
            "`{name}` continues from an earlier match, so a `{prefix}:` line must come before it"
        ));
    }
    let pattern = match (kind, source) {
        (Kind::Empty, "") => Pattern::empty_line(),
        (Kind::Empty, _) => {
            return Err(format!("`{name}` matches an empty line, so nothing may follow it"));
        }
        (_, "") => return Err(format!("`{name}` needs a pattern after the colon")),
        _ if literal => Pattern::literal(source),
        _ if options.match_full_lines && kind != Kind::Not => {
            Pattern::parse(source, Some(line), seen)?.whole_line(options.strict_whitespace)
        }
        _ => Pattern::parse(source, Some(line), seen)?,
    };
    if kind == Kind::Label && pattern.has_variables() {
        return Err(format!(
            "`{name}` is matched before the lines around it, so it cannot define or use a variable"
        ));
    }
    Ok(Directive { kind, pattern, source: source.into(), span: None })
}

/// Whether the blanks around a pattern belong to it.
fn keeps_blanks(options: &Options) -> bool {
    options.strict_whitespace && options.match_full_lines
}

/// A directive whose pattern has not been read yet.
pub struct Found<'a> {
    prefix: &'a str,
    /// Everything from the prefix to the colon.
    name: &'a str,
    suffix: Result<Suffix, String>,
    source: &'a str,
    line: usize,
    span: Span,
}

struct Suffix {
    kind: Kind,
    literal: bool,
}

/// Iterates over the directives of a text, word by word.
pub struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    line: usize,
    prefixes: &'a [&'a str],
    comments: &'a [&'a str],
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, prefixes: &'a [&'a str], comments: &'a [&'a str]) -> Self {
        Scanner { text, rest: text, line: 1, prefixes, comments }
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Found<'a>;

    fn next(&mut self) -> Option<Found<'a>> {
        while !self.rest.is_empty() {
            let (gap, here) = split_while(self.rest, |c| !is_word(c));
            self.line += gap.matches('\n').count();
            self.rest = split_while(here, is_word).1;
            let candidates = self
                .prefixes
                .iter()
                .chain(self.comments)
                .filter(|prefix| here.starts_with(**prefix));
            let Some(&prefix) = candidates.max_by_key(|prefix| prefix.len()) else { continue };
            let after_prefix = &here[prefix.len()..];
            if self.comments.contains(&prefix) {
                if after_prefix.starts_with(':') {
                    self.rest = split_line(after_prefix).1;
                }
            } else if let Some((suffix, after_colon)) = read_suffix(after_prefix) {
                let name = &here[..here.len() - after_colon.len()];
                let (source, rest) = split_line(after_colon);
                self.rest = rest;
                let start = self.text.len() - here.len();
                let span = start..start + name.len() + source.trim_end_matches(BLANKS).len();
                return Some(Found { prefix, name, suffix, source, line: self.line, span });
            }
        }
        None
    }
}

/// Reads what follows a prefix, through the colon. `None` if this is not a directive after all.
fn read_suffix(text: &str) -> Option<(Result<Suffix, String>, &str)> {
    let (word, rest) = split_while(text, is_word);
    let malformed = |message: &str| Some((Err(message.into()), rest));
    let kind = match word.strip_prefix(['-', '_']) {
        None if word.is_empty() => Kind::Count(1),
        None => return None,
        Some("NEXT") => Kind::Next,
        Some("SAME") => Kind::Same,
        Some("EMPTY") => Kind::Empty,
        Some("NOT") => Kind::Not,
        Some("DAG") => Kind::Dag,
        Some("LABEL") => Kind::Label,
        Some(other) => match (other.strip_prefix("COUNT-"), other.split_once('-')) {
            (Some(count), _) => match count.parse() {
                Ok(count @ 1..) if rest.starts_with([':', '{']) => Kind::Count(count),
                _ => {
                    return malformed(
                        "`-COUNT-` needs a number from 1 to 2147483647 and a colon, as in `-COUNT-3:`",
                    );
                }
            },
            (
                _,
                Some(
                    ("NOT", "DAG" | "NEXT" | "SAME" | "EMPTY")
                    | ("DAG" | "NEXT" | "SAME" | "EMPTY", "NOT"),
                ),
            ) if rest.starts_with(':') => {
                return malformed("`-NOT` cannot be combined with another suffix");
            }
            _ => return None,
        },
    };
    let after_modifiers = skip_modifiers(rest);
    let after_colon = after_modifiers.unwrap_or(rest).strip_prefix(':')?;
    if let Some(suffix) = word.strip_prefix('_') {
        return malformed(&format!("write `-{suffix}` here, not `_{suffix}`"));
    }
    Some((Ok(Suffix { kind, literal: after_modifiers.is_some() }), after_colon))
}

/// Skips a list of modifiers in braces. `LITERAL` is the only one there is.
fn skip_modifiers(text: &str) -> Option<&str> {
    let (list, rest) = split_while(text.strip_prefix('{')?, |c| !"{}\n".contains(c));
    rest.strip_prefix('}')
        .filter(|_| list.split(',').all(|modifier| modifier.trim_ascii() == "LITERAL"))
}

fn split_line(text: &str) -> (&str, &str) {
    split_while(text, |c| c != '\n' && c != '\r')
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}
