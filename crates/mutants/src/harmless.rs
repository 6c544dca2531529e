//! `harmless.toml`: the mutants that no test need catch, and why.

use std::collections::{BTreeMap, HashMap};

use crate::mutate::Mutant;

/// The name of the file, which is beside the solution.
pub const FILE: &str = "harmless.toml";

/// For each function, the reason for each of its mutants, by name.
pub type Reasons = BTreeMap<String, BTreeMap<String, toml::Spanned<String>>>;

/// The most characters of each part of a name.
const PART: usize = 36;

/// A name for each of `mutants` that is unique in its function. It has no line number, so it
/// outlives changes to other lines.
pub fn names(code: &str, mutants: &[Mutant]) -> Vec<String> {
    let mut counts: HashMap<(&str, String), usize> = HashMap::new();
    let mut names = Vec::new();
    for mutant in mutants {
        let name = name(code, mutant);
        let count = counts.entry((&mutant.function, name.clone())).or_default();
        *count += 1;
        names.push(if *count == 1 { name } else { format!("{name} #{count}") });
    }
    names
}

/// `if a && [b → true]`: the words that change, after the few that lead up to them.
fn name(code: &str, mutant: &Mutant) -> String {
    let (old, new) = (words(&code[mutant.edit.clone()]), words(&mutant.with));
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let (start, old, new) = (old[..same_start].concat(), &old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let [old, new] = [old, new].map(|words| shortened(&words[..words.len() - same_end].concat()));

    let line = code[..mutant.edit.start + start.len()].rsplit('\n').next().unwrap_or_default();
    let lead: String = line.chars().skip(line.chars().count().saturating_sub(PART / 2)).collect();
    format!("{}[{old} → {new}]", lead.trim_start())
}

/// The names and numbers in `code`, and each other character by itself.
fn words(code: &str) -> Vec<&str> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let pieces = code.split_inclusive(is_mark).flat_map(|piece| {
        let word = piece.trim_end_matches(is_mark);
        [word, &piece[word.len()..]]
    });
    pieces.filter(|word| !word.is_empty()).collect()
}

/// `code` on one line, without its middle if it is long.
fn shortened(code: &str) -> String {
    let chars: Vec<char> = code.split_whitespace().collect::<Vec<_>>().join(" ").chars().collect();
    match chars.len().checked_sub(PART) {
        None | Some(0) => chars.iter().collect(),
        Some(excess) => {
            chars[..PART / 2].iter().chain(&['…']).chain(&chars[PART / 2 + excess..]).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mutate::mutants;

    fn names_in(code: &str) -> Vec<String> {
        names(code, &mutants(code).unwrap())
    }

    #[test]
    fn a_name_tells_twins_apart_and_outlives_other_edits() {
        let twins = names_in("fn f() {\n go();\n go();\n}");
        assert_eq!(twins, ["[go() → {}]", "[go() → {}] #2"]);
        assert!(
            names_in("fn f() { list.all(good) }").contains(&"fn f() { list.[all → any]".into())
        );
        assert_eq!(names_in("// More.\nfn f() {\n let x = y;\n go();\n go();\n}"), twins);
    }
}
