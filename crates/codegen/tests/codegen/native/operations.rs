//! Every operation, at many types and on edge values, against the interpreter.

use std::fmt::Write;

use fastrand::Rng;
use whittle_codegen::Rules;
use whittle_interp::{End, Limits, call};
use whittle_ir::{
    BinOp, Const, FBinOp, Float, FloatPredicate, Int, IntPredicate, Intrinsic, Symbol, Type,
};

use super::prints;
use crate::{legalized, module, target};

const WIDTHS: [u32; 16] = [1, 2, 7, 8, 13, 16, 24, 32, 33, 48, 63, 64, 65, 96, 127, 128];

#[test]
fn integers() {
    check(WIDTHS.map(Type::Int).into_iter().flat_map(on_integers), 16);
}

#[test]
fn floats() {
    let vectors = [Type::vector(2, Type::Float), Type::vector(3, Type::Double)];
    check([Type::Float, Type::Double].into_iter().chain(vectors).flat_map(on_floats), 24);
}

#[test]
fn vectors() {
    let shapes = [(8, 1), (3, 5), (4, 8), (1, 16), (4, 32), (3, 24), (5, 64), (2, 128)];
    let types = shapes.map(|(lanes, width)| Type::vector(lanes, Type::Int(width)));
    check(types.into_iter().flat_map(|ty| on_integers(ty).into_iter().chain(on_lanes(ty))), 4);
}

#[test]
fn casts() {
    let mut all = Vec::new();
    for from in WIDTHS.map(Type::Int) {
        for to in WIDTHS.map(Type::Int).into_iter().filter(|to| to.bits() > from.bits()) {
            all.extend([cast("zext", from, to), cast("sext", from, to), cast("trunc", to, from)]);
        }
        for to in [Type::I8, Type::I64, Type::I128] {
            let body = format!("%p = inttoptr {from} $0 to ptr\n%r = ptrtoint ptr %p to {to}");
            all.push(operation(to, &[from], body));
        }
    }
    for bits in [8, 24, 32, 64, 65, 96, 128, 192] {
        let lanes = (1..=128).map(Type::Int).chain([Type::Float, Type::Double]);
        let lanes = lanes.filter(|lane| bits % lane.bits() == 0 && lane.bits() != 6);
        let types: Vec<Type> =
            lanes
                .map(|lane| {
                    if lane.bits() == bits { lane } else { Type::vector(bits / lane.bits(), lane) }
                })
                .collect();
        all.extend(types.iter().flat_map(|&a| types.iter().map(move |&b| cast("bitcast", a, b))));
    }
    check(all, 4);
}

#[test]
fn conversions() {
    let mut all = vec![cast("fpext", Type::Float, Type::Double)];
    all.push(cast("fptrunc", Type::Double, Type::Float));
    let vectors = [(Type::vector(2, Type::I64), Type::vector(2, Type::Float))];
    let scalars = WIDTHS.map(|width| [Type::Float, Type::Double].map(|f| (Type::Int(width), f)));
    for (int, float) in scalars.into_iter().flatten().chain(vectors) {
        all.extend(["sitofp", "uitofp"].map(|op| cast(op, int, float)));
        all.extend(["fptosi", "fptoui"].map(|op| cast(op, float, int)));
        all.extend(["fptosi.sat", "fptoui.sat"].map(|name| intrinsic(name, int, &[float], "")));
    }
    check(all, 96);
}

