//! Whole levels on generated programs, where one pass meets what another has left.

use rayon::prelude::*;
use whittle::{Level, Pass, Pipeline};
use whittle_fuzz::{Recipe, generate, generate_program};
use whittle_interp::{CompareOptions, End, RunOptions, compare, run};
use whittle_ir::Module;

/// `GENERATED_PROGRAMS=20000` tries more, and `GENERATED_LEVEL=2` tries them all at one level.
#[test]
fn each_level_keeps_what_generated_programs_mean() {
    let count = std::env::var("GENERATED_PROGRAMS").map_or(90, |count| count.parse().unwrap());
    let only = std::env::var("GENERATED_LEVEL").ok().map(|name| Level::from_name(&name).unwrap());
    let recipes = [
        Recipe::default(),
        Recipe { memory: 70, repeats: 40, size: 120, ..Recipe::default() },
        Recipe { branches: 80, constants: 40, repeats: 40, ..Recipe::default() },
        Recipe { calls: 60, recursion: 50, getters: 50, ..Recipe::default() },
        Recipe { vectors: 40, floats: 40, odd_widths: 50, intrinsics: 50, ..Recipe::default() },
    ];
    let check = |seed: usize| {
        let level = only.unwrap_or([Level::O1, Level::O2, Level::Os][seed % 3]);
        let before = generate(seed as u64, &recipes[seed % recipes.len()]);
        let mut after = before.clone();
        Pipeline::from(level).run(&mut after, &whittle::slots(), |_| {}).unwrap();
        assert_eq!(whittle_ir::verify(&after), Ok(()), "seed {seed}");
        let comparison = compare(&before, &after, &CompareOptions::default());
        if let Some(counterexample) = comparison.counterexample {
            panic!("seed {seed} at {level:?}: {counterexample}\n{before}\n{after}");
        }
        comparison.passed()
    };
    let compared = (0..count).into_par_iter().filter(|&seed| check(seed)).count();
    assert!(compared * 10 > count * 9, "only {compared} programs could be compared");
}

/// No solution has an arm for these. In a whole program calls often throw, and in a function one
/// call at a time. `GENERATED_PROGRAMS` tries more here too.
#[test]
fn each_level_and_each_transform_keeps_exceptions_and_atomic_updates() {
    let count = std::env::var("GENERATED_PROGRAMS").map_or(8, |count| count.parse().unwrap());
    let usual = Recipe { exceptions: 40, atomics: 15, ..Recipe::default() };
    let recipes = [
        Recipe { calls: 40, recursion: 30, getters: 30, size: 120, ..usual.clone() },
        Recipe { memory: 70, repeats: 40, ..usual.clone() },
        Recipe { loops: 50, counters: 20, size: 100, ..usual.clone() },
        Recipe { branches: 60, constants: 40, dead_values: 30, ..usual },
    ];
    (0..count).into_par_iter().for_each(|seed: u64| {
        let (slots, recipe) = (whittle::slots(), &recipes[seed as usize % recipes.len()]);
        let transforms =
            Pass::all(&slots).into_iter().filter(|it| matches!(it, Pass::Transform(_)));
        let alone = transforms.map(|pass| (pass.to_string(), Pipeline { passes: vec![pass] }));
        let levels = [Level::O2, Level::Os].map(|level| (format!("{level:?}"), level.into()));
        let (functions, program) = (generate(seed, recipe), generate_program(seed, recipe));
        let expected = printed(&program);
        assert_eq!(expected.0, End::Exited(0), "seed {seed}\n{program}");
        for (name, pipeline) in alone.chain(levels) {
            let optimized = |before: &Module| {
                let mut after = before.clone();
                pipeline.run(&mut after, &slots, |_| {}).unwrap();
                assert_eq!(whittle_ir::verify(&after), Ok(()), "seed {seed}, {name}\n{before}");
                after
            };
            assert_eq!(printed(&optimized(&program)), expected, "seed {seed}, {name}\n{program}");
            let after = optimized(&functions);
            let options = CompareOptions { proves: false, ..CompareOptions::default() };
            if after.to_string() != functions.to_string()
                && let Some(found) = compare(&functions, &after, &options).counterexample
            {
                panic!("seed {seed}, {name}: {found}\n{functions}\n{after}");
            }
        }
    });
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
#[ignore = "needs libstdc++"]
fn built_programs_unwind_as_in_the_interpreter() {
    let count = std::env::var("GENERATED_PROGRAMS").map_or(8, |count| count.parse().unwrap());
    let recipe = Recipe { exceptions: 40, atomics: 15, calls: 40, size: 120, ..Recipe::default() };
    (0..count).into_par_iter().for_each(|seed: u64| {
        let (program, folder) = (generate_program(seed, &recipe), tempfile::tempdir().unwrap());
        let file = folder.path().join("program.ll");
        std::fs::write(&file, program.to_string()).unwrap();
        let options = if seed.is_multiple_of(4) { "-O0 -lstdc++" } else { "-O2 -lstdc++" };
        let built = crate::programs::built_by_whittle(&file, options);
        assert_eq!(built, printed(&program).1, "seed {seed}\n{program}");
    });
}

fn printed(program: &Module) -> (End, String) {
    let (mut output, options) = (Vec::new(), RunOptions::default());
    let outcome = run(program, &options, &mut std::io::empty(), &mut output, &mut Vec::new());
    (outcome.end, String::from_utf8(output).unwrap())
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn threads_do_not_change_the_assembly() {
    let recipe = Recipe { calls: 60, recursion: 50, getters: 50, ..Recipe::default() };
    for seed in 0..4 {
        crate::programs::assert_same_on_any_threads(&generate(seed, &recipe).to_string());
    }
}
