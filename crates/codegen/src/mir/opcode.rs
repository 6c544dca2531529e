//! Opcodes. Each target lists its own in one table, `opcodes.rs`, with what they do and cost.

use std::fmt;
use std::hash::{Hash, Hasher};

/// Which instruction an [`MInst`](super::MInst) is. It displays as the target's mnemonic.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Opcode {
    pub(crate) stem: Stem,
    /// Which of the stem's forms it is.
    pub(crate) form: u8,
}

/// Opcodes that differ only in a few letters, for a size or a condition: `addl` and `addq`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stem(pub &'static Row);

/// What a table says of a stem.
#[derive(PartialEq, Eq)]
pub(crate) struct Row {
    /// It comes first, so that telling two rows apart takes one comparison.
    pub number: u8,
    /// The letters before those of a form, and those after.
    pub spelling: [&'static str; 2],
    pub forms: Forms,
    pub traits: Traits,
    /// How much it accesses or extends. With 0 its form says that, or else its register.
    pub bytes: u8,
}

/// The letters of each form, and the bytes that it works on if they tell.
pub(crate) type Forms = &'static [(&'static str, u8)];

/// What an instruction does besides computing its result: some of the bits in [`traits`].
pub(crate) type Traits = u32;

pub(crate) mod traits {
    use super::Traits;

    /// It only computes, in one cycle.
    pub const SIMPLE: Traits = 0;
    /// It does something that no other trait tells, so nothing may move past it.
    pub const PINNED: Traits = 1;
    /// It is a note for the assembler, and no instruction.
    pub const DIRECTIVE: Traits = 1 << 1;
    pub const READS_FLAGS: Traits = 1 << 2;
    /// This must be exact: if it is wrongly said of one, the real writer looks dead.
    pub const SETS_FLAGS: Traits = 1 << 3;
    /// Its forms are conditions, each beside its opposite.
    pub const CONDITIONAL: Traits = 1 << 4;
    /// It writes its operand in memory, though that is not the first.
    pub const STORES: Traits = 1 << 5;
    /// It only reads its first operand.
    pub const SPARES_FIRST: Traits = 1 << 6;
    /// It computes an address, and touches no memory.
    pub const ADDRESSES: Traits = 1 << 7;
    /// Its second operand may be in memory, and it reads no more there than the operand's size.
    pub const FOLDS: Traits = 1 << 8;
    pub const COMMUTES: Traits = 1 << 9;
    /// Its result is 0 or 1.
    pub const BOOLEAN: Traits = 1 << 10;
    /// Its result has zeros above its bytes.
    pub const UNSIGNED: Traits = 1 << 11;
    /// Its result has copies of the sign above its bytes.
    pub const SIGNED: Traits = 1 << 12;
    /// All that it does is to extend its operand.
    pub const EXTENDS: Traits = 1 << 13;
    /// It takes as long as a product of integers.
    pub const PRODUCT: Traits = 1 << 14;
    /// It takes as long as a sum of floats.
    pub const FLOATING: Traits = 1 << 15;
    /// It takes as long as a division.
    pub const QUOTIENT: Traits = 1 << 16;
    /// It loads or stores two registers, side by side.
    pub const PAIR: Traits = 1 << 17;
}

/// A table of opcodes. A group is `TRAITS, bytes N, in FORMS { NAME "spelling", … }`. With forms
/// each name is a [`Stem`], which a second string may end, and without it is an [`Opcode`].
macro_rules! opcodes {
    ($($traits:expr $(, bytes $bytes:literal)?, $(in $forms:ident)? { $($group:tt)* })*) => {
        $crate::mir::opcodes!(@numbers $($($group)*,)*);
        $($crate::mir::opcodes!(@group $traits, 0 $(+ $bytes)?, [$($forms)?] $($group)*);)*
    };
    (@numbers $($name:ident $($letters:literal)+,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($name,)* }
    };
    (@group $traits:expr, $bytes:expr, [] $($name:ident $start:literal),*) => {$(
        pub(crate) const $name: $crate::mir::Opcode =
            $crate::mir::opcodes!(@stem $name, [$start, ""], &[("", 0)], $traits, $bytes).form(0);
    )*};
    (@group $traits:expr, $bytes:expr, [$forms:ident] $($name:ident $start:literal $($end:literal)?),*) => {$(
        pub(crate) const $name: $crate::mir::Stem =
            $crate::mir::opcodes!(@stem $name, [$start, concat!($($end)?)], $forms, $traits, $bytes);
    )*};
    (@stem $name:ident, $spelling:expr, $forms:expr, $traits:expr, $bytes:expr) => {
        $crate::mir::Stem(&$crate::mir::Row {
            number: Number::$name as u8,
            spelling: $spelling,
            forms: $forms,
            traits: $traits,
            bytes: $bytes,
        })
    };
}
pub(crate) use opcodes;

/// A target's `Condition`, and the [`Forms`] that spell one. Opposites are listed side by side.
macro_rules! conditions {
    ($(#[$about:meta])* enum Condition { $($(#[$doc:meta])* $name:ident $letters:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Condition { $($(#[$doc])* $name,)* }

        const CONDITIONS: $crate::mir::Forms = &[$(($letters, 0),)*];

        impl Condition {
            const ALL: &[Condition] = &[$(Self::$name,)*];

            /// The condition that holds exactly when this one does not.
            pub fn negated(self) -> Condition {
                Self::ALL[self as usize ^ 1]
            }
        }
    };
}
pub(crate) use conditions;

/// The opcodes that every target has.
pub(crate) mod common {
    use super::traits::*;

    opcodes! {
        SIMPLE, { COPY "copy" }
        PINNED, { RET "ret" }
        // The branch that is taken if the call before it has unwound.
        PINNED, { UNWOUND "unwound" }
        PINNED | DIRECTIVE, {
            CFI_DEF_CFA ".cfi_def_cfa", CFI_ADJUST_CFA_OFFSET ".cfi_adjust_cfa_offset",
            CFI_OFFSET ".cfi_offset", CFI_RESTORE ".cfi_restore"
        }
    }
}

impl Stem {
    pub const fn form(self, form: u8) -> Opcode {
        assert!((form as usize) < self.0.forms.len());
        Opcode { stem: self, form }
    }
}

impl Opcode {
    /// Whether it has any of these traits.
    pub(crate) fn has(self, traits: Traits) -> bool {
        self.stem.0.traits & traits != 0
    }

    /// How many bytes it accesses or extends, unless only its register tells.
    pub(crate) fn bytes(self) -> Option<u8> {
        let Row { bytes, forms, .. } = *self.stem.0;
        [bytes, forms[usize::from(self.form)].1].into_iter().find(|&bytes| bytes > 0)
    }

    /// The same for the opposite condition, if it is conditional.
    pub(crate) fn negated(self) -> Option<Opcode> {
        self.has(traits::CONDITIONAL).then(|| self.stem.form(self.form ^ 1))
    }

    /// Writes its mnemonic, with less ado than `write!`.
    pub(crate) fn write(self, out: &mut impl fmt::Write) -> fmt::Result {
        let Row { spelling: [start, end], forms, .. } = *self.stem.0;
        [start, forms[usize::from(self.form)].0, end].iter().try_for_each(|it| out.write_str(it))
    }
}

impl Hash for Opcode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.stem.0.number, self.form).hash(state);
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out)
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write(out)
    }
}
