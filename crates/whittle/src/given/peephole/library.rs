//! Calls of the C library that have a simpler way to the same result.

use whittle_pass::*;

use super::site::Site;
use crate::given::library;

pub fn call(s: &mut Site, call: &Call) -> Option<Value> {
    let name = library::called(s.f, s.cx.module(), call)?;
    let args: Vec<Value> = call.args.iter().map(|arg| arg.value).collect();
    let module = s.cx.module();
    let text = |value| string(module, value);
    match (name, &args[..]) {
        // Its place is its point.
        _ if s.effects(s.inst).pinned => None,
        ("strlen", &[a]) => Some(s.int(text(a)?.len() as u128)),
        ("strcmp", &[a, b]) => Some(s.int(text(a)?.cmp(text(b)?) as u128)),
        ("strcpy", &[to, from]) => {
            let length = Int::new(64, text(from)?.len() as u128 + 1).into();
            let args = vec![to, from, length, false.into()];
            s.build(Op::Intrinsic { which: Intrinsic::Memcpy, ty: Type::Void, args }, s.flags);
            Some(to)
        }
        ("memcmp" | "bcmp", &[a, b, length]) => differ(s, a, b, length.as_int()?.unsigned()),
        ("strchr", &[set, wanted]) => is_among(s, text(set)?, wanted),
        ("printf", &[format, ref rest @ ..]) => match (text(format)?, rest) {
            (b"%c", &[letter]) => print(s, "putchar", &[letter]),
            (b"%s\n", &[line]) => print(s, "puts", &[line]),
            (&[letter], []) if letter != b'%' => print(s, "putchar", &[s.int(letter.into())]),
            _ => None,
        },
        ("fprintf", &[file, format, ref rest @ ..]) => match (text(format)?, rest) {
            (b"%c", &[letter]) => print(s, "fputc", &[letter, file]),
            (b"%s", &[string]) => print(s, "fputs", &[string, file]),
            (plain, []) if !plain.contains(&b'%') => print(s, "fputs", &[format, file]),
            _ => None,
        },
        ("pow" | "powf", &[x, y]) if number(y) == Some(2.0) => {
            Some(s.build(Op::FBinary(FBinOp::Mul, x, x), s.flags))
        }
        (_, &[x] | &[x, _]) if s.ty == Type::Double => {
            Some(compute(name, number(x)?, number(args[args.len() - 1])?)?.into())
        }
        _ => None,
    }
}

/// The string at `address`, without its last zero, if that is in a global that never changes.
fn string(module: &Module, address: Value) -> Option<&'static [u8]> {
    let (Const::Bytes(bytes), offset) = super::memory::constant_under(module, address)? else {
        return None;
    };
    let rest = bytes.as_ref().get(usize::try_from(offset).ok()?..)?;
    Some(std::ffi::CStr::from_bytes_until_nul(rest).ok()?.to_bytes())
}

/// Calls `name` instead, unless something asks how much was printed.
fn print(s: &mut Site, name: &str, args: &[Value]) -> Option<Value> {
    let op = library::call(s.cx.module(), name, args).filter(|_| !s.f.is_used(s.inst))?;
    let Op::Call(call) = &op else { return None };
    library::called(s.f, s.cx.module(), call)?;
    Some(s.change(op))
}

/// A `memcmp` of a few bytes that is only compared with 0 can compare their first and last words.
fn differ(s: &mut Site, a: Value, b: Value, length: u128) -> Option<Value> {
    let is_short = (1..=16).contains(&length) && s.cx.machine() != Machine::RiscV64;
    if !is_short || !is_only_tested(s) {
        return None;
    }
    let size = 1 << length.min(8).ilog2();
    let (ty, access) = (Type::Int(8 * size as u32), Access::aligned(1));
    let mut differences = Const::zero(ty).into();
    for offset in OrderedSet::from_iter([0, length as u64 - size]) {
        let [a, b] = [a, b].map(|start| {
            let address = offset_pointer(&mut s.f.before(s.inst), start, offset);
            s.build(Op::Load { ty, address, access }, Flags::empty())
        });
        let difference = s.binary(BinOp::Xor, a, b);
        differences = s.binary(BinOp::Or, difference, differences);
    }
    let differ = s.icmp(IntPredicate::Ne, differences, Const::zero(ty));
    Some(s.cast(CastOp::ZExt, differ, s.ty))
}

/// A `strchr` in a few letters that is only compared with null can compare with each.
fn is_among(s: &mut Site, letters: &[u8], wanted: Value) -> Option<Value> {
    (letters.len() <= 8 && is_only_tested(s)).then_some(())?;
    let (wanted, mut found) = (s.cast(CastOp::Trunc, wanted, Type::I8), false.into());
    for &letter in letters.iter().chain(&[0]) {
        let is_it = s.icmp(IntPredicate::Eq, wanted, Int::new(8, letter.into()));
        found = s.binary(BinOp::Or, is_it, found);
    }
    for user in s.f.users(s.inst) {
        let Op::ICmp(test, ..) = s.f[user] else { continue };
        let answer = s.icmp(test, found, false);
        s.at(user).replace(answer);
    }
    Some(s.erase())
}

/// Whether all that is asked of the result is if it is zero.
fn is_only_tested(s: &Site) -> bool {
    s.f.users(s.inst).into_iter().all(|user| match s.f[user] {
        Op::ICmp(IntPredicate::Eq | IntPredicate::Ne, _, Value::Const(other)) => other.is_zero(),
        _ => false,
    })
}

fn number(value: Value) -> Option<f64> {
    let Const::Float(number) = value.as_const()? else { return None };
    Some(number.to_f64())
}

/// What the function `name` gives, if it leaves `errno` alone. Libraries may differ in the last bit,
/// so this machine's must agree with a portable one.
fn compute(name: &str, x: f64, y: f64) -> Option<f64> {
    let (here, portable) = match name {
        "sqrt" => (x.sqrt(), libm::sqrt(x)),
        "sin" => (x.sin(), libm::sin(x)),
        "cos" => (x.cos(), libm::cos(x)),
        "tan" => (x.tan(), libm::tan(x)),
        "acos" => (x.acos(), libm::acos(x)),
        "atan" => (x.atan(), libm::atan(x)),
        "exp" => (x.exp(), libm::exp(x)),
        "log" => (x.ln(), libm::log(x)),
        "log10" => (x.log10(), libm::log10(x)),
        "pow" => (x.powf(y), libm::pow(x, y)),
        _ => return None,
    };
    (here == portable && here.is_normal()).then_some(here)
}
