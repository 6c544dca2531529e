//! A problem as a form, and the verdict on what was filled in.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use whittle_draw::Interference;

use super::{Given, Input, Practice, Row, letter, list};
use crate::Language;
use crate::html::{self, prose};

/// More options than this go into a menu.
const BUTTONS: usize = 4;

impl Practice {
    /// The problem as a `<figure>`, with its key folded away.
    pub fn html(&self) -> String {
        let Practice { kind, seed, problem } = self;
        let given = match &problem.given {
            Given::Flow(flow) => html::picture(&flow.graph(), Language::Llvm).0,
            Given::Neighbours(count, edges) => {
                let pairs =
                    list(edges.iter().map(|&(a, b)| format!("{} and {}", letter(a), letter(b))));
                let (title, names) = (
                    format!("A graph that joins {pairs}"),
                    Vec::from_iter((0..*count).map(letter)),
                );
                html::picture(&Interference::new(&title, &names, edges), Language::Llvm).0
            }
            Given::Ir(text) => html::listing(&html::plain(text), Language::Llvm),
            Given::Text(text) => html::preformatted("", text),
        };
        let (name, title, question) = (kind.name, kind.title, prose(&problem.question));
        let has_menus = problem
            .rows
            .iter()
            .any(|it| matches!(&it.input, Input::One(all) if all.len() > BUTTONS));
        let rows: String = problem.rows.iter().map(|row| field(row, has_menus)).collect();
        let key = html::facts(problem.rows.iter().map(|row| (&*row.label, row.shown_key())));
        format!(
            "<figure class=\"practice\" data-kind=\"{name}\" data-seed=\"{seed}\">\
             <section class=\"pane\"><header><span class=\"title\">By hand: {title}</span></header>\
             <p class=\"question\">{question}</p><div class=\"work\"><div class=\"given\">{given}</div>\
             <form autocomplete=\"off\">{rows}</form></div>\
             <details><summary>Show an answer</summary>{key}</details>\
             </section></figure>"
        )
    }

    /// A paragraph that says whether `answers`, a line for each row, are right, and if not, why.
    pub fn verdict(&self, answers: &str) -> String {
        match self.problem.fault(answers) {
            None => html::paragraph("good", "Right."),
            Some((row, why)) => format!(r#"<p class="bad" data-row="{row}">{}</p>"#, prose(&why)),
        }
    }
}

fn field(row: &Row, has_menus: bool) -> String {
    let label = attribute(&row.label);
    let buttons = |kind: &str, options: &[String]| -> String {
        let button = |option: &String| {
            let option = attribute(option);
            format!(
                r#"<label><input type="{kind}" name="{label}" value="{option}">{option}</label>"#
            )
        };
        options.iter().map(button).collect()
    };
    let inputs = match &row.input {
        Input::Several(options) => buttons("checkbox", options),
        Input::One(options) if !has_menus => buttons("radio", options),
        Input::One(options) => {
            let options: String =
                options.iter().map(|it| format!("<option>{}</option>", encode_text(it))).collect();
            format!(r#"<select aria-label="{label}"><option></option>{options}</select>"#)
        }
        Input::Typed(example) => format!(
            r#"<input type="text" aria-label="{label}" placeholder="{example}" maxlength="200" autocapitalize="off" spellcheck="false">"#
        ),
    };
    format!(
        r#"<div class="answer" role="group" aria-label="{label}"><b>{label}</b><div>{inputs}</div></div>"#
    )
}
