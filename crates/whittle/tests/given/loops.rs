//! Canonical loop form, copies of loops, and the promise that a loop ends.

use rayon::prelude::*;
use whittle_fuzz::{Recipe, generate};
use whittle_ir::{Module, parse, verify};
use whittle_pass::{Cache, Context, Function, LoopShape, Loops, Op, can_copy, copy_blocks};

use super::{optimized, refines};

#[test]
fn every_loop_gets_its_canonical_form() {
    programs().for_each(|before| {
        let after = optimized(&before, "lcssa");
        refines(&before, &after);
        assert_eq!(optimized(&after, "lcssa").to_string(), after.to_string());
        edit(&after, |f, cx| assert_canonical(f, &cx.loops(f)));
    });
}

#[test]
fn a_copy_can_take_the_place_of_its_loop() {
    programs().for_each(|before| {
        let after = edit(&before, |f, cx| {
            let loops = cx.canonical_loops(f);
            for l in loops.outer_first().into_iter().filter(|&l| loops.parent(l).is_none()) {
                let mut insts = loops.insts(f, l).into_iter();
                if insts.all(|inst| can_copy(f, inst, cx)) {
                    let LoopShape { preheader, header, .. } = loops.shape(f, l);
                    let copies = copy_blocks(f, loops.blocks(l), header);
                    f.redirect(preheader, header, copies.block(header));
                    loops.blocks(l).iter().for_each(|&block| f.erase_block(block));
                }
            }
        });
        verify(&after).unwrap();
        refines(&before, &after);
    });
}

#[test]
fn an_invariant_branch_chooses_between_two_loops() {
    let before = parse(
        "declare void @rare()
         define i8 @f(i1 %flag, i8 %n) {
         entry: br label %loop
         loop:
           %i = phi i8 [ 0, %entry ], [ %next, %latch ]
           %go = icmp slt i8 %i, %n
           br i1 %go, label %body, label %done
         body: br i1 %flag, label %then, label %latch
         then: call void @rare()  br label %latch
         latch: %next = add i8 %i, 1  br label %loop
         done: ret i8 %i
         }",
    )
    .unwrap();
    let after = optimized(&before, "simple-loop-unswitch,simplifycfg");
    let (f, text) = (&after.functions[1], after.functions[1].to_string());
    assert_eq!((f.back_edges().len(), text.matches("call ").count()), (2, 1), "{text}");
    assert!(!text.contains("br i1 %flag"), "{text}");
    assert!(refines(&before, &after).passed());
}

#[test]
fn the_loop_passes_keep_the_meaning_of_generated_programs() {
    let passes = "mem2reg,loop-rotate,licm,simple-loop-unswitch,loop-unroll-full,loop-unroll";
    programs().for_each(|before| _ = refines(&before, &optimized(&before, passes)));
}

/// `@spin` promises nothing, `@cxx` promises as a whole, and `@c` for its inner loop only.
const PROMISES: &str = r#"
    define internal void @spin(i8 %x) {
    entry: br label %loop
    loop:
      %i = phi i8 [ 1, %entry ], [ %next, %loop ]
      %next = mul i8 %i, %x
      %more = icmp ne i8 %next, 0
      br i1 %more, label %loop, label %done
    done: ret void
    }
    define void @cxx(i8 %x) mustprogress {
    entry: br label %loop
    loop:
      %i = phi i8 [ 1, %entry ], [ %next, %loop ]
      %next = add i8 %i, %x
      %more = icmp ne i8 %next, 0
      br i1 %more, label %loop, label %done
    done: call void @spin(i8 %x)  ret void
    }
    define void @c(i8 %x) {
    entry: br label %forever
    forever: br label %loop
    loop:
      %i = phi i8 [ 1, %forever ], [ %next, %latch ]
      %more = icmp ne i8 %i, 0
      br i1 %more, label %body, label %again
    body: %next = add i8 %i, %x  br label %latch
    latch: br label %loop, !llvm.loop !0
    again: br label %forever
    }
    !0 = distinct !{!0, !1}
    !1 = !{!"llvm.loop.mustprogress"}"#;

#[test]
fn a_promise_stays_with_its_own_loop() {
    let module = parse(PROMISES).unwrap();
    for passes in ["inline,adce", "inline,simplifycfg,lcssa,simplifycfg,loop-simplify,adce"] {
        let after = optimized(&module, passes);
        let cxx = after.functions[1].to_string();
        assert!(cxx.contains("mul") && !cxx.contains("add"), "{cxx}");
        let c = &after.functions[2];
        let (header, latches) = &c.back_edges()[0];
        assert!(latches.iter().any(|&latch| c.edge_hints(latch, *header).is_empty()), "{after}");
    }
}

fn programs() -> impl ParallelIterator<Item = Module> {
    let recipe = Recipe { loops: 80, branches: 60, ..Recipe::default() };
    (0..150).into_par_iter().map(move |seed| generate(seed, &recipe))
}

fn edit(module: &Module, change: impl Fn(&mut Function, &Context)) -> Module {
    let (mut edited, slots) = (module.clone(), whittle::slots());
    for f in edited.functions.values_mut().filter(|f| !f.is_declaration()) {
        change(f, &Context::new(module, &slots, &Cache::default()));
    }
    edited
}

fn assert_canonical(f: &Function, loops: &Loops) {
    for l in loops.outer_first() {
        loops.shape(f, l);
        for exit in loops.exit_blocks(f, l) {
            assert!(f.predecessors(exit).into_iter().all(|from| loops.contains(l, from)), "{f}");
        }
        let insts = loops.insts(f, l).into_iter();
        for used in insts.flat_map(|inst| f.uses(inst)) {
            let place = match &f[used.user] {
                Op::Phi(phi) => phi.block_at(used.index()).unwrap(),
                _ => f.block_of(used.user),
            };
            assert!(loops.contains(l, place), "`{}` in {f}", f.show(used.user));
        }
    }
}
