//! The two kinds of `long double`.

use crate::{Const, Int, Name, Type};

keywords! {
    /// A floating-point type that is wider than `double`.
    ///
    /// No pass has to know of these. Each is held as a struct of its name with its bits inside, and
    /// the parser makes calls of its operations. Only the back end tells them from other structs,
    /// since they cross a call in a way of their own.
    pub enum LongDouble {
        /// Held as `{ i80 }`.
        X87 = "x86_fp80",
        /// Held as `{ <2 x i64> }`.
        Quad = "fp128",
    }
}

impl LongDouble {
    /// The one that `ty` holds, if any.
    pub fn of(ty: Type) -> Option<LongDouble> {
        let Type::Struct(structure) = ty else { return None };
        let Name::Text(name) = structure.name else { return None };
        LongDouble::from_keyword(&name).filter(|kind| kind.ty() == ty)
    }

    /// The struct that holds it.
    pub fn ty(self) -> Type {
        Type::named_structure(self.keyword().into(), vec![self.field()], false)
    }

    /// The type of its bits.
    pub(crate) fn field(self) -> Type {
        match self {
            LongDouble::X87 => Type::Int(80),
            LongDouble::Quad => Type::vector(2, Type::I64),
        }
    }

    /// The constant that the text spells as `0xK…` or `0xL…`. The second has its low half first.
    pub(crate) fn constant(self, text: &str) -> Option<Const> {
        let (prefix, length) = if self == LongDouble::X87 { ("0xK", 20) } else { ("0xL", 32) };
        let digits = text.strip_prefix(prefix).filter(|digits| digits.len() == length)?;
        let bits = u128::from_str_radix(digits, 16).ok()?;
        let halves = [bits >> 64, bits].map(|half| Int::new(64, half).into());
        let field = match self {
            LongDouble::X87 => Int::new(80, bits).into(),
            LongDouble::Quad => Const::aggregate(self.field(), halves.into()),
        };
        Some(Const::aggregate(self.ty(), vec![field]))
    }
}
