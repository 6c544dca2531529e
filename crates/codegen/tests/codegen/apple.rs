//! Apple's conventions for arm64, tried without a Mac. Whittle's assembly and llc's are both
//! respelled for ELF, which changes no instruction, and then call each other under qemu.

use std::fs;
use std::process::Command;

use whittle_codegen::Effort;
use whittle_fuzz::{CSignature, CType};
use whittle_native::Toolchain;

use crate::{assembly_with, options, output_of};

const TRIPLE: &str = "arm64-apple-macosx13.0";

/// In place of Apple's headers. Linux's `printf` would look for its arguments elsewhere.
const HEADER: &str = "
    typedef unsigned long size_t;
    int puts(const char *), memcmp(const void *, const void *, size_t);
    void *memset(void *, int, size_t);
    #define printf(format, what, how) (puts(what), puts(how))
    #define fflush(stream) 0";

/// How Mach-O ends a relocation, and how ELF starts it.
const RELOCATIONS: [(&str, &str); 4] =
    [("@GOTPAGEOFF", ":got_lo12:"), ("@GOTPAGE", ":got:"), ("@PAGEOFF", ":lo12:"), ("@PAGE", "")];

#[test]
#[ignore = "needs LLVM 22, aarch64-linux-gnu-gcc and qemu-aarch64"]
fn arguments_go_where_llc_puts_them() {
    let signatures =
        Vec::from_iter((0..100).map(|seed| CSignature::generate(seed, CType::APPLE_ARM64)));
    let ir: String = signatures.iter().map(CSignature::ir).collect();
    let theirs = for_elf(compiled_by_llvm(&CSignature::c_program(&signatures)));

    let (folder, linux) = (tempfile::tempdir().unwrap(), "aarch64".parse::<Toolchain>().unwrap());
    let program = folder.path().join("program");
    for effort in [Effort::None, Effort::Full] {
        let ours = for_elf(assembly_with(&ir, &options(TRIPLE, effort)));
        linux.link(&[ours, theirs.clone()], &[], &program).unwrap();
        assert_eq!(output_of(&mut linux.command(&program).unwrap()), "done\n");
    }
}

fn compiled_by_llvm(c: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("c.c", c), ("stdio.h", HEADER), ("string.h", "")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let front_end = "-nostdlibinc -I. -fno-stack-protector -fno-builtin -S -emit-llvm c.c";
    let back_end = "-aarch64-neon-syntax=generic c.ll";
    for line in [format!("clang-22 --target={TRIPLE} {front_end}"), format!("llc-22 {back_end}")] {
        let (tool, words) = line.split_once(' ').unwrap();
        output_of(Command::new(tool).args(words.split(' ')).current_dir(&folder));
    }
    fs::read_to_string(folder.path().join("c.s")).unwrap()
}

fn for_elf(assembly: String) -> String {
    assembly.lines().map(|line| respelled(line.split(';').next().unwrap()) + "\n").collect()
}

fn respelled(line: &str) -> String {
    let words: Vec<&str> = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [".build_version" | ".subsections_via_symbols" | ".loh", ..] => String::new(),
        [".section", "__TEXT", "__text", ..] => ".text".into(),
        [".section", ..] => ".data".into(),
        [".zerofill", _, _, name, size, align] => {
            format!(".data\n.p2align {align}\n{}: .zero {size}", respelled_word(name))
        }
        _ => line.split_inclusive([' ', '\t']).map(respelled_word).collect(),
    }
}

fn respelled_word(word: &str) -> String {
    let word = word.strip_prefix('_').unwrap_or(word);
    match RELOCATIONS.iter().find(|(ending, _)| word.contains(ending)) {
        Some((ending, start)) => format!("{start}{}", word.replace(ending, "")),
        None => word.into(),
    }
}