#[test]
fn values_in_memory_and_in_aggregates() {
    let bits = |lanes, width| Type::vector(lanes, Type::Int(width));
    let nested = Type::structure(vec![Type::I1, Type::array(2, Type::Int(70)), bits(3, 16)]);
    let others = [bits(13, 1), bits(70, 1), bits(3, 100), Type::vector(4, Type::Float), nested];
    let mut all = Vec::new();
    for ty in WIDTHS.map(Type::Int).into_iter().chain(others) {
        // The byte after the value must survive its store.
        let (pair, size) = (Type::structure(vec![ty, Type::I8]), ty.store_size());
        let body = format!(
            "%p = alloca {pair}
             %after = getelementptr i8, ptr %p, i32 {size}
             store i8 $1, ptr %after
             store {ty} $0, ptr %p
             %value = load {ty}, ptr %p
             %byte = load i8, ptr %after
             %half = insertvalue {pair} poison, {ty} %value, 0
             %r = insertvalue {pair} %half, i8 %byte, 1"
        );
        all.push(operation(pair, &[ty, Type::I8], body));
        all.push(operation(ty, &[pair], format!("%r = extractvalue {pair} $0, 0")));
        let body = format!(
            "br i1 $0, label %a, label %b
             a: br label %b
             b: %r = phi {ty} [ $1, %a ], [ $2, %entry ]"
        );
        all.push(operation(ty, &[Type::I1, ty, ty], body));
    }
    let body = format!("%r = insertvalue {nested} $0, i70 $1, 1, 1");
    all.push(operation(nested, &[nested, Type::Int(70)], body));
    for index in [Type::I1, Type::Int(13), Type::I32, Type::I128, bits(2, 8)] {
        let (addresses, result) = (index.with_lane(Type::Ptr), index.with_lane(Type::I64));
        let body = format!(
            "%p = getelementptr {nested}, ptr null, {index} $0, i32 1, i16 $1
             %r = ptrtoint {addresses} %p to {result}"
        );
        all.push(operation(result, &[index, Type::I16], body));
    }
    check(all, 6);
}

/// Instructions that compute `%r` from `$0`, `$1` and so on.
pub struct Operation {
    result: Type,
    params: Vec<Type>,
    body: String,
    /// Whether the C library has a say: in a float's last digits, or in an integer that is out of range.
    is_approximate: bool,
}

pub fn operation(result: Type, params: &[Type], body: String) -> Operation {
    Operation { result, params: params.to_vec(), body, is_approximate: false }
}

pub fn cast(op: &str, from: Type, to: Type) -> Operation {
    operation(to, &[from], format!("%r = {op} {from} $0 to {to}"))
}

pub fn intrinsic(name: &str, result: Type, params: &[Type], constants: &str) -> Operation {
    let args: Vec<_> = params.iter().zip(0..).map(|(ty, i)| format!("{ty} ${i}")).collect();
    let body = format!("%r = call {result} @llvm.{name}({}{constants})", args.join(", "));
    operation(result, params, body)
}

/// A comparison as a value, and as the condition of a branch.
fn comparisons(compare: String, ty: Type) -> Vec<Operation> {
    let mut all = vec![operation(ty.with_lane(Type::I1), &[ty, ty], format!("%r = {compare}"))];
    let branch = format!(
        "%c = {compare}
         br i1 %c, label %yes, label %end
         yes: br label %end
         end: %r = phi i8 [ 1, %yes ], [ 2, %entry ]"
    );
    all.extend(ty.is_scalar().then(|| operation(Type::I8, &[ty, ty], branch)));
    all
}

pub fn on_anything(ty: Type) -> Vec<Operation> {
    let select = |condition: Type| {
        operation(ty, &[condition, ty, ty], format!("%r = select {condition} $0, {ty} $1, {ty} $2"))
    };
    let freeze = operation(ty, &[ty], format!("%r = freeze {ty} $0"));
    vec![select(Type::I1), select(ty.with_lane(Type::I1)), freeze]
}

