//! Small functions that a pass is likely to get wrong: a pattern that it looks for, most often with
//! just one of its conditions broken. They are made from the templates in `crates/fuzz/hazards`,
//! whose `README.md` has the notation.

mod expand;
mod phis;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;
use whittle_ir::{Module, parse};

macro_rules! families {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../hazards/", $name, ".txt")))),*] };
}

const FAMILIES: [(&str, &str); 10] = families![
    "algebra",
    "conditions",
    "flow",
    "memory",
    "slots",
    "calls",
    "recursion",
    "loops",
    "arrays",
    "machine"
];

/// What templates may use without declaring it, one to a line. A line may use those above it.
const SHARED: &str = include_str!("../../hazards/shared.ll");

static LIBRARY: LazyLock<Library> = LazyLock::new(Library::read);

/// How many functions of each family or template a program gets: the `[generated.hazards]` table of
/// an `exercise.toml`. `any` stands for all templates. The default is one of each family.
///
/// ```toml
/// [generated.hazards]
/// flow = 2
/// reload = 6
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "BTreeMap<String, u8>")]
pub struct Hazards(BTreeMap<String, u8>);

impl Hazards {
    /// The names of all templates.
    pub fn templates() -> impl Iterator<Item = &'static str> {
        LIBRARY.templates.iter().map(|template| template.name)
    }

    /// Adds the functions for this seed to `module`. They need not be defined on every input.
    /// Seeds in a row take a family's templates in turn, and spread evenly over the misses of each.
    pub fn add_to(&self, module: &mut Module, seed: u64) {
        let (mut text, mut number) = (String::new(), 0);
        for (key, &count) in &self.0 {
            let templates = LIBRARY.named(key);
            for index in 0..count {
                let turn = seed.wrapping_mul(count.into()).wrapping_add(index.into());
                let template = templates[(turn % templates.len() as u64) as usize];
                number += 1;
                let name = format!("{}.{number}", template.name.replace('-', "_"));
                let instance = expand::instance(template, &name, turn / templates.len() as u64);
                text += &phis::fit_to_edges(&instance);
            }
        }
        let text = with_shared(text);
        let added = parse(&text).unwrap_or_else(|error| {
            let line =
                error.span.map_or(0, |span| text[..span.range().start].matches('\n').count());
            let line = text.lines().nth(line).unwrap_or_default();
            panic!("a template is broken: {}, in `{line}`:\n{text}", error.message)
        });
        module.globals.extend(added.globals);
        module.aliases.extend(added.aliases);
        module.functions.extend(added.functions);
    }
}

impl Default for Hazards {
    fn default() -> Hazards {
        Hazards(FAMILIES.iter().map(|(family, _)| (family.to_string(), 1)).collect())
    }
}

impl TryFrom<BTreeMap<String, u8>> for Hazards {
    type Error = String;

    fn try_from(counts: BTreeMap<String, u8>) -> Result<Hazards, String> {
        let Some(key) = counts.keys().find(|key| LIBRARY.named(key).is_empty()) else {
            return Ok(Hazards(counts));
        };
        let families = FAMILIES.map(|(family, _)| family).join(", ");
        Err(format!("`{key}` is no template in crates/fuzz/hazards, nor a family: {families}"))
    }
}

/// `text`, and the lines of [`SHARED`] that it needs.
fn with_shared(mut text: String) -> String {
    fn symbols(text: &str) -> impl Iterator<Item = String> {
        let in_name = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.');
        text.split('@').skip(1).map(move |rest| rest.chars().take_while(in_name).collect())
    }
    let mut needed: BTreeSet<String> = symbols(&text).collect();
    for line in SHARED.lines().rev() {
        if symbols(line).next().is_none_or(|defined| needed.contains(&defined)) {
            needed.extend(symbols(line));
            text.extend([line, "\n"]);
        }
    }
    text
}

#[derive(Default)]
struct Library {
    templates: Vec<Template>,
    rules: BTreeMap<&'static str, String>,
}

struct Template {
    family: &'static str,
    name: &'static str,
    text: String,
}

impl Library {
    fn read() -> Library {
        let mut library = Library::default();
        for (family, file) in FAMILIES {
            for section in file.split("\n== ").skip(1) {
                let (name, text) = section.split_once('\n').unwrap_or((section, ""));
                let lines = text.lines().filter(|line| !line.trim_start().starts_with(';'));
                let (name, text) = (name.trim(), lines.collect::<Vec<_>>().join("\n"));
                match name.strip_prefix('$') {
                    Some(rule) => assert!(library.rules.insert(rule, text).is_none(), "two {name}"),
                    None => library.templates.push(Template { family, name, text }),
                }
            }
        }
        library
    }

    fn named(&self, key: &str) -> Vec<&Template> {
        self.templates.iter().filter(|it| [it.family, it.name, "any"].contains(&key)).collect()
    }
}
