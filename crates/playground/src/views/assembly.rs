//! `asm`.

use whittle_codegen::{Options, Target, compile};
use whittle_ir::Module;

use super::{Figure, Result, misuse};
use crate::html::{self, Pane};
use crate::{FailureKind, Language};

/// The machines that the course speaks of, and their triples. The first is the default.
const MACHINES: [(&str, &str); 3] = [
    ("x86-64", "x86_64-unknown-linux-gnu"),
    ("AArch64", "aarch64-unknown-linux-gnu"),
    ("RISC-V", "riscv64-unknown-linux-gnu"),
];

/// Each machine that there is a back end for, and the word that asks for its assembly.
pub fn machines() -> impl Iterator<Item = (&'static str, String)> {
    let known = MACHINES.into_iter().filter(|(_, triple)| Target::for_triple(Some(triple)).is_ok());
    known.map(|(name, triple)| match name == MACHINES[0].0 {
        true => (name, "asm".to_string()),
        false => (name, format!("asm={triple}")),
    })
}

/// Adds the assembly for each of `triples`, side by side.
pub fn assembly(figure: &mut Figure, module: &Module, triples: &[String]) -> Result<()> {
    let mut row = Vec::new();
    for triple in triples {
        let triple = if triple.is_empty() { MACHINES[0].1 } else { triple };
        Target::for_triple(Some(triple)).map_err(misuse)?;
        let mut options = Options::default();
        options.triple.replace(triple.to_string());
        let text = compile(module, &options, &whittle::slots().steps())
            .map_err(|error| (FailureKind::Error, error))?;
        let text = for_reading(&text);
        let machine =
            MACHINES.iter().find(|(_, it)| it.split('-').next() == triple.split('-').next());
        let title = format!("Assembly for {}", machine.map_or(triple, |(name, _)| name));
        row.push(Pane::listing("output", &title, &html::plain(&text), Language::Assembly));
        figure.results += &text;
    }
    figure.rows.extend((!row.is_empty()).then_some(row));
    Ok(())
}

/// Leaves out the directives that only the linker and the debugger care about.
fn for_reading(assembly: &str) -> String {
    const HIDDEN: &[&str] =
        &[".type", ".size", ".p2align", ".file", ".section .note", ".section .text", ".cfi_"];
    let is_shown = |line: &&str| {
        let line = line.trim_start().replace('\t', " ");
        !HIDDEN.iter().any(|directive| line.starts_with(directive))
    };
    assembly.lines().filter(is_shown).collect::<Vec<_>>().join("\n").trim_matches('\n').to_string()
        + "\n"
}
