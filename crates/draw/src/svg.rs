//! Pictures as SVG.
//!
//! Colours are attributes, which any rule of CSS overrides: a picture is legible alone, and a page
//! can theme it by its classes. There are no ids, so a page can hold many.

use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::layout::{Arrow, Layout, Link, Point, Rect, Size};
use crate::{Edge, Graph, Node};

const FONT: &str = "'Source Code Pro', 'DejaVu Sans Mono', Menlo, Consolas, monospace";
pub(crate) const FONT_SIZE: i64 = 13;
const LABEL_SIZE: i64 = 11;
const LINE_HEIGHT: i64 = 18;
const HEADING_HEIGHT: i64 = 24;
const PADDING: i64 = 10;
const CORNER: i64 = 8;
const ARROWHEAD: i64 = 8;

/// Turns a line of code into SVG text. It must escape the line, and may colour it.
pub type Markup<'a> = &'a dyn Fn(&str) -> String;

/// Something that can be drawn.
pub trait Picture {
    /// What it is a picture of.
    fn title(&self) -> &str;

    /// Its shapes, and the room that they take.
    fn draw(&self, markup: Markup) -> (String, Size);

    /// Draws it for a page.
    fn svg_element(&self, markup: Markup) -> SvgElement {
        let (picture, size) = self.draw(markup);
        let (root, title) = (root_attributes(size), encode_double_quoted_attribute(self.title()));
        let text =
            format!(r#"<svg class="graph" role="img" aria-label="{title}" {root}>{picture}</svg>"#);
        SvgElement { text, width: size.width as usize }
    }
}

/// One SVG file, with the pictures one under another, each below its title.
pub fn svg_document(pictures: &[impl Picture]) -> String {
    let (mut body, mut width, mut height) = (String::new(), 0, 0);
    for it in pictures {
        let (picture, size) = it.draw(&|line| encode_text(line).into_owned());
        let (title, top) = (encode_text(it.title()), height + 2 * HEADING_HEIGHT);
        let baseline = top - LINE_HEIGHT;
        body += &format!(r#"<text x="{PADDING}" y="{baseline}" font-weight="bold">{title}</text>"#);
        body += &format!("\n<g transform=\"translate({PADDING} {top})\">{picture}</g>\n");
        width = width.max(size.width).max(text_width(it.title(), FONT_SIZE));
        height = top + size.height;
    }
    let size = Size { width: width + 2 * PADDING, height: height + PADDING };
    let paper = r##"<rect width="100%" height="100%" fill="#fff"/>"##;
    format!("<svg {}>\n{paper}\n{body}</svg>\n", root_attributes(size))
}

/// An `<svg>` element to put in a page.
#[derive(Clone, Debug)]
pub struct SvgElement {
    /// Its text.
    pub text: String,
    /// Its width in pixels.
    pub width: usize,
}

impl Picture for Graph {
    fn title(&self) -> &str {
        &self.title
    }

    fn draw(&self, markup: Markup) -> (String, Size) {
        let sizes: Vec<_> = self.nodes.iter().map(node_size).collect();
        let links: Vec<_> = (self.edges.iter())
            .map(|edge| Link {
                from: edge.from,
                to: edge.to,
                label: text_width(&edge.label, LABEL_SIZE),
            })
            .collect();
        let layout = Layout::of(&sizes, &links);
        let arrows = self.edges.iter().zip(&layout.arrows).map(|(edge, path)| arrow(edge, path));
        let boxes = self.nodes.iter().zip(&layout.boxes).map(|(it, &rect)| node(it, rect, markup));
        (arrows.chain(boxes).collect(), layout.size)
    }
}

fn root_attributes(Size { width, height }: Size) -> String {
    format!(
        "xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" font-family=\"{FONT}\" font-size=\"{FONT_SIZE}\""
    )
}

/// A character of a monospaced font is three fifths as wide as the font is tall.
pub(crate) fn text_width(text: &str, font_size: i64) -> i64 {
    (text.chars().count() as i64 * font_size * 3 + 4) / 5
}

/// The row of a chart that has the `label` of a block, which is markup.
pub(crate) fn band(y: i64, Size { width, height }: Size, label: &str) -> String {
    let baseline = y + height / 2 + 4;
    format!(
        "<rect class=\"band\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#eef1f5\"/>\
         <text x=\"4\" y=\"{baseline}\">{label}</text>"
    )
}

fn node_size(node: &Node) -> Size {
    let widths = node.lines.iter().chain([&node.name]).map(|line| text_width(line, FONT_SIZE));
    let height = HEADING_HEIGHT + node.lines.len() as i64 * LINE_HEIGHT + PADDING;
    Size { width: widths.fold(0, i64::max) + 2 * PADDING, height }
}

fn node(node: &Node, rect: Rect, markup: Markup) -> String {
    let Rect { x, y, width, height } = rect;
    let name = encode_text(&node.name);
    let class = match node {
        Node { current: true, .. } => r#""node current" stroke-width="2.5""#,
        Node { faint: true, .. } => r#""node faint" opacity=".6" stroke-dasharray="4 3""#,
        _ => r#""node""#,
    };
    let mut out = format!(r#"<g class={class} transform="translate({x} {y})">"#);
    let outline = format!(r##"width="{width}" height="{height}" rx="5" stroke="#57606a""##);
    if node.lines.is_empty() {
        let (middle, baseline) = (width / 2, height / 2 + 4);
        out += &format!(r##"<rect class="heading" {outline} fill="#eef1f5"/>"##);
        out += &format!(r#"<text class="name" x="{middle}" y="{baseline}" text-anchor="middle">"#);
        return out + &name + "</text></g>";
    }
    let (side, top) = (HEADING_HEIGHT - 5, width - 10);
    out += &format!(r##"<rect class="body" {outline} fill="#fff"/>"##);
    out += &format!(
        r##"<path class="heading" d="M0 5q0-5 5-5h{top}q5 0 5 5v{side}H0z" fill="#eef1f5" stroke="#57606a"/>"##
    );
    out += &format!(r#"<text class="name" x="{PADDING}" y="17" font-weight="bold">{name}</text>"#);
    for &line in &node.marked {
        let (y, width) = (HEADING_HEIGHT + line as i64 * LINE_HEIGHT + 5, width - 6);
        out += &format!(
            r##"<rect class="marked" x="3" y="{y}" width="{width}" height="{LINE_HEIGHT}" fill="#ffe2b8"/>"##
        );
    }
    for (number, line) in (1..).zip(&node.lines) {
        let indent = &line[..line.len() - line.trim_start().len()];
        let x = PADDING + text_width(indent, FONT_SIZE);
        let y = HEADING_HEIGHT + number * LINE_HEIGHT;
        out += &format!(r#"<text x="{x}" y="{y}">{}</text>"#, markup(line.trim_start()));
    }
    out + "</g>"
}

fn arrow(Edge { label, faint, .. }: &Edge, arrow: &Arrow) -> String {
    let faint = if *faint { r#" opacity=".45" stroke-dasharray="3 3""# } else { "" };
    let (class, colour) =
        if arrow.is_back { ("edge back", "#8250df") } else { ("edge", "#57606a") };
    let (line, Point { x, y }) = (rounded(&arrow.points), arrow.points[arrow.points.len() - 1]);
    let mut out = format!(r#"<g class="{class}" color="{colour}" fill="currentColor"{faint}>"#);
    out += &format!(r#"<path d="{line}" fill="none" stroke="currentColor" stroke-width="1.4"/>"#);
    out += &format!(r#"<path d="M{x} {y}l-4-{ARROWHEAD}h8z"/>"#);
    if !label.is_empty() {
        let (Point { x, y }, label) = (arrow.label, encode_text(label));
        out += &format!(r#"<text x="{x}" y="{y}" font-size="{LABEL_SIZE}">{label}</text>"#);
    }
    out + "</g>"
}

/// A path through `points` with round corners, which stops where the arrowhead starts.
fn rounded(points: &[Point]) -> String {
    let toward = |from: Point, to: Point| {
        let step = |distance: i64| (distance / 2).clamp(-CORNER, CORNER);
        format!("{} {}", from.x + step(to.x - from.x), from.y + step(to.y - from.y))
    };
    let mut path = format!("M{} {}", points[0].x, points[0].y);
    for turn in points.windows(3) {
        let (corner, start, end) = (turn[1], toward(turn[1], turn[0]), toward(turn[1], turn[2]));
        path += &format!("L{start}Q{} {} {end}", corner.x, corner.y);
    }
    path + &format!("V{}", points[points.len() - 1].y - ARROWHEAD + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Detail;

    #[test]
    fn names_stay_text() {
        let text = r#"define i8 @"<f>"(i8 %"<x>") { "<script>&": ret i8 %"<x>" }"#;
        let module = whittle_ir::parse(text).unwrap();
        let svg = svg_document(&[Graph::cfg(&module.functions[0], Detail::Code)]);
        for name in ["&lt;f&gt;", "&lt;x&gt;", "&lt;script&gt;&amp;"] {
            assert!(svg.contains(name), "{svg}");
        }
        assert!(!["<f", "<x", "<script"].iter().any(|tag| svg.contains(tag)), "{svg}");
    }
}
