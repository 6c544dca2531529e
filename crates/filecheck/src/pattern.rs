//! A directive's pattern: plain text, `{{regex}}` blocks and `[[variable]]` blocks.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use crate::error::Obstacle;
use crate::numeric::Sum;
use crate::regex::{self, Regex};
use crate::search::{Step, search};
use crate::text::{BLANKS, split_name};
use crate::{MismatchKind, Span};

/// LLVM turns a pattern into one regex, and cannot refer back to a group with a higher number than
/// this.
const LAST_REPEATABLE_GROUP: usize = 9;
/// Bounds the memory that all the regexes of a check text take.
const MAX_TOTAL_STATES: usize = 2_000_000;

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pieces: Vec<Piece>,
    /// The text variables that a match sets: the index of each one's piece, and its group's number
    /// in LLVM.
    text_definitions: BTreeMap<String, (usize, usize)>,
    /// The numeric variables that a match sets, and the index of each one's piece.
    number_definitions: BTreeMap<String, usize>,
    groups: usize,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Regex(Regex),
    /// A variable set before this pattern is matched.
    Variable(String),
    /// A variable set by the piece with this index.
    Repeat(usize),
    Sum(Sum),
}

/// What each variable last matched.
#[derive(Default)]
pub struct Variables {
    pub texts: BTreeMap<String, Vec<u8>>,
    pub numbers: BTreeMap<String, Vec<u8>>,
}

/// What a check text's patterns have held so far. A variable's name is for text or for numbers,
/// never both.
pub struct Seen {
    texts: BTreeSet<String>,
    /// With the line of the definition, if that is where the name first appears.
    numbers: BTreeMap<String, Option<usize>>,
    regex_states: usize,
}

impl Seen {
    pub fn new(defines: &[(String, String)]) -> Result<Seen, String> {
        let mut texts = BTreeSet::new();
        for (name, _) in defines {
            if name.starts_with('#') {
                return Err(format!("numeric definitions such as `-D{name}=` are not supported"));
            }
            check_name(name)?;
            texts.insert(name.clone());
        }
        Ok(Seen { texts, numbers: BTreeMap::new(), regex_states: 0 })
    }
}

impl Pattern {
    /// Reads the pattern `source`, which is on `line` of the check text unless it is an option.
    pub fn parse(source: &str, line: Option<usize>, seen: &mut Seen) -> Result<Pattern, String> {
        let mut pattern = Pattern::default();
        let last_bar = source.rfind('|');
        let mut rest = source;
        while !rest.is_empty() {
            let (text, block) = rest.split_at(block_start(rest));
            if !text.is_empty() {
                pattern.pieces.push(Piece::Text(text.into()));
                rest = block;
            } else if let Some(inside) = block.strip_prefix("{{") {
                let (regex, after) =
                    inside.split_once("}}").ok_or("`{{` starts a regex, but no `}}` ends it")?;
                // LLVM makes a group of the regex if there is a bar anywhere in the rest of the
                // pattern.
                pattern.push_regex(regex, last_bar >= Some(source.len() - block.len()), seen)?;
                rest = after;
            } else {
                let (inside, after) = split_variable_block(&block[2..])?;
                match inside.strip_prefix('#') {
                    Some(numeric) => pattern.push_numeric(numeric, line, seen)?,
                    None if inside.starts_with('@') => pattern.push_line(inside, line)?,
                    None => pattern.push_variable(inside, seen)?,
                }
                rest = after;
            }
        }
        Ok(pattern)
    }

    pub fn literal(text: &str) -> Pattern {
        Pattern { pieces: vec![Piece::Text(text.into())], ..Pattern::default() }
    }

    /// Matches an empty line together with the newline before it.
    pub fn empty_line() -> Pattern {
        Pattern { pieces: vec![builtin("\n$")], ..Pattern::default() }
    }

    /// Makes the pattern match only from the start of a line to the end of one.
    pub fn whole_line(mut self, strict_whitespace: bool) -> Pattern {
        let (start, end) = if strict_whitespace { ("^", "$") } else { ("^ *", " *$") };
        self.pieces.insert(0, builtin(start));
        self.pieces.push(builtin(end));
        let repeats = self.pieces.iter_mut().filter_map(|piece| match piece {
            Piece::Repeat(index) => Some(index),
            _ => None,
        });
        let definitions = self.text_definitions.values_mut().map(|(index, _)| index);
        repeats
            .chain(definitions)
            .chain(self.number_definitions.values_mut())
            .for_each(|index| *index += 1);
        self
    }

