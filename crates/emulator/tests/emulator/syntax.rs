//! What is assembled, and what is refused.

use whittle_emulator::{End, Error, Limits, Program};
use whittle_ir::Source;
use whittle_native::Toolchain;

use crate::{load, run, run_within};

fn refusal(statement: &str) -> (String, Box<Error>) {
    let text = format!(".globl main\nmain:\n  {statement}  # why not?\n  ret\n.data\nx: .quad 0\n");
    let error = Program::load(&[Source::new("test.s", &text)]).err();
    (text, error.unwrap_or_else(|| panic!("`{statement}` is accepted")))
}

#[test]
fn what_an_assembler_or_linker_refuses_is_refused() {
    let cases = [
        ("movq (%rax), (%rbx)", "only one operand can be in memory"),
        ("addq $0x80000000, %rax", "immediate is too large"),
        ("movq $0x100000000, (%rax)", "immediate is too large"),
        ("movq (%rax,%rbx,3), %rcx", "scale must be"),
        ("movq (%rax,%rsp), %rcx", "%rsp cannot be an index"),
        ("movq (%rax,%ebx), %rcx", "both have 64 bits"),
        ("movq 0x80000000(%rax), %rcx", "32 signed bits"),
        ("movq x(%rip,%rax), %rcx", "%rip takes no other"),
        ("movl %rax, %ebx", "wrong size"),
        ("add %rax, %ebx", "wrong size"),
        ("pushl %eax", "no instruction `pushl`"),
        ("shlq %dl, %rax", "an immediate or %cl"),
        ("shlq %rdx, %rax", "an immediate or %cl"),
        ("cmpl %eax, $1", "does not take"),
        ("imull %eax, (%rbx)", "does not take"),
        ("idivl $3", "does not take"),
        ("cmovel $1, %eax", "does not take"),
        ("sete %eax", "wrong size"),
        ("leaq %rax, %rbx", "does not take"),
        ("movb %ah, %sil", "%ah"),
        ("addps %ymm0, %ymm1", "does not take"),
        ("vaddps %ymm0, %xmm1, %ymm1", "does not take"),
        ("movq %foo, %rax", "not a register"),
        ("movl $x, %eax", "position-independent"),
        ("movq x(,%rax,8), %rax", "position-independent"),
        ("jmp .Lnowhere", "`.Lnowhere` is not defined"),
        ("nop; main:", "already defined"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (statement, why) in cases {
        let (text, error) = refusal(statement);
        assert!(error.message.contains(why), "{error}");
        assert_eq!(
            (error.place.line, error.place.text.as_str()),
            (3, statement.trim_start_matches("nop; "))
        );
        if Toolchain::X86_64.is_host() {
            let options = ["-pie".into()];
            let linked = Toolchain::X86_64.link(&[text], &options, &folder.path().join("program"));
            assert!(linked.is_err(), "the C compiler takes `{statement}`");
        }
    }
    assert!(refusal("inc (%rax)").1.message.contains("needs a suffix"));
}

#[test]
fn what_the_emulator_lacks_is_named() {
    let error = refusal("cpuid").1;
    assert!(error.unsupported);
    let expected = "the emulator has no instruction `cpuid` (in main, line 3: `cpuid`)";
    assert_eq!(error.to_string(), expected);
    assert!(refusal("leaq x@tlsgd(%rip), %rdi").1.message.contains("`@tlsgd`"));
    assert!(refusal(".data; .uleb128 1").1.message.contains("`.uleb128`"));
    assert!(refusal(".macro twice").1.message.contains("`.macro`"));
    assert!(refusal(".data; .zero 99999999999").1.unsupported);
    assert!(!refusal("addq $1").1.unsupported);
}

const GREETING: &str = r#"
    .section .rodata
"a b": .ascii "x;#\t\x41\101", "\"" ; .byte 0
table: .long 2f-table
    .text
    .globl main
    .set start, "a b"+1
main: sub $8, %rsp      # It's a "comment; really
    lea table(%rip), %rax
    movslq (%rax), %rcx ; add %rcx, %rax
    jmp *%rax
1:  add $010, %rsp
    mov $0x11, %eax
    ret
2:  lea start(%rip), %rdi
    call *puts@GOTPCREL(%rip)
    jmp 1b
"#;

#[test]
fn a_file_is_read_as_people_write_and_save_it() {
    for text in [GREETING.into(), format!("\u{FEFF}{}", GREETING.replace('\n', "\r\n"))] {
        let (outcome, printed) = run(&load(&text));
        assert_eq!((outcome.end, printed.as_str()), (End::Exited(17), ";#\tAA\"\n"));
    }
}

#[test]
fn damaged_text_never_panics() {
    let (mut rng, mut loaded) = (fastrand::Rng::with_seed(0), 0);
    let pieces: Vec<&str> = GREETING.split_inclusive([' ', ',', '(', '%', '$', '\n']).collect();
    for _ in 0..5000 {
        let mut damaged = pieces.clone();
        for _ in 0..2 {
            damaged[rng.usize(..pieces.len())] = pieces[rng.usize(..pieces.len())];
        }
        if let Ok(program) = Program::load(&[Source::new("test.s", damaged.concat())]) {
            run_within(&program, Limits { steps: 1000, ..Limits::default() });
            loaded += 1;
        }
    }
    assert!(loaded > 100);
}

#[test]
fn files_share_only_their_global_symbols() {
    let first = ".globl main; .weak f; main: jmp own; own: jmp f; f: movl $1, %eax; ret";
    let second = ".globl f; f: jmp own; own: movl $2, %eax; ret";
    let link = |texts: [&str; 2]| Program::load(&texts.map(|text| Source::new("test.s", text)));
    assert_eq!(run(&link([first, second]).unwrap()).0.end, End::Exited(2));
    let error = link([second, second]).err().unwrap();
    assert_eq!((error.place.file, &*error.message), (1, "`f` is already defined in another file"));
}
