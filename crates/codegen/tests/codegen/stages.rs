//! What the stages hand to one another.

use whittle_codegen::{Effort, Stage};
use whittle_interp::{End, Limits, call};
use whittle_ir::{Int, Symbol};

use crate::{assembly, legalized, machine_ir, module, optimized_assembly, target};

#[test]
fn machine_ir_prints() {
    let text = "define i32 @f(ptr %p, i32 %n) {
         entry:
           %slot = alloca [2 x i32]
           br label %loop
         loop:
           %x = phi i32 [ %n, %entry ], [ %next, %loop ]
           %second = getelementptr i32, ptr %slot, i64 1
           store i32 %x, ptr %second
           %next = add i32 %x, 1
           %again = icmp slt i32 %next, 9
           br i1 %again, label %loop, label %done
         done:
           ret i32 %x
         }";
    let f = machine_ir(text, Effort::None, Stage::Select);
    let expected = "function @f {
  slot0: size 8, align 4
bb0: ; %entry
  %n.1 = copy $rsi
  jmp bb1
bb1: ; %loop
  %x.2 = phi [%n.1, bb0], [%next.4, bb1]
  movl [slot0+4], %x.2
  %next.4 = copy %x.2
  %next.4 = addl %next.4, 1
  cmpl %next.4, 9
  jl bb1
  jmp bb2
bb2: ; %done
  $rax = copy %x.2
  ret uses($rax)
}
";
    assert_eq!(f.to_string(), expected);
}

#[test]
fn a_callee_saved_register_is_saved_if_it_is_used() {
    let text = assembly(
        "define void @f(ptr %base, i64 %index, i64 %value) {
           %element = getelementptr i64, ptr %base, i64 %index
           %address = getelementptr i8, ptr %element, i64 4
           store i64 %value, ptr %address
           ret void
         }",
    );
    assert!(
        text.contains("pushq\t%rbx\n\t.cfi_adjust_cfa_offset\t8\n\t.cfi_offset\t%rbx, -16\n"),
        "{text}"
    );
    assert!(text.contains("%rbx, 4(%r10,%r11,8)\n\tpopq\t%rbx"), "{text}");
}

#[test]
fn a_target_may_keep_vectors_whole() {
    let module = module(
        "define i32 @f(i32 %x) {
         entry:
           %start = insertelement <4 x i32> <i32 10, i32 20, i32 30, i32 40>, i32 %x, i32 0
           br label %next
         next:
           %v = phi <4 x i32> [ %start, %entry ]
           %sum = add <4 x i32> %v, %v
           %quotient = sdiv <4 x i32> %sum, <i32 1, i32 2, i32 3, i32 4>
           %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %quotient)
           ret i32 %r
         }",
    );
    let legal = legalized(&module, &target().rules);
    let text = legal.to_string();
    assert!(text.contains("phi <4 x i32>") && text.contains("add <4 x i32>"), "{text}");
    assert_eq!(text.matches("sdiv i32").count(), 4);
    let args = [Int::new(32, 5).into()];
    let outcome = call(&legal, Symbol::new("f"), &args, Limits::default(), &mut Vec::new());
    assert_eq!(outcome.end, End::Returned(Some(Int::new(32, 70).into())));
}

#[test]
fn short_lived_values_share_slots() {
    let step = |n| format!("%x{} = mul i64 %x{n}, %x{n}\nbr label %b{n}\nb{n}:\n", n + 1);
    let steps: String = (0..1000).map(step).collect();
    let text = assembly(&format!("define i64 @f(i64 %x0) {{\n{steps}ret i64 %x1000 }}"));
    assert!(text.contains("-24(%rsp)") && !text.contains("-32(%rsp)"), "{}", &text[..400]);
}

#[test]
fn an_empty_array_may_have_vast_elements() {
    let double = |n| format!("%t{} = type {{ %t{n}, %t{n} }}\n", n + 1);
    let (types, pair) = (String::from_iter((0..40).map(double)), "{ [0 x %t40], i64 }");
    let body = format!("%y = extractvalue {pair} %x, 1  ret i64 %y");
    let text = format!("%t0 = type {{ i8 }}\n{types}define i64 @f({pair} %x) {{ {body} }}");
    assert!(optimized_assembly(&text).contains("movq\t%rdi, %rax"));
}

#[test]
fn only_sequential_consistency_needs_a_fence() {
    for (ordering, fences) in [("release", 0), ("seq_cst", 2)] {
        let body = format!("store atomic i32 1, ptr %p {ordering}, align 4\nfence {ordering}");
        let text = assembly(&format!("define void @f(ptr %p) {{ {body} ret void }}"));
        assert_eq!(text.matches("mfence").count(), fences);
    }
}

#[test]
fn a_wide_product_and_sum_take_one_instruction_a_word() {
    let text = optimized_assembly(
        "define i128 @f(i64 %a, i64 %b, i128 %sum) {
           %x = zext i64 %a to i128
           %y = zext i64 %b to i128
           %product = mul i128 %x, %y
           %r = add i128 %sum, %product
           ret i128 %r
         }",
    );
    let count = |stem| text.matches(stem).count();
    assert_eq!(["mul", "add", "adc", "cmp"].map(count), [1, 1, 1, 0], "{text}");
}
