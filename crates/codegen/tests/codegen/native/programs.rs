//! Whole programs.

use whittle_fuzz::{Recipe, generate_program};
use whittle_interp::{Limits, call};
use whittle_ir::Symbol;

use super::{prints, run_assembly};
use crate::traps;

#[test]
fn the_traps_print_what_they_should() {
    for (text, expected) in traps() {
        assert_eq!(prints(&[&text], ""), expected, "{text}");
    }
}

#[test]
fn generated_programs_print_what_the_interpreter_does() {
    for seed in 0..40 {
        let program = generate_program(seed, &Recipe::default());
        let mut expected = Vec::new();
        call(&program, Symbol::new("main"), &[], Limits::default(), &mut expected);
        assert!(!expected.is_empty());
        assert_eq!(prints(&[&program.to_string()], "").as_bytes(), expected, "seed {seed}");
    }
}

#[test]
fn on_x86_the_given_tiles_are_enough() {
    let slots = whittle_solutions::slots();
    let others = slots.iter().filter_map(|(name, _)| Some((name, slots.steps().get(name)?)));
    let steps = others.filter(|&(name, _)| name != "isel").collect();
    for seed in 40..55 {
        let program = generate_program(seed, &Recipe::default());
        let mut expected = Vec::new();
        call(&program, Symbol::new("main"), &[], Limits::default(), &mut expected);
        let text = whittle_codegen::compile(&program, &Default::default(), &steps).unwrap();
        assert_eq!(run_assembly("cc", &[text], "").stdout, expected, "seed {seed}");
    }
}
