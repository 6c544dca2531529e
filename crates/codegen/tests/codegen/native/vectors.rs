//! What stays in vector registers, on each vector unit, against the interpreter.

use whittle_codegen::{Effort, Options, Target};
use whittle_ir::{BinOp, Const, FBinOp, FloatPredicate, IntPredicate, Type};

use super::operations::{
    Operation, cast, check_on, intrinsic, multiply_adds, on_anything, operation,
};
use super::run_on;
use crate::{LINUX, assembly_with, optimized_assembly};

const INTS: [Type; 4] = [Type::I8, Type::I16, Type::I32, Type::I64];
const FLOATS: [Type; 2] = [Type::Float, Type::Double];

#[test]
fn sse2() {
    check(LINUX, &[], 16);
}

#[test]
#[ignore = "needs a processor with AVX2"]
fn avx2() {
    check(LINUX, &["+avx2".into()], 32);
}

#[test]
#[ignore = "needs aarch64-linux-gnu-gcc and qemu-aarch64"]
fn neon() {
    check("aarch64-linux-gnu", &[], 16);
}

#[test]
fn a_vector_is_passed_and_computed_with_in_its_register() {
    let text = optimized_assembly(
        "define <4 x i32> @f(<4 x i32> %a, <4 x i32> %b) {
           %greater = icmp sgt <4 x i32> %a, %b
           %r = select <4 x i1> %greater, <4 x i32> %b, <4 x i32> zeroinitializer
           ret <4 x i32> %r
         }",
    );
    assert!(text.contains("pcmpgtd") && text.contains("pand") && !text.contains("mov"), "{text}");
}

#[test]
fn a_function_with_avx2_uses_only_vex_forms_and_clears_up() {
    let text = optimized_assembly(
        r#"define float @f(ptr %p, float %x) "target-features"="+avx2" {
             %a = load <8 x float>, ptr %p, align 4
             %b = fadd <8 x float> %a, %a
             store <8 x float> %b, ptr %p, align 4
             %y = fmul float %x, %x
             ret float %y
           }"#,
    );
    let mut on_vectors = text.lines().filter(|line| line.contains("mm"));
    assert!(on_vectors.all(|line| line.starts_with("\tv")), "{text}");
    assert!(text.contains("vaddps\t%ymm") && text.contains("vzeroupper\n\tret"), "{text}");
}

/// Tries vectors of less than a register of `bytes`, and of several.
fn check(triple: &str, features: &[String], bytes: u64) {
    let mut all = Vec::new();
    for lane in INTS.into_iter().chain(FLOATS) {
        let wide = Type::vector(2 * bytes / lane.size(), lane);
        all.extend(if lane.is_int() { on_integers(wide) } else { on_floats(wide) });
        for ty in [Type::vector(2, lane), Type::vector(16 / lane.size(), lane), wide] {
            all.extend(on_any_shape(ty));
        }
    }
    all.extend([2, 8, 32].into_iter().flat_map(casts));
    let target = Target::for_triple(Some(triple)).unwrap().with_features(features).unwrap();
    let toolchain = triple.parse().unwrap();
    let (triple, features) = (Some(triple.to_owned()), features.to_vec());
    let options = Options { triple, features, effort: Effort::Quick, ..Options::default() };
    check_on(all, 2, &target.rules, |text, c| {
        run_on(toolchain, "cc", &[assembly_with(text, &options)], c)
    });
}

fn on_integers(ty: Type) -> Vec<Operation> {
    let (mut all, top) = (Vec::new(), i128::from(ty.lane().bits()) - 1);
    for op in BinOp::ALL.iter().filter(|op| !op.is_division()) {
        let kept = Const::int(ty, if op.is_shift() { top } else { -1 });
        let body = format!("%b = and {ty} $1, {kept}\n%r = {op} {ty} $0, %b");
        all.push(operation(ty, &[ty, ty], body));
        for by in [1, top].into_iter().filter(|_| op.is_shift()) {
            all.push(operation(ty, &[ty], format!("%r = {op} {ty} $0, {}", Const::int(ty, by))));
        }
    }
    all.extend(IntPredicate::ALL.iter().map(|test| chosen_by(&format!("icmp {test}"), ty)));
    let names = ["smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"];
    all.extend(names.map(|name| intrinsic(name, ty, &[ty, ty], "")));
    all.push(intrinsic("abs", ty, &[ty], ", i1 false"));
    for name in ["mul", "and", "or", "xor", "smin", "smax", "umin", "umax"] {
        all.push(intrinsic(&format!("vector.reduce.{name}"), ty.lane(), &[ty], ""));
    }
    all
}

