//! Instructions that are selected or lowered together, against the interpreter.

use std::fmt::Write;

use fastrand::Rng;
use whittle_ir::{FloatPredicate, Int, IntPredicate, Type};

use super::operations::{Operation, check, operation};
use super::{interpreted, prints};
use crate::{assembly, module, optimized_assembly};

/// Each computes `%r` from `$0`, `$1` and `$2`, all of type `T`. `TOP` is its highest bit's number.
const ON_INTEGERS: &[&str] = &[
    // Masks and single bits.
    "%m = and T $0, $1; %c = icmp eq T %m, 0; %r = select i1 %c, T $1, T $2",
    "%m = and T $0, 129; %c = icmp ne T %m, 0; %r = zext i1 %c to T",
    "%n = and T $1, TOP; %b = shl T 1, %n; %m = and T $0, %b; %c = icmp ne T %m, 0
     %r = sext i1 %c to T",
    "%n = and T $1, TOP; %b = lshr T $0, %n; %m = and T %b, 1; %c = icmp eq T %m, 0
     %r = zext i1 %c to T",
    "%c = trunc T $0 to i1; %d = xor i1 %c, true; %r = select i1 %d, T $1, T $2",
    "%n = and T $1, TOP; %r = ashr T $0, %n",
    "%s = add T $0, $1; %r = and T %s, 255",
    "%r = call T @llvm.fshl(T $0, T $0, T $1)",
    "%r = call T @llvm.fshr(T $0, T $0, T $1)",
    // Flags that arithmetic has set, which serve for some questions and not for others.
    "%d = sub T $0, $1; %c = icmp eq T %d, 0; %r = select i1 %c, T $2, T %d",
    "%d = sub T $0, $1; %c = icmp sgt T %d, 0; %r = select i1 %c, T $2, T %d",
    "%d = add T $0, $1; %c = icmp slt T %d, 0; %r = select i1 %c, T $2, T %d",
    "%d = xor T $0, $1; %c = icmp sle T %d, 0; %r = select i1 %c, T $2, T %d",
    "%c = icmp ult T $0, $1; %a = select i1 %c, T $0, T $2; %r = select i1 %c, T %a, T $1",
    "%d = sub T $0, $1; %c = icmp slt T $0, $1; %r = select i1 %c, T $2, T %d",
    "%d = sub T $0, $1; %c = icmp ult T $1, $0; %r = select i1 %c, T $2, T %d",
    "%s = add T $0, $1; %c = icmp ult T %s, $1; %r = select i1 %c, T $2, T %s",
    "%s = add T $0, $1; %c = icmp ule T %s, $0; %r = select i1 %c, T $2, T %s",
    "%s = add T $0, $1; %c = icmp ult T %s, $2; %r = select i1 %c, T $2, T %s",
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; %d = sub T $1, %x; store T $2, ptr %p
     %y = load T, ptr %p; %c = icmp ult T $1, %y; %r = select i1 %c, T $2, T %d",
    // Carries.
    "%c = icmp ult T $0, $1; %e = zext i1 %c to T; %r = add T %e, $2",
    "%c = icmp ult T $0, $1; %e = zext i1 %c to T; %r = sub T %e, $2",
    "%c = icmp ult T $0, 9; %e = zext i1 %c to T; %d = sub T $1, $2; %r = sub T %d, %e",
    "%c = icmp ult T $0, $1; %e = zext i1 %c to T; %d = sub T $1, $2; %r = add T %d, %e",
    "%s = add T $0, $1; %c = icmp ult T %s, $0; %e = zext i1 %c to T; %t = add T %s, $2
     %r = add T %t, %e",
    "%s = add T $0, $1; %c = icmp ult T %s, 0; %e = zext i1 %c to T; %r = add T %s, %e",
    // Both words of a product.
    "%a = zext T $0 to i128; %b = zext T $1 to i128; %p = mul i128 %a, %b; %s = lshr i128 %p, 64
     %h = trunc i128 %s to T; %l = trunc i128 %p to T; %r = sub T %h, %l",
    "%a = sext T $0 to i128; %b = sext T $1 to i128; %p = mul i128 %a, %b; %s = lshr i128 %p, 52
     %r = trunc i128 %s to T",
    // High bits that may or may not be clear.
    "%s = sub T $0, $1; %w = zext T %s to i128; %h = lshr i128 %w, 3; %r = trunc i128 %h to T",
    "%c = icmp ult T $0, $1; br i1 %c, label %a, label %b; a: %s = sub T $0, $2; br label %b
     b: %p = phi T [ %s, %a ], [ $2, %entry ]; %w = zext T %p to i128; %h = lshr i128 %w, 1
     %r = trunc i128 %h to T",
    "%a = sext T $0 to i128; %b = sext T $1 to i128; %p = mul i128 %a, %b; %h = lshr i128 %p, 64
     %r = trunc i128 %h to T",
    "%a = sext T $0 to i128; %b = zext T $1 to i128; %p = mul i128 %a, %b; %h = lshr i128 %p, 64
     %r = trunc i128 %h to T",
    // Sums.
    "%s = shl T $0, 2; %t = add T %s, $1; %r = add T %t, $2",
    "%s = add T $0, $2; %t = shl T %s, 3; %r = add T $1, %t",
    "%n = sub T 0, $1; %r = add T $0, %n",
    "%s = lshr T $0, 7; %f = and T %s, 63; %r = shl T %f, 4",
    "%d = or T $1, 1; %m = urem T $0, %d; %q = udiv T $0, %d; %r = xor T %m, %q",
    // A loop's variable that is read after its step.
    "%n = and T $0, 7; br label %a; a: %i = phi T [ 0, %entry ], [ %j, %a ]; %j = add T %i, 3
     %c = icmp ult T %j, %n; br i1 %c, label %a, label %b; b: %r = add T %i, 5",
    "%m = alloca [3 x T]; %e = getelementptr T, ptr %m, i64 2; store T $1, ptr %m; br label %a
     a: %p = phi ptr [ %m, %entry ], [ %q, %a ]; %q = getelementptr T, ptr %p, i64 1
     store T $0, ptr %q; %x = load T, ptr %p; %y = sub T %x, $2; store T %y, ptr %p
     %c = icmp ult ptr %q, %e; br i1 %c, label %a, label %b; b: %r = load T, ptr %p",
    // Operands in memory.
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; %r = mul T $1, %x",
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; store T $2, ptr %p; %r = sub T $1, %x",
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; %y = sub T $1, %x; store T %y, ptr %p
     %r = load T, ptr %p",
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; %y = xor T $1, %x; store T %y, ptr %p
     %r = load T, ptr %p",
    "%p = alloca T; store T $0, ptr %p; %x = load T, ptr %p; %m = and T %x, $1
     %c = icmp ne T %m, 0; %r = zext i1 %c to T",
    // Neighbours in memory, with and without something between them.
    "%p = alloca [3 x T], align 32; %q = getelementptr T, ptr %p, i64 1; store T $0, ptr %q
     store T $1, ptr %p; %x = load T, ptr %p; store T $2, ptr %q; %y = load T, ptr %q
     %r = sub T %x, %y",
    "%p = alloca [3 x T], align 32; %q = getelementptr T, ptr %p, i64 1; %n = and T $2, 1
     %a = getelementptr T, ptr %p, T %n; store T $0, ptr %p; store T $2, ptr %a; store T 0, ptr %q
     %x = load T, ptr %q; store T $1, ptr %a; %y = load T, ptr %p; %r = sub T %x, %y",
    "%p = alloca [3 x T], align 32; %q = getelementptr T, ptr %p, i64 1; store T $0, ptr %p
     store T $1, ptr %q; %x = load T, ptr %p; %y = load T, ptr %q; %a = sext T %x to i128
     %b = sext T %y to i128; %d = sub i128 %a, %b; %h = ashr i128 %d, 9; %l = trunc i128 %h to T
     %r = add T %l, %x",
    // Pointers that step before an access and after one.
    "%m = alloca [4 x T], align 32; %e = getelementptr T, ptr %m, i64 3; br label %a
     a: %p = phi ptr [ %m, %entry ], [ %q, %a ]; %v = phi T [ $0, %entry ], [ %w, %a ]
     store T %v, ptr %p; %w = add T %v, $1; %q = getelementptr T, ptr %p, i64 1
     %c = icmp ule ptr %q, %e; br i1 %c, label %a, label %b
     b: %s = phi ptr [ %q, %a ], [ %t, %b ]; %u = phi T [ $2, %a ], [ %r, %b ]
     %t = getelementptr T, ptr %s, i64 -1; %x = load T, ptr %t; %r = sub T %x, %u
     %d = icmp ne ptr %t, %m; br i1 %d, label %b, label %end; end:",
    // A narrow variable of a loop, and a narrow bound.
    "%m = alloca i8; store i8 0, ptr %m; %l = add T $1, 1; %f = add T $0, $2; br label %a
     a: %i = phi T [ %f, %entry ], [ %j, %a ]; %s = phi i128 [ 0, %entry ], [ %t, %a ]
     %w = zext T %i to i128; %t = add i128 %s, %w; %x = load i8, ptr %m; %y = add i8 %x, 1
     store i8 %y, ptr %m; %k = zext i8 %y to i128; %j = trunc i128 %k to T; %n = and T %l, 3
     %c = icmp ult T %j, %n; br i1 %c, label %a, label %b
     b: %h = lshr i128 %t, 2; %r = trunc i128 %h to T",
    // A choice that its own condition waits for.
    "%m = alloca [2 x T]; %q = getelementptr T, ptr %m, i64 1; store T $0, ptr %m
     store T $1, ptr %q; br label %a; a: %i = phi T [ 0, %entry ], [ %j, %a ]
     %k = phi T [ 0, %entry ], [ %r, %a ]; %n = and T %k, 1; %p = getelementptr T, ptr %m, T %n
     %x = load T, ptr %p; %c = icmp slt T %x, $2; %j = add T %i, 1; %r = select i1 %c, T %j, T %k
     %d = icmp ult T %j, 5; br i1 %d, label %a, label %b; b:",
    // Choices on several comparisons, and of values that are changed on the way.
    "%x = icmp slt T $0, $1; %y = icmp ugt T $1, 9; %c = and i1 %x, %y
     %r = select i1 %c, T $1, T $2",
    "%x = icmp ule T $0, $1; %y = icmp sge T $2, -3; %z = icmp ne T $0, $2; %xy = or i1 %x, %y
     %c = select i1 %xy, i1 %z, i1 false; %e = zext i1 %c to T; %r = add T $1, %e",
    "%c = icmp sgt T $0, -1; %n = sub T 0, $1; %r = select i1 %c, T %n, T $2",
    "%c = icmp slt T $0, 1; %n = xor T $1, -1; %i = add T $2, 1; %r = select i1 %c, T %i, T %n",
    "%c = icmp eq T $0, $1; %n = xor T $1, -1; %r = select i1 %c, T $2, T %n",
    "%d = sub T $0, 5; %c = icmp ult T $0, 5; %r = select i1 %c, T 0, T %d",
    "%d = add T $0, 5; %c = icmp sgt T $0, -5; %r = select i1 %c, T %d, T $1",
    "%d = sub T $0, $1; %b = icmp eq T $1, $2; %e = select i1 %b, T %d, T 3; %c = icmp sgt T $0, $1
     %r = select i1 %c, T %e, T $2",
    // Rotations, and shifts of two words.
    "%t = call T @llvm.fshl(T $0, T $0, T 3); %r = xor T %t, $1",
    "%t = call T @llvm.fshr(T $0, T $0, T 5); %n = xor T %t, -1; %r = and T $1, %n",
    "%a = call T @llvm.fshl(T $0, T $1, T 3); %b = call T @llvm.fshr(T %a, T $2, T 7)
     %c = call T @llvm.fshl(T %b, T $0, T 64); %r = call T @llvm.fshr(T $1, T %c, T 0)",
    // Branches on several comparisons.
    "%x = icmp slt T $0, $1; %y = icmp ugt T $1, $2; %z = icmp eq T $0, 0; %xy = and i1 %x, %y
     %c = select i1 %z, i1 true, i1 %xy; br i1 %c, label %a, label %b; a: br label %b
     b: %r = phi T [ $1, %a ], [ $2, %entry ]",
];

