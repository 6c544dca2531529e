//! The pieces of a figure. All text is escaped here, on its way into markup.

use html_escape::encode_text;
use whittle_draw::Picture;

use crate::highlight::{Language, highlight};

/// In pixels, as the book's style sheet has them: ten characters of a listing, and all else that a
/// pane needs across.
const TEN_CHARACTERS: usize = 78;
const PANE_PADDING: usize = 60;
const PICTURE_PADDING: usize = 28;

/// The least width of a pane, which its title and buttons need, and the width of one whose text wraps.
const NARROWEST: usize = 270;
pub const WRAPPED: usize = 370;

/// The most lines of a listing in colour. A browser takes long over the many elements of more.
const COLOURED_LINES: usize = 1000;

/// A line of a listing.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: Option<usize>,
    pub mark: Option<Mark>,
}

/// Why a line stands out.
#[derive(Clone, Copy)]
pub enum Mark {
    Removed,
    Added,
    Fault,
}

/// A titled part of a figure.
pub struct Pane {
    pub html: String,
    /// The pixels that it needs in order not to scroll.
    pub width: usize,
    /// Whether it says how things came out, and so goes before the pictures.
    pub is_verdict: bool,
}

impl Pane {
    /// `body` is markup, and `title` is text.
    pub fn new(class: &str, title: &str, body: &str, width: usize) -> Pane {
        let (title, width) = (encode_text(title), width.max(NARROWEST));
        let html = format!(
            "<section class=\"pane {class}\" style=\"--needs: {width}px\">\
             <header><span class=\"title\">{title}</span></header>{body}</section>"
        );
        Pane { html, width, is_verdict: false }
    }

    pub fn verdict(class: &str, title: &str, body: &str, width: usize) -> Pane {
        Pane { is_verdict: true, ..Pane::new(class, title, body, width) }
    }

    pub fn listing(class: &str, title: &str, lines: &[Line], language: Language) -> Pane {
        let width = width_of(lines.iter().map(|line| line.text));
        Pane::new(class, title, &listing(lines, language), width)
    }

    /// Code that a view has made, with no numbers and no marks.
    pub fn output(title: &str, text: &str, language: Language) -> Pane {
        Pane::listing("output", title, &plain(text), language)
    }

    /// Its title is that of the picture, and then `suffix`.
    pub fn picture(drawn: &impl Picture, suffix: &str, language: Language) -> Pane {
        let (body, width) = picture(drawn, language);
        Pane::new("drawing", &format!("{}{suffix}", drawn.title()), &body, width)
    }

    pub fn too_large(limit: usize, things: &str) -> Pane {
        let note = format!("The playground draws at most {limit} {things} at a time.");
        Pane::new("drawing", "Too large to draw", &paragraph("note", &note), WRAPPED)
    }

    pub fn text(class: &str, title: &str, text: &str) -> Pane {
        Pane::new(class, title, &preformatted("", text), width_of(text.lines()))
    }
}

/// Code that is highlighted and nothing more, as a `<figure>`.
pub fn fragment(text: &str, language: Language) -> String {
    format!(r#"<figure class="fragment">{}</figure>"#, listing(&plain(text), language))
}

/// The lines of `text`, with no numbers and no marks.
pub fn plain(text: &str) -> Vec<Line<'_>> {
    text.lines().map(|text| Line { text, number: None, mark: None }).collect()
}

/// The lines of `text`, with `mark` on those that are flagged.
pub fn marked<'a>(text: &'a str, flags: &[bool], mark: Mark) -> Vec<Line<'a>> {
    let line = |(index, text)| Line {
        text,
        number: None,
        mark: (flags.get(index) == Some(&true)).then_some(mark),
    };
    text.lines().enumerate().map(line).collect()
}

pub fn listing(lines: &[Line], language: Language) -> String {
    let mut out = String::from(r#"<pre class="listing"><span class="lines">"#);
    for line in lines {
        let class = match line.mark {
            None => "line",
            Some(Mark::Removed) => "line removed",
            Some(Mark::Added) => "line added",
            Some(Mark::Fault) => "line fault",
        };
        let number = line.number.map(|n| format!(r#" data-line="{n}""#)).unwrap_or_default();
        let code = match lines.len() <= COLOURED_LINES {
            true => highlight(line.text, language, "span"),
            false => encode_text(line.text).into_owned(),
        };
        out += &format!("<span class=\"{class}\"{number}>{code}\n</span>");
    }
    out + "</span></pre>"
}

pub fn preformatted(class: &str, text: &str) -> String {
    // HTML drops a newline that directly follows `<pre>`.
    format!(r#"<pre class="text {class}"><span>{}</span></pre>"#, encode_text(text))
}

/// A rendered diagnostic, and the width of a pane for it. Its sentences wrap. Its quoted lines do
/// not, which keeps each caret under its place.
pub fn report(text: &str) -> (String, usize) {
    let is_quoted = |line: &str| {
        line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with(['|', '-'])
    };
    let line = |line: &str| {
        let class = match line.split(':').next() {
            Some("error") => "sentence bad",
            Some("note") => "sentence aside",
            _ if is_quoted(line) => "quoted",
            _ => "sentence",
        };
        format!("<span class=\"{class}\">{}\n</span>", encode_text(line))
    };
    let lines: String = text.lines().map(line).collect();
    let width = width_of(text.lines().filter(|line| is_quoted(line))) - PANE_PADDING / 2;
    (format!(r#"<pre class="text report">{lines}</pre>"#), width.max(WRAPPED))
}

pub fn paragraph(class: &str, text: &str) -> String {
    format!(r#"<p class="{class}">{}</p>"#, encode_text(text))
}

/// A table of names, each with its text.
pub fn facts<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let row =
        |(name, text)| format!("<b>{}</b><span>{}</span>", encode_text(name), encode_text(text));
    format!(r#"<div class="facts">{}</div>"#, rows.map(row).collect::<String>())
}

/// Text in which code stands between backticks.
pub fn prose(text: &str) -> String {
    let part = |(index, part)| match index % 2 {
        0 => encode_text(part).into_owned(),
        _ => format!("<code>{}</code>", encode_text(part)),
    };
    text.split('`').enumerate().map(part).collect()
}

/// A picture, and the width of a pane for it. It may shrink a little, to stay beside its neighbour.
pub fn picture(picture: &impl Picture, language: Language) -> (String, usize) {
    let svg = picture.svg_element(&|line| highlight(line, language, "tspan"));
    let body =
        format!(r#"<div class="picture" style="--natural: {}px">{}</div>"#, svg.width, svg.text);
    (body, svg.width * 9 / 10 + PICTURE_PADDING)
}

/// The width of a pane that holds these lines.
pub fn width_of<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let columns = lines.map(|line| line.chars().count() + 7 * line.matches('\t').count());
    columns.max().unwrap_or(0) * TEN_CHARACTERS / 10 + PANE_PADDING
}
