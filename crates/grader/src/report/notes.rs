//! Remarks, and the functions that a pass has changed.

use colored::Colorize;

use crate::subject::Note;
use crate::terminal::{print_tamed, tame};

/// Prints the `notes` on `input`, which is the IR that the runner got for `file`. Nobody has that
/// text, so a remark quotes its line, where the `whittle` command gives a number.
pub fn print_notes(notes: &[Note], file: &str, input: &str) {
    for note in notes {
        match note {
            Note::Dump(text) => print_tamed(text),
            Note::Remark { slot, missed, function, message, offset } => {
                let flag = if *missed { "-Rpass-missed" } else { "-Rpass" };
                let (label, text) = ("remark:".cyan(), tame(&format!("in {function}: {message}")));
                say!("{file}: {label} {text} {}", format!("[{flag}={slot}]").dimmed());
                if let Some(line) = offset.and_then(|offset| line_at(input, offset)) {
                    say!("    {}", tame(line.trim()));
                }
            }
        }
    }
    if !notes.is_empty() {
        say!();
    }
}

fn line_at(text: &str, offset: usize) -> Option<&str> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |at| at + 1);
    text[start..].lines().next()
}
