//! Holding values to their attributes, and instructions to their metadata.

use whittle_ir::{Int, Intern, ParamAttrs, ParamFlags, Type, TypeNode};

use super::Machine;
use crate::ops::{Mode, intrinsic::class};
use crate::program::{Claim, Reg};
use crate::scalar::{Scalar, lane_width, mask};
use crate::stop::{Result, Stop, undefined};

/// How many accesses with a `!tbaa` tag are remembered.
const TYPED_ACCESSES: usize = 32;

/// An access with a `!tbaa` tag.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct TypedAccess {
    tag: Intern<TypeNode>,
    start: u64,
    end: u64,
    writes: bool,
}

impl Machine<'_> {
    /// Makes poison of a `ty` that breaks the attributes, or reports it where they say to.
    #[inline]
    pub fn apply_attrs(
        &self,
        attrs: &ParamAttrs,
        ty: Type,
        value: &mut [Scalar],
        what: &str,
    ) -> Result<()> {
        let cx = self.context();
        let is_restricted = attrs.align.is_some()
            || attrs.flags.contains(ParamFlags::NONNULL)
            || attrs.range.is_some()
            || attrs.no_float_classes != 0;
        for (index, part) in value.iter_mut().enumerate() {
            if is_restricted && !part.is_poison() {
                let ty = if ty.is_aggregate() {
                    ty.scalar_types().nth(index).expect("it is a part")
                } else {
                    ty.lane()
                };
                if !allows(attrs, ty, part.bits) || (cx.is_open() && part.undef != 0) {
                    *part = cx.poison();
                }
            }
            let size = attrs.dereferenceable.max(if part.bits == 0 {
                0
            } else {
                attrs.dereferenceable_or_null
            });
            if !part.is_defined()
                && (size.max(attrs.dereferenceable_or_null) > 0
                    || attrs.flags.contains(ParamFlags::NOUNDEF))
            {
                cx.definite(part, &format!("{what} that is marked `noundef`"))?;
            }
            if size > 0 && !self.memory.is_dereferenceable(part.bits as u64, size) {
                return undefined(format!(
                    "{what} is marked `dereferenceable({size})`, but is not"
                ));
            }
        }
        Ok(())
    }

    /// Checks a claim of the instruction that has just run, whose result is `len` scalars at `to`.
    pub(super) fn check_claim(&mut self, claim: &Claim, to: Reg, len: usize) -> Result<()> {
        match *claim {
            Claim::Result(ref attrs, ref result) => {
                let mut value = self.get_all(result).to_vec();
                self.apply_attrs(attrs, result.ty, &mut value, "a result")?;
                self.set_all(to, &value);
            }
            Claim::Argument { ref attrs, ref argument, length } => {
                let mut value = self.get_all(argument).to_vec();
                self.apply_attrs(attrs, argument.ty, &mut value, "an argument")?;
                for (lane, &part) in value.iter().enumerate().filter(|it| it.1.is_poison()) {
                    if argument.ty == Type::Ptr && length.is_some_and(|it| self.get(it).bits != 0) {
                        return Err(
                            Stop::Poison("the address is poison".into(), part.poison).into()
                        );
                    }
                    let spoilt =
                        (0..len).filter(|at| len < value.len() || at % value.len() == lane);
                    spoilt.for_each(|at| self.set(to.plus(at), part));
                }
            }
            Claim::Typed { tag, address, size } => {
                let start = self.get(address).bits as u64;
                self.check_type(
                    TypedAccess { tag, start, end: start + size, writes: len == 0 },
                    to,
                    len,
                )?;
            }
        }
        Ok(())
    }

    /// In `after`, a load may have been hoisted along with its tag, so it only gives poison.
    fn check_type(&mut self, new: TypedAccess, to: Reg, len: usize) -> Result<()> {
        let Some(earlier) = self.typed_accesses.as_mut().filter(|it| !it.contains(&new)) else {
            return Ok(());
        };
        let clashes = earlier.iter().any(|old| {
            old.start < new.end
                && new.start < old.end
                && (old.writes || new.writes)
                && !old.tag.may_alias(&new.tag)
        });
        if !clashes && earlier.len() < TYPED_ACCESSES {
            earlier.push(new);
        } else if clashes && self.mode != Mode::Concrete {
            return undefined(
                "by its `!tbaa`, this cannot be of memory that an earlier access was, but it is",
            );
        } else if clashes {
            self.set_all(to, &vec![self.context().poison(); len]);
        }
        Ok(())
    }
}

fn allows(attrs: &ParamAttrs, ty: Type, bits: u128) -> bool {
    let is_in = |&(start, end): &(Int, Int)| {
        let from_start = |number: u128| number.wrapping_sub(start.unsigned()) & mask(start.width());
        from_start(bits) < from_start(end.unsigned())
    };
    // With `byval`, the alignment is that of the copy.
    let align = attrs.align.filter(|_| attrs.byval.is_none()).unwrap_or(1);
    !(attrs.flags.contains(ParamFlags::NONNULL) && bits == 0)
        && bits as u64 & (align - 1) == 0
        && attrs.range.is_none_or(|ranges| ranges.iter().any(is_in))
        && !(ty.is_float() && attrs.no_float_classes >> class(bits, lane_width(ty)) & 1 == 1)
}
