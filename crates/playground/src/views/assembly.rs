//! `asm`.

use whittle_ir::Module;

use super::machine::{DEFAULT_TRIPLE, MACHINES, compile};
use super::{Figure, Result};
use crate::html::Pane;
use crate::{Language, Words};

/// Adds the assembly for each target that is asked for, side by side.
pub fn assembly(figure: &mut Figure, module: &Module, words: &Words) -> Result<()> {
    let mut row = Vec::new();
    for triple in &words.asm {
        let triple = if triple.is_empty() { DEFAULT_TRIPLE } else { triple };
        let text = compile(module, words, triple, None)?;
        let mut text = for_reading(&text);
        if words.asm.len() > 1 {
            text = text.lines().filter_map(narrowed).collect();
        }
        let machine =
            MACHINES.iter().find(|(_, it)| it.split('-').next() == triple.split('-').next());
        let system = if triple.contains("apple") { " on macOS" } else { "" };
        let title = match machine {
            Some((name, _)) => format!("Assembly for {name}{system}"),
            None => format!("Assembly for {triple}"),
        };
        row.push(Pane::output(&title, &text, Language::Assembly));
        figure.results += &text;
    }
    figure.rows.extend((!row.is_empty()).then_some(row));
    Ok(())
}

/// A line with less space and no comment, so that three listings fit side by side.
fn narrowed(line: &str) -> Option<String> {
    let comment = [" # ", " // ", " ; "].iter().filter_map(|start| line.rfind(start)).max();
    let code = line[..comment.filter(|_| !line.ends_with('"')).unwrap_or(line.len())].trim_end();
    Some(match code.splitn(3, '\t').collect::<Vec<_>>()[..] {
        [""] if !line.is_empty() => return None,
        [label, opcode, operands] => format!("{label:2}{opcode:7} {operands}\n"),
        [label, opcode] => format!("{label:2}{opcode}\n"),
        _ => format!("{code}\n"),
    })
}

/// Leaves out the directives that only the linker and the debugger care about.
pub(super) fn for_reading(assembly: &str) -> String {
    const HIDDEN: &[&str] = &[
        ".type",
        ".size",
        ".p2align",
        ".file",
        ".section .note",
        ".section .text",
        ".section __TEXT,__text",
        ".cfi_",
        ".subsections_",
    ];
    let is_shown = |line: &&str| {
        let line = line.trim_start().replace('\t', " ");
        !HIDDEN.iter().any(|directive| line.starts_with(directive))
    };
    assembly.lines().filter(is_shown).collect::<Vec<_>>().join("\n").trim_matches('\n').to_string()
        + "\n"
}