    /// Whether the pattern uses a variable or defines a text one.
    pub fn has_variables(&self) -> bool {
        !self.text_definitions.is_empty()
            || self.pieces.iter().any(|piece| matches!(piece, Piece::Variable(_) | Piece::Sum(_)))
    }

    /// Finds the leftmost, longest match in `text`, and sets the variables that the pattern
    /// defines.
    pub fn find(&self, text: &[u8], variables: &mut Variables) -> Result<Option<Span>, Obstacle> {
        let steps = self
            .pieces
            .iter()
            .map(|piece| piece.to_step(variables))
            .collect::<Result<Vec<_>, _>>()?;
        // In LLVM, a pattern that is nothing but empty variables matches nowhere.
        let is_empty_variable = |piece: &Piece| match piece {
            Piece::Variable(name) => variables.texts[name].is_empty(),
            _ => false,
        };
        if self.pieces.iter().all(is_empty_variable) {
            return Ok(None);
        }
        let Some(bounds) = search(&steps, text)? else { return Ok(None) };
        let matched = |index: usize| text[bounds[index]..bounds[index + 1]].to_vec();
        variables.texts.extend(
            self.text_definitions.iter().map(|(name, &(index, _))| (name.clone(), matched(index))),
        );
        variables.numbers.extend(
            self.number_definitions.iter().map(|(name, &index)| (name.clone(), matched(index))),
        );
        Ok(Some(bounds[0]..bounds[self.pieces.len()]))
    }

    /// The names and values of the variables that the pattern takes from `variables`, in order of
    /// name.
    pub fn values(&self, variables: &Variables) -> Vec<(String, String)> {
        let mut used = BTreeMap::new();
        for piece in &self.pieces {
            match piece {
                Piece::Variable(name) => used.extend(variables.texts.get_key_value(name)),
                Piece::Sum(sum) => used.extend(
                    sum.variables().filter_map(|name| variables.numbers.get_key_value(name)),
                ),
                _ => {}
            }
        }
        used.into_iter()
            .map(|(name, value)| (name.clone(), String::from_utf8_lossy(value).into()))
            .collect()
    }

    fn push_regex(&mut self, source: &str, grouped: bool, seen: &mut Seen) -> Result<(), String> {
        let parsed = regex::parse(source, grouped)?;
        seen.regex_states += parsed.factors.iter().map(Vec::len).sum::<usize>();
        if seen.regex_states > MAX_TOTAL_STATES {
            return Err(
                "this test's regexes are too large once their repetitions are written out".into()
            );
        }
        self.groups += parsed.groups + usize::from(grouped);
        self.pieces.extend(parsed.factors.into_iter().map(Piece::Regex));
        Ok(())
    }

    /// Reads `NAME` or `NAME:regex`.
    fn push_variable(&mut self, block: &str, seen: &mut Seen) -> Result<(), String> {
        let (name, regex) =
            block.split_once(':').map_or((block, None), |(name, regex)| (name, Some(regex)));
        check_name(name)?;
        let Some(regex) = regex else {
            self.pieces.push(match self.text_definitions.get(name) {
                Some(&(index, ..=LAST_REPEATABLE_GROUP)) => Piece::Repeat(index),
                Some(_) => {
                    return Err(format!(
                        "`{name}` comes after too many groups to be used on its own line"
                    ));
                }
                None => Piece::Variable(name.into()),
            });
            return Ok(());
        };
        if seen.numbers.contains_key(name) {
            return Err(format!("`{name}` is already a numeric variable, so it cannot hold text"));
        }
        seen.texts.insert(name.into());
        self.text_definitions.insert(name.into(), (self.pieces.len(), self.groups + 1));
        if regex.is_empty() {
            self.groups += 1;
            self.pieces.push(Piece::Text(String::new()));
            return Ok(());
        }
        self.push_regex(regex, true, seen)
    }

