//! Formulas as text. The grader reads this back, to put each claim to the test.

use std::fmt::Write;

use super::expr::{Atom, Leaf, Term};
use super::{Expr, Scev, Sign};
use crate::{Analysis, Function, Int, Loop, Printer, Value};

impl Analysis for Scev {
    fn slot() -> &'static str {
        "scev"
    }

    /// For each loop, its counts, and then the formula of each integer and pointer that it computes
    /// itself, if that is a chain or an invariant.
    fn facts(&self, f: &Function) -> String {
        let writer = Writer { f, scev: self, printer: Printer::new(f) };
        let mut facts = String::new();
        let unknown = || "unknown".to_string();
        for l in self.loops.outer_first() {
            let name = writer.name(l);
            let count = self.count(l).map(|count| format!("{} {}", count.ty(), writer.sum(count)));
            _ = writeln!(facts, "count({name}) = {}", count.unwrap_or_else(unknown));
            let max = self.max_count(l).map_or_else(unknown, |max| max.to_string());
            _ = writeln!(facts, "max({name}) = {max}");
            let blocks = self.loops.blocks(l).iter();
            let own = blocks.filter(|&&block| self.loops.innermost(block) == Some(l));
            for inst in own.flat_map(|&block| f.insts_in(block)) {
                if Expr::can_be(f.type_of(inst)) && f.type_of(inst).bits() > 1 {
                    let expr = self.of(f, inst);
                    let formula = self.chain(f, l, expr).map_or_else(unknown, |_| writer.sum(expr));
                    _ = writeln!(facts, "{} = {formula}", writer.printer.value(inst));
                }
            }
        }
        facts
    }
}

impl Scev {
    /// `expr` as text, for a message or for debugging.
    pub fn show(&self, f: &Function, expr: Expr) -> String {
        Writer { f, scev: self, printer: Printer::new(f) }.sum(expr)
    }
}

struct Writer<'a> {
    f: &'a Function,
    scev: &'a Scev,
    printer: Printer<'a>,
}

impl Writer<'_> {
    fn sum(&self, expr: Expr) -> String {
        if let Some(l) = self.scev.at(self.f, self.f.entry()).innermost_round(expr) {
            let links: Vec<String> =
                expr.coefficients(l).into_iter().map(|link| self.sum(link)).collect();
            return format!("{{{}}}<{}>", links.join(",+,"), self.name(l));
        }
        let mut text = expr.base().map_or_else(String::new, |base| self.value(base));
        let constant = Term { factors: Vec::new(), coefficient: expr.0.constant };
        let has_constant = constant.coefficient != 0 || expr.as_int().is_some();
        let mut terms: Vec<&Term> =
            expr.0.terms.iter().chain(has_constant.then_some(&constant)).collect();
        let coefficient = |term: &Term| Int::new(expr.width(), term.coefficient).signed();
        terms.sort_by_key(|term| coefficient(term) < 0);
        for term in terms {
            text += match (text.is_empty(), coefficient(term) < 0) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            let scale = coefficient(term).unsigned_abs();
            let scale = (scale != 1 || term.factors.is_empty()).then(|| scale.to_string());
            let factors = term.factors.iter().map(|&atom| self.atom(atom));
            text += &scale.into_iter().chain(factors).collect::<Vec<_>>().join("*");
        }
        text
    }

    fn atom(&self, atom: Atom) -> String {
        let letter = |sign, unsigned| if sign == Sign::Signed { 's' } else { unsigned };
        let typed = |expr: Expr| format!("{} {}", expr.ty(), self.sum(expr));
        match atom {
            Atom::Value(Leaf(value)) => self.value(value),
            Atom::Truncate(a) => format!("trunc({})", typed(a)),
            Atom::Extend(sign, a) => format!("{}ext({})", letter(sign, 'z'), typed(a)),
            Atom::Divide(a, by) => format!("udiv({}, {by})", self.sum(a)),
            Atom::Max(s, a, b) => {
                format!("{}max({}, {})", letter(s, 'u'), self.sum(a), self.sum(b))
            }
            Atom::Min(s, a, b) => {
                format!("{}min({}, {})", letter(s, 'u'), self.sum(a), self.sum(b))
            }
            Atom::Round(..) => unreachable!("`sum` writes rounds as chains"),
        }
    }

    fn value(&self, value: Value) -> String {
        self.printer.value(value).to_string()
    }

    fn name(&self, l: Loop) -> String {
        format!("%{}", self.printer.block_name(l.header()))
    }
}