fn on_integers(ty: Type) -> Vec<Operation> {
    let mut all = on_anything(ty);
    for op in BinOp::ALL {
        all.push(operation(ty, &[ty, ty], format!("%r = {op} {ty} $0, $1")));
    }
    for test in IntPredicate::ALL {
        all.extend(comparisons(format!("icmp {test} {ty} $0, $1"), ty));
    }
    let checked = Type::structure(vec![ty, ty.with_lane(Type::I1)]);
    for &which in Intrinsic::ALL {
        use Intrinsic::*;
        let name = which.keyword();
        all.push(match which {
            Expect | SMax | SMin | UMax | UMin => intrinsic(name, ty, &[ty, ty], ""),
            _ if name.ends_with("add.sat") || name.ends_with("sub.sat") => {
                intrinsic(name, ty, &[ty, ty], "")
            }
            _ if name.ends_with("overflow") => intrinsic(name, checked, &[ty, ty], ""),
            Abs | Ctlz | Cttz => intrinsic(name, ty, &[ty], ", i1 false"),
            SCmp | UCmp => intrinsic(name, ty.with_lane(Type::Int(2)), &[ty, ty], ""),
            Ctpop | BitReverse => intrinsic(name, ty, &[ty], ""),
            Bswap if ty.lane().bits().is_multiple_of(16) => intrinsic(name, ty, &[ty], ""),
            Fshl | Fshr => intrinsic(name, ty, &[ty, ty, ty], ""),
            _ if ty.lanes().is_some() && (ReduceAdd..=ReduceUMin).contains(&which) => {
                intrinsic(name, ty.lane(), &[ty], "")
            }
            _ => continue,
        });
    }
    let switch = format!(
        "switch {ty} $0, label %end [ {ty} 0, label %zero  {ty} -1, label %ones ]
         zero: br label %end
         ones: br label %end
         end: %r = phi i8 [ 1, %zero ], [ 2, %ones ], [ 3, %entry ]"
    );
    all.extend(ty.is_scalar().then(|| operation(Type::I8, &[ty], switch)));
    all
}

fn on_lanes(ty: Type) -> Vec<Operation> {
    let (lane, last) = (ty.lane(), 2 * ty.element_count() - 1);
    let mask = format!("<3 x i32> <i32 {last}, i32 0, i32 {}>", last / 2);
    vec![
        operation(lane, &[ty, Type::I1], format!("%r = extractelement {ty} $0, i1 $1")),
        operation(
            ty,
            &[ty, lane, Type::I1],
            format!("%r = insertelement {ty} $0, {lane} $1, i1 $2"),
        ),
        operation(
            Type::vector(3, lane),
            &[ty, ty],
            format!("%r = shufflevector {ty} $0, {ty} $1, {mask}"),
        ),
    ]
}

fn on_floats(ty: Type) -> Vec<Operation> {
    let mut all = on_anything(ty);
    all.push(operation(ty, &[ty], format!("%r = fneg {ty} $0")));
    for op in FBinOp::ALL {
        all.push(operation(ty, &[ty, ty], format!("%r = {op} {ty} $0, $1")));
    }
    for test in FloatPredicate::ALL {
        all.extend(comparisons(format!("fcmp {test} {ty} $0, $1"), ty));
    }
    for mask in (0..10).map(|class| 1 << class).chain([0, 3, 504, 1023]) {
        all.push(intrinsic("is.fpclass", ty.with_lane(Type::I1), &[ty], &format!(", i32 {mask}")));
    }
    let with = |second| Type::structure(vec![ty, second]);
    for &which in Intrinsic::ALL.iter().filter(|&&which| which >= Intrinsic::FAbs) {
        use Intrinsic::*;
        let (result, params) = match which {
            CopySign | Atan2 | Pow => (ty, vec![ty, ty]),
            _ if (MinNum..=MaximumNum).contains(&which) => (ty, vec![ty, ty]),
            Fma => (ty, vec![ty, ty, ty]),
            FMulAdd => {
                all.extend(multiply_adds(ty));
                continue;
            }
            Powi => (ty, vec![ty, Type::Int(3)]),
            Ldexp => (ty, vec![ty, ty.with_lane(Type::I64)]),
            LRound | LLRound | LRint | LLRint => (ty.with_lane(Type::I64), vec![ty]),
            Frexp => (with(ty.with_lane(Type::I32)), vec![ty]),
            Modf | SinCos => (with(ty), vec![ty]),
            IsFpClass | FpToSiSat | FpToUiSat => continue,
            _ if which < ReduceAdd => (ty, vec![ty]),
            _ if which < ReduceFAdd || ty.is_scalar() => continue,
            ReduceFAdd | ReduceFMul => (ty.lane(), vec![ty.lane(), ty]),
            _ => (ty.lane(), vec![ty]),
        };
        let is_approximate = (Sin..=Log10).contains(&which)
            || matches!(which, Powi | SinCos | LRound | LLRound | LRint | LLRint);
        all.push(Operation { is_approximate, ..intrinsic(which.keyword(), result, &params, "") });
    }
    all
}

