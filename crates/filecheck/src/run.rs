//! Runs directives over an input: where each may match, and what must hold between the matches.

use crate::directive::{Directive, Kind};
use crate::error::Obstacle;
use crate::pattern::Variables;
use crate::text::Text;
use crate::{Checks, Mismatch, MismatchKind, Span};

const ABSENT: &str = ", but did not find it";

pub fn run(checks: &Checks, input: &str) -> Result<(), Mismatch> {
    let options = &checks.options;
    let text = Text::new(input, options.strict_whitespace);
    let length = text.canonical.len();
    if length == 0 && !options.allow_empty {
        return Err(Mismatch {
            kind: MismatchKind::EmptyInput,
            message: "the input is empty, so there is nothing to check".into(),
            directive: None,
            input: 0..0,
            region: 0..0,
            variables: Vec::new(),
        });
    }
    let mut run =
        Run { text, implicit_nots: &checks.implicit_nots, variables: Variables::default() };
    run.variables.texts.extend(
        options.defines.iter().map(|(name, value)| (name.clone(), value.clone().into_bytes())),
    );

    // Each label is found first, and the directives before it must match before its end.
    let mut start = 0;
    let mut rest = &checks.directives[..];
    loop {
        let label = rest.iter().position(|directive| directive.kind == Kind::Label);
        let end = match label {
            Some(label) => run.expect(&rest[label], start..length)?.end,
            None => length,
        };
        if options.enable_var_scope && rest.len() < checks.directives.len() {
            run.variables.texts.retain(|name, _| name.starts_with('$'));
            run.variables.numbers.retain(|name, _| name.starts_with('$'));
        }
        let Some(label) = label else { return run.last_block(rest, start..end) };
        run.block(&rest[..=label], start..end)?;
        (start, rest) = (end, &rest[label + 1..]);
    }
}

/// Spans are into the canonical text until a mismatch is made.
struct Run<'a> {
    text: Text<'a>,
    implicit_nots: &'a [Directive],
    variables: Variables,
}

impl<'a> Run<'a> {
    /// Runs the directives after the last label, where a trailing `-NOT` reaches to the end of the
    /// input.
    fn last_block(&mut self, directives: &'a [Directive], region: Span) -> Result<(), Mismatch> {
        let ordered = directives.iter().rposition(Directive::is_ordered).map_or(0, |last| last + 1);
        let start = self.block(&directives[..ordered], region.clone())?;
        let (start, nots) = self.unordered(&directives[ordered..], start..region.end)?;
        self.forbid(&nots, start..region.end)
    }

    /// Runs directives of which the last is ordered, and returns where its match ends.
    fn block(&mut self, directives: &'a [Directive], region: Span) -> Result<usize, Mismatch> {
        let mut cursor = region.start;
        for group in directives.split_inclusive(Directive::is_ordered) {
            let (directive, before) = group.split_last().expect("a group is not empty");
            let (start, nots) = self.unordered(before, cursor..region.end)?;
            let found = self.ordered(directive, start..region.end)?;
            self.forbid(&nots, start..found.start)?;
            cursor = found.end;
        }
        Ok(cursor)
    }

    /// Runs `-DAG` and `-NOT` directives. Returns where the matches end, and the `-NOT`s that apply
    /// from there on.
    fn unordered(
        &mut self,
        directives: &'a [Directive],
        region: Span,
    ) -> Result<(usize, Vec<&'a Directive>), Mismatch> {
        let mut start = region.start;
        let mut nots: Vec<_> = self.implicit_nots.iter().collect();
        for group in directives.chunk_by(|a, b| a.kind == b.kind) {
            if group[0].kind == Kind::Not {
                nots.extend(group);
            } else {
                let matches = self.dags(group, start..region.end)?;
                self.forbid(&std::mem::take(&mut nots), start..matches.start)?;
                start = matches.end;
            }
        }
        Ok((start, nots))
    }

    /// Gives each directive its first match that overlaps no earlier one's, and returns the span of
    /// them all.
    fn dags(&mut self, directives: &[Directive], region: Span) -> Result<Span, Mismatch> {
        let mut taken: Vec<Span> = Vec::new();
        for directive in directives {
            let (mut start, mut next) = (region.start, 0);
            loop {
                let Some(found) = self.find(directive, start..region.end)? else {
                    let how = match next {
                        0 => ABSENT.into(),
                        _ => format!(
                            "{ABSENT}, apart from text that another `-DAG` line has matched"
                        ),
                    };
                    return Err(self.not_found(directive, &how, region));
                };
                next += taken[next..].partition_point(|other| other.end <= found.start);
                match taken.get(next) {
                    Some(other) if other.start < found.end => (start, next) = (other.end, next + 1),
                    _ => break taken.insert(next, found),
                }
            }
        }
        Ok(taken[0].start..taken[taken.len() - 1].end)
    }

