//! Whole programs.

use whittle_fuzz::{Recipe, generate_program};

use super::{interpreted, prints, run_assembly};
use crate::{steps_with, traps};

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
        let expected = interpreted(&program);
        assert!(!expected.is_empty());
        assert_eq!(prints(&[&program.to_string()], ""), expected, "seed {seed}");
    }
}

#[test]
fn on_x86_the_given_tiles_are_enough() {
    let steps = steps_with("isel", None);
    for seed in 40..55 {
        let program = generate_program(seed, &Recipe::default());
        let expected = interpreted(&program);
        let text = whittle_codegen::compile(&program, &Default::default(), &steps).unwrap();
        assert_eq!(run_assembly("cc", &[text], ""), expected, "seed {seed}");
    }
}
