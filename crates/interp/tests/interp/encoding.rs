//! The solver's circuits against the interpreter, one operation at a time. They share no code.

use fastrand::Rng;
use whittle_interp::End;
use whittle_ir::{
    BinOp, Const, FBinOp, Float, FloatPredicate, Int, IntPredicate, Module, Symbol, Type,
};
use whittle_prove::{Verdict, prove};

use crate::{call_f, module};

const WIDTHS: [u32; 8] = [1, 3, 8, 16, 32, 64, 65, 128];

/// Has the interpreter run `code`, which makes a `result` called `%r` from `%a0`, `%a1`, …, on some
/// arguments. The solver must prove that it gives that, and must not prove that it gives more.
fn agree(rng: &mut Rng, params: &[Type], result: Type, code: &str) {
    let refines = |before: &Module, after: &Module| {
        matches!(prove(before, after, Symbol::new("f"), 10), Verdict::Proved)
    };
    for _ in 0..12 {
        let args: Vec<Const> = params.iter().map(|&ty| any(rng, ty)).collect();
        let copy = |(at, arg): (usize, &Const)| {
            format!("%a{at} = select i1 true, {0} {arg}, {0} poison\n", arg.ty())
        };
        let copies: String = args.iter().enumerate().map(copy).collect();
        let operation =
            module(&format!("define {result} @f() {{ {copies}{code}\nret {result} %r }}"));
        let answer = |end: &str| module(&format!("define {result} @f() {{ {end} }}"));
        let (same, weaker) = match call_f(&operation) {
            // Which NaN it is, is a choice.
            End::Returned(Some(Const::Float(number))) if number.to_f64().is_nan() => {
                assert!(
                    refines(&operation, &answer(&format!("ret {result} 0x7FF8000000000000"))),
                    "{operation}"
                );
                continue;
            }
            End::Returned(Some(Const::Poison(_))) => {
                (format!("ret {result} poison"), "unreachable".to_string())
            }
            End::Returned(Some(value)) => {
                (format!("ret {result} {value}"), format!("ret {result} poison"))
            }
            End::Undefined(_) => ("unreachable".to_string(), String::new()),
            end => panic!("{end}: {operation}"),
        };
        assert!(refines(&operation, &answer(&same)), "{same}: {operation}");
        assert!(weaker.is_empty() || !refines(&operation, &answer(&weaker)), "{same}: {operation}");
    }
}

/// Often one at an edge.
fn any(rng: &mut Rng, ty: Type) -> Const {
    let width = ty.lane().bits() as u32;
    let bits = match rng.u8(..6) {
        0 => rng.i128(-3..=3) as u128,
        1 => (1u128 << rng.u32(..width)).wrapping_add_signed(rng.i128(-1..=1)),
        2 => (1u128 << (width - 1)).wrapping_add_signed(rng.i128(-1..=1)),
        3 => rng.u128(..) >> rng.u32(..128),
        _ => rng.u128(..),
    };
    let edges = [
        0.0,
        1.0,
        0.5,
        0.1,
        3.0,
        255.5,
        2147483648.0,
        1e-40,
        1e-310,
        3e38,
        1e308,
        f64::INFINITY,
        f64::NAN,
    ];
    let edge = edges[rng.usize(..edges.len())].copysign(if rng.bool() { 1.0 } else { -1.0 });
    let (near, is_edge) = ((rng.f64() - 0.5) * 1000.0, rng.bool());
    match ty {
        _ if rng.u8(..40) == 0 => Const::Poison(ty),
        Type::Int(_) => Int::new(width, bits).into(),
        Type::Vector(_) => {
            Const::aggregate(ty, (0..ty.element_count()).map(|_| any(rng, ty.lane())).collect())
        }
        Type::Float if is_edge => (if rng.bool() { edge } else { near } as f32).into(),
        Type::Float => Float::F32(f32::from_bits(bits as u32)).into(),
        _ if is_edge => if rng.bool() { edge } else { near }.into(),
        _ => f64::from_bits(bits as u64).into(),
    }
}

fn each_width(check: impl Fn(&mut Rng, Type)) {
    WIDTHS.iter().for_each(|&width| check(&mut Rng::with_seed(width.into()), Type::Int(width)));
}

#[test]
fn integer_operations() {
    each_width(|rng, ty| {
        for &op in BinOp::ALL {
            let flags: &[&str] = match op {
                BinOp::Add | BinOp::Sub | BinOp::Mul | BinOp::Shl => &["", "nsw", "nuw"],
                BinOp::UDiv | BinOp::SDiv | BinOp::LShr | BinOp::AShr => &["", "exact"],
                BinOp::Or => &["", "disjoint"],
                _ => &[""],
            };
            flags.iter().for_each(|flag| {
                agree(rng, &[ty, ty], ty, &format!("%r = {op} {flag} {ty} %a0, %a1"))
            });
        }
        for (test, flag) in
            IntPredicate::ALL.iter().flat_map(|test| [(test, ""), (test, "samesign")])
        {
            agree(rng, &[ty, ty], Type::I1, &format!("%r = icmp {flag} {test} {ty} %a0, %a1"));
        }
        let casts = if ty.bits() < 20 {
            ["zext", "zext nneg", "sext"]
        } else {
            ["trunc", "trunc nsw", "trunc nuw"]
        };
        casts.iter().for_each(|cast| {
            agree(rng, &[ty], Type::Int(20), &format!("%r = {cast} {ty} %a0 to i20"))
        });
    });
}

