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

use std::sync::Mutex;

use whittle_codegen::mir::MFunction;
use whittle_codegen::{
    Effort, Options, Progress, Rules, Stage, Step, Steps, Target, compile, compile_watched,
    legalize,
};
use whittle_ir::{Diagnostic, Function, Module, Op, Signature, Source, verify};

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
    try_compile(text, options).unwrap_or_else(|error| panic!("{error}"))
}

fn try_compile(text: &str, options: &Options) -> Result<String, Diagnostic> {
    compile(&module(text), options, &steps())
}

/// The one function of `text`, as `stage` leaves it.
fn machine_ir(text: &str, effort: Effort, stage: Stage) -> MFunction {
    let seen = Mutex::new(None);
    let watch = |progress: Progress| match progress {
        Progress::Reached(it) if it.stage == stage => *seen.lock().unwrap() = Some(it.code.clone()),
        _ => {}
    };
    compile_watched(&module(text), &options(LINUX, effort), &steps(), &watch).unwrap();
    seen.into_inner().unwrap().unwrap()
}

/// With the machine IR verified, and each allocation checked.
fn options(triple: &str, effort: Effort) -> Options {
    Options { triple: Some(triple.into()), effort, check: true, ..Options::default() }
}

fn steps() -> Steps {
    whittle_solutions::slots().steps()
}

/// The solutions, but for the slot `changed`, which has `step` or is empty.
fn steps_with(changed: &'static str, step: Option<Step>) -> Steps {
    let (slots, usual) = (whittle_solutions::slots(), steps());
    let filled = |name| Some((name, if name == changed { step } else { usual.get(name) }?));
    slots.iter().filter_map(|(name, _)| filled(name)).collect()
}

/// What `command` prints. It must succeed.
#[cfg(target_os = "linux")]
fn output_of(command: &mut std::process::Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{messages}", output.status);
    String::from_utf8(output.stdout).unwrap()
}

/// `module` with each function legalized. It is checked by the verifier.
fn legalized(module: &Module, rules: &Rules) -> Module {
    let mut legal = module.clone();
    for f in module.definitions() {
        let f = legalize(f, module, rules).unwrap().function;
        for inst in f.insts() {
            if let Op::Call(call) = &f[inst]
                && let Some(name) = call.callee.as_symbol()
            {
                let types = Vec::from_iter(call.args.iter().map(|arg| f.type_of(arg.value)));
                let library = Function::new(name, Signature::new(call.result.ty, &types));
                legal.functions.entry(name).or_insert(library);
            }
        }
        legal.add_function(f);
    }
    verify(&legal).unwrap_or_else(|error| panic!("{error}\n{module}"));
    legal
}

fn target() -> &'static Target {
    Target::for_triple(Some(LINUX)).unwrap()
}
