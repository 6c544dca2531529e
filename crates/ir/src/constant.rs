//! Constants: values that are known before the program runs.

use crate::{Float, Int, Intern, Op, Symbol, Type, Value};

/// A constant. It needs no function or module, and equal constants are `==`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Const {
    /// `i32 7`, `i1 true`
    Int(Int),
    /// `double 1.5`
    Float(Float),
    /// `ptr null`
    Null,
    /// The address of a global variable or function, plus a number of bytes.
    Address(Symbol, i64),
    /// Any bits at all, perhaps different ones at each use.
    Undef(Type),
    /// The result of an operation that went wrong. It spreads to whatever is computed from it.
    Poison(Type),
    /// `zeroinitializer`: a struct, array or vector that is all zeros. See [`Const::zero`].
    Zero(Type),
    /// `c"text"`: an array of `i8`. See [`Const::bytes`].
    Bytes(Intern<Vec<u8>>),
    /// Any other struct, array or vector. See [`Const::aggregate`].
    Aggregate(Intern<Aggregate>),
    /// An operation on constants that is left for the linker, such as `ptrtoint (ptr @g to i64)`.
    /// See [`Const::expr`].
    Expr(Intern<Op>),
}

/// The contents of a [`Const::Aggregate`].
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Aggregate {
    /// A struct, array or vector type.
    pub ty: Type,
    /// One constant for each field, element or lane.
    pub elements: Vec<Const>,
}

impl Const {
    /// The constant of type `ty` whose bits are all zero.
    pub fn zero(ty: Type) -> Const {
        match ty {
            Type::Int(width) => Int::new(width, 0).into(),
            Type::Float => 0f32.into(),
            Type::Double => 0f64.into(),
            Type::Ptr => Const::Null,
            _ => Const::Zero(ty),
        }
    }

    /// `number` as a constant of type `ty`, which is an integer type or a vector of integers.
    #[track_caller]
    pub fn int(ty: Type, number: i128) -> Const {
        let Type::Int(width) = ty.lane() else { panic!("`{ty}` is not an integer type") };
        Const::splat(ty, Int::from_signed(width, number).into())
    }

    /// The vector of type `ty` with `lane` in every lane; just `lane` if `ty` is no vector.
    pub fn splat(ty: Type, lane: Const) -> Const {
        ty.lanes().map_or(lane, |lanes| Const::aggregate(ty, vec![lane; lanes as usize]))
    }

    /// An array of `i8`.
    pub fn bytes(bytes: Vec<u8>) -> Const {
        if bytes.iter().all(|&byte| byte == 0) {
            Const::Zero(Type::array(bytes.len() as u64, Type::I8))
        } else {
            Const::Bytes(Intern::new(bytes))
        }
    }

    /// A struct, array or vector, in the one form that makes equal constants `==`.
    #[track_caller]
    pub fn aggregate(ty: Type, elements: Vec<Const>) -> Const {
        let fits = |(element, index): (&Const, u64)| ty.element(index) == Some(element.ty());
        assert!(
            elements.len() as u64 == ty.element_count() && elements.iter().zip(0..).all(fits),
            "{elements:?} are not the elements of a `{ty}`"
        );
        let byte = |element: &Const| match element {
            Const::Int(int) if int.width() == 8 => Some(int.unsigned() as u8),
            _ => None,
        };
        if elements.iter().all(|element| element.is_zero()) {
            Const::Zero(ty)
        } else if elements.iter().all(|element| matches!(element, Const::Poison(_))) {
            Const::Poison(ty)
        } else if elements.iter().all(|element| matches!(element, Const::Undef(_))) {
            Const::Undef(ty)
        } else if let Type::Array(_) = ty
            && let Some(bytes) = elements.iter().map(byte).collect()
        {
            Const::bytes(bytes)
        } else {
            Const::Aggregate(Intern::new(Aggregate { ty, elements }))
        }
    }

    /// The result of `op`, whose operands must all be constants, left uncomputed.
    #[track_caller]
    pub fn expr(op: Op) -> Const {
        assert!(
            op.operands().all(|operand| operand.as_const().is_some()),
            "{op:?} is not constant"
        );
        Const::Expr(Intern::new(op))
    }

