//! Showing how two texts differ.

use colored::Colorize;
use similar::{ChangeTag, TextDiff};

use crate::terminal::{print_gap, tame};

/// Prints `before` turning into `after`, in at most about `height` lines: the whole text if that
/// fits, and else the changes with a little around them.
pub fn print(before: &str, after: &str, height: usize) {
    let diff = TextDiff::from_lines(before, after);
    let changes = diff.iter_all_changes().map(|change| (change.tag(), change.value().trim_end()));
    let mut lines: Vec<(ChangeTag, &str)> = changes.collect();
    if lines.len() > height {
        lines.retain(|(_, line)| !line.is_empty());
    }
    if lines.len() > height && before != after {
        lines = near_changes(&lines);
    }
    for &(tag, line) in lines.iter().take(height) {
        let line = tame(line);
        match tag {
            ChangeTag::Delete => say!("  {}", format!("- {line}").trim_end().red()),
            ChangeTag::Insert => say!("  {}", format!("+ {line}").trim_end().green()),
            ChangeTag::Equal => say!("{}", format!("    {line}").trim_end()),
        }
    }
    print_gap("… and", lines.len().saturating_sub(height));
}

/// The first line, and those within two of a change, with a mark for each gap.
fn near_changes<'a>(lines: &[(ChangeTag, &'a str)]) -> Vec<(ChangeTag, &'a str)> {
    const GAP: (ChangeTag, &str) = (ChangeTag::Equal, "⋮");
    let mut kept = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        let neighbours = &lines[index.saturating_sub(2)..lines.len().min(index + 3)];
        if index == 0 || neighbours.iter().any(|&(tag, _)| tag != ChangeTag::Equal) {
            kept.push(line);
        } else if kept.last() != Some(&GAP) {
            kept.push(GAP);
        }
    }
    kept
}
