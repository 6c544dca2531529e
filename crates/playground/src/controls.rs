//! The playground's controls. They list whatever the compiler's tables hold.

use html_escape::encode_double_quoted_attribute as attribute;
use whittle::Pass;
use whittle_codegen::Stage;

use crate::views::{DEFAULT_TRIPLE, machines};

/// A form whose fields are named after the words of an example. The page's script fills it in.
pub fn form() -> String {
    let passes = Pass::all(&whittle::slots()).into_iter().map(|pass| pass.to_string());
    let levels = ["default<O1>", "default<O2>", "default<Os>"].map(String::from);
    let button = |pass: String| {
        format!(r#"<button type="button" value="{0}">{0}</button>"#, attribute(&pass))
    };
    let buttons: String = passes.chain(levels).map(button).collect();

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
    let back_end = back_end_controls();
    format!(
        "<form class=\"controls\">\
         <label class=\"field\"><span>Passes</span><input name=\"passes\" autocomplete=\"off\" \
         autocapitalize=\"off\" spellcheck=\"false\" placeholder=\"none\"></label>\
         <div class=\"field\" role=\"group\" aria-label=\"Add a pass\"><span>Add</span>\
         <div class=\"choices\">{buttons}</div></div>\
         <div class=\"field\" role=\"group\" aria-label=\"Show\"><span>Show</span>\
         <div class=\"choices\">{checkboxes}</div></div>\
         <div class=\"field\" role=\"group\" aria-label=\"Back end\"><span>Back end</span>\
         <div class=\"choices\">{back_end}</div></div></form>"
    )
}

/// The words that can take the place of `asm`. The page's script shows it among an example's buttons.
pub fn machine_menu() -> String {
    let option =
        |(name, triple)| format!(r#"<option value="{}">{name}</option>"#, assembly_word(triple));
    let options: String = machines().map(option).collect();
    format!(r#"<select class="machine" aria-label="Machine" hidden>{options}</select>"#)
}

fn assembly_word(triple: &str) -> String {
    if triple == DEFAULT_TRIPLE { "asm".into() } else { format!("asm={triple}") }
}

fn back_end_controls() -> String {
    let assembly = machines()
        .map(|(name, triple)| checkbox((&assembly_word(triple), &format!("{name} assembly"))));
    let charts = [("intervals", "Live intervals"), ("allocation", "Allocation")].map(checkbox);
    let stages =
        Stage::ALL.map(|(_, name)| (format!("stop-after={name}"), format!("after {name}")));
    let targets =
        machines().skip(1).map(|(name, triple)| (format!("target={triple}"), name.into()));
    let menus = [
        menu("Machine IR", "none", stages),
        menu("for", machines().next().unwrap_or_default().0, targets),
        menu("Level", "-O2", ["O1", "O0"].map(|word| (word.into(), format!("-{word}")))),
        menu("Registers", "all", (3..=8).map(|n| (format!("registers={n}"), n.to_string()))),
    ];
    assembly.chain(charts).chain(menus).collect()
}

fn checkbox((word, label): (&str, &str)) -> String {
    format!(r#"<label><input type="checkbox" value="{word}">{label}</label>"#)
}

/// A choice of one word, each with its label, or of none.
fn menu(label: &str, default: &str, words: impl IntoIterator<Item = (String, String)>) -> String {
    let option = |(word, label)| format!(r#"<option value="{word}">{label}</option>"#);
    let options: String = words.into_iter().map(option).collect();
    format!(
        r#"<label>{label} <select><option value="">{default}</option>{options}</select></label>"#
    )
}
