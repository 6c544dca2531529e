//! Each template gives valid and varied functions, which some input runs to the end.

use std::collections::BTreeSet;

use whittle_fuzz::{Hazards, Recipe, generate};
use whittle_interp::{CompareOptions, compare};
use whittle_ir::{Module, parse, verify};

fn instance(template: &str, seed: u64) -> Module {
    let mut module = Module::default();
    toml::from_str::<Hazards>(&format!("{template} = 1")).unwrap().add_to(&mut module, seed);
    module
}

#[test]
fn every_template_is_valid_and_varied() {
    for template in Hazards::templates() {
        let texts: BTreeSet<_> = (0..150).map(|it| instance(template, it).to_string()).collect();
        assert!(texts.len() > 1, "{template} makes no choice");
    }
}

#[test]
fn every_function_is_defined_on_some_input() {
    let options = CompareOptions { enough_inputs: Some(100), ..CompareOptions::default() };
    for template in Hazards::templates() {
        for seed in 0..25 {
            let module = instance(template, seed);
            let comparison = compare(&module, &module, &options);
            assert!(comparison.passed(), "{comparison:?}\n{module}");
        }
    }
}

#[test]
fn a_function_breaks_at_most_one_condition() {
    let misses = ["load volatile i32", "fence", "@llvm.memset", "@may_throw", "store atomic"];
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let text = instance("unused", seed).to_string();
        let found: Vec<_> = misses.into_iter().filter(|miss| text.contains(miss)).collect();
        assert!(found.len() <= 1, "{text}");
        seen.extend(found);
    }
    assert_eq!(seen.len(), misses.len(), "40 seeds in a row should reach every miss");
}

#[test]
fn hazards_leave_the_rest_of_a_program_alone() {
    let recipe = Recipe { arrays: 50, counters: 50, calls: 50, ..Recipe::default() };
    for seed in (0..50).chain([u64::MAX]) {
        let [mut whole, mut alone] = [generate(seed, &recipe), Module::default()];
        let (symbols, insts) = (whole.functions.len() + whole.globals.len(), whole.inst_count());
        Hazards::default().add_to(&mut whole, seed);
        Hazards::default().add_to(&mut alone, seed);
        let added = alone.functions.len() + alone.globals.len();
        assert_eq!(whole.functions.len() + whole.globals.len(), symbols + added);
        assert_eq!(whole.inst_count(), insts + alone.inst_count());
        assert_eq!(verify(&whole), Ok(()));
        assert_eq!(parse(&whole.to_string()).unwrap().to_string(), whole.to_string());
    }
}

#[test]
fn an_unknown_name_is_refused() {
    let error = toml::from_str::<Hazards>("loop = 1").unwrap_err().to_string();
    assert!(error.contains("`loop` is no template") && error.contains("loops, arrays"), "{error}");
}