    /// The constant's type.
    pub fn ty(self) -> Type {
        match self {
            Const::Int(int) => int.ty(),
            Const::Float(float) => float.ty(),
            Const::Null | Const::Address(..) => Type::Ptr,
            Const::Undef(ty) | Const::Poison(ty) | Const::Zero(ty) => ty,
            Const::Bytes(bytes) => Type::array(bytes.len() as u64, Type::I8),
            Const::Aggregate(aggregate) => aggregate.ty,
            Const::Expr(op) => op.result_type(type_in_expression),
        }
    }

    /// The integer, if this is one.
    #[inline]
    pub fn as_int(self) -> Option<Int> {
        match self {
            Const::Int(int) => Some(int),
            _ => None,
        }
    }

    /// Whether every bit is zero. Not so for `-0.0`.
    pub fn is_zero(self) -> bool {
        match self {
            Const::Int(int) => int.is_zero(),
            Const::Float(float) => float.to_bits() == 0,
            Const::Null | Const::Zero(_) => true,
            _ => false,
        }
    }

    /// A field, element or lane, if there is one at `index` and it is known.
    pub fn element(self, index: u64) -> Option<Const> {
        let position = usize::try_from(index).ok();
        match self {
            Const::Undef(ty) => ty.element(index).map(Const::Undef),
            Const::Poison(ty) => ty.element(index).map(Const::Poison),
            Const::Zero(ty) => ty.element(index).map(Const::zero),
            Const::Bytes(bytes) => Some(Int::new(8, (*bytes.get(position?)?).into()).into()),
            Const::Aggregate(aggregate) => aggregate.elements.get(position?).copied(),
            _ => None,
        }
    }

    /// Whether all of it is known before linking, which is what `llvm.is.constant` asks.
    pub fn is_manifest(self) -> bool {
        let mut has_address = false;
        self.walk(&mut |part| has_address |= matches!(part, Const::Address(..)));
        !has_address
    }

    /// The constant that is in every lane, if this is such a vector.
    pub fn as_splat(self) -> Option<Const> {
        let (lanes, first) = (self.ty().lanes()?, self.element(0)?);
        (1..lanes).all(|lane| self.element(lane) == Some(first)).then_some(first)
    }

    /// Calls `visit` on each symbol whose address is in this constant, however deep.
    pub fn for_each_symbol(self, mut visit: impl FnMut(Symbol)) {
        self.walk(&mut |part| {
            if let Const::Address(symbol, _) = part {
                visit(symbol);
            }
        });
    }

    /// Calls `visit` on this constant and on every constant inside it.
    pub fn walk(self, visit: &mut impl FnMut(Const)) {
        visit(self);
        match self {
            Const::Aggregate(aggregate) => aggregate.elements.iter().for_each(|c| c.walk(visit)),
            Const::Expr(op) => {
                op.operands().filter_map(|v| v.as_const()).for_each(|c| c.walk(visit))
            }
            _ => {}
        }
    }
}

/// The type of an operand of a [`Const::Expr`], which needs no function to look it up in.
pub(crate) fn type_in_expression(operand: Value) -> Type {
    operand.as_const().map_or(Type::Void, Const::ty)
}

impl From<Int> for Const {
    fn from(int: Int) -> Const {
        Const::Int(int)
    }
}

impl From<bool> for Const {
    fn from(truth: bool) -> Const {
        Const::Int(truth.into())
    }
}

impl From<Float> for Const {
    fn from(float: Float) -> Const {
        Const::Float(float)
    }
}

impl From<f32> for Const {
    fn from(number: f32) -> Const {
        Const::Float(Float::F32(number))
    }
}

impl From<f64> for Const {
    fn from(number: f64) -> Const {
        Const::Float(Float::F64(number))
    }
}

impl From<Symbol> for Const {
    fn from(symbol: Symbol) -> Const {
        Const::Address(symbol, 0)
    }
}
