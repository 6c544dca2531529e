//! Mutants that make a pattern match more, or less.

use syn::parse::ParseStream;
use syn::visit::Visit;
use syn::{Expr, ExprMatch, Lit, Macro, Pat, Token};

use super::conditions::Role;
use super::{Finder, bytes, siblings};

impl<'c> Finder<'c> {
    pub(super) fn arms(&mut self, matching: &ExprMatch) {
        self.visit_expr(&matching.expr);
        let has_default = matching.arms.iter().any(|arm| matches!(arm.pat, Pat::Wild(_)));
        let is_for_effect = matching.arms.iter().any(|arm| self.text(&arm.body) == "{}");
        let mut earlier = Vec::new();
        for arm in &matching.arms {
            self.within(bytes(matching), |it| it.pattern(&arm.pat, &earlier));
            match &arm.guard {
                Some((_, guard)) => self.condition(guard, Role::Alone),
                None => {
                    if has_default && !matches!(arm.pat, Pat::Wild(_) | Pat::Or(_)) {
                        let never = format!("{} if false", self.text(&arm.pat));
                        self.add(bytes(matching), bytes(&arm.pat), never);
                    }
                    earlier.extend(self.text(&arm.pat).split('|').map(str::trim));
                }
            }
            if is_for_effect {
                self.delete(&arm.body);
            }
            self.within(bytes(&arm.body), |it| it.visit_expr(&arm.body));
        }
    }

    pub(super) fn matches_macro(&mut self, call: &Macro) {
        let parts = |input: ParseStream| {
            let (value, _): (Expr, Token![,]) = (input.parse()?, input.parse()?);
            let pattern = Pat::parse_multi_with_leading_vert(input)?;
            let guard = input.parse::<Option<Token![if]>>()?.map(|_| input.parse::<Expr>());
            input.parse::<Option<Token![,]>>()?;
            Ok((value, pattern, guard.transpose()?))
        };
        if call.path.is_ident("matches")
            && let Ok((value, pattern, guard)) = call.parse_body_with(parts)
        {
            self.visit_expr(&value);
            self.within(bytes(call), |it| it.pattern(&pattern, &[]));
            guard.iter().for_each(|guard| self.condition(guard, Role::Alone));
        }
    }

    /// It would change nothing to add to `pattern` what is `matched` already.
    pub(super) fn pattern(&mut self, pattern: &Pat, matched: &[&'c str]) {
        let site = self.statement.clone();
        match pattern {
            Pat::Or(any) => {
                let cases: Vec<_> = any.cases.iter().map(bytes).collect();
                for (index, case) in cases.iter().enumerate() {
                    let with_its_bar = match cases.get(index + 1) {
                        Some(next) => case.start..next.start,
                        None => cases[index.saturating_sub(1)].end..case.end,
                    };
                    self.add(site.clone(), with_its_bar, "");
                }
                let texts = any.cases.iter().map(|case| self.text(case));
                let matched: Vec<&str> = texts.chain(matched.iter().copied()).collect();
                any.cases.iter().for_each(|case| self.pattern(case, &matched));
            }
            Pat::Ident(binding) => match &binding.subpat {
                Some((_, inner)) => self.pattern(inner, &[]),
                None => self.widen(pattern, matched),
            },
            Pat::Path(_) => self.widen(pattern, matched),
            Pat::Lit(_) => self.add(site, bytes(pattern), "_"),
            Pat::Range(range) => {
                if let Some(end @ Expr::Lit(literal)) = range.end.as_deref()
                    && let Lit::Int(_) = literal.lit
                    && let Ok(number) = self.text(end).parse::<u32>()
                {
                    self.add(site, bytes(end), (u64::from(number) + 1).to_string());
                }
            }
            Pat::Paren(it) => self.pattern(&it.pat, matched),
            Pat::Reference(it) => self.pattern(&it.pat, &[]),
            Pat::Struct(it) => it.fields.iter().for_each(|field| self.pattern(&field.pat, &[])),
            Pat::Slice(it) => it.elems.iter().for_each(|part| self.pattern(part, &[])),
            Pat::Tuple(it) => it.elems.iter().for_each(|part| self.pattern(part, &[])),
            Pat::TupleStruct(it) => it.elems.iter().for_each(|part| self.pattern(part, &[])),
            _ => {}
        }
    }

    /// Lets a pattern that is one name match each of its siblings too.
    fn widen(&mut self, pattern: &Pat, matched: &[&str]) {
        let text = self.text(pattern);
        let (path, name) = text.split_at(text.rfind("::").map_or(0, |at| at + 2));
        for sibling in siblings::of_name(name).map(|sibling| format!("{path}{sibling}")) {
            if !matched.contains(&&*sibling) {
                self.add(self.statement.clone(), bytes(pattern), format!("({text} | {sibling})"));
            }
        }
    }
}