/// `llvm.fmuladd` may round once or twice, so it gets small integers, which need no rounding.
pub fn multiply_adds(ty: Type) -> [Operation; 4] {
    let bytes = ty.with_lane(Type::I8);
    let inputs =
        (0..3).map(|n| format!("%p{n} = sitofp {bytes} ${n} to {ty}\n%n{n} = fneg {ty} %p{n}\n"));
    let inputs: String = inputs.collect();
    ["ppp", "npp", "pnp", "ppn"].map(|signs| {
        let args =
            Vec::from_iter(signs.chars().zip(0..).map(|(sign, n)| format!("{ty} %{sign}{n}")));
        let body = format!("{inputs}%r = call {ty} @llvm.fmuladd({})", args.join(", "));
        operation(ty, &[bytes; 3], body)
    })
}

impl Operation {
    /// A function that takes every operand, but ignores those for which it has a constant.
    fn define(&self, name: &str, constants: &[Option<Const>]) -> String {
        let mut body = self.body.clone();
        let mut params = Vec::new();
        for (index, ty) in self.params.iter().enumerate() {
            let constant = constants.get(index).copied().flatten();
            let operand = constant.map_or(format!("%x{index}"), |constant| constant.to_string());
            body = body.replace(&format!("${index}"), &operand);
            params.push(format!("{ty} %x{index}"));
        }
        let (result, params) = (self.result, params.join(", "));
        format!("define {result} @{name}({params}) {{\nentry:\n{body}\nret {result} %r\n}}\n")
    }
}

/// Runs each operation on `count` sets of operands for which it is defined, some of them written
/// into it as constants.
pub fn check(operations: impl IntoIterator<Item = Operation>, count: usize) {
    check_on(operations, count, &target().rules, |text, c| prints(&[text], c));
}

/// As [`check`], for the machine with these `rules`. `prints` runs a module and some C on it.
pub fn check_on(
    operations: impl IntoIterator<Item = Operation>,
    count: usize,
    rules: &Rules,
    prints: impl Fn(&str, &str) -> String,
) {
    let mut rng = Rng::with_seed(1);
    let (mut text, mut main, mut cases) = (String::new(), String::new(), Vec::new());
    for (number, operation) in operations.into_iter().enumerate() {
        let (general, ty) = (format!("f{number}"), operation.result);
        let alone = module(&operation.define(&general, &[]));
        legalized(&alone, rules);
        text += &operation.define(&general, &[]);

        let defined = (0..2000).filter_map(|_| {
            let args: Vec<Const> =
                operation.params.iter().map(|&ty| edge_value(&mut rng, ty)).collect();
            match call(&alone, Symbol::new(&general), &args, Limits::default(), &mut Vec::new()).end
            {
                End::Returned(Some(Const::Poison(_))) | End::Undefined(_) => None,
                End::Returned(Some(expected)) => Some((args, expected)),
                end => panic!("{}: {end}", operation.body),
            }
        });
        let (before, mut calls) = (cases.len(), String::new());
        for (index, (args, expected)) in defined.take(count).enumerate() {
            let (case, mut name) = (cases.len(), general.clone());
            if index % 4 == 3 || index == 1 {
                let chosen =
                    |(&arg, at): (&Const, usize)| ((index / 2 + at) % 3 != 0).then_some(arg);
                name = format!("{general}.{index}");
                text +=
                    &operation.define(&name, &args.iter().zip(0..).map(chosen).collect::<Vec<_>>());
            }
            let args: Vec<_> = args.iter().map(|arg| format!("{} {arg}", arg.ty())).collect();
            let (args, size) = (args.join(", "), ty.store_size());
            writeln!(calls, "%r{case} = call {ty} @{name}({args})").unwrap();
            writeln!(calls, "store {ty} %r{case}, ptr @result\ncall void @show(i32 {size})")
                .unwrap();
            cases.push((
                format!("@{name}: {} on {args}", operation.body),
                expected,
                operation.is_approximate,
            ));
        }
        assert_eq!(cases.len() - before, count, "{} is seldom defined", operation.body);
        // One function for all the calls would keep the allocation checker busy for minutes.
        writeln!(text, "define void @try{number}() {{\n{calls}ret void\n}}").unwrap();
        writeln!(main, "call void @try{number}()").unwrap();
    }

    text += "@result = external global i8\ndeclare void @show(i32)\n";
    text += &format!("define i32 @main() {{\n{main}ret i32 0\n}}");
    let show = r#"#include <stdio.h>
        _Alignas(256) unsigned char result[1024];
        void show(int size) {
            for (int bit = 0; bit < 8 * size; bit++) putchar('0' + (result[bit / 8] >> bit % 8 & 1));
            putchar('\n');
        }"#;
    let output = prints(&text, show);
    assert_eq!(output.lines().count(), cases.len());
    let wrong: Vec<String> = (output.lines().zip(cases))
        .filter(|(bits, (_, expected, is_approximate))| !agrees(*expected, bits, *is_approximate))
        .map(|(bits, (what, expected, _))| {
            format!("{what}\n  is {expected}, not (lowest bit first) {bits}")
        })
        .collect();
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(20)].join("\n")
    );
}

