//! Every form of every instruction, against the processor. One generated program runs each on
//! seeded operands and prints the registers, flags and memory, both natively and emulated.

use std::fmt::Write;
use std::process::Command;

use fastrand::Rng;
use whittle_ir::Source;

use super::forms::TABLE;
use super::table::Form;
use super::{Count, Op, REGISTERS, Shift};
use crate::{End, Program, RunOptions};

const INPUTS: usize = 20;
/// A state: 64 bytes of memory, `%ymm0` to `%ymm2`, five general registers, then five flags.
const STATE: usize = 224;
const FLAGS_AT: usize = 200;
const GENERAL: [usize; 5] = [0, 1, 2, 3, 9];
const FLAGS: &str = "cpzso";

struct Case {
    text: String,
    /// The letters of the flags that it leaves undefined.
    undefined: &'static str,
}

#[test]
#[ignore = "needs a processor with AVX2 and BMI2"]
fn every_form_does_what_the_processor_does() {
    let mut rng = Rng::with_seed(1);
    let mut names: Vec<_> = TABLE.0.iter().collect();
    names.sort_by_key(|(name, _)| *name);
    let mut cases = Vec::new();
    for (name, forms) in names {
        forms.iter().for_each(|form| add_cases(&mut cases, name, form, &mut rng));
    }
    let text = program(&cases, &mut rng);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("forms");
    whittle_native::Toolchain::X86_64
        .link(std::slice::from_ref(&text), &[], &path)
        .unwrap_or_else(|e| panic!("{e}"));
    let expected = Command::new(path).output().unwrap().stdout;
    assert_eq!(expected.len(), cases.len() * INPUTS * STATE);

    let loaded = Program::load(&[Source::new("forms.s", text)]).unwrap_or_else(|e| panic!("{e}"));
    let (mut actual, options) = (Vec::new(), RunOptions::default());
    let end = loaded.run(&options, &mut &[][..], &mut actual, &mut Vec::new()).end;
    assert_eq!(end, End::Exited(0));

    let mut wrong = String::new();
    let results = expected.chunks(INPUTS * STATE).zip(actual.chunks(INPUTS * STATE));
    for (case, (expected, actual)) in cases.iter().zip(results) {
        let is_undefined = |at: usize| {
            let flag = (at % STATE).checked_sub(FLAGS_AT).and_then(|flag| FLAGS.get(flag..=flag));
            flag.is_some_and(|flag| case.undefined.contains(flag))
        };
        let differs = |&at: &usize| expected[at] != actual[at] && !is_undefined(at);
        if let Some(at) = (expected != actual).then(|| (0..expected.len()).find(differs)).flatten()
        {
            let (text, byte) = (&case.text, at % STATE);
            writeln!(wrong, "{text}: byte {byte} is {}, not {}", actual[at], expected[at]).unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
    println!("{} cases", cases.len());
}

/// Adds a case for each choice of letters and size.
fn add_cases(cases: &mut Vec<Case>, name: &str, form: &Form, rng: &mut Rng) {
    use Op::*;
    let undefined = match form.op {
        // The tests of whole programs cover these.
        Jmp | Call | Ret | Push | Pop | Leave | Trap | Movs { .. } | Stos { .. } | Nop => return,
        Div { .. } => "cpzso",
        Imul | Mul { .. } => "pzs",
        Bit(_) => "pso",
        Count(self::Count::Bsf | self::Count::Bsr) => "cpso",
        Count(self::Count::Tzcnt | self::Count::Lzcnt) => "pso",
        Flagged(_) if name.starts_with("bextr") => "ps",
        Flagged(_) => "p",
        _ => "",
    };
    let vex = matches!(form.op, Vector(op) if op.vex);
    let patterns = form.operands.split_terminator(',').filter(|&letters| vex || letters != "n");
    let choices = patterns.fold(vec![String::new()], |so_far, letters| {
        let longer = |start| letters.chars().map(move |letter| format!("{start}{letter}"));
        so_far.iter().flat_map(longer).collect()
    });
    for letters in choices {
        let sizes: Vec<usize> = match form.sizes {
            "" if vex && letters.contains('y') => vec![5],
            "" if vex && letters.contains('v') => vec![4, 5],
            "" => vec![4],
            sizes if sizes.len() > 1 && !letters.contains('r') => continue,
            sizes => sizes.chars().filter_map(|suffix| "bwlq".find(suffix)).collect(),
        };
        let tries = if letters.contains(['b', 'i']) { 4 } else { 1 };
        for size in
            sizes.repeat(tries).into_iter().filter(|&size| size == 3 || !letters.contains('I'))
        {
            let operand = |(place, letter)| operand(letter, letters.len() - 1 - place, size, rng);
            let mut operands: Vec<String> = letters.chars().enumerate().map(operand).collect();
            if let Lea = form.op {
                operands[0] = ["-5(%rax,%r9,8)", "7(%eax,%edx)", "(,%rbx,2)"][size - 1].into();
            }
            let before = preparation(form.op, &operands, size);
            let mut text = format!("{before}{} {}", name.replace('.', " "), operands.join(", "));
            let by_one = operands.len() == 1 || operands.first().is_some_and(|by| by == "$1");
            let undefined = match form.op {
                Shift(self::Shift::Shld | self::Shift::Shrd) if size == 1 => {
                    let Some(count) = operands[0].strip_prefix('$') else {
                        cases.push(Case { text: format!("andb $15, %cl; {text}"), undefined: "o" });
                        continue;
                    };
                    text = text.replacen(
                        &operands[0],
                        &format!("${}", count.parse::<u8>().unwrap() % 16),
                        1,
                    );
                    "o"
                }
                Shift(_) if by_one => "",
                Shift(self::Shift::Shl | self::Shift::Shr) if size < 2 => "co",
                Shift(_) => "o",
                Branch(_) => {
                    text += "; notq %rax; 1:";
                    ""
                }
                _ => undefined,
            };
            cases.push(Case { text, undefined });
        }
    }
}

/// An operand for `letter`, at this distance from the destination. `size` is a logarithm.
fn operand(letter: char, place: usize, size: usize, rng: &mut Rng) -> String {
    let general = |size: usize| format!("%{}", REGISTERS[[3, 9, 2, 0][place]][size]);
    let vector = [1, 2, 0, 1][place];
    match letter {
        'r' => general(size),
        '1' | '2' | '4' | '8' => general((letter as u8 - b'0').ilog2() as usize),
        'c' => "%cl".into(),
        'l' => "1f".into(),
        'i' => format!("${}", rng.i32(..) >> [24, 16, 0, 0][size] >> rng.u8(..8)),
        'I' => format!("${}", rng.i64(..)),
        'b' => format!("${}", rng.u8(..) >> rng.u8(..6)),
        'z' => "%xmm0".into(),
        'x' => format!("%xmm{vector}"),
        'y' => format!("%ymm{vector}"),
        'v' | 'n' => format!("%{}mm{vector}", if size == 5 { 'y' } else { 'x' }),
        _ => "32(%rdi)".into(),
    }
}

/// What keeps an instruction from faulting.
fn preparation(op: Op, operands: &[String], size: usize) -> String {
    let suffix = "bwlq".get(size..=size).unwrap_or("");
    match op {
        Op::Div { signed } => {
            let signs = ["cbtw", "cwtd", "cltd", "cqto"][size];
            let high = if signed { signs } else { "movl $1, %edx; movb $1, %ah" };
            format!("or{suffix} $2, {0}; and{suffix} $-2, {0}; {high}; ", operands[0])
        }
        Op::Bit(_) => "movsbq %r9b, %r9; ".into(),
        _ => String::new(),
    }
}

fn program(cases: &[Case], rng: &mut Rng) -> String {
    let (mut load, mut store) = (String::new(), String::new());
    for (register, at) in (0..3).map(|number| (number, 64 + 32 * number)) {
        writeln!(load, "vmovdqu {at}(%rdi), %ymm{register}").unwrap();
        writeln!(store, "vmovdqu %ymm{register}, {at}(%rdi)").unwrap();
    }
    for (register, at) in GENERAL.map(|number| REGISTERS[number][3]).iter().zip((160..).step_by(8))
    {
        writeln!(load, "movq {at}(%rdi), %{register}").unwrap();
        writeln!(store, "movq %{register}, {at}(%rdi)").unwrap();
    }
    for (flag, at) in FLAGS.chars().zip(FLAGS_AT..) {
        writeln!(store, "set{flag} {at}(%rdi)").unwrap();
    }
    let size = INPUTS * STATE;
    let mut text = format!(
        ".globl main
        main: pushq %rbx; pushq %r12; pushq %r13
            leaq cases(%rip), %r12
        .Lcase:
            leaq states(%rip), %rdi; leaq inputs(%rip), %rsi; movl ${size}, %edx; call memcpy@PLT
            movq %rax, %rdi; movl ${INPUTS}, %r13d
        .Linput:
            {load} cmpb %al, %dl; call *(%r12); {store}
            addq ${STATE}, %rdi; decl %r13d; jnz .Linput
            vzeroupper; leaq states(%rip), %rdi; movl $1, %esi; movl ${size}, %edx
            movq stdout@GOTPCREL(%rip), %rcx; movq (%rcx), %rcx; call fwrite@PLT
            addq $8, %r12; cmpq $0, (%r12); jne .Lcase
            popq %r13; popq %r12; popq %rbx; xorl %eax, %eax; ret
        .data; cases:\n"
    );
    for (number, Case { text: case, .. }) in cases.iter().enumerate() {
        // The cases change %rbx, which they must give back.
        let body = format!("movq %rbx, %r10; {case}; movq %rbx, 208(%rdi); movq %r10, %rbx; ret");
        writeln!(text, ".quad .L{number}; .text; .L{number}: {body}; .data").unwrap();
    }
    text += ".quad 0; .p2align 5; inputs:\n";
    for input in 0..INPUTS {
        // Half of the inputs repeat a few values, so that operands are often equal.
        let few = [word(input, rng), word(input, rng), word(input, rng)];
        for _ in 0..STATE / 8 {
            let word = if input < INPUTS / 2 { word(input, rng) } else { few[rng.usize(..3)] };
            writeln!(text, ".quad {word}").unwrap();
        }
    }
    text + &format!("states: .zero {size}; .section .note.GNU-stack,\"\",@progbits\n")
}

/// Eight bytes of the kind that this input has.
fn word(input: usize, rng: &mut Rng) -> u64 {
    let real = |rng: &mut Rng| {
        let edges = [0.0, -0.0, 0.5, -2.5, f64::INFINITY, f64::NAN, 2147483648.0, -1e19, 1e-40];
        if rng.bool() { edges[rng.usize(..edges.len())] } else { f64::from(rng.i32(..)) / 1000.0 }
    };
    match input % 5 {
        0 => rng.u64(..),
        1 => u64::from_le_bytes([(); 8].map(|()| [0, 1, 0x7F, 0x80, 0xFF, 0xFF][rng.usize(..6)])),
        2 => [0, 1, 7, 33, u64::MAX, 1 << 63, 1 << 31, 0xFFF4_0000_7FA0_0001][rng.usize(..8)],
        3 => real(rng).to_bits(),
        _ => {
            u64::from((real(rng) as f32).to_bits()) << 32 | u64::from((real(rng) as f32).to_bits())
        }
    }
}
