//! The rules about one operation alone: the types of its operands and its flags.

use rustc_hash::FxHashSet;

use super::attrs::check_call;
use super::{Rule, check_exists, check_value_type, require};
use crate::{
    Access, AtomicOrdering, BinOp, CastOp, Flags, Gep, GepStep, Name, Op, Type, Value, limits,
};

/// Gives the type of the result.
pub(crate) fn check_types(op: &Op, type_of: &dyn Fn(Value) -> Type) -> Result<Type, String> {
    for ty in op.operands().map(type_of) {
        require(ty != Type::Void, || "an operand is an instruction that has no result".into())?;
        check_value_type(ty)?;
    }
    if let Op::Alloca { ty, .. }
    | Op::Load { ty, .. }
    | Op::VaArg { ty, .. }
    | Op::Gep(Gep { source: ty, .. }) = *op
    {
        require(ty != Type::Void, || "its type cannot be `void`".into())?;
        check_exists(ty)?;
    }

    let is = |value, what: &str, kind: &str, fits: fn(Type) -> bool| {
        let ty = type_of(value);
        require(fits(ty), || format!("{what} must be {kind}, not `{ty}`"))
    };
    let has = |value, what: &str, expected: Type| {
        let ty = type_of(value);
        require(ty == expected, || format!("{what} must be `{expected}`, not `{ty}`"))
    };
    let alike = |left, right| {
        let (left, right) = (type_of(left), type_of(right));
        require(left == right, || {
            format!("its operands must have one type, not `{left}` and `{right}`")
        })
    };
    let vector = |value| is(value, "its first operand", "a vector", |ty| ty.lanes().is_some());
    let floats = |ty: Type| ty.lane().is_float();

    match *op {
        Op::Binary(_, left, right) => {
            alike(left, right)?;
            is(left, "its operands", "integers", |ty| ty.lane().is_int())
        }
        Op::FBinary(_, left, right) | Op::FCmp(_, left, right) => {
            alike(left, right)?;
            is(left, "its operands", "floating-point numbers", floats)
        }
        Op::FNeg(value) => is(value, "its operand", "a floating-point number", floats),
        Op::ICmp(_, left, right) => {
            alike(left, right)?;
            is(left, "its operands", "integers or pointers", |ty| {
                matches!(ty.lane(), Type::Int(_) | Type::Ptr)
            })
        }
        Op::Cast(cast, value, to) => check_cast(cast, type_of(value), to),
        Op::Select { condition, if_true, if_false } => {
            alike(if_true, if_false)?;
            let by_lane = type_of(condition).lanes().is_some();
            has(
                condition,
                "the condition",
                if by_lane { type_of(if_true).with_lane(Type::I1) } else { Type::I1 },
            )
        }
        Op::Phi(ref phi) => {
            phi.incoming().try_for_each(|(_, value)| has(value, "each value", phi.ty()))
        }
        Op::Alloca { count, align, .. } => {
            check_align(align)?;
            is(count, "the count", "an integer", Type::is_int)
        }
        Op::Load { ty, address, access } => {
            has(address, "the address", Type::Ptr)?;
            check_access(ty, access, AtomicOrdering::Release)
        }
        Op::Store { value, address, access } => {
            has(address, "the address", Type::Ptr)?;
            check_access(type_of(value), access, AtomicOrdering::Acquire)
        }
        Op::Fence(ordering) => require(ordering >= AtomicOrdering::Acquire, || {
            format!("a fence cannot be `{ordering}`")
        }),
        Op::Gep(ref gep) => {
            is(gep.base, "the base", "a pointer", |ty| ty.lane() == Type::Ptr)?;
            gep.indices.iter().try_for_each(|&index| {
                is(index, "an index", "an integer", |ty| ty.lane().is_int())
            })?;
            check_gep(gep, op.operands().filter_map(|operand| type_of(operand).lanes()).collect())
        }
        Op::ExtractValue { aggregate, ref path } => part(type_of(aggregate), path).map(|_| ()),
        Op::InsertValue { aggregate, element, ref path } => {
            has(element, "the new part", part(type_of(aggregate), path)?)
        }
        Op::ExtractElement { vector: whole, index } => {
            vector(whole)?;
            is(index, "the index", "an integer", Type::is_int)
        }
        Op::InsertElement { vector: whole, element, index } => {
            vector(whole)?;
            has(element, "the new lane", type_of(whole).lane())?;
            is(index, "the index", "an integer", Type::is_int)
        }
        Op::Shuffle { left, right, ref mask } => {
            alike(left, right)?;
            vector(left)?;
            let lanes = 2 * type_of(left).element_count();
            require(mask.iter().flatten().all(|&lane| u64::from(lane) < lanes), || {
                format!("the mask can pick only from {lanes} lanes")
            })
        }
        Op::Call(ref call) => {
            has(call.callee, "the callee", Type::Ptr)?;
            check_call(call, type_of)
        }
        Op::Intrinsic { which, ty, ref args } => {
            let types: Vec<Type> = args.iter().map(|&arg| type_of(arg)).collect();
            require(which.accepts(ty, &types), || {
                format!("there is no `llvm.{which}` with these types")
            })?;
            args.iter().enumerate().try_for_each(|(index, arg)| {
                require(!which.needs_constant(index) || arg.as_int().is_some(), || {
                    format!("argument {} of `llvm.{which}` must be a constant", index + 1)
                })
            })
        }
        Op::VaArg { list, .. } => has(list, "the `va_list`", Type::Ptr),
        Op::Branch { condition, .. } => has(condition, "the condition", Type::I1),
        Op::Switch { value, ref cases, .. } => {
            is(value, "its operand", "an integer", Type::is_int)?;
            let mut seen = FxHashSet::default();
            cases.iter().try_for_each(|&(case, _)| {
                has(case.into(), "each case", type_of(value))?;
                require(seen.insert(case), || format!("it has two cases for {case}"))
            })
        }
        Op::Freeze(_) | Op::Return(_) | Op::Jump(_) | Op::Unreachable => Ok(()),
    }?;
    let ty = op.result_type(type_of);
    check_value_type(ty).map(|()| ty)
}

