//! What the kit decides for the solutions, and so no exercise's tests ask for.

use whittle_ir::{Symbol, parse};

use super::{optimized, refines};

/// How often `@f` has `text` once `passes` have run.
fn count(module: &str, passes: &str, text: &str) -> usize {
    let before = parse(&format!("{module}\ndeclare void @note(i32)")).unwrap();
    let after = optimized(&before, passes);
    refines(&before, &after);
    after.functions[&Symbol::new("f")].to_string().matches(text).count()
}

/// `@f`, with a loop that does `body` so many `trips`.
fn looping(attrs: &str, body: &str, trips: &str) -> String {
    format!(
        "define void @f(ptr %p, i8 %n) {attrs} {{
         entry:
           br label %loop
         loop:
           %i = phi i8 [ 0, %entry ], [ %next, %loop ]
           {body}
           %next = add i8 %i, 1
           %more = icmp ne i8 %next, {trips}
           br i1 %more, label %loop, label %done
         done:
           ret void
         }}"
    )
}

#[test]
fn a_widespread_callee_is_inlined_only_in_loops() {
    let log = format!("define void @log() {{ {} ret void }}", "call void @note(i32 1)\n".repeat(3));
    let calls = |count| "call void @log()\n".repeat(count);
    let straight = |count| format!("{log} define void @f() {{ {} ret void }}", calls(count));
    assert_eq!(count(&straight(12), "inline", "@log"), 0);
    assert_eq!(count(&straight(13), "inline", "@log"), 13);
    assert_eq!(count(&(looping("", &calls(13), "2") + &log), "inline", "@log"), 0);
}

#[test]
fn what_every_machine_has_does_not_hinder_inlining() {
    let calls = |caller| {
        let module = format!(
            r#"define void @leaf() "target-features"="+sse,+sse2" {{ ret void }}
               define void @f() {caller} {{ call void @leaf() ret void }}"#
        );
        count(&module, "inline", "@leaf")
    };
    assert_eq!(calls(""), 0);
    assert_eq!(calls(r#""target-features"="-sse""#), 1);
}

#[test]
fn assumptions_go_with_their_conditions() {
    let module = "define void @f(i8 %x) {
        %c = icmp ult i8 %x, 9 call void @llvm.assume(i1 %c) ret void }";
    assert_eq!(count(module, "drop-assumes", "%c"), 0);
}

#[test]
fn a_large_frame_stays_out_of_a_recursive_caller() {
    let module = |bytes, then| {
        format!(
            "define void @leaf() {{ %slot = alloca [{bytes} x i8] ret void }}
             define void @f(i1 %again) {{
               call void @leaf()
               br i1 %again, label %more, label %done
             more:
               {then}
               ret void
             done:
               ret void
             }}"
        )
    };
    assert_eq!(count(&module(1024, "call void @f(i1 false)"), "inline", "@leaf"), 0);
    assert_eq!(count(&module(1025, "call void @f(i1 false)"), "inline", "@leaf"), 1);
    assert_eq!(count(&module(1025, ""), "inline", "@leaf"), 0);
}

#[test]
fn unrolling_holds_back_for_size_and_for_the_vectorizer() {
    let stores =
        |attrs, trips, pass| count(&looping(attrs, "store i8 %i, ptr %p", trips), pass, "store");
    assert_eq!(stores("", "32", "loop-unroll"), 32);
    assert_eq!(stores("", "%n", "loop-unroll"), 5);
    assert_eq!(stores("", "15", "loop-unroll-full"), 15);
    assert_eq!(stores("", "16", "loop-unroll-full"), 1);
    assert_eq!(stores("optsize", "8", "loop-unroll"), 1);
}

#[test]
fn a_dividend_is_frozen_if_it_may_be_undef() {
    let freezes = |param, x| {
        let module = format!(
            "define i8 @f(i8 {param} %p) {{ %x = or i8 {x}, 127 %r = sdiv i8 %x, 4 ret i8 %r }}"
        );
        count(&module, "instcombine", "freeze")
    };
    assert_eq!(freezes("", "undef"), 1);
    assert_eq!(freezes("", "%p"), 1);
    assert_eq!(freezes("noundef", "%p"), 0);
}

#[test]
fn vectors_do_not_straddle_recent_stores() {
    let trailing = |lag| {
        let body = format!(
            "%index = zext i8 %i to i64
             %from = getelementptr i32, ptr %p, i64 %index
             %to = getelementptr i32, ptr %from, i64 {lag}
             %x = load i32, ptr %from
             store i32 %x, ptr %to"
        );
        count(&looping("", &body, "8"), "vector-stalls,loop-vectorize", "load <")
    };
    assert_eq!([3, 4].map(trailing), [0, 1]);
}

/// In C, a store may change the type of memory from the heap. To `compare` that is undefined.
#[test]
fn a_fill_stays_behind_a_load_of_another_type() {
    let body = "%q = getelementptr i32, ptr %p, i8 %i
                %x = load i32, ptr %q, !tbaa !3
                store float 0.0, ptr %q, !tbaa !4";
    let types = r#"!0 = !{!"C"}  !1 = !{!"int", !0, i64 0}  !2 = !{!"float", !0, i64 0}
                   !3 = !{!1, !1, i64 0}  !4 = !{!2, !2, i64 0}"#;
    let filled = |body: &str| {
        let module = parse(&(looping("", body, "9") + types)).unwrap();
        optimized(&module, "loop-idiom").to_string().contains("memset")
    };
    assert!(!filled(body) && filled(&body.replace("load i32, ptr %q, !tbaa !3", "add i8 %i, 1")));
}

#[test]
fn a_larger_leaf_is_inlined_only_in_loops() {
    let stores = "store volatile i8 0, ptr %p\n".repeat(60);
    let leaf = format!("define void @leaf(ptr %p) {{ {stores} ret void }}");
    let call = "call void @leaf(ptr %p)";
    let once = format!("{leaf} define void @f(ptr %p) {{ {call} ret void }}");
    assert_eq!(count(&once, "inline", "@leaf"), 1);
    assert_eq!(count(&(looping("", call, "2") + &leaf), "inline", "@leaf"), 0);
}
