//! Attributes. Each displays with a space before every word, and as nothing if there are none.

use std::fmt::{self, Display, Formatter};

use super::{commas, show, spaced};
use crate::attrs::FLOAT_CLASSES;
use crate::name::{Identifier, Quoted};
use crate::{
    CallConv, Effect, Flags, FnAttrs, Linkage, Linking, MemoryEffects, ParamAttrs, Symbol,
    Visibility,
};

impl Display for Flags {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let fast = self.contains(Flags::FAST);
        let single = if fast { *self - Flags::FAST } else { *self };
        single.keywords().chain(fast.then_some("fast")).try_for_each(|word| write!(out, " {word}"))
    }
}

impl Display for ParamAttrs {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.flags.keywords().try_for_each(|word| write!(out, " {word}"))?;
        self.byval.iter().try_for_each(|ty| write!(out, " byval({ty})"))?;
        self.sret.iter().try_for_each(|ty| write!(out, " sret({ty})"))?;
        self.align.iter().try_for_each(|align| write!(out, " align {align}"))?;
        self.stack_align.iter().try_for_each(|align| write!(out, " alignstack({align})"))?;
        if self.dereferenceable > 0 {
            write!(out, " dereferenceable({})", self.dereferenceable)?;
        }
        if self.dereferenceable_or_null > 0 {
            write!(out, " dereferenceable_or_null({})", self.dereferenceable_or_null)?;
        }
        // Several ranges can be said only in metadata.
        if let Some(&[(start, end)]) = self.range.map(|ranges| &ranges.as_ref()[..]) {
            write!(out, " range({} {}, {})", start.ty(), start.signed(), end.signed())?;
        }
        let (mut left, mut words) = (self.no_float_classes, Vec::new());
        for (word, bits) in FLOAT_CLASSES {
            if left & bits == bits {
                left -= bits;
                words.push(word);
            }
        }
        if !words.is_empty() {
            write!(out, " nofpclass({})", words.join(" "))?;
        }
        Ok(())
    }
}

impl Display for FnAttrs {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.flags.keywords().try_for_each(|word| write!(out, " {word}"))?;
        if self.memory != MemoryEffects::default() {
            write!(out, " {}", self.memory)?;
        }
        let features = self.target_features.as_ref().map(|features| Quoted(features.as_bytes()));
        features.iter().try_for_each(|features| write!(out, " \"target-features\"={features}"))
    }
}

impl Display for MemoryEffects {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let places = [("argmem", self.args), ("inaccessiblemem", self.inaccessible)];
        let exceptions = places.iter().filter(|(_, effect)| *effect != self.other);
        let states_default = self.other != Effect::None || self.any() == Effect::None;
        let default = states_default.then(|| self.other.to_string());
        out.write_str("memory(")?;
        commas(
            out,
            default
                .into_iter()
                .chain(exceptions.map(|(place, effect)| format!("{place}: {effect}"))),
        )?;
        out.write_str(")")
    }
}

pub(super) fn convention(conv: CallConv) -> impl Display {
    spaced((conv != CallConv::C).then_some(conv))
}

/// The words of `linking` that come first. Only a variable's declaration spells out `external`.
pub(super) fn linkage(linking: Linking, spell_external: bool) -> impl Display {
    let (linkage, Linking { visibility, dso_local, .. }) = (linking.written(), linking);
    let linkage = spaced((linkage != Linkage::External || spell_external).then_some(linkage));
    let visibility = spaced((visibility != Visibility::Default).then_some(visibility));
    show(move |out| {
        write!(out, "{linkage}{}{visibility}", spaced(dso_local.then_some("dso_local")))?;
        spaced(linking.thread_local.then_some("thread_local")).fmt(out)
    })
}

/// `section`, `comdat` and `align`, each after `separator`.
pub(super) fn placement(
    separator: &str,
    section: Option<&str>,
    comdat: Option<Symbol>,
    align: Option<u64>,
) -> impl Display {
    show(move |out| {
        if let Some(section) = section {
            write!(out, "{separator}section {}", Quoted(section.as_bytes()))?;
        }
        if let Some(group) = comdat {
            write!(out, "{separator}comdat(${})", Identifier(group.as_str()))?;
        }
        align.iter().try_for_each(|align| write!(out, "{separator}align {align}"))
    })
}
