//! The playground's controls. They list whatever the compiler's tables hold.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use whittle::Pass;
use whittle_codegen::Stage;
use whittle_ir::Symbol;

use crate::Words;
use crate::focus::{Focus, WHOLE};
use crate::views::{DEFAULT_TRIPLE, MACHINES};
use crate::words::WATCHED;

/// A form whose fields are named after the words of an example. The page's script fills it in.
pub fn form() -> String {
    let level = |level| format!(r#"<button type="button" value="{level}">{level}</button>"#);
    let levels = ["-O1", "-O2", "-Os"].map(level).concat();
    let passes = Pass::all(&whittle::slots()).into_iter();
    let passes: String = passes.map(|it| option(&it.to_string(), &it.to_string(), false)).collect();

    let views = [
        ("steps", "Each step"),
        ("cfg", "Control flow"),
        ("brief", "Names only"),
        ("domtree", "Dominators"),
        ("callgraph", "Calls"),
        ("run", "Run @main"),
        ("compare", "Compare"),
    ];
    let checkboxes: String = views.into_iter().map(checkbox).collect();
    let watch = menu("Watch", "nothing", WATCHED.map(|it| (format!("watch={it}"), it.into())));
    let back_end = back_end_controls();
    format!(
        "<form class=\"controls\" autocomplete=\"off\">\
         <div class=\"tasks\" role=\"radiogroup\" aria-label=\"Task\">\
         <label><input type=\"radio\" name=\"task\" value=\"optimize\" checked>Optimize</label>\
         <label><input type=\"radio\" name=\"task\" value=\"rewrite\">Check a rewrite</label></div>\
         <div class=\"field passes\" role=\"group\" aria-label=\"Passes\"><span>Passes</span>\
         <div class=\"choices\">{levels}<input name=\"passes\" aria-label=\"Passes\" \
         autocapitalize=\"off\" spellcheck=\"false\" placeholder=\"none\">\
         <select name=\"add\" aria-label=\"Add a pass\"><option value=\"\">Add a pass</option>\
         {passes}</select></div></div>\
         <div class=\"field\" role=\"group\" aria-label=\"Show\"><span>Show</span>\
         <div class=\"choices views\">{checkboxes}{watch}</div></div>\
         <details><summary>Back end</summary><div class=\"choices\">{back_end}</div></details></form>"
    )
}

/// The words that can take the place of `asm`. The page's script shows it among an example's buttons.
pub fn machine_menu() -> String {
    let options =
        MACHINES.into_iter().map(|(name, triple)| option(&assembly_word(triple), name, false));
    let options: String = options.collect();
    format!(r#"<select class="machine" aria-label="Machine" hidden>{options}</select>"#)
}

/// The words that choose one of `functions`, if there are any.
pub fn function_menu(functions: &[Symbol], focus: Focus) -> String {
    if functions.is_empty() {
        return String::new();
    }
    let one = |&name: &Symbol| {
        let word = format!("function={}", Words::spell(name.as_str()));
        option(&word, &name.to_string(), focus.0 == Some(name))
    };
    let whole = option(&format!("function={WHOLE}"), "Whole module", focus.0.is_none());
    let options: String = functions.iter().map(one).collect();
    format!(r#"<select class="function" aria-label="Function">{whole}{options}</select>"#)
}

fn option(word: &str, label: &str, is_selected: bool) -> String {
    let (word, label) = (attribute(word), encode_text(label));
    format!(
        r#"<option value="{word}"{}>{label}</option>"#,
        if is_selected { " selected" } else { "" }
    )
}

fn assembly_word(triple: &str) -> String {
    if triple == DEFAULT_TRIPLE { "asm".into() } else { format!("asm={triple}") }
}

fn back_end_controls() -> String {
    let assembly = MACHINES
        .into_iter()
        .map(|(name, triple)| checkbox((&assembly_word(triple), &format!("{name} assembly"))));
    let charts = [("intervals", "Live intervals"), ("allocation", "Allocation")].map(checkbox);
    let stages =
        Stage::ALL.map(|(_, name)| (format!("stop-after={name}"), format!("after {name}")));
    let targets = MACHINES
        .into_iter()
        .skip(1)
        .map(|(name, triple)| (format!("target={triple}"), name.into()));
    let efforts = [("O1", "quick (O1)"), ("O0", "none (O0)")];
    let menus = [
        menu("Machine IR", "none", stages),
        menu("for", MACHINES[0].0, targets),
        menu("Effort", "full (O2)", efforts.map(|(word, label)| (word.into(), label.into()))),
        menu("Registers", "all", (3..=8).map(|n| (format!("registers={n}"), n.to_string()))),
    ];
    assembly.chain(charts).chain(menus).collect()
}

fn checkbox((word, label): (&str, &str)) -> String {
    format!(r#"<label><input type="checkbox" value="{word}">{label}</label>"#)
}

/// A choice of one word, each with its label, or of none.
fn menu(label: &str, default: &str, words: impl IntoIterator<Item = (String, String)>) -> String {
    let options = words.into_iter().map(|(word, label)| option(&word, &label, false));
    let options: String = options.collect();
    format!(
        r#"<label>{label} <select><option value="">{default}</option>{options}</select></label>"#
    )
}