/// The same, for a `T` that is narrower than `i64`.
const ON_NARROW_INTEGERS: &[&str] = &[
    "%a = sext T $0 to i64; %b = sext T $1 to i64; %p = mul i64 %a, %b; %s = ashr i64 %p, 16
     %t = trunc i64 %s to T; %r = sub T $2, %t",
    "%a = zext T $0 to i64; %b = sext T $1 to i64; %p = mul i64 %a, %b; %d = sub i64 %a, %p
     %s = lshr i64 %d, 30; %t = trunc i64 %s to T; %r = xor T %t, $2",
    "%a = zext T $0 to i64; %p = mul i64 %a, 4000000000; %q = mul i64 %a, -7; %d = add i64 %p, %q
     %s = ashr i64 %d, 33; %t = trunc i64 %s to T; %c = icmp slt T %t, $1
     %r = select i1 %c, T %t, T $2",
    "%a = sext T $0 to i64; %p = mul i64 %a, 4000000000; %q = mul i64 %a, -7; %d = add i64 %p, %q
     %s = lshr i64 %d, 32; %r = trunc i64 %s to T",
    "%d = sub T $0, $1; %a = zext T %d to i64; %s = shl i64 %a, 3; %h = lshr i64 %s, 9
     %r = trunc i64 %h to T",
    "%d = sub T $0, $1; %a = zext T %d to i64; %h = lshr i64 %a, 5; %r = trunc i64 %h to T",
    "%d = and T $0, 127; %a = zext nneg T %d to i64; %n = and T $1, 63; %b = zext T %n to i64
     %s = shl i64 %a, %b; %h = lshr i64 %s, 20; %r = trunc i64 %h to T",
    "%h = trunc T $0 to i4; %a = sext i4 %h to i16; %w = zext i16 %a to i32; %s = shl i32 %w, 16
     %l = sext i32 %s to i64; %t = lshr i64 %l, 30; %r = trunc i64 %t to T",
];

