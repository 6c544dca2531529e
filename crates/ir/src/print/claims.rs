//! The [`Claims`](crate::Claims) of instructions, as metadata.

use std::fmt::{self, Display, Formatter};

use super::{commas, show};
use crate::name::Quoted;
use crate::{Function, Inst, Intern, Module, Op, OrderedSet, ParamAttrs, ParamFlags, TypeNode};

/// The `!tbaa` nodes of a module, which are numbered from 0.
#[derive(Default)]
pub(super) struct TypeNodes(OrderedSet<Intern<TypeNode>>);

impl TypeNodes {
    pub fn of(module: &Module) -> TypeNodes {
        let tags = |f| Function::insts(f).into_iter().filter_map(|inst| f.claims(inst)?.tag);
        let (mut nodes, mut next) = (OrderedSet::from_iter(module.definitions().flat_map(tags)), 0);
        while let Some(&node) = nodes.get_index(next) {
            nodes.extend(node.members.iter().map(|member| member.0));
            next += 1;
        }
        TypeNodes(nodes)
    }

    /// The definitions of the nodes.
    pub fn lines(&self) -> Vec<String> {
        let line = |(number, node): (usize, &Intern<TypeNode>)| {
            let name = node.name.iter().map(|name| format!("!{}", Quoted(name.as_bytes())));
            let members = node.members.iter().enumerate().map(|(index, (member, offset))| {
                let member = self.0.get_index_of(member).unwrap_or_default();
                let has_offset = node.name.is_some() || index > 0;
                if has_offset { format!("!{member}, i64 {offset}") } else { format!("!{member}") }
            });
            format!("!{number} = !{{{}}}\n", name.chain(members).collect::<Vec<_>>().join(", "))
        };
        self.0.iter().enumerate().map(line).collect()
    }

    /// What follows `inst` on its line. An intrinsic has said most of it in attributes.
    pub fn attachments(&self, out: &mut Formatter, f: &Function, inst: Inst) -> fmt::Result {
        let Some(claims) = f.claims(inst) else { return Ok(()) };
        let is_intrinsic = matches!(f[inst], Op::Intrinsic { .. });
        if let Some(ranges) = claims.result.range.filter(|it| !is_intrinsic || it.len() > 1) {
            let ends = || ranges.iter().flat_map(|&(start, end)| [start, end]);
            let ends =
                show(|out| commas(out, ends().map(|it| format!("{} {}", it.ty(), it.signed()))));
            write!(out, ", !range !{{{ends}}}")?;
        }
        if !is_intrinsic {
            as_metadata(&claims.result).fmt(out)?;
        }
        let tag =
            claims.tag.filter(|_| !claims.is_hoisted).and_then(|tag| self.0.get_index_of(&tag));
        tag.iter().try_for_each(|number| write!(out, ", !tbaa !{number}"))
    }
}

fn as_metadata(attrs: &ParamAttrs) -> impl Display {
    show(|out| {
        let flags = attrs.flags & (ParamFlags::NONNULL | ParamFlags::NOUNDEF);
        flags.keywords().try_for_each(|word| write!(out, ", !{word} !{{}}"))?;
        let numbers = [
            ("align", "i64", attrs.align.unwrap_or(0)),
            ("dereferenceable", "i64", attrs.dereferenceable),
            ("dereferenceable_or_null", "i64", attrs.dereferenceable_or_null),
            ("nofpclass", "i32", attrs.no_float_classes.into()),
        ];
        let mut given = numbers.iter().filter(|it| it.2 > 0);
        given.try_for_each(|(kind, ty, number)| write!(out, ", !{kind} !{{{ty} {number}}}"))
    })
}
