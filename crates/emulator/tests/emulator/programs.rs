//! Whole programs from Whittle, LLVM and gcc.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use whittle_codegen::Options;
use whittle_emulator::{CompareOptions, End};
use whittle_fuzz::{Recipe, generate, generate_program};
use whittle_native::Toolchain;

use crate::{assert_does, compile, compile_with, load, module, run};

/// Each program of `tests/traps`, and what it prints.
fn traps() -> Vec<(PathBuf, String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/traps");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let traps: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "ll"))
        .map(|path| (path.clone(), read(&path), read(&path.with_extension("out"))))
        .collect();
    assert!(traps.len() > 30);
    traps
}

/// `WHITTLE_PROGRAMS=1000` makes the tests try more.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("WHITTLE_PROGRAMS").map_or(usual, |count| count.parse().unwrap())
}

/// What a tool prints, given `input`.
fn tool(command: &str, input: &str) -> String {
    let mut words = command.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let mut child =
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

const LLC: &str = "llc-22 -O2 -relocation-model=pic -mtriple=x86_64-linux-gnu";

/// Asserts that `assembly` does the same on the emulator as on the processor.
fn assert_like_the_processor(assembly: String, what: &str) {
    let (outcome, printed) = run(&load(&assembly));
    let End::Exited(status) = outcome.end else { panic!("{what}: {}", outcome.end) };
    if Toolchain::X86_64.is_host() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("program");
        Toolchain::X86_64.link(&[assembly], &["-lm".into()], &path).unwrap();
        let native = Command::new(path).output().unwrap();
        let expected = String::from_utf8_lossy(&native.stdout);
        printed.lines().zip(expected.lines()).for_each(|(a, b)| assert_eq!(a, b, "{what}"));
        assert_eq!(printed.len(), expected.len(), "{what}");
        assert_eq!(Some(status.into()), native.status.code(), "{what}");
    }
}

#[test]
fn traps_print_what_they_should() {
    for (path, text, expected) in traps() {
        let (outcome, printed) = run(&load(&compile(&module(&text))));
        assert!(matches!(outcome.end, End::Exited(_)), "{path:?}: {}", outcome.end);
        assert_eq!(printed, expected, "{path:?}");
    }
}

#[test]
fn generated_programs_run_as_on_the_processor() {
    for seed in seeds(20) {
        let assembly = compile(&generate_program(seed, &Recipe::default()));
        assert_like_the_processor(assembly, &format!("seed {seed}"));
    }
}

#[test]
fn generated_functions_do_what_their_ir_does() {
    for seed in seeds(20) {
        let module = generate(seed, &Recipe::default());
        assert_does(&compile(&module), &module, seed);
    }
}

#[test]
fn vectors_do_what_their_ir_does_with_sse2_and_with_avx2() {
    for seed in seeds(30) {
        let module = generate(seed, &Recipe { vectors: 60, floats: 30, ..Recipe::default() });
        let features = Vec::from_iter(seed.is_multiple_of(2).then(|| "+avx2".into()));
        let assembly = compile_with(&module, Options { features, ..Options::default() });
        assert_does(&assembly, &module, seed);
    }
}

#[test]
#[ignore = "needs llc-22"]
fn llc_output_does_what_its_ir_does() {
    for (path, text, expected) in traps() {
        let (outcome, printed) = run(&load(&tool(LLC, &text)));
        assert_eq!(printed, expected, "{path:?}: {}", outcome.end);
    }
    for seed in seeds(30) {
        let module = generate(seed, &Recipe { vectors: 30, floats: 30, ..Recipe::default() });
        let features =
            ["", " -mattr=+sse4.2", " -mattr=+avx2,+bmi,+bmi2,+lzcnt"][seed as usize % 3];
        let assembly = tool(&format!("{LLC}{features}"), &module.to_string());
        let comparison = load(&assembly).compare(&module, &CompareOptions::default());
        if let Some(found) = &comparison.counterexample {
            panic!("seed {seed}: {found}");
        }
    }
}

#[test]
#[ignore = "needs clang-22, gcc and a processor with AVX2"]
fn c_compilers_output_runs_as_on_the_processor() {
    let sources =
        [include_str!("kernels.c"), include_str!("../../../interp/tests/interp/library.c")];
    for compiler in ["clang-22 -fno-addrsig", "gcc -fno-ipa-stack-alignment"] {
        for options in ["-O2", "-O3 -mavx2"] {
            for source in sources {
                let command = format!("{compiler} {options} -w -fPIE -S -xc - -o -");
                assert_like_the_processor(tool(&command, source), &command);
            }
        }
    }
}