#[test]
fn tiles_on_integers() {
    let products = (0..=46).chain([73, 81, 126, 127]).map(|by| format!("%r = mul T $0, {by}"));
    let check_all = |bodies: Vec<String>, count| {
        let at = |width: u32| {
            let body = move |body: &String| body.replace("TOP", &(width - 1).to_string());
            bodies.iter().map(move |each| of_three(Type::Int(width), &body(each)))
        };
        check([8, 16, 32, 64].into_iter().flat_map(at), count);
    };
    check_all(ON_INTEGERS.iter().map(|&body| body.into()).collect(), 32);
    check_all(products.collect(), 3);
    let narrow = |body| [8, 16, 32].map(|width| of_three(Type::Int(width), body));
    check(ON_NARROW_INTEGERS.iter().copied().flat_map(narrow), 32);
}

#[test]
fn every_comparison_can_end_a_chain() {
    let chains = IntPredicate::ALL.iter().flat_map(|test| {
        ["and", "or"].map(|op| {
            let both = format!("%x = icmp sgt T $0, $2; %y = icmp {test} T $0, $1");
            of_three(Type::I32, &format!("{both}; %c = {op} i1 %x, %y; %r = zext i1 %c to T"))
        })
    });
    check(chains, 24);
}

#[test]
fn x86_branches_where_a_conditional_move_would_wait_for_itself() {
    let moves = |arm: &str| {
        let text = format!(
            "define i64 @f(ptr %a, i64 %n) {{
             entry: br label %loop
             loop: %i = phi i64 [ 0, %entry ], [ %j, %loop ]
               %k = phi i64 [ 0, %entry ], [ %r, %loop ]
               %p = getelementptr i64, ptr %a, i64 %k
               %x = load i64, ptr %p
               %c = icmp slt i64 %x, %n
               %j = add i64 %i, 1
               %further = add i64 %k, %i
               %r = select i1 %c, i64 {arm}, i64 %k
               %more = icmp ult i64 %j, %n
               br i1 %more, label %loop, label %end
             end: ret i64 %r }}"
        );
        optimized_assembly(&text).contains("cmov")
    };
    assert!(!moves("%j") && !moves("%i"));
    assert!(moves("%further") && moves("%x"));
}

