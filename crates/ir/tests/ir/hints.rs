//! `!llvm.loop` is read, printed, and stays with its loop. So does `!prof`, with its branch.

use whittle_ir::{Block, Function, LoopHints, Op, parse};

const NODES: &str = r#"
    !0 = distinct !{!0, !9, !1}
    !1 = !{!"llvm.loop.mustprogress"}
    !2 = distinct !{!2, !3, !4, !5}
    !3 = !{!"llvm.loop.isvectorized", i32 1}
    !4 = !{!"llvm.loop.unroll.disable"}
    !5 = !{!"llvm.loop.interleave.count", i32 4}
    !6 = distinct !{!6, !7}
    !7 = !{!"llvm.loop.isvectorized", i32 0}
    !10 = !{!"branch_weights", !"expected", i32 1, i32 -2147483648}
    !11 = !{!"branch_weights", i32 60, i32 40}
    !9 = !DILocation(line: 1)"#;

fn function(body: &str) -> Function {
    parse(&format!("define void @f(i1 %c) {{ {body} }} {NODES}")).unwrap().functions[0].clone()
}

fn blocks<const N: usize>(f: &Function) -> [Block; N] {
    f.blocks().try_into().unwrap()
}

fn printed(f: &Function) -> String {
    let mut module = whittle_ir::Module::default();
    module.add_function(f.clone());
    module.to_string()
}

#[test]
fn hints_are_read_onto_back_edges_and_printed() {
    let f = function(
        "entry: br label %a
         a: br i1 %c, label %a, label %b, !llvm.loop !0
         b: br i1 %c, label %b, label %d, !dbg !9, !llvm.loop !2
         d: br i1 %c, label %d, label %e, !llvm.loop !6
         e: br label %e, !llvm.loop !77",
    );
    let [_, a, b, d, e] = blocks(&f);
    assert_eq!(f.edge_hints(a, a), LoopHints::MUSTPROGRESS);
    assert_eq!(f.edge_hints(b, b), LoopHints::VECTORIZED | LoopHints::NO_UNROLL);
    assert!([(a, b), (d, d), (e, e)].iter().all(|&(from, to)| f.edge_hints(from, to).is_empty()));
    let text = printed(&f);
    assert!(text.contains("label %b, !llvm.loop !0\n"), "{text}");
    assert!(text.contains("!1 = distinct !{!1, !3, !4}\n"), "{text}");
    assert_eq!(parse(&text).unwrap().to_string(), text);
}

#[test]
fn a_loop_needs_the_hint_on_every_latch() {
    let f = function(
        "entry: br label %a
         a: br i1 %c, label %a, label %b, !llvm.loop !0
         b: br label %a",
    );
    assert!(!printed(&f).contains("llvm.loop"));
}

const NEST: &str = "entry: br label %outer
    outer: br label %inner
    inner: br i1 %c, label %inner, label %again, !llvm.loop !0
    again: br label %outer";

#[test]
fn hints_follow_splits_and_skips() {
    let mut f = function(NEST);
    let [_, _, inner, again] = blocks(&f);
    let tail = f.split_block(f.terminator(inner), "tail");
    assert_eq!(f.edge_hints(tail, inner), LoopHints::MUSTPROGRESS);
    let middle = f.split_edge(tail, inner, "middle");
    assert_eq!(f.edge_hints(middle, inner), LoopHints::MUSTPROGRESS);
    assert!(f.edge_hints(tail, middle).is_empty());
    let condition = f.params()[0].into();
    f.set_terminator(tail, Op::Branch { condition, if_true: inner, if_false: again });
    assert_eq!(f.edge_hints(tail, inner), LoopHints::MUSTPROGRESS);
}

#[test]
fn the_loop_around_never_gets_the_hint() {
    let mut f = function(NEST);
    let [_, outer, inner, _] = blocks(&f);
    let condition = f.params()[0].into();
    f.set_terminator(inner, Op::Branch { condition, if_true: inner, if_false: outer });
    assert_eq!(f.edge_hints(inner, inner), LoopHints::MUSTPROGRESS);
    assert!(!printed(&f).contains("llvm.loop"), "the terminator closes both loops");
    f.set_terminator(inner, Op::Jump(inner));
    assert!(f.edge_hints(inner, inner).is_empty(), "the edge now stands for both loops");
}

#[test]
fn lopsided_branch_weights_are_kept() {
    let with = |node| {
        function(&format!("br i1 %c, label %a, label %b, !prof {node} a: ret void b: ret void"))
    };
    let expected = |f: &Function| f.expected(f.terminator(f.entry()));
    assert_eq!(expected(&with("!11")), None);
    let mut f = with("!10");
    assert_eq!(expected(&f), Some(false));
    assert_eq!(expected(&parse(&printed(&f)).unwrap().functions[0]), Some(false));

    let [entry, a, b] = blocks(&f);
    f.set_terminator(entry, Op::Branch { condition: true.into(), if_true: b, if_false: a });
    assert_eq!(expected(&f), Some(true));
    f.set_terminator(entry, Op::Jump(a));
    assert_eq!(expected(&f), None);
}
