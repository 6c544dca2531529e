//! `target datalayout`, which says how each type is aligned, and so where the fields of a struct lie.

use std::collections::BTreeMap;

use super::refused::{LINUX, refuse};
use super::{Parser, Result, error};
use crate::{Span, Type};

/// The alignment in bytes for each letter and width in a layout, as in `i64:64`.
pub(super) struct DataLayout(BTreeMap<(char, u64), u64>);

/// What LangRef says holds unless a layout says otherwise.
const DEFAULTS: &str = "p:64:64-i1:8-i8:8-i16:16-i32:32-i64:32-f32:32-f64:64-a:0";

impl DataLayout {
    /// `None` for an empty one, which leaves all to the target.
    pub fn parse(text: &str, span: Span) -> Result<Option<DataLayout>> {
        let mut aligns = BTreeMap::new();
        let malformed = || error(span, "this is not a data layout");
        let bytes = |bits: &str| match bits.parse::<u16>().map_err(|_| malformed())? {
            0 => Ok(1),
            bits if bits >= 8 && bits.is_power_of_two() => Ok(u64::from(bits / 8)),
            _ => Err(malformed()),
        };
        for part in DEFAULTS.split('-').chain(text.split_terminator('-')) {
            let mut rest = part.chars();
            let (letter, fields) = (rest.next(), Vec::from_iter(rest.as_str().split(':')));
            let refused = |what| Err(refuse(span, &format!("{what} (`{part}`)"), LINUX));
            match (letter.ok_or_else(malformed)?, &fields[..]) {
                ('E', _) => return refused("big-endian machines"),
                ('A' | 'G' | 'P', [space]) if *space != "0" => return refused("address spaces"),
                ('p', ["" | "0", "64", align] | ["" | "0", "64", align, _])
                | ('p', ["" | "0", "64", align, _, "64"]) => {
                    aligns.insert(('p', 64), bytes(align)?);
                }
                ('p', ["" | "0", ..]) => return refused("pointers that are not 64 bits wide"),
                ('a', [_, align, ..]) => _ = aligns.insert(('a', 0), bytes(align)?),
                (kind @ ('i' | 'f' | 'v'), [width, align, ..]) => {
                    aligns.insert((kind, width.parse().map_err(|_| malformed())?), bytes(align)?);
                }
                // These move no data.
                ('e' | 'A' | 'F' | 'G' | 'm' | 'n' | 'p' | 'P' | 's' | 'S', _) => {}
                _ => return Err(malformed()),
            }
        }
        Ok((!text.is_empty()).then_some(DataLayout(aligns)))
    }

    fn align(&self, ty: Type) -> u64 {
        let stated = match ty {
            // An integer goes by the next wider one that is listed, or else by the widest.
            Type::Int(_) => {
                let wider = self.0.range(('i', ty.bits())..('j', 0)).next();
                wider.or_else(|| self.0.range(..('j', 0)).next_back()).map(|(_, align)| align)
            }
            Type::Float | Type::Double => self.0.get(&('f', ty.bits())),
            Type::Ptr => self.0.get(&('p', 64)),
            Type::Vector(_) => self.0.get(&('v', ty.bits())),
            Type::Array(array) => return self.align(array.element),
            Type::Struct(_) | Type::Void => None,
        };
        stated.copied().unwrap_or(ty.align())
    }
}

impl Parser<'_> {
    /// The alignment of `ty` in this module.
    pub(super) fn align_of(&self, ty: Type) -> u64 {
        self.index.layout.as_ref().map_or(ty.align(), |layout| layout.align(ty))
    }

    /// The type of an element or a field. A struct takes its layout from the module, but any other
    /// type has one size everywhere, so a module that gives it another is refused.
    pub(super) fn element_type(&mut self) -> Result<Type> {
        let (start, ty) = (self.token.span, self.ty()?);
        let Some(layout) = &self.index.layout else { return Ok(ty) };
        let align = if ty.is_aggregate() { layout.0[&('a', 0)] } else { layout.align(ty) };
        let size = ty.store_size().next_multiple_of(align);
        let is_moved = matches!(ty, Type::Struct(it) if !it.packed && align > ty.align());
        if is_moved || !ty.is_aggregate() && size != ty.size() {
            let what = format!("a `target datalayout` that lays `{ty}` out in this way");
            let way_out = "remove that line, or copy the one that clang writes for the target";
            return Err(refuse(self.since(start), &what, way_out));
        }
        Ok(ty)
    }
}