#[test]
fn a_float_that_is_chosen_on_each_trip() {
    let text = "define i32 @sum(i32 %n) {
        entry: br label %loop
        loop: %i = phi i32 [ 0, %entry ], [ %j, %loop ]
          %sum = phi double [ 40.0, %entry ], [ %new, %loop ]
          %more = fadd double %sum, 2.5
          %is_odd = trunc i32 %i to i1
          %new = select i1 %is_odd, double %more, double %sum
          %j = add i32 %i, 1
          %goes_on = icmp ult i32 %j, %n
          br i1 %goes_on, label %loop, label %end
        end: %r = fptosi double %new to i32
          ret i32 %r }";
    assert!(!optimized_assembly(text).contains("andps"));
    agree(text, "%c = call i32 @sum(i32 21)\ncall i32 @putchar(i32 %c)");
}

#[test]
fn variables_at_any_alignment_and_short_floats() {
    let globals = "@odd = internal global [2 x i8] zeroinitializer, align 2
        @loose = internal global [24 x i8] zeroinitializer, align 1
        @firm = internal global [24 x i8] zeroinitializer, align 8";
    let (mut items, mut main) = (globals.to_string(), String::new());
    let places = ["@loose", "@firm"].into_iter().flat_map(|it| [0, 3, 4, 8].map(|by| (it, by)));
    for (n, ((name, by), float)) in
        places.zip([0.125, -31.0, 32.0, 1.9375].iter().cycle()).enumerate()
    {
        let place = format!("ptr getelementptr (i8, ptr {name}, i64 {by}), align 1");
        write!(
            items,
            "\ndefine void @put{n}() {{ store double {float:?}, {place} ret void }}
             define i32 @get{n}() {{
               %x = load double, {place}
               %y = fmul double %x, {float:?}
               %i = fptosi double %y to i32
               %c = and i32 %i, 63
               ret i32 %c }}"
        )
        .unwrap();
        writeln!(main, "call void @put{n}()\n%c{n} = call i32 @get{n}()").unwrap();
        writeln!(main, "call i32 @putchar(i32 %c{n})").unwrap();
    }
    agree(&items, &main);
}

