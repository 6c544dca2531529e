//! Intrinsics: operations that the text of the IR spells as calls of `@llvm.…`.

use std::iter::once;

use crate::{Name, Type};

/// What the type `T` in an intrinsic's signature may be.
#[derive(Clone, Copy)]
enum Class {
    Any,
    /// An integer or a vector of them.
    Ints,
    /// A floating-point number or a vector of them.
    Floats,
    IntVector,
    FloatVector,
}

/// A result or parameter in an intrinsic's signature.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    T,
    /// One lane of `T`.
    Lane,
    /// `{ T, i1 }`
    Overflow,
    /// `{ T, i32 }`
    Exponent,
    /// `{ T, T }`
    Pair,
    /// An `i1` for each lane of `T`.
    Bools,
    /// An integer of any width for each lane of `T`.
    IntLanes,
    /// One integer of any width.
    Int,
    /// A pointer whose type is spelled in the intrinsic's name.
    P0,
    Is(Type),
    /// An integer of this width that must be a constant.
    Imm(u32),
}

use Kind::*;

const VOID: Kind = Is(Type::Void);
const PTR: Kind = Is(Type::Ptr);

macro_rules! intrinsics {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $class:ident, $params:tt -> $result:expr;)*) => {
        keywords! {
            /// An operation that the text of the IR spells as a call of `@llvm.NAME`. The printer
            /// declares those that are used, so a pass just builds an [`Op::Intrinsic`](crate::Op).
            pub enum Intrinsic { $($(#[$doc])* $variant = $name,)* }
        }

        impl Intrinsic {
            fn signature(self) -> (Class, &'static [Kind], Kind) {
                match self {
                    $(Self::$variant => (Class::$class, &$params, $result),)*
                }
            }
        }
    };
}

intrinsics! {
    /// Copies bytes between places that are equal or apart: to, from, length, volatile.
    Memcpy = "memcpy", Any, [P0, P0, Int, Imm(1)] -> VOID;
    /// Copies bytes between places that may overlap: to, from, length, volatile.
    Memmove = "memmove", Any, [P0, P0, Int, Imm(1)] -> VOID;
    /// Fills bytes: to, byte, length, volatile.
    Memset = "memset", Any, [P0, Is(Type::I8), Int, Imm(1)] -> VOID;
    /// An `alloca` comes into use, with no contents yet.
    LifetimeStart = "lifetime.start", Any, [P0] -> VOID;
    /// An `alloca` goes out of use.
    LifetimeEnd = "lifetime.end", Any, [P0] -> VOID;
    /// Points a `va_list` at the first variadic argument.
    VaStart = "va_start", Any, [P0] -> VOID;
    /// Copies a `va_list`: to, from.
    VaCopy = "va_copy", Any, [P0, PTR] -> VOID;
    /// Is done with a `va_list`.
    VaEnd = "va_end", Any, [P0] -> VOID;
    /// Notes the top of the stack.
    StackSave = "stacksave", Any, [] -> P0;
    /// Frees each `alloca` since the top of the stack was noted.
    StackRestore = "stackrestore", Any, [P0] -> VOID;
    /// The behaviour is undefined unless the condition holds.
    Assume = "assume", Any, [Is(Type::I1)] -> VOID;
    /// Stops the program.
    Trap = "trap", Any, [] -> VOID;
    /// The empty `asm`. It does nothing, but must be taken to use its operands, of which it has any
    /// number, and to read and write all memory that has escaped.
    Barrier = "asm", Any, [] -> VOID;

    /// The first operand, which probably equals the second.
    Expect = "expect", Ints, [T, T] -> T;
    /// True of a plain constant, and perhaps of what the optimizer turns into one.
    IsConstant = "is.constant", Any, [T] -> Is(Type::I1);
    /// A bound on the bytes left in an object: pointer, lower bound, null is unknown, dynamic.
    /// Knowing nothing, it is 0 for a lower bound and -1 for an upper one.
    ObjectSize = "objectsize", Any, [P0, Imm(1), Imm(1), Imm(1)] -> Int;
    /// A table's address, plus the `i32` that is this many bytes into the table.
    LoadRelative = "load.relative", Any, [PTR, Int] -> PTR;
    /// A pointer with some bits of its address cleared.
    PtrMask = "ptrmask", Any, [PTR, Int] -> P0;

    /// The signed maximum.
    SMax = "smax", Ints, [T, T] -> T;
    /// The signed minimum.
    SMin = "smin", Ints, [T, T] -> T;
    /// The unsigned maximum.
    UMax = "umax", Ints, [T, T] -> T;
    /// The unsigned minimum.
    UMin = "umin", Ints, [T, T] -> T;
    /// The absolute value. The flag makes that of the most negative number poison.
    Abs = "abs", Ints, [T, Imm(1)] -> T;
    /// -1, 0 or 1, as the first signed number is below, at or above the second.
    SCmp = "scmp", Ints, [T, T] -> IntLanes;
    /// -1, 0 or 1, as the first unsigned number is below, at or above the second.
    UCmp = "ucmp", Ints, [T, T] -> IntLanes;
    /// The number of set bits.
    Ctpop = "ctpop", Ints, [T] -> T;
    /// The number of leading zeros. The flag makes that of 0 poison.
    Ctlz = "ctlz", Ints, [T, Imm(1)] -> T;
    /// The number of trailing zeros. The flag makes that of 0 poison.
    Cttz = "cttz", Ints, [T, Imm(1)] -> T;
    /// The bytes in reverse order.
    Bswap = "bswap", Ints, [T] -> T;
    /// The bits in reverse order.
    BitReverse = "bitreverse", Ints, [T] -> T;
    /// The high half of two numbers joined and shifted left, modulo the width.
    Fshl = "fshl", Ints, [T, T, T] -> T;
    /// The low half of two numbers joined and shifted right, modulo the width.
    Fshr = "fshr", Ints, [T, T, T] -> T;
    /// The signed sum, clamped.
    SAddSat = "sadd.sat", Ints, [T, T] -> T;
    /// The unsigned sum, clamped.
    UAddSat = "uadd.sat", Ints, [T, T] -> T;
    /// The signed difference, clamped.
    SSubSat = "ssub.sat", Ints, [T, T] -> T;
    /// The unsigned difference, clamped.
    USubSat = "usub.sat", Ints, [T, T] -> T;
    /// The sum, and whether it wrapped as a signed number.
    SAddOverflow = "sadd.with.overflow", Ints, [T, T] -> Overflow;
    /// The sum, and whether it wrapped as an unsigned number.
    UAddOverflow = "uadd.with.overflow", Ints, [T, T] -> Overflow;
    /// The difference, and whether it wrapped as a signed number.
    SSubOverflow = "ssub.with.overflow", Ints, [T, T] -> Overflow;
    /// The difference, and whether it wrapped as an unsigned number.
    USubOverflow = "usub.with.overflow", Ints, [T, T] -> Overflow;
    /// The product, and whether it wrapped as a signed number.
    SMulOverflow = "smul.with.overflow", Ints, [T, T] -> Overflow;
    /// The product, and whether it wrapped as an unsigned number.
    UMulOverflow = "umul.with.overflow", Ints, [T, T] -> Overflow;

    /// The number with its sign bit cleared.
    FAbs = "fabs", Floats, [T] -> T;
    /// The first number with the sign of the second.
    CopySign = "copysign", Floats, [T, T] -> T;
    /// `a * b + c`, rounded once.
    Fma = "fma", Floats, [T, T, T] -> T;
    /// `a * b + c`, rounded once or twice.
    FMulAdd = "fmuladd", Floats, [T, T, T] -> T;
    /// The minimum, ignoring a NaN: C's `fmin`.
    MinNum = "minnum", Floats, [T, T] -> T;
    /// The maximum, ignoring a NaN: C's `fmax`.
    MaxNum = "maxnum", Floats, [T, T] -> T;
    /// The minimum, or a NaN if there is one; -0.0 is below 0.0.
    Minimum = "minimum", Floats, [T, T] -> T;
    /// The maximum, or a NaN if there is one; -0.0 is below 0.0.
    Maximum = "maximum", Floats, [T, T] -> T;
    /// The minimum, ignoring a NaN; -0.0 is below 0.0.
    MinimumNum = "minimumnum", Floats, [T, T] -> T;
    /// The maximum, ignoring a NaN; -0.0 is below 0.0.
    MaximumNum = "maximumnum", Floats, [T, T] -> T;
    /// Whether the number is in one of the classes in a mask. From the lowest bit they are
    /// signalling NaN, quiet NaN, then -infinity, -normal, -subnormal, -0 and their mirror images.
    IsFpClass = "is.fpclass", Floats, [T, Imm(32)] -> Bools;
    /// To a signed integer, clamped; a NaN gives 0.
    FpToSiSat = "fptosi.sat", Floats, [T] -> IntLanes;
    /// To an unsigned integer, clamped; a NaN gives 0.
    FpToUiSat = "fptoui.sat", Floats, [T] -> IntLanes;
    /// A number to an integer power.
    Powi = "powi", Floats, [T, Int] -> T;

    // From here to the reductions, each is the function of the same name in C's `math.h`.
    Sqrt = "sqrt", Floats, [T] -> T;
    Floor = "floor", Floats, [T] -> T;
    Ceil = "ceil", Floats, [T] -> T;
    Trunc = "trunc", Floats, [T] -> T;
    Rint = "rint", Floats, [T] -> T;
    NearbyInt = "nearbyint", Floats, [T] -> T;
    Round = "round", Floats, [T] -> T;
    RoundEven = "roundeven", Floats, [T] -> T;
    LRound = "lround", Floats, [T] -> IntLanes;
    LLRound = "llround", Floats, [T] -> IntLanes;
    LRint = "lrint", Floats, [T] -> IntLanes;
    LLRint = "llrint", Floats, [T] -> IntLanes;
    Sin = "sin", Floats, [T] -> T;
    Cos = "cos", Floats, [T] -> T;
    Tan = "tan", Floats, [T] -> T;
    Asin = "asin", Floats, [T] -> T;
    Acos = "acos", Floats, [T] -> T;
    Atan = "atan", Floats, [T] -> T;
    Atan2 = "atan2", Floats, [T, T] -> T;
    Sinh = "sinh", Floats, [T] -> T;
    Cosh = "cosh", Floats, [T] -> T;
    Tanh = "tanh", Floats, [T] -> T;
    Pow = "pow", Floats, [T, T] -> T;
    Exp = "exp", Floats, [T] -> T;
    Exp2 = "exp2", Floats, [T] -> T;
    Exp10 = "exp10", Floats, [T] -> T;
    Log = "log", Floats, [T] -> T;
    Log2 = "log2", Floats, [T] -> T;
    Log10 = "log10", Floats, [T] -> T;
    Ldexp = "ldexp", Floats, [T, IntLanes] -> T;
    /// The fraction and the exponent.
    Frexp = "frexp", Floats, [T] -> Exponent;
    /// The fractional and the whole part.
    Modf = "modf", Floats, [T] -> Pair;
    /// The sine and the cosine.
    SinCos = "sincos", Floats, [T] -> Pair;

    ReduceAdd = "vector.reduce.add", IntVector, [T] -> Lane;
    ReduceMul = "vector.reduce.mul", IntVector, [T] -> Lane;
    ReduceAnd = "vector.reduce.and", IntVector, [T] -> Lane;
    ReduceOr = "vector.reduce.or", IntVector, [T] -> Lane;
    ReduceXor = "vector.reduce.xor", IntVector, [T] -> Lane;
    ReduceSMax = "vector.reduce.smax", IntVector, [T] -> Lane;
    ReduceSMin = "vector.reduce.smin", IntVector, [T] -> Lane;
    ReduceUMax = "vector.reduce.umax", IntVector, [T] -> Lane;
    ReduceUMin = "vector.reduce.umin", IntVector, [T] -> Lane;
    /// A start, plus each lane in order; in any order with `reassoc`.
    ReduceFAdd = "vector.reduce.fadd", FloatVector, [Lane, T] -> Lane;
    /// A start, times each lane in order; in any order with `reassoc`.
    ReduceFMul = "vector.reduce.fmul", FloatVector, [Lane, T] -> Lane;
    ReduceFMax = "vector.reduce.fmax", FloatVector, [T] -> Lane;
    ReduceFMin = "vector.reduce.fmin", FloatVector, [T] -> Lane;
    ReduceFMaximum = "vector.reduce.fmaximum", FloatVector, [T] -> Lane;
    ReduceFMinimum = "vector.reduce.fminimum", FloatVector, [T] -> Lane;
}

keywords! {
    /// An intrinsic that stays a call of a declared function, so that no pass has to know it.
    pub enum CalledIntrinsic {
        /// Stops for a debugger or a signal handler, which may let the program go on.
        DebugTrap = "debugtrap",
        /// As `memcpy`, but it never becomes a call.
        MemcpyInline = "memcpy.inline",
        /// As `memset`, but it never becomes a call.
        MemsetInline = "memset.inline",
    }
}

impl CalledIntrinsic {
    /// The one that a function with this name stands for.
    pub fn of(name: &str) -> Option<CalledIntrinsic> {
        CalledIntrinsic::from_keyword(without_types(name.strip_prefix("llvm.")?))
    }

    /// The intrinsic that takes the same operands, and does nearly the same.
    pub fn twin(self) -> Intrinsic {
        match self {
            CalledIntrinsic::DebugTrap => Intrinsic::Trap,
            CalledIntrinsic::MemcpyInline => Intrinsic::Memcpy,
            CalledIntrinsic::MemsetInline => Intrinsic::Memset,
        }
    }
}

impl Intrinsic {
    /// Whether this does nothing but give a result, so that it may go if that is unused.
    pub fn is_pure(self) -> bool {
        self.signature().2 != VOID
    }

    /// Whether the operand at `index` must be a constant.
    pub fn needs_constant(self, index: usize) -> bool {
        matches!(self.signature().1.get(index), Some(Imm(_)))
    }

    /// Whether the intrinsic exists for these types.
    pub(crate) fn accepts(self, result: Type, args: &[Type]) -> bool {
        let (class, params, result_kind) = self.signature();
        let t = params.iter().zip(args).find(|(kind, _)| **kind == T).map(|(_, &ty)| ty);
        let t = t.unwrap_or(Type::Void);
        let in_class = match class {
            Class::Any => !t.is_aggregate(),
            Class::Ints => t.lane().is_int(),
            Class::Floats => t.lane().is_float(),
            Class::IntVector => t.lane().is_int() && t.lanes().is_some(),
            Class::FloatVector => t.lane().is_float() && t.lanes().is_some(),
        };
        let fits = |kind: Kind, ty: Type| match kind {
            T => ty == t,
            Lane => ty == t.lane(),
            Overflow => is_pair(ty, [t, t.with_lane(Type::I1)]),
            Exponent => is_pair(ty, [t, t.with_lane(Type::I32)]),
            Pair => is_pair(ty, [t, t]),
            Bools => ty == t.with_lane(Type::I1),
            IntLanes => ty.lane().is_int() && ty.lanes() == t.lanes(),
            Int => ty.is_int(),
            P0 => ty == Type::Ptr,
            Is(exactly) => ty == exactly,
            Imm(width) => ty == Type::Int(width),
        };
        let wide_enough = match self {
            Intrinsic::Bswap => t.lane().bits().is_multiple_of(16),
            Intrinsic::SCmp | Intrinsic::UCmp => result.lane().bits() >= 2,
            _ => true,
        };
        let args_fit = args.len() == params.len()
            && params.iter().zip(args).all(|(&kind, &ty)| fits(kind, ty));
        in_class && wide_enough && fits(result_kind, result) && (args_fit || self == Self::Barrier)
    }

    /// The name of the function that stands for this at these types: `llvm.smax.i32`.
    pub(crate) fn function_name(self, result: Type, args: &[Type]) -> String {
        let (_, params, result_kind) = self.signature();
        let mut spelled = Vec::new();
        let mut seen_t = false;
        for (kind, &ty) in once((&result_kind, &result)).chain(params.iter().zip(args)) {
            match kind {
                T if !std::mem::replace(&mut seen_t, true) => spelled.push(ty),
                IntLanes | Int | P0 => spelled.push(ty),
                _ => {}
            }
        }
        if result_kind == Exponent {
            spelled.extend(result.element(1));
        }
        format!("llvm.{self}{}", String::from_iter(spelled.into_iter().map(type_suffix)))
    }
}

/// Whether `ty` is a plain struct of these fields, wherever its module's layout puts them.
fn is_pair(ty: Type, fields: [Type; 2]) -> bool {
    matches!(ty, Type::Struct(it) if it.name == Name::None && !it.packed && it.fields == fields)
}

/// What `ty` adds to the name of an intrinsic: `.i32`, `.p0` or `.v4f32`.
pub(crate) fn type_suffix(ty: Type) -> String {
    let lanes = ty.lanes().map(|lanes| format!("v{lanes}")).unwrap_or_default();
    match ty.lane() {
        Type::Ptr => format!(".{lanes}p0"),
        float if float.is_float() => format!(".{lanes}f{}", float.bits()),
        int => format!(".{lanes}{int}"),
    }
}

/// `memcpy` for `memcpy.p0.p0.i64`.
pub(crate) fn without_types(mut name: &str) -> &str {
    let is_type =
        |part: &str| matches!(part.as_bytes(), [b'i' | b'f' | b'p' | b'v', b'0'..=b'9', ..]);
    while let Some((rest, _)) = name.rsplit_once('.').filter(|(_, last)| is_type(last)) {
        name = rest;
    }
    name
}