    fn ordered(&mut self, directive: &Directive, region: Span) -> Result<Span, Mismatch> {
        let mut found = self.expect(directive, region.clone())?;
        let lines_wanted = match directive.kind {
            Kind::Count(count) => return self.repeat(directive, count, found, region.end),
            Kind::Next => 1,
            Kind::Same => 0,
            Kind::Empty => {
                found.start = found.end;
                1
            }
            _ => return Ok(found),
        };
        let lines = count_line_breaks(&self.text.canonical.as_bytes()[region.start..found.start]);
        if lines == lines_wanted {
            return Ok(found);
        }
        let wanted = if lines_wanted == 0 { "the same line as" } else { "the line after" };
        let actual = match lines {
            0 => "on the same line".into(),
            1 => "on the next line".into(),
            _ => format!("{lines} lines after it"),
        };
        let message = format!(
            "expected {} on {wanted} the previous match, but found it {actual}",
            describe(directive)
        );
        Err(self.mismatch(MismatchKind::WrongLine, message, directive, found, region))
    }

    /// Extends `found`, the first match of `directive`, over the rest of its `count` matches.
    fn repeat(
        &mut self,
        directive: &Directive,
        count: i32,
        mut found: Span,
        end: usize,
    ) -> Result<Span, Mismatch> {
        for seen in 1..count {
            match self.find(directive, found.end..end)? {
                // An empty match would only be found again and again.
                Some(next) if next.end == found.end => break,
                Some(next) => found.end = next.end,
                None => {
                    let how = format!(" {count} times, but found only {seen}");
                    return Err(self.not_found(directive, &how, found.end..end));
                }
            }
        }
        Ok(found)
    }

    fn forbid(&mut self, nots: &[&Directive], region: Span) -> Result<(), Mismatch> {
        for directive in nots {
            if let Some(found) = self.find(directive, region.clone())? {
                let by = if directive.span.is_some() {
                    "the test"
                } else {
                    "the implicit-check-not option"
                };
                let message = format!("found {}, which {by} forbids here", describe(directive));
                return Err(self.mismatch(
                    MismatchKind::Forbidden,
                    message,
                    directive,
                    found,
                    region,
                ));
            }
        }
        Ok(())
    }

    fn expect(&mut self, directive: &Directive, region: Span) -> Result<Span, Mismatch> {
        self.find(directive, region.clone())?
            .ok_or_else(|| self.not_found(directive, ABSENT, region))
    }

    fn find(&mut self, directive: &Directive, region: Span) -> Result<Option<Span>, Mismatch> {
        let start = region.start;
        match directive
            .pattern
            .find(&self.text.canonical.as_bytes()[region.clone()], &mut self.variables)
        {
            Ok(found) => Ok(found.map(|found| start + found.start..start + found.end)),
            Err(Obstacle(kind, message)) => {
                Err(self.mismatch(kind, message, directive, start..start, region))
            }
        }
    }

    fn not_found(&self, directive: &Directive, how: &str, region: Span) -> Mismatch {
        let message = format!("expected {}{how}", describe(directive));
        let at = region.start..region.start;
        self.mismatch(MismatchKind::NotFound, message, directive, at, region)
    }

    fn mismatch(
        &self,
        kind: MismatchKind,
        message: String,
        directive: &Directive,
        at: Span,
        region: Span,
    ) -> Mismatch {
        Mismatch {
            kind,
            message,
            directive: directive.span.clone(),
            input: self.text.original_span(at),
            region: self.text.original_span(region),
            variables: directive.pattern.values(&self.variables),
        }
    }
}

fn describe(directive: &Directive) -> String {
    if directive.kind == Kind::Empty {
        "an empty line".into()
    } else {
        format!("`{}`", directive.source)
    }
}

/// Like LLVM, this counts a lone CR as a line break, and a CR beside an LF as part of the same one.
fn count_line_breaks(mut text: &[u8]) -> usize {
    let mut count = 0;
    while let Some(at) = memchr::memchr2(b'\n', b'\r', text) {
        let is_pair = matches!(text[at..], [b'\n', b'\r', ..] | [b'\r', b'\n', ..]);
        text = &text[at + 1 + usize::from(is_pair)..];
        count += 1;
    }
    count
}