#[test]
fn choices_between_floats() {
    let mut all = Vec::new();
    for test in FloatPredicate::ALL {
        for arms in ["$0, T $1", "$1, T $0", "$2, T 0.0", "0.0, T $2"] {
            let body = format!("%c = fcmp {test} T $0, $1; %r = select i1 %c, T {arms}");
            all.extend([Type::Float, Type::Double].map(|ty| of_three(ty, &body)));
        }
    }
    check(all, 16);
}

fn of_three(ty: Type, body: &str) -> Operation {
    operation(ty, &[ty; 3], body.replace('T', &ty.to_string()).replace(';', "\n"))
}

#[test]
fn switches_of_every_shape() {
    let mut rng = Rng::with_seed(1);
    let (mut text, mut main) = (String::new(), String::new());
    for number in 0..150 {
        let width = [1, 3, 8, 8, 16, 32, 32, 64, 70][number % 9];
        let (targets, ty) = (rng.usize(1..9), Type::Int(width));
        let mut cases = Vec::new();
        for _ in 0..rng.usize(1..6) {
            let start = [0, 2, u128::MAX - 5, (1 << (width - 1)) - 1, rng.u128(..)][rng.usize(..5)];
            let spread = [1, 8, 40, 200][rng.usize(..4)];
            let case = |rng: &mut Rng| Int::new(width, start.wrapping_add(rng.u128(..spread)));
            cases.extend((0..rng.usize(..14)).map(|_| case(&mut rng).unsigned()));
        }
        cases.sort_unstable();
        cases.dedup();

        // Some defaults are unreachable, and then only the cases are tried.
        let is_total = number % 4 == 0;
        writeln!(text, "define i32 @f{number}({ty} %x) {{\nentry: switch {ty} %x, label %else [")
            .unwrap();
        for &case in &cases {
            writeln!(text, "{ty} {}, label %to{}", Int::new(width, case), rng.usize(..targets))
                .unwrap();
            for step in if is_total { &[0][..] } else { &[0, 1, -1, 64] } {
                let (x, r) = (Int::new(width, case.wrapping_add_signed(*step)), main.len());
                writeln!(main, "%r{r} = call i32 @f{number}({ty} {x})").unwrap();
                writeln!(main, "call i32 @putchar(i32 %r{r})").unwrap();
            }
        }
        text += if is_total { "]\nelse: unreachable\n" } else { "]\nelse: ret i32 46\n" };
        (0..targets).for_each(|to| writeln!(text, "to{to}: ret i32 {}", 48 + to).unwrap());
        text += "}\n";
    }
    let text = agree(&text, &main);
    assert!(text.contains("jmp\t*") && text.contains("btq"));
}

