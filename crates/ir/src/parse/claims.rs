//! The attributes and the metadata that say what a value may be, and `!tbaa`.

use super::large::is_large;
use super::lexer::{Kind, Token};
use super::refused::refuse;
use super::{Parser, Result, error};
use crate::attrs::FLOAT_CLASSES;
use crate::{Int, Intern, ParamFlags, Ranges, Type, TypeNode};

impl<'a> Parser<'a> {
    /// The `(i32 0, 10)` after `range`.
    pub(super) fn range(&mut self) -> Result<Ranges> {
        self.in_parentheses(|parser| {
            let start = parser.integer_of(None)?;
            parser.expect(",")?;
            Ok(Intern::new(vec![(start, parser.integer_of(Some(start.ty()))?)]))
        })
    }

    /// The `(nan inf)` after `nofpclass`.
    pub(super) fn float_classes(&mut self) -> Result<u16> {
        let bits = |word: &str| FLOAT_CLASSES.iter().find(|it| it.0 == word).map(|it| it.1);
        self.in_parentheses(|parser| match parser.token.kind {
            Kind::Number => parser.count("a mask").map(|mask: u16| mask & FLOAT_CLASSES[0].1),
            _ => Ok(std::iter::from_fn(|| parser.eat_keyword(bits)).fold(0, |all, it| all | it)),
        })
    }

    /// Adds to the claims what the attachment that comes next says, without taking it. One whose node
    /// is missing, as in IR that was pasted from an article, says nothing.
    pub(super) fn peek_claim(&mut self) -> Result<()> {
        let kind = self.token.text;
        match kind {
            "!tbaa" => {
                self.claims.tag = self.type_node(self.peek()).filter(|node| node.name.is_none())
            }
            "!nonnull" => self.claims.result.flags |= ParamFlags::NONNULL,
            "!noundef" => self.claims.result.flags |= ParamFlags::NOUNDEF,
            "!range"
            | "!align"
            | "!dereferenceable"
            | "!dereferenceable_or_null"
            | "!nofpclass" => {
                let Some(first) = self.node_start(self.peek()) else { return Ok(()) };
                let numbers = self.detour(first, |it| it.list("}", |it| it.integer_of(None)))?;
                let number = numbers.first().and_then(|it| u64::try_from(it.unsigned()).ok());
                let result = &mut self.claims.result;
                match (kind, number) {
                    ("!range", _) if numbers.len() % 2 == 0 && !numbers.is_empty() => {
                        result.range =
                            Some(Intern::new(numbers.chunks(2).map(|it| (it[0], it[1])).collect()));
                    }
                    ("!align", Some(align)) if align.is_power_of_two() => {
                        result.align = Some(align)
                    }
                    ("!dereferenceable", Some(size)) => result.dereferenceable = size,
                    ("!dereferenceable_or_null", Some(size)) => {
                        result.dereferenceable_or_null = size
                    }
                    ("!nofpclass", Some(mask)) => {
                        result.no_float_classes = mask as u16 & FLOAT_CLASSES[0].1
                    }
                    _ => return Err(error(first.span, format!("this is not what `{kind}` takes"))),
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// An integer, with its type in front unless that is given.
    fn integer_of(&mut self, ty: Option<Type>) -> Result<Int> {
        let start = self.token.span;
        let ty = ty.map_or_else(|| self.ty(), Ok)?;
        if is_large(ty) {
            return Err(refuse(start, "a range of this type", "use a narrower type"));
        }
        self.constant(ty)?.as_int().ok_or_else(|| error(self.since(start), "expected an integer"))
    }

    /// The type or tag that `name` names. There is none in any but the usual format, and to have no
    /// tag is always right.
    fn type_node(&mut self, name: Token<'a>) -> Option<Intern<TypeNode>> {
        let node = self.index.nodes.get(name.text)?;
        let read = |it: &mut Self| it.nested(|it| Ok(it.type_node_body())).ok().flatten();
        self.defined(node, |it| Ok(read(it).map(Intern::new))).ok()?
    }

    /// `!"name", !7, i64 0, …}` for a type, and `!7, !8, i64 0}` for a tag.
    fn type_node_body(&mut self) -> Option<TypeNode> {
        let name = if self.eat("!") { Some(self.string().ok()?) } else { None };
        let mut members: Vec<(Intern<TypeNode>, u64)> = Vec::new();
        while !self.at("}") && (name.is_some() || members.len() < 2) {
            self.eat(",");
            let member = self.advance();
            let member = self.type_node(member).filter(|member| member.name.is_some())?;
            let has_offset = self.at(",") && self.peek().kind == Kind::Word && self.eat(",");
            let offset = if has_offset { self.integer_of(None).ok()?.unsigned() } else { 0 };
            members.push((member, offset.try_into().ok()?));
        }
        (name.is_some() || members.len() == 2).then_some(TypeNode { name, members })
    }
}
