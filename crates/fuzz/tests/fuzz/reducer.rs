//! The reducer shrinks hard, within its budget, and offers only what is valid.

use whittle_fuzz::{Recipe, generate, generate_program, reduce};
use whittle_interp::{CompareOptions, Difference, compare};
use whittle_ir::{Module, Source, verify};

use crate::bugs::{BUGS, Bug};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Failure {
    IllFormed,
    Differs(Difference),
}

fn failure(before: &Module, bug: Bug) -> Option<Failure> {
    let (mut after, mut changed) = (before.clone(), false);
    for f in after.functions.values_mut() {
        for inst in f.insts() {
            changed |= bug(f, inst).is_some();
        }
    }
    if verify(&after).is_err() {
        return Some(Failure::IllFormed);
    }
    let comparison = changed.then(|| compare(before, &after, &CompareOptions::default()))?;
    Some(Failure::Differs(comparison.counterexample?.kind))
}

/// Run with `--nocapture` to see the figures.
#[test]
fn miscompiles_are_found_and_end_small() {
    let mut sizes = Vec::new();
    for (name, bug) in BUGS {
        let programs = (0..3000).map(|seed| (seed, generate(seed, &Recipe::default())));
        let failing =
            programs.filter_map(|(seed, program)| Some((seed, failure(&program, bug)?, program)));
        let before = sizes.len();
        for (seed, kind, program) in failing.take(2) {
            let mut calls = 0;
            let small = reduce(&program, 400, |candidate| {
                calls += 1;
                failure(candidate, bug) == Some(kind)
            });
            println!(
                "{name}, seed {seed}: {} to {} in {calls} calls",
                program.inst_count(),
                small.inst_count()
            );
            assert_eq!(failure(&small, bug), Some(kind));
            assert!(small.inst_count() < 15, "{name}\n{small}");
            sizes.push(small.inst_count());
        }
        assert!(sizes.len() > before, "no program shows {name}");
    }
    sizes.sort();
    assert!(sizes[sizes.len() / 2] < 6, "{sizes:?}");
}

/// Accepting at random takes the reducer down paths that no real bug would.
#[test]
fn candidates_are_valid_and_within_the_budget() {
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let recipe = Recipe { unreachable_blocks: 25, ..Recipe::default() };
        let program = [generate, generate_program][seed as usize % 2](seed, &recipe);
        let (budget, mut calls, mut last) =
            ([0, 1, 30, 300, 300][seed as usize % 5], 0, program.to_string());
        let result = reduce(&program, budget, |candidate| {
            let text = candidate.to_string();
            assert_eq!(verify(candidate), Ok(()));
            assert!(!text.contains(" undef") && !text.contains("poison"), "{text}");
            calls += 1;
            let accepts = candidate.inst_count() > 15 && rng.u8(..8) == 0;
            if accepts {
                last = text;
            }
            accepts
        });
        assert!(calls <= budget);
        assert_eq!(result.to_string(), last);
    }
}

#[test]
fn what_is_left_is_tidy() {
    let text = "
        @unused = global i32 1
        define internal i32 @helper(i32 %n, i32 %other) {
        start:
          %big = icmp sgt i32 %other, 100
          br i1 %big, label %divide, label %done
        divide:
          %sum = add nsw i32 %n, 3
          %quarter = sdiv exact i32 %sum, 4
          br label %done
        done:
          %result = phi i32 [ 0, %start ], [ %quarter, %divide ]
          ret i32 %result
        }
        define i32 @outer(i32 %x) {
          %y = call i32 @helper(i32 %x, i32 %x)
          ret i32 %y
        }";
    let module = Source::new("test.ll", text).module().unwrap();
    let divides = |f: &whittle_ir::Function| {
        f.insts().into_iter().any(|inst| {
            f[inst].opcode() == "sdiv"
                && f.is_used(inst)
                && f[inst].operand(0).unwrap().as_const().is_none()
                && f.show(inst).ends_with(", 4")
        })
    };
    let small = reduce(&module, 400, |candidate| candidate.definitions().any(divides));
    let expected = "define i32 @helper(i32 %a) {\nentry:\n  %b = sdiv i32 %a, 4\n  ret i32 %b\n}\n";
    assert_eq!(small.to_string(), expected);
}
