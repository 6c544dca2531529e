//! The back end's tests. Those that run what it emits need x86-64 Linux.

mod allocation;
#[cfg(target_os = "linux")]
mod apple;
mod frames;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod mach_o;
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod native;
mod objects;
mod refusals;
mod stages;
mod threads;
mod verifier;

use whittle_codegen::{Effort, Legalized, Options, Rules, Steps, Target, compile, legalize};
use whittle_ir::{Function, Module, Source, verify};

const LINUX: &str = "x86_64-unknown-linux-gnu";

/// The text of each trap, and what it prints.
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn traps() -> Vec<(String, String)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/traps");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs = paths.filter(|path| path.extension() == Some("ll".as_ref()));
    let read = |path| std::fs::read_to_string(path).unwrap();
    let traps =
        Vec::from_iter(programs.map(|it| (read(it.clone()), read(it.with_extension("out")))));
    assert!(traps.len() >= 40);
    traps
}

fn module(text: &str) -> Module {
    let source = Source::new("test.ll", text);
    source.module().unwrap_or_else(|error| panic!("{}", source.render(&error, false)))
}

fn assembly(text: &str) -> String {
    assembly_with(text, &Options { check: false, ..options(LINUX, Effort::None) })
}

fn optimized_assembly(text: &str) -> String {
    assembly_with(text, &options(LINUX, Effort::Full))
}

fn assembly_with(text: &str, options: &Options) -> String {
    compile(&module(text), options, &steps()).unwrap_or_else(|error| panic!("{error}"))
}

/// With the machine IR verified, and each allocation checked.
fn options(triple: &str, effort: Effort) -> Options {
    Options { triple: Some(triple.into()), effort, check: true, ..Options::default() }
}

fn steps() -> Steps {
    whittle_solutions::slots().steps()
}

/// `module` with each function legalized. It is checked by the verifier.
fn legalized(module: &Module, rules: &Rules) -> Module {
    let mut legal = module.clone();
    for f in module.definitions() {
        let Legalized { function, library, .. } = legalize(f, module, rules).unwrap();
        legal.add_function(function);
        for (name, signature) in library {
            legal.functions.entry(name).or_insert_with(|| Function::new(name, signature));
        }
    }
    verify(&legal).unwrap_or_else(|error| panic!("{error}\n{module}"));
    legal
}

fn target() -> &'static Target {
    Target::for_triple(Some(LINUX)).unwrap()
}
