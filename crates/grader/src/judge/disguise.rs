//! A test under other names and in another order, so that no answer can pass by recognising it.
//!
//! The new names differ from one run to the next, but sort as the old ones do, since facts may be
//! listed by name. What a module only declares keeps its name, which may be that of a function of
//! the C library. So does `main`.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use whittle_ir::{Module, Name, OrderedSet, Symbol};

use crate::subject::{Attempt, Crash};

/// The digits at the end of a new name, which say what it stands for.
const DIGITS: usize = 7;

pub struct Disguise<'m> {
    original: &'m Module,
    symbols: Aliases,
    locals: Aliases,
    /// The module as the pass gets it.
    pub text: String,
}

/// New names for some old ones: a random prefix, and the rank of the old.
struct Aliases {
    prefix: String,
    names: OrderedSet<String>,
}

impl<'m> Disguise<'m> {
    pub fn of(original: &'m Module) -> Disguise<'m> {
        let variables = original.globals.iter().filter(|(_, global)| global.init.is_some());
        let defined = (original.definitions().map(|f| f.name()))
            .chain(variables.map(|(&name, _)| name))
            .chain(original.aliases.keys().copied());
        let symbols = defined.map(Symbol::as_str).filter(|it| *it != "main" && !it.contains('.'));
        let symbols = Aliases::of(symbols.map(str::to_string));

        let mut module = original.clone();
        let mut names = Vec::new();
        rename_locals(&mut module, |name| {
            names.push(name.to_string());
            name.to_string()
        });
        let locals = Aliases::of(names.into_iter());
        rename_locals(&mut module, |name| locals.hide(name));
        module.functions.reverse();
        module.globals.reverse();
        let text = rename_symbols(&module.to_string(), |name| symbols.hide(name));
        Disguise { original, symbols, locals, text }
    }

    /// What the pass would have given and printed, had it done the same to the original.
    pub fn lift(&self, mut attempt: Attempt) -> Attempt {
        let reveal = |text: &mut String| *text = self.locals.reveal(&self.symbols.reveal(text));
        let symbol = |name: Symbol| Symbol::new(&self.symbols.reveal(name.as_str()));
        match &mut attempt.result {
            Ok(text) => match whittle_ir::parse(&self.symbols.reveal(text)) {
                Ok(module) => *text = self.lift_module(module).to_string(),
                Err(_) => reveal(text),
            },
            Err(Crash::Malformed { rule, text }) => [rule, text].into_iter().for_each(reveal),
            Err(Crash::Panicked { message, .. } | Crash::Refused(message)) => reveal(message),
            Err(_) => {}
        }
        reveal(&mut attempt.printed);
        attempt.function = attempt.function.map(symbol);
        for listing in &mut attempt.listings {
            listing.function = listing.function.map(symbol);
            reveal(&mut listing.text);
        }
        attempt
    }

    /// In memory, two values may have one name. In text, a new one could clash with an old.
    fn lift_module(&self, mut module: Module) -> Module {
        rename_locals(&mut module, |name| self.locals.reveal(name));
        let Module { functions, globals, .. } = self.original;
        module.functions.sort_by_key(|name, _| functions.get_index_of(name).unwrap_or(usize::MAX));
        module.globals.sort_by_key(|name, _| globals.get_index_of(name).unwrap_or(usize::MAX));
        module
    }
}

impl Aliases {
    /// Leaves out the names that need quotes, or that would not sort as a letter does.
    fn of(names: impl Iterator<Item = String>) -> Aliases {
        let is_plain = |name: &String| {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
                && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c))
        };
        let names = names.filter(is_plain).collect::<BTreeSet<_>>().into_iter().collect();
        Aliases { prefix: format!("n{:016x}", RandomState::new().hash_one(())), names }
    }

    fn hide(&self, name: &str) -> String {
        let rank = self.names.get_index_of(name);
        rank.map_or(name.to_string(), |rank| format!("{}{rank:0DIGITS$}", self.prefix))
    }

    /// `text`, with the old name wherever it has a new one.
    fn reveal(&self, text: &str) -> String {
        let mut pieces = text.split(&self.prefix);
        let mut revealed = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            let rank = piece.get(..DIGITS).and_then(|digits| digits.parse().ok());
            revealed.extend(match rank.and_then(|rank| self.names.get_index(rank)) {
                Some(name) => [name, &piece[DIGITS..]],
                None => [&self.prefix, piece],
            });
        }
        revealed
    }
}

fn rename_locals(module: &mut Module, mut rename: impl FnMut(&str) -> String) {
    let mut new =
        |name| if let Name::Text(text) = name { Name::from(&*rename(&text)) } else { name };
    for f in module.functions.values_mut() {
        f.params().into_iter().for_each(|param| f.set_name(param, new(f.name_of(param))));
        f.blocks().into_iter().for_each(|block| f.set_block_name(block, new(f.block_name(block))));
        f.insts().into_iter().for_each(|inst| f.set_name(inst, new(f.name_of(inst))));
    }
}

/// Renames each `@symbol` and `$comdat` in the text of a module, outside its strings.
fn rename_symbols(text: &str, rename: impl Fn(&str) -> String) -> String {
    let mut renamed = String::new();
    for (piece, is_code) in text.split_inclusive('"').zip([true, false].into_iter().cycle()) {
        let mut rest = piece;
        while let Some(sigil) = rest.find(['@', '$']).filter(|_| is_code) {
            let (before, after) = rest.split_at(sigil + 1);
            let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.-$".contains(c);
            rest = after.trim_start_matches(is_in_name);
            renamed.extend([before, &rename(&after[..after.len() - rest.len()])]);
        }
        renamed += rest;
    }
    renamed
}

#[cfg(test)]
mod tests {
    use super::*;

    const MODULE: &str = r#"
        @counter = global ptr @second
        @text = constant [7 x i8] c"@first\00"
        declare i32 @puts(ptr)
        define i32 @first(i32 %needle) {
        start:
          %needle.1 = call i32 @puts(ptr @text)
          ret i32 %needle.1
        }
        define ptr @second() { ret ptr @counter }
        define i32 @main() { ret i32 0 }"#;

    #[test]
    fn only_what_has_a_meaning_keeps_its_name() {
        let module = whittle_ir::parse(MODULE).unwrap();
        let text = Disguise::of(&module).text;
        for gone in ["@first(", "second", "counter", "needle", "start", "@text"] {
            assert!(!text.contains(gone), "{gone} is in {text}");
        }
        assert!(text.contains(r#"c"@first\00""#) && text.contains("@puts("), "{text}");
        assert_eq!(whittle_ir::parse(&text).unwrap().functions[0].name(), Symbol::new("main"));
        assert_ne!(text, Disguise::of(&module).text);
    }

    #[test]
    fn lifting_gives_the_original_back() {
        let module = whittle_ir::parse(MODULE).unwrap();
        let disguise = Disguise::of(&module);
        let attempt = Attempt::of(Ok(disguise.text.clone()));
        let lifted = disguise.lift(Attempt { printed: disguise.text.clone(), ..attempt });
        assert_eq!(lifted.result.unwrap(), module.to_string());
        assert!(lifted.printed.contains("%needle.1 = call i32 @puts(ptr @text)"));
    }
}
