//! The sums in numeric blocks such as `[[#N+1]]` and `[[@LINE-2]]`.

use std::collections::BTreeMap;

use crate::MismatchKind;
use crate::error::Obstacle;
use crate::text::{BLANKS, split_name, split_while};

/// Terms, each with a sign of 1 or -1.
#[derive(Clone, Debug)]
pub struct Sum(Vec<(i128, Term)>);

#[derive(Clone, Debug)]
enum Term {
    Constant(i128),
    Variable(String),
}

impl Sum {
    /// Reads terms joined by `+` and `-`. `line` is the value of `@LINE`.
    pub fn parse(source: &str, line: Option<usize>) -> Result<Sum, String> {
        let unsupported = || {
            format!(
                "the numeric expression `{source}` is not supported: only sums such as `N+1` and `@LINE-2` are"
            )
        };
        let mut terms = Vec::new();
        let (mut sign, mut rest) = (1, source);
        loop {
            let (term, after) =
                read_term(rest.trim_start_matches(BLANKS), line).ok_or_else(unsupported)?;
            terms.push((sign, term));
            (sign, rest) = match after.trim_start_matches(BLANKS).split_at_checked(1) {
                Some(("+", rest)) => (1, rest),
                Some(("-", rest)) => (-1, rest),
                _ if after.trim_start_matches(BLANKS).is_empty() => return Ok(Sum(terms)),
                _ => return Err(unsupported()),
            };
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = &String> {
        self.0.iter().filter_map(|(_, term)| match term {
            Term::Variable(name) => Some(name),
            Term::Constant(_) => None,
        })
    }

    /// The sum's value, given the digits that each variable matched.
    pub fn evaluate(&self, numbers: &BTreeMap<String, Vec<u8>>) -> Result<i128, Obstacle> {
        let too_large = || {
            Obstacle(
                MismatchKind::Limit,
                "a number in this pattern does not fit in 127 bits".into(),
            )
        };
        let mut total: i128 = 0;
        for (sign, term) in &self.0 {
            let value = match term {
                Term::Constant(value) => *value,
                Term::Variable(name) => {
                    let digits = numbers.get(name).ok_or_else(|| {
                        let message = format!(
                            "the number `{name}` has no value here: set it with `[[#{name}:]]`"
                        );
                        Obstacle(MismatchKind::BadVariable, message)
                    })?;
                    String::from_utf8_lossy(digits).parse().map_err(|_| too_large())?
                }
            };
            total = total.checked_add(sign * value).ok_or_else(too_large)?;
        }
        if total < 0 {
            let message = format!(
                "a sum in this pattern comes to {total}, but a numeric block cannot be negative"
            );
            return Err(Obstacle(MismatchKind::BadVariable, message));
        }
        Ok(total)
    }
}

fn read_term(text: &str, line: Option<usize>) -> Option<(Term, &str)> {
    if let Some(rest) = text.strip_prefix("@LINE") {
        return Some((Term::Constant(line? as i128), rest));
    }
    if let Some((name, rest)) = split_name(text) {
        return Some((Term::Variable(name.into()), rest));
    }
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    let is_octal = digits.len() > 1 && digits.starts_with('0');
    Some((Term::Constant(digits.parse().ok().filter(|_| !is_octal)?), rest))
}
