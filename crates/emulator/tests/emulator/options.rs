//! The steps of the back end that only an option turns on.

use std::fs::read_to_string;

use whittle_codegen::{Effort, Options};
use whittle_fuzz::{Recipe, generate};
use whittle_ir::Module;

use crate::{assert_does, compile_with, load, module, run};

fn compile(module: &Module, options: Options) -> String {
    compile_with(module, Options { effort: Effort::Quick, check: true, ..options })
}

#[test]
fn the_chapter_on_colouring_has_the_true_counts() {
    let read = |path: &str| read_to_string(format!("../../{path}")).unwrap();
    let chapter = read("book/src/graph-coloring.md");
    let rows = Vec::from_iter(chapter.lines().filter(|line| line.contains(".ll` |")));
    assert!(!rows.is_empty());
    for row in rows {
        let name = row.split('`').nth(1).unwrap();
        let text = read(&format!("exercises/{}", name.replace('/', "/tests/")));
        let registers = text.lines().find_map(|it| it.strip_prefix("; REGISTERS: ")?.parse().ok());
        let cells = ["linear-scan", "graph-coloring", "regalloc"].map(|allocator| {
            let options =
                Options { allocator: Some(allocator.into()), registers, ..Options::default() };
            let stats = run(&load(&compile(&module(&text), options))).0.stats;
            format!("{}, {}", stats.stack_accesses, stats.moves)
        });
        assert_eq!(row, format!("| `{name}` | {} |", cells.join(" | ")));
    }
}

/// The checker goes by the table of effects, so only a run can show that the table is true.
#[test]
fn scheduled_code_does_what_its_ir_does() {
    let recipe = Recipe { vectors: 30, floats: 30, intrinsics: 30, ..Recipe::default() };
    for seed in 0..12 {
        let module = generate(seed, &recipe);
        let features = Vec::from_iter(seed.is_multiple_of(2).then(|| "+avx2".into()));
        let assembly =
            compile(&module, Options { features, schedules: true, ..Options::default() });
        assert_does(&assembly, &module, seed);
    }
}

#[test]
fn loads_keep_their_order_where_that_can_be_seen() {
    // The second load is on the critical path.
    let text = |first: &str, between: &str| {
        format!(
            "define i64 @f(ptr %p) {{
               %q = getelementptr i8, ptr %p, i64 40
               %r = getelementptr i8, ptr %p, i64 56
               %x = load {first}, align 8
               {between}
               %y = load ptr, ptr %r
               %z = load i64, ptr %y
               %square = mul i64 %z, %z
               %sum = sub i64 %x, %square
               ret i64 %sum
             }}"
        )
    };
    for triple in ["x86_64-linux-gnu", "aarch64-linux-gnu", "riscv64-linux-gnu"] {
        let is_in_order = |first, between| {
            let options =
                Options { triple: Some(triple.into()), schedules: true, ..Options::default() };
            let assembly = compile(&module(&text(first, between)), options);
            assembly.find("40").unwrap() < assembly.find("56").unwrap()
        };
        assert!(!is_in_order("i64, ptr %q", ""), "{triple}");
        assert!(is_in_order("volatile i64, ptr %q", ""), "{triple}");
        assert!(is_in_order("atomic i64, ptr %q acquire", ""), "{triple}");
        assert!(is_in_order("i64, ptr %q", "fence acquire"), "{triple}");
    }
}