#[test]
fn short_copies_and_fills_need_no_call() {
    let mut main = String::new();
    for length in (0..=34).chain([47, 63, 64]) {
        let place = |offset| format!("ptr getelementptr (i8, ptr @bytes, i32 {offset})");
        for (name, to, from) in [
            ("memset", 1, format!("i8 {}", 48 + length)),
            ("memset", 9, "i8 %byte".into()),
            ("memcpy", 3, place(70)),
            ("memmove", 5, place(2)),
            ("memmove", 2, place(7)),
        ] {
            let to = place(to);
            writeln!(main, "call void @llvm.{name}({to}, {from}, i64 {length}, i1 false)").unwrap();
            main += "call i32 @puts(ptr @bytes)\n";
        }
    }
    let letters: String = ('a'..='z').cycle().take(140).collect();
    let globals = format!("@bytes = global [141 x i8] c\"{letters}\\00\"\ndeclare i32 @puts(ptr)");
    let text = agree(&globals, &format!("%byte = load i8, ptr @bytes\n{main}"));
    assert!(!text.contains("mem"));
}

#[test]
fn a_square_root_sets_errno_only_for_a_negative_number() {
    let text = "declare double @sqrt(double)
        define double @root(double %x) { %r = call double @sqrt(double %x) ret double %r }";
    let c = r#"#include <errno.h>
        #include <stdio.h>
        double root(double);
        int main() {
            printf("%g %g", root(6.25), root(-0.0));
            printf(" %d", errno == EDOM);
            root(-1);
            printf(" %d", errno == EDOM);
        }"#;
    assert_eq!(prints(&[text], c), "2.5 -0 0 1");
    assert!(assembly(text).contains("sqrtsd"));
}

/// The assembly for a program, which must print what it does in the interpreter.
pub fn agree(items: &str, main: &str) -> String {
    let text =
        format!("{items}\ndeclare i32 @putchar(i32)\ndefine i32 @main() {{\n{main}ret i32 0\n}}");
    assert_eq!(prints(&[&text], ""), interpreted(&module(&text)));
    assembly(&text)
}
