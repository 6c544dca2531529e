//! Mach-O without a Mac: it is linked by Rust's own `ld64.lld`, and that of x86-64 is run by LLVM's
//! loader of object files, with this machine's C library.

use std::fs;
use std::path::Path;
use std::process::Command;

use whittle_codegen::Effort;

use crate::objects::EVERY_KIND_OF_SYMBOL;
use crate::{assembly_with, options, output_of, traps};

const EFFORTS: [Effort; 2] = [Effort::None, Effort::Full];

/// What clang emits for Apple's C++, and what no trap has.
const CPP: &str = r#"
    @own = thread_local global i32 3
    @_ZTIi = external constant ptr
    declare void @may_throw(ptr)
    declare i32 @__gxx_personality_v0(...)
    define cxx_fast_tlscc ptr @_ZTW3own() {
      %p = call ptr @llvm.threadlocal.address(ptr @own)
      ret ptr %p
    }
    define i32 @main() personality ptr @__gxx_personality_v0 {
      %p = call cxx_fast_tlscc ptr @_ZTW3own()
      invoke void @may_throw(ptr %p) to label %done unwind label %caught
    caught:
      %thrown = landingpad { ptr, i32 } catch ptr @_ZTIi
      ret i32 1
    done:
      ret i32 0
    }"#;

#[test]
#[ignore = "needs llvm-mc-22"]
fn it_links_for_both_machines() {
    let folder = tempfile::tempdir().unwrap();
    let libraries = run(Path::new("."), "rustc", "--print target-libdir");
    let linker = Path::new(libraries.trim()).with_file_name("bin/gcc-ld/ld64.lld");
    let others = [EVERY_KIND_OF_SYMBOL, CPP].map(String::from);
    for text in traps().into_iter().map(|(text, _)| text).chain(others) {
        for (machine, effort) in
            ["x86_64", "arm64"].into_iter().flat_map(|it| EFFORTS.map(|effort| (it, effort)))
        {
            assemble(folder.path(), &text, machine, effort);
            let kind = if text.contains("@main(") { "-execute" } else { "-dylib" };
            // With no SDK, what the C library defines is left to be found at run time.
            let words = format!(
                "{kind} -arch {machine} -platform_version macos 13.0 13.0 -undefined dynamic_lookup \
                 -dead_strip -fatal_warnings a.o"
            );
            run(folder.path(), linker.to_str().unwrap(), &words);
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and llvm-jitlink-14"]
fn the_traps_run() {
    let folder = tempfile::tempdir().unwrap();
    for (text, expected) in traps() {
        for effort in EFFORTS {
            assemble(folder.path(), &text, "x86_64", effort);
            // Later versions want Apple's own unwinder.
            assert_eq!(run(folder.path(), "llvm-jitlink-14", "a.o"), expected, "{text}");
        }
    }
}

/// Its callers count on nearly every register, though it may itself call anything.
#[test]
fn the_way_to_a_thread_local_variable_saves_what_a_call_may_change() {
    let saves = [
        ("x86_64", ["pushq\t%rcx", "pushq\t%r11"]),
        ("arm64", [".cfi_offset\tx1,", ".cfi_offset\td31,"]),
    ];
    for ((machine, wanted), effort) in
        saves.into_iter().flat_map(|it| EFFORTS.map(|effort| (it, effort)))
    {
        let text = assembly_with(CPP, &options(&format!("{machine}-apple-macosx"), effort));
        let (wrapper, main) = text.split_once("_main:").unwrap();
        assert!(wanted.iter().all(|it| wrapper.contains(it) && !main.contains(it)), "{text}");
    }
}

/// Leaves `a.o` in `folder`.
fn assemble(folder: &Path, text: &str, machine: &str, effort: Effort) {
    let triple = format!("{machine}-apple-macosx13.0");
    fs::write(folder.join("a.s"), assembly_with(text, &options(&triple, effort))).unwrap();
    run(
        folder,
        "llvm-mc-22",
        &format!("-triple={triple} -filetype=obj --fatal-warnings a.s -o=a.o"),
    );
}

fn run(folder: &Path, tool: &str, words: &str) -> String {
    output_of(Command::new(tool).args(words.split(' ')).current_dir(folder))
}
