//! The words after `llvm` in a fence, which say what an example shows.

use std::str::FromStr;

use whittle_codegen::{ALLOCATORS, Effort, Stage};

use crate::FailureKind;

/// The solutions that call [`whittle_pass::watch`].
pub const WATCHED: [&str; 7] =
    ["domtree", "mem2reg", "sccp", "dataflow", "liveness", "linear-scan", "graph-coloring"];

/// What an example shows. It parses from text such as `passes=constprop,dce cfg`.
#[derive(Clone, Debug, Default)]
pub struct Words {
    /// The way in which the example is meant to go wrong.
    pub expect: Option<FailureKind>,
    /// Whether it is only highlighted.
    pub fragment: bool,
    /// The words as they were written.
    pub(crate) text: String,
    pub(crate) passes: Option<String>,
    pub(crate) steps: bool,
    /// The step that each stepper shows.
    pub(crate) chosen_steps: Vec<String>,
    /// The algorithm whose steps are shown.
    pub(crate) watch: Option<&'static str>,
    /// The function of a large module that is shown.
    pub(crate) function: String,
    /// The exercise whose answer takes the place of the reference.
    pub(crate) mine: Option<String>,
    /// A target for each listing of assembly. An empty name is the default target.
    pub(crate) asm: Vec<String>,
    /// The stages after which machine IR is listed.
    pub(crate) stop_after: Vec<Stage>,
    /// The function whose live intervals are drawn. An empty name is all of them.
    pub(crate) intervals: Option<String>,
    pub(crate) allocation: Option<String>,
    /// The target of the machine IR. An empty name is the default target.
    pub(crate) target: String,
    pub(crate) level: Option<Effort>,
    pub(crate) registers: Option<usize>,
    pub(crate) regalloc: Option<String>,
    pub(crate) schedule: bool,
    pub(crate) interference: bool,
    pub(crate) dependences: bool,
    pub(crate) cycles: bool,
    pub(crate) run: bool,
    /// The function whose graph is drawn. An empty name is all of them.
    pub(crate) cfg: Option<String>,
    pub(crate) domtree: Option<String>,
    pub(crate) callgraph: bool,
    pub(crate) brief: bool,
    pub(crate) compare: bool,
    pub(crate) folded: bool,
    /// Whether the reader gets controls for the other words.
    pub(crate) playground: bool,
    /// Whether the reader has the text in an editor, and needs no listing of it.
    pub(crate) is_in_editor: bool,
}

impl Words {
    /// Any text, as a part of a word.
    pub(crate) fn spell(text: &str) -> String {
        text.replace(char::is_whitespace, "_")
    }

    /// How hard the back end tries.
    pub(crate) fn effort(&self) -> Effort {
        self.level.unwrap_or(Effort::Full)
    }

    fn needs_allocator(&self) -> bool {
        self.intervals.is_some()
            || self.allocation.is_some()
            || self.interference
            || matches!(self.watch, Some("liveness" | "linear-scan" | "graph-coloring"))
            || self.stop_after.iter().any(|stage| stage.needs_allocator())
    }
}

impl FromStr for Words {
    type Err = String;

    fn from_str(text: &str) -> Result<Words, String> {
        let mut words = Words { text: text.trim().to_string(), ..Words::default() };
        for word in text.split_whitespace() {
            match word.split_once('=').unwrap_or((word, "")) {
                ("passes", list) if !list.is_empty() => words.passes = Some(list.into()),
                ("steps", "") => words.steps = true,
                ("step", key) => words.chosen_steps.push(key.into()),
                ("watch", name) => {
                    let known = WATCHED.into_iter().find(|&it| it == name);
                    words.watch =
                        Some(known.ok_or(format!("`watch=` takes one of {}", WATCHED.join(", ")))?)
                }
                ("function", name) => words.function = name.into(),
                ("mine", name) if !name.is_empty() => words.mine = Some(name.into()),
                ("asm", target) => words.asm.push(target.into()),
                ("stop-after", stage) => {
                    words.stop_after.push(stage.parse().map_err(|why| format!("`{word}`: {why}"))?)
                }
                ("intervals", name) => words.intervals = Some(name.into()),
                ("allocation", name) => words.allocation = Some(name.into()),
                ("target", triple) if !triple.is_empty() => words.target = triple.into(),
                ("O0", "") => words.level = Some(Effort::None),
                ("O1", "") => words.level = Some(Effort::Quick),
                ("O2", "") => words.level = Some(Effort::Full),
                ("registers", count) if count.parse().is_ok_and(|count: usize| count >= 3) => {
                    words.registers = count.parse().ok()
                }
                ("regalloc", name) if ALLOCATORS.contains(&name) => {
                    words.regalloc = Some(name.into())
                }
                ("schedule", "") => words.schedule = true,
                ("interference", "") => words.interference = true,
                ("dependences", "") => words.dependences = true,
                ("cycles", "") => words.cycles = true,
                ("run", "") => words.run = true,
                ("cfg", name) => words.cfg = Some(name.into()),
                ("domtree", name) => words.domtree = Some(name.into()),
                ("callgraph", "") => words.callgraph = true,
                ("brief", "") => words.brief = true,
                ("compare", "") => words.compare = true,
                ("folded", "") => words.folded = true,
                ("fragment", "") => words.fragment = true,
                ("playground", "") => words.playground = true,
                ("expect", "error") => words.expect = Some(FailureKind::Error),
                ("expect", "undefined") => words.expect = Some(FailureKind::Undefined),
                ("expect", "limit") => words.expect = Some(FailureKind::Limit),
                ("expect", "counterexample") => words.expect = Some(FailureKind::Counterexample),
                _ => return Err(format!("`{word}` is not a word that an example takes")),
            }
        }
        if words.fragment && words.text != "fragment" {
            Err("`fragment` goes with no other word".into())
        } else if words.steps && words.passes.is_none() {
            Err("`steps` needs `passes=`".into())
        } else if words.brief && words.cfg.is_none() {
            Err("`brief` needs `cfg`".into())
        } else if words.effort() == Effort::None && words.needs_allocator() {
            Err("at `O0` every value stays on the stack, so there are no intervals to show".into())
        } else {
            Ok(words)
        }
    }
}