    /// Reads `@LINE`, `@LINE+n` or `@LINE-n`.
    fn push_line(&mut self, block: &str, line: Option<usize>) -> Result<(), String> {
        let is_offset = |text: &str| {
            text.strip_prefix(['+', '-']).is_some_and(|n| n.bytes().all(|b| b.is_ascii_digit()))
        };
        if !block.strip_prefix("@LINE").is_some_and(|offset| offset.is_empty() || is_offset(offset))
        {
            return Err(format!(
                "`[[{block}]]` should look like `[[@LINE]]`, `[[@LINE+1]]` or `[[@LINE-1]]`"
            ));
        }
        self.pieces.push(Piece::Sum(Sum::parse(block, line)?));
        Ok(())
    }

    /// Reads an optional `NAME:` and then an optional sum.
    fn push_numeric(
        &mut self,
        block: &str,
        line: Option<usize>,
        seen: &mut Seen,
    ) -> Result<(), String> {
        if block.contains('%') {
            return Err(format!(
                "`[[#{block}]]` has a numeric format, and those are not supported"
            ));
        }
        let (name, sum) =
            block.split_once(':').map_or((None, block), |(name, sum)| (Some(name), sum));
        let piece = if sum.trim_matches(BLANKS).is_empty() {
            builtin("[0-9]+")
        } else {
            let sum = Sum::parse(sum, line)?;
            for name in sum.variables() {
                if *seen.numbers.entry(name.clone()).or_default() == line && line.is_some() {
                    return Err(format!(
                        "the numeric variable `{name}` cannot be used on the line that defines it"
                    ));
                }
            }
            Piece::Sum(sum)
        };
        if let Some(name) = name.map(|name| name.trim_matches(BLANKS)) {
            check_name(name)?;
            if seen.texts.contains(name) {
                return Err(format!(
                    "`{name}` is already a text variable, so it cannot hold a number"
                ));
            }
            seen.numbers.entry(name.into()).or_insert(line);
            self.number_definitions.insert(name.into(), self.pieces.len());
            self.groups += 1;
        }
        self.pieces.push(piece);
        Ok(())
    }
}

impl Piece {
    fn to_step<'a>(&'a self, variables: &'a Variables) -> Result<Step<'a>, Obstacle> {
        Ok(match self {
            Piece::Text(text) => Step::Bytes(text.as_bytes().into()),
            Piece::Regex(regex) => Step::Regex(regex),
            Piece::Repeat(index) => Step::Repeat(*index),
            Piece::Sum(sum) => {
                Step::Bytes(sum.evaluate(&variables.numbers)?.to_string().into_bytes().into())
            }
            Piece::Variable(name) => {
                Step::Bytes(Cow::Borrowed(variables.texts.get(name).ok_or_else(|| {
                    let message = format!(
                        "the variable `{name}` has no value here: set it with `[[{name}:regex]]`"
                    );
                    Obstacle(MismatchKind::BadVariable, message)
                })?))
            }
        })
    }
}

fn builtin(source: &str) -> Piece {
    Piece::Regex(regex::parse(source, true).expect("a built-in regex is valid").factors.remove(0))
}

/// The offset of the first block in `text`, or its length. In a run of `[`, only the last two open
/// a block.
fn block_start(text: &str) -> usize {
    let opens_block = |&at: &usize| match &text.as_bytes()[at..] {
        [b'[', b'[', b'[', ..] => false,
        rest => matches!(rest, [b'{', b'{', ..] | [b'[', b'[', ..]),
    };
    (0..text.len()).find(opens_block).unwrap_or(text.len())
}

/// Splits `text` around the `]]` that ends a variable block, passing over the brackets of a regex
/// inside it.
fn split_variable_block(text: &str) -> Result<(&str, &str), String> {
    let (mut at, mut depth) = (0, 0usize);
    while let Some(rest) = text.as_bytes().get(at..) {
        match rest {
            [b']', b']', ..] if depth == 0 => return Ok((&text[..at], &text[at + 2..])),
            [b']', ..] => {
                depth = depth.checked_sub(1).ok_or("a `]` inside `[[...]]` has no `[` before it")?
            }
            [b'[', ..] => depth += 1,
            [b'\\', ..] => at += 1,
            _ => {}
        }
        at += 1;
    }
    Err("`[[` starts a variable, but no `]]` ends it".into())
}

fn check_name(name: &str) -> Result<(), String> {
    match split_name(name) {
        Some((_, "")) => Ok(()),
        _ => Err(format!(
            "`{name}` is not a variable name: use letters, digits and `_`, and do not start with a digit"
        )),
    }
}