fn on_floats(ty: Type) -> Vec<Operation> {
    let mut all = vec![operation(ty, &[ty], format!("%r = fneg {ty} $0"))];
    let binary = |op| operation(ty, &[ty, ty], format!("%r = {op} {ty} $0, $1"));
    all.extend(FBinOp::ALL.iter().map(binary));
    all.extend(FloatPredicate::ALL.iter().map(|test| chosen_by(&format!("fcmp {test}"), ty)));
    all.extend(["sqrt", "fabs", "floor", "round"].map(|name| intrinsic(name, ty, &[ty], "")));
    all.extend(["copysign", "minnum", "maxnum"].map(|name| intrinsic(name, ty, &[ty, ty], "")));
    all.extend(multiply_adds(ty));
    // Small integers add up to the same in any order.
    let (bytes, lane) = (ty.with_lane(Type::I8), ty.lane());
    let body = format!(
        "%x = sitofp {bytes} $0 to {ty}
         %r = call reassoc {lane} @llvm.vector.reduce.fadd({lane} 1.0, {ty} %x)"
    );
    all.push(operation(lane, &[bytes], body));
    all
}

/// A comparison, as the condition of a `select` between its operands.
fn chosen_by(compare: &str, ty: Type) -> Operation {
    let mask = ty.with_lane(Type::I1);
    let body = format!("%c = {compare} {ty} $0, $1\n%r = select {mask} %c, {ty} $0, {ty} $1");
    operation(ty, &[ty, ty], body)
}

/// What depends on how a vector lies in its registers.
fn on_any_shape(ty: Type) -> Vec<Operation> {
    let (lane, mask, ints) = (ty.lane(), ty.with_lane(Type::I1), ty.with_lane(Type::I32));
    let (subtract, less) = if lane.is_int() { ("sub", "icmp slt") } else { ("fsub", "fcmp olt") };
    let splat = format!(
        "%one = insertelement {ty} poison, {lane} $0, i32 0
         %r = shufflevector {ty} %one, {ty} poison, {ints} zeroinitializer"
    );
    let unaligned = format!(
        "%slot = alloca [200 x i8], align 16
         %p = getelementptr i8, ptr %slot, i32 1
         store {ty} $1, ptr %p, align 1
         %b = load {ty}, ptr %p, align 1
         %r = {subtract} {ty} $0, %b"
    );
    let masks = format!(
        "%a = {less} {ty} $0, $1
         %b = icmp sgt {ints} $2, zeroinitializer
         %both = xor {mask} %a, %b
         %either = select {mask} %b, {mask} splat (i1 true), {mask} %a
         br i1 $3, label %other, label %end
         other: br label %end
         end: %c = phi {mask} [ %both, %entry ], [ %either, %other ]
         %ones = zext {mask} %c to {ints}
         %r = add {ints} $2, %ones"
    );
    let any = format!("%c = {less} {ty} $0, $1\n%r = call i1 @llvm.vector.reduce.xor({mask} %c)");
    let mut all = on_anything(ty);
    all.extend([
        operation(ty, &[lane], splat),
        operation(ty, &[ty, ty], unaligned),
        operation(ints, &[ty, ty, ints, Type::I1], masks),
        operation(Type::I1, &[ty, ty], any),
    ]);
    let bits = Type::Int(mask.bits() as u32);
    let gather = format!("%c = {less} {ty} $0, $1\n%r = bitcast {mask} %c to {bits}");
    all.push(operation(bits, &[ty, ty], gather));
    all.extend(lane.is_int().then(|| intrinsic("vector.reduce.add", lane, &[ty], "")));
    all
}

fn casts(lanes: u64) -> Vec<Operation> {
    let of = |lane| Type::vector(lanes, lane);
    let ([float, double], [_, shorts, ints, _]) = (FLOATS.map(of), INTS.map(of));
    let mut all = vec![cast("fpext", float, double), cast("fptrunc", double, float)];
    for from in [Type::I1].into_iter().chain(INTS).map(of) {
        for to in INTS.map(of).into_iter().filter(|to| to.bits() > from.bits()) {
            all.extend([cast("zext", from, to), cast("sext", from, to), cast("trunc", to, from)]);
        }
    }
    for (int, real) in INTS.map(of).into_iter().flat_map(|int| [(int, float), (int, double)]) {
        for sign in ["si", "ui"].into_iter().filter(|_| lanes <= 8) {
            let body =
                format!("%x = {sign}tofp {int} $0 to {real}\n%r = fpto{sign} {real} %x to {int}");
            all.extend([cast(&format!("{sign}tofp"), int, real), operation(int, &[int], body)]);
        }
    }
    for (first, second) in [("sext", "sext"), ("zext", "zext"), ("sext", "zext")] {
        let product = format!(
            "%a = {first} {shorts} $0 to {ints}
             %b = {second} {shorts} $1 to {ints}
             %r = mul {ints} %a, %b"
        );
        all.push(operation(ints, &[shorts, shorts], product));
    }
    all
}