/// Whether memory that starts with `bits`, the lowest first, holds something that `expected` allows.
fn agrees(expected: Const, bits: &str, is_approximate: bool) -> bool {
    let ty = expected.ty();
    let number =
        || bits[..ty.bits() as usize].bytes().rfold(0, |high, bit| high << 1 | u128::from(bit & 1));
    match expected {
        Const::Poison(_) | Const::Undef(_) => true,
        // Out of range, the interpreter gives the least `i64`.
        Const::Int(int) if is_approximate && int.signed() == i64::MIN.into() => true,
        Const::Int(int) => int.unsigned() == number(),
        Const::Float(float) => {
            let actual = match float {
                Float::F32(_) => f32::from_bits(number() as u32).into(),
                Float::F64(_) => f64::from_bits(number() as u64),
            };
            u128::from(float.to_bits()) == number()
                || float.to_f64().is_nan() && actual.is_nan()
                || is_approximate && (actual / float.to_f64() - 1.0).abs() < 1e-5
        }
        _ => (0..ty.element_count()).all(|index| {
            let start = if ty.is_aggregate() {
                8 * ty.element_offset(index)
            } else {
                index * ty.lane().bits()
            };
            agrees(expected.element(index).unwrap(), &bits[start as usize..], is_approximate)
        }),
    }
}

fn edge_value(rng: &mut Rng, ty: Type) -> Const {
    match ty {
        Type::Int(width) => {
            let power = 1u128 << rng.u32(..width);
            let bits = match rng.u8(..8) {
                0 => 0,
                1 => 1 << (width - 1),
                2 => power,
                3 | 4 => rng.u32(..width).into(),
                5 => rng.u128(..) % power,
                // Halfway between two `float`s or `double`s.
                6 => [24, 53].map(|digits| 1 << (width - 1) | 1 << (width - 1) >> digits)
                    [rng.usize(..2)],
                _ => rng.u128(..),
            };
            let nearby = bits.wrapping_add_signed([0, 0, 1, -1][rng.usize(..4)]);
            Int::new(width, if rng.u8(..4) == 0 { nearby.wrapping_neg() } else { nearby }).into()
        }
        Type::Float | Type::Double => {
            let special =
                [0.0, 0.0, 0.5, 1.0, 2.5, 1e-40, 1e-310, f64::MAX, f64::INFINITY, f64::NAN];
            let power = 2f64.powi([7, 8, 24, 31, 32, 53, 63, 64, 127, 128][rng.usize(..10)]);
            let size = match rng.u8(..6) {
                0..3 => special[rng.usize(..special.len())],
                3 => power + [0.0, -1.0, 0.5][rng.usize(..3)],
                4 => power * rng.f64() * 2.0,
                _ => rng.f64() * 10.0,
            };
            let number = if rng.bool() { size } else { -size };
            if ty == Type::Float { (number as f32).into() } else { number.into() }
        }
        // Some divisions are defined in every lane only if the lanes are alike.
        Type::Vector(_) if rng.u8(..6) == 0 => Const::splat(ty, edge_value(rng, ty.lane())),
        _ => {
            let elements = (0..).map_while(|index| ty.element(index));
            Const::aggregate(ty, elements.map(|ty| edge_value(rng, ty)).collect())
        }
    }
}
