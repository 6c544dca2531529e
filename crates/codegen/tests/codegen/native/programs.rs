//! Whole programs.

use std::fs;
use std::path::Path;

use whittle_fuzz::{Recipe, generate_program};
use whittle_interp::{Limits, call};
use whittle_ir::Symbol;

use super::{prints, run_assembly};

#[test]
fn the_traps_print_what_they_should() {
    let traps = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/traps");
    let paths = fs::read_dir(traps).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = paths.filter(|path| path.extension() == Some("ll".as_ref())).collect();
    assert!(programs.len() >= 40);
    for path in programs {
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(prints(&[&fs::read_to_string(&path).unwrap()], ""), expected, "{path:?}");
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
