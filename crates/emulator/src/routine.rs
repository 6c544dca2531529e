//! What a program can call besides its own code: the C library, and libgcc.

use whittle_interp::libc;
use whittle_ir::Type;

/// Something that can be called.
#[derive(Clone)]
pub(crate) enum Routine {
    Code(usize),
    Library { function: libc::Function, variadic: bool },
    Helper(Helper),
    SetJump,
    LongJump,
    Unknown(Box<str>),
}

/// A function of libgcc: its result, its parameters, and its code, which fails on a division by 0.
type Helper = (Type, &'static [Type], fn(&[u128]) -> Option<u128>);

impl Routine {
    /// What a name that the program does not define stands for.
    pub fn named(name: &str) -> Routine {
        let plain = name.trim_start_matches("__isoc99_").trim_start_matches("__isoc23_");
        let variadic =
            !plain.starts_with('v') && (plain.ends_with("printf") || plain.ends_with("scanf"));
        match (name, libc::lookup(name), helper(name)) {
            ("setjmp" | "_setjmp" | "sigsetjmp" | "__sigsetjmp", ..) => Routine::SetJump,
            ("longjmp" | "_longjmp" | "siglongjmp" | "__longjmp_chk", ..) => Routine::LongJump,
            (_, Some(function), _) => Routine::Library { function, variadic },
            (_, _, Some(helper)) => Routine::Helper(helper),
            _ => Routine::Unknown(name.into()),
        }
    }
}

fn helper(name: &str) -> Option<Helper> {
    const I32: Type = Type::I32;
    const I128: Type = Type::I128;
    const FLOAT: Type = Type::Float;
    const DOUBLE: Type = Type::Double;
    fn float(bits: u128) -> f64 {
        f32::from_bits(bits as u32).into()
    }
    fn double(bits: u128) -> f64 {
        f64::from_bits(bits as u64)
    }
    Some(match name {
        "__udivti3" => (I128, &[I128, I128], |x| x[0].checked_div(x[1])),
        "__umodti3" => (I128, &[I128, I128], |x| x[0].checked_rem(x[1])),
        "__divti3" => (I128, &[I128, I128], |x| {
            (x[1] != 0).then(|| (x[0] as i128).wrapping_div(x[1] as i128) as u128)
        }),
        "__modti3" => (I128, &[I128, I128], |x| {
            (x[1] != 0).then(|| (x[0] as i128).wrapping_rem(x[1] as i128) as u128)
        }),
        "__fixsfti" => (I128, &[FLOAT], |x| Some(float(x[0]) as i128 as u128)),
        "__fixdfti" => (I128, &[DOUBLE], |x| Some(double(x[0]) as i128 as u128)),
        "__fixunssfti" => (I128, &[FLOAT], |x| Some(float(x[0]) as u128)),
        "__fixunsdfti" => (I128, &[DOUBLE], |x| Some(double(x[0]) as u128)),
        "__floattisf" => (FLOAT, &[I128], |x| Some((x[0] as i128 as f32).to_bits().into())),
        "__floattidf" => (DOUBLE, &[I128], |x| Some((x[0] as i128 as f64).to_bits().into())),
        "__floatuntisf" => (FLOAT, &[I128], |x| Some((x[0] as f32).to_bits().into())),
        "__floatuntidf" => (DOUBLE, &[I128], |x| Some((x[0] as f64).to_bits().into())),
        "__powisf2" => (FLOAT, &[FLOAT, I32], |x| {
            Some((libc::powi(float(x[0]), x[1] as i32, 32) as f32).to_bits().into())
        }),
        "__powidf2" => (DOUBLE, &[DOUBLE, I32], |x| {
            Some(libc::powi(double(x[0]), x[1] as i32, 64).to_bits().into())
        }),
        "__popcountdi2" => (I32, &[Type::I64], |x| Some(x[0].count_ones().into())),
        _ => return None,
    })
}
