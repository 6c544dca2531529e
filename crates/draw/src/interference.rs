//! The interference graph, with its values around a ring.

use std::f64::consts::TAU;

use html_escape::encode_text;
use whittle_ir::OrderedSet;
use whittle_pass::backend::{Class, MInst, PReg, Snapshot, VReg};

use crate::allocation::{NEUTRAL, Standing, colour_at, live_values};
use crate::layout::Size;
use crate::svg::{FONT_SIZE, Markup, Picture, text_width};

/// Which values of a function are live together, and which a copy connects.
#[derive(Clone, Debug)]
pub struct Interference {
    title: String,
    /// The label of each value, and the colour of its register.
    nodes: Vec<(String, Option<&'static str>)>,
    /// Two values, and whether they interfere. If not, a copy connects them.
    lines: Vec<(usize, usize, bool)>,
    /// The value that stands out.
    current: Option<usize>,
}

impl Interference {
    /// A graph of more values would be a blot, and has lines by the square of their number.
    pub const MOST_VALUES: usize = 60;

    /// A graph of any values. Each edge gives two of `names` by index.
    pub fn new(title: &str, names: &[String], edges: &[(usize, usize)]) -> Interference {
        let nodes = names.iter().map(|name| (name.clone(), None)).collect();
        let lines = edges.iter().map(|&(one, other)| (one, other, true)).collect();
        Interference { title: title.into(), nodes, lines, current: None }
    }

    /// `None` for a stage that knows of no intervals, or for more than 60 values.
    pub fn of(snapshot: Snapshot) -> Option<Interference> {
        let (f, allocation, values) = (snapshot.code, snapshot.allocation, live_values(snapshot)?);
        if values.len() > Self::MOST_VALUES {
            return None;
        }

        let copies: OrderedSet<_> = f.insts().filter_map(MInst::as_copy).collect();
        let is_copied = |to: VReg, from: VReg| copies.contains(&(to.into(), from.into()));
        let is_int = |vreg| f.class(vreg) == Class::Int;
        let (mut nodes, mut lines) = (Vec::new(), Vec::new());
        let mut in_use: OrderedSet<PReg> = OrderedSet::default();
        for (index, &(vreg, interval)) in values.iter().enumerate() {
            let name = f.show_reg(vreg.into());
            nodes.push(match allocation.map(|it| it.register_of(vreg)) {
                None => (name, None),
                Some(None) => (format!("{name}: stack"), None),
                Some(Some(preg)) => {
                    let colour = colour_at(in_use.insert_full(preg).0);
                    (format!("{name}: {}", f.isa.names[usize::from(preg.0)]), Some(colour))
                }
            });
            for (earlier, &(other, theirs)) in values[..index].iter().enumerate() {
                let interferes = is_int(vreg) == is_int(other) && interval.overlaps(theirs);
                if interferes || is_copied(vreg, other) || is_copied(other, vreg) {
                    lines.push((earlier, index, interferes));
                }
            }
        }
        let what = if allocation.is_some() { "Colours" } else { "Interference" };
        Some(Interference { title: format!("{what} in {}", f.name), nodes, lines, current: None })
    }

    /// This graph without colours, when an allocator has just looked at the value called `current`.
    pub fn part_way(&self, current: &str, standing: impl Fn(&str) -> Standing) -> Interference {
        let mut graph = self.clone();
        graph.current = self.nodes.iter().position(|(name, _)| name == current);
        let is_in = |node: usize| standing(&self.nodes[node].0) != Standing::Aside;
        graph.lines.retain(|&(one, other, _)| is_in(one) && is_in(other));
        for (name, colour) in &mut graph.nodes {
            let standing = standing(name);
            *name += &standing.label();
            *colour = standing.colour();
        }
        graph
    }
}

impl Picture for Interference {
    fn title(&self) -> &str {
        &self.title
    }

    fn draw(&self, _: Markup) -> (String, Size) {
        let count = self.nodes.len() as f64;
        let radius = (8.0 * count).max(80.0);
        let label = self.nodes.iter().map(|(name, _)| text_width(name, FONT_SIZE)).max();
        let centre = (radius as i64 + label.unwrap_or(0) + 20, radius as i64 + 24);
        // No value is at the very top or bottom, so each has its label on one side.
        let point = |index: usize, radius: f64| {
            let (sin, cos) = (TAU * (index as f64 + 0.4) / count).sin_cos();
            (centre.0 + (radius * sin).round() as i64, centre.1 - (radius * cos).round() as i64)
        };
        let mut out = String::from(r#"<g class="chart">"#);
        if let Some((x, y)) = self.current.map(|index| point(index, radius)) {
            out +=
                &format!(r##"<circle class="marked" cx="{x}" cy="{y}" r="16" fill="#ffe2b8"/>"##);
        }
        for &(one, other, interferes) in &self.lines {
            let ((x1, y1), (x2, y2)) = (point(one, radius), point(other, radius));
            let dashes = if interferes { "none" } else { "2 4" };
            out += &format!(
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{NEUTRAL}" stroke-width="1.4" stroke-dasharray="{dashes}"/>"#
            );
        }
        for (index, (name, colour)) in self.nodes.iter().enumerate() {
            let ((x, y), name) = (point(index, radius), encode_text(name));
            let paint = match colour {
                Some(colour) => format!(r#"fill="{colour}""#),
                None => format!(r##"class="spilled" fill="#fff" stroke="{NEUTRAL}""##),
            };
            let (side, anchor) = if x < centre.0 { (x - 12, "end") } else { (x + 12, "start") };
            let baseline = point(index, radius + 12.0).1 + 4;
            out += &format!(r#"<circle cx="{x}" cy="{y}" r="8" {paint}/>"#);
            out +=
                &format!(r#"<text x="{side}" y="{baseline}" text-anchor="{anchor}">{name}</text>"#);
        }
        (out + "</g>", Size { width: 2 * centre.0, height: 2 * centre.1 })
    }
}