fn part(whole: Type, path: &[u32]) -> Result<Type, String> {
    let part = whole.at_path(path).filter(|_| !path.is_empty());
    part.ok_or_else(|| format!("`{whole}` has no field or element at {path:?}"))
}

pub(crate) fn check_cast(cast: CastOp, from: Type, to: Type) -> Rule {
    let (a, b) = (from.lane(), to.lane());
    let (fits, purpose) = match cast {
        CastOp::Trunc => {
            (a.is_int() && b.is_int() && a.bits() > b.bits(), "an integer to a narrower one")
        }
        CastOp::ZExt | CastOp::SExt => {
            (a.is_int() && b.is_int() && a.bits() < b.bits(), "an integer to a wider one")
        }
        CastOp::FpTrunc => ((a, b) == (Type::Double, Type::Float), "`double` to `float`"),
        CastOp::FpExt => ((a, b) == (Type::Float, Type::Double), "`float` to `double`"),
        CastOp::FpToUi | CastOp::FpToSi => {
            (a.is_float() && b.is_int(), "a floating-point number to an integer")
        }
        CastOp::UiToFp | CastOp::SiToFp => {
            (a.is_int() && b.is_float(), "an integer to a floating-point number")
        }
        CastOp::PtrToInt => (a == Type::Ptr && b.is_int(), "a pointer to an integer"),
        CastOp::IntToPtr => (a.is_int() && b == Type::Ptr, "an integer to a pointer"),
        CastOp::Bitcast => (
            from.bits() == to.bits() && from.bits() > 0 && (a == Type::Ptr) == (b == Type::Ptr),
            "numbers or vectors to others with as many bits",
        ),
    };
    require(fits && (cast == CastOp::Bitcast || from.lanes() == to.lanes()), || {
        format!("`{cast}` converts {purpose}, not `{from}` to `{to}`")
    })
}

fn check_align(align: u64) -> Rule {
    limits::check_alignment(align).map_err(|rule| format!("{rule}, not {align}"))
}

fn check_access(ty: Type, access: Access, senseless: AtomicOrdering) -> Rule {
    check_align(access.align)?;
    let Some(ordering) = access.atomic else { return Ok(()) };
    require(ordering != senseless && ordering != AtomicOrdering::AcqRel, || {
        format!("it cannot be `{ordering}`")
    })?;
    require(ty.can_be_atomic(), || format!("a `{ty}` cannot be atomic"))
}

fn check_gep(gep: &Gep, lanes: Vec<u64>) -> Rule {
    require(lanes.windows(2).all(|pair| pair[0] == pair[1]), || {
        "its vectors differ in length".into()
    })?;
    let mut steps = gep.steps();
    gep.indices.iter().enumerate().try_for_each(|(position, index)| {
        let is_i32 = index.as_const().is_some_and(|field| field.ty().lane() == Type::I32);
        let fits =
            steps.next().is_some_and(|step| is_i32 || matches!(step, GepStep::Element { .. }));
        require(fits, || {
            let rule = "a field is picked by an `i32` constant";
            format!("index {} leads nowhere in `{}`; {rule}", position + 1, gep.source)
        })
    })
}

pub(super) fn check_flags(op: &Op, ty: Type, flags: Flags) -> Rule {
    use BinOp::*;
    let allowed = match op {
        _ if flags.is_empty() => return Ok(()),
        Op::Binary(Add | Sub | Mul | Shl, ..) | Op::Cast(CastOp::Trunc, ..) => {
            Flags::NUW | Flags::NSW
        }
        Op::Binary(UDiv | SDiv | LShr | AShr, ..) => Flags::EXACT,
        Op::Binary(Or, ..) => Flags::DISJOINT,
        Op::Cast(CastOp::ZExt | CastOp::UiToFp, ..) => Flags::NNEG,
        Op::ICmp(..) => Flags::SAMESIGN,
        Op::Gep(_) => Flags::INBOUNDS | Flags::NUSW | Flags::NUW,
        Op::FBinary(..)
        | Op::FNeg(_)
        | Op::FCmp(..)
        | Op::Cast(CastOp::FpTrunc | CastOp::FpExt, ..) => Flags::FAST,
        Op::Phi(_) | Op::Select { .. } | Op::Call(_) | Op::Intrinsic { .. } if holds_floats(ty) => {
            Flags::FAST
        }
        _ => Flags::empty(),
    };
    require(allowed.contains(flags), || {
        format!("this `{}` cannot be `{}`", op.opcode(), (flags - allowed).to_string().trim())
    })
}

/// Whether `ty` is made of floating-point numbers of one type.
fn holds_floats(ty: Type) -> bool {
    match ty {
        Type::Array(array) => holds_floats(array.element),
        Type::Struct(structure) => {
            let first = structure.fields.first().filter(|first| first.lane().is_float());
            structure.name == Name::None
                && first.is_some_and(|first| structure.fields.iter().all(|field| field == first))
        }
        _ => ty.lane().is_float(),
    }
}