#[test]
fn integer_intrinsics() {
    each_width(|rng, ty| {
        let call = |name: &str, result: &str, args: &str| {
            format!("call {result} @llvm.{name}({})", args.replace('T', &ty.to_string()))
        };
        let mut same = |name: &str, args| {
            agree(rng, &[ty; 3], ty, &format!("%r = {}", call(name, &ty.to_string(), args)))
        };
        for name in ["smax", "smin", "umax", "umin", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"]
        {
            same(name, "T %a0, T %a1");
        }
        for name in ["abs", "ctlz", "cttz"] {
            same(name, "T %a0, i1 true");
            same(name, "T %a0, i1 false");
        }
        ["ctpop", "bitreverse"]
            .iter()
            .chain((ty.bits() % 16 == 0).then_some(&"bswap"))
            .for_each(|name| same(name, "T %a0"));
        ["fshl", "fshr"].iter().for_each(|name| same(name, "T %a0, T %a1, T %a2"));
        for name in ["scmp", "ucmp"] {
            agree(rng, &[ty; 2], Type::I8, &format!("%r = {}", call(name, "i8", "T %a0, T %a1")));
        }
        for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
            let pair = format!("{{ {ty}, i1 }}");
            let both = call(&format!("{name}.with.overflow"), &pair, "T %a0, T %a1");
            for (field, result) in [ty, Type::I1].into_iter().enumerate() {
                agree(
                    rng,
                    &[ty; 2],
                    result,
                    &format!("%p = {both} %r = extractvalue {pair} %p, {field}"),
                );
            }
        }
    });
}

#[test]
fn floats() {
    let rng = &mut Rng::with_seed(0);
    for ty in [Type::Float, Type::Double].repeat(4) {
        for op in [FBinOp::Add, FBinOp::Sub, FBinOp::Mul, FBinOp::Div] {
            for flags in ["", "", "", "nnan ninf"] {
                agree(rng, &[ty, ty], ty, &format!("%r = {op} {flags} {ty} %a0, %a1"));
            }
        }
        for test in FloatPredicate::ALL {
            agree(rng, &[ty, ty], Type::I1, &format!("%r = fcmp {test} {ty} %a0, %a1"));
        }
        for int in [1, 8, 32, 64, 128].map(Type::Int) {
            for (from, to, casts) in
                [(int, ty, ["sitofp", "uitofp"]), (ty, int, ["fptosi", "fptoui"])]
            {
                casts.iter().for_each(|cast| {
                    agree(rng, &[from], to, &format!("%r = {cast} {from} %a0 to {to}"))
                });
            }
        }
        let (cast, other) =
            if ty == Type::Float { ("fpext", Type::Double) } else { ("fptrunc", Type::Float) };
        agree(rng, &[ty], other, &format!("%r = {cast} {ty} %a0 to {other}"));
        let classes = rng.u16(..1024);
        agree(
            rng,
            &[ty],
            Type::I1,
            &format!("%r = call i1 @llvm.is.fpclass({ty} %a0, i32 {classes})"),
        );
    }
}

#[test]
fn vectors_and_memory() {
    let (rng, vector) = (&mut Rng::with_seed(0), Type::vector(4, Type::I8));
    let reductions = ["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"];
    let reductions =
        reductions.map(|name| format!("%r = call i8 @llvm.vector.reduce.{name}(<4 x i8> %a0)"));
    let slot = "%s = alloca <4 x i8> store <4 x i8> %a0, ptr %s %p = getelementptr";
    let others = [
        "%r = extractelement <4 x i8> %a0, i3 %a2".to_string(),
        "%v = insertelement <4 x i8> %a0, i8 9, i3 %a2 %r = extractelement <4 x i8> %v, i3 1".into(),
        "%v = shufflevector <4 x i8> %a0, <4 x i8> %a1, <2 x i32> <i32 6, i32 poison> %r = extractelement <2 x i8> %v, i3 %a2".into(),
        "%v = bitcast <4 x i8> %a0 to <2 x i16> %w = extractelement <2 x i16> %v, i3 1 %r = trunc i16 %w to i8".into(),
        "%v = sdiv <4 x i8> %a0, %a1 %r = extractelement <4 x i8> %v, i3 3".into(),
        format!("{slot} i8, ptr %s, i3 %a2 %r = load i8, ptr %p"),
        format!("{slot} i8, ptr %s, i3 %a2 store i16 258, ptr %p, align 1 %r = load i8, ptr %s"),
        format!("{slot} inbounds i8, ptr %s, i3 %a2 %q = getelementptr i8, ptr %p, i8 2 %r = load i8, ptr %q"),
        format!("{slot} i8, ptr %s, i3 %a2 call void @llvm.memmove(ptr %s, ptr %p, i64 2, i1 false) %r = load i8, ptr %s"),
    ];
    for code in reductions.iter().chain(&others).cycle().take(54) {
        agree(rng, &[vector, vector, Type::Int(3)], Type::I8, code);
    }
}
