//! Machine IR on the model machine: instructions down the side, and cycles across.

use std::ops::Range;

use whittle_ir::OrderedMap;
use whittle_pass::backend::{MFunction, VReg};

use crate::allocation::COLOURS;
use crate::layout::Size;
use crate::svg::{FONT_SIZE, Markup, Picture, band, text_width};
use crate::{Edge, Graph, Node};

const ROW: i64 = 20;
const CYCLE: i64 = 12;

/// When each instruction of a function waits, starts and has its result. Copies are left out.
#[derive(Clone, Debug)]
pub struct Timetable {
    title: String,
    /// The label of a block has no cycles.
    rows: Vec<(String, Range<u32>)>,
}

impl Timetable {
    /// The blocks of `f`, each from its own cycle 0.
    pub fn of(f: &MFunction) -> Timetable {
        let (mut rows, mut total) = (Vec::new(), 0);
        for &block in &f.order {
            let insts = &f[block].insts;
            rows.push((f.show_label(block), 0..0));
            let timed = insts.iter().map(|inst| f.show(inst)).zip(f.timing(insts));
            rows.extend(timed.filter(|(_, cycles)| !cycles.is_empty()));
            total += f.cycles(insts);
        }
        Timetable { title: format!("{} in {total} cycles", f.name), rows }
    }
}

impl Picture for Timetable {
    fn title(&self) -> &str {
        &self.title
    }

    fn draw(&self, markup: Markup) -> (String, Size) {
        let texts = self.rows.iter().map(|(text, _)| text_width(text, FONT_SIZE));
        let left = 44 + texts.max().unwrap_or(0);
        let x = |cycle: u32| left + i64::from(cycle) * CYCLE;
        let width = x(self.rows.iter().map(|(_, cycles)| cycles.end).max().unwrap_or(0)) + 4;
        let (mut out, mut clock) = (String::from(r#"<g class="chart">"#), 0);
        for (y, (text, cycles)) in (0..).step_by(ROW as usize).zip(&self.rows) {
            let (baseline, text, start) = (y + 14, markup(text), cycles.start);
            if cycles.is_empty() {
                out += &band(y, Size { width, height: ROW }, &text);
                clock = 0;
                continue;
            }
            out += &format!(
                "<text class=\"quiet\" x=\"26\" y=\"{baseline}\" text-anchor=\"end\" fill=\"#5f6873\">\
                 {start}</text><text x=\"36\" y=\"{baseline}\">{text}</text>"
            );
            let cell = |cycle, style: String| {
                format!(
                    r#"<rect x="{}" y="{}" width="10" height="14" rx="2" {style}/>"#,
                    x(cycle),
                    y + 3
                )
            };
            let (busy, idle) = (COLOURS[0], COLOURS[1]);
            out.extend(
                (clock..start).map(|it| cell(it, format!(r#"fill="none" stroke="{idle}""#))),
            );
            out += &cell(start, format!(r#"fill="{busy}""#));
            let later = start + 1..cycles.end;
            out.extend(later.map(|it| cell(it, format!(r#"fill="{busy}" opacity=".3""#))));
            clock = start + 1;
        }
        (out + "</g>", Size { width, height: self.rows.len() as i64 * ROW })
    }
}

impl Graph {
    /// An arrow, with the latency, from each instruction to those of its block that read its result
    /// from a virtual register. Copies are left out, and the arrows lead through them.
    pub fn true_dependences(f: &MFunction) -> Graph {
        let mut graph =
            Graph { title: format!("True dependences in {}", f.name), ..Graph::default() };
        for &block in &f.order {
            let mut writers: OrderedMap<VReg, Option<(usize, u32)>> = OrderedMap::default();
            for inst in f[block].insts.iter().filter(|inst| !f.effects(inst).is_pinned) {
                let mut sources = Vec::from_iter(inst.reads().filter_map(|it| *writers.get(&it)?));
                sources.dedup();
                let mut result = sources.first().copied();
                if inst.as_copy().is_none() {
                    let to = graph.nodes.len();
                    graph.nodes.push(Node { name: f.show(inst), ..Node::default() });
                    let edge = |(from, latency)| Edge {
                        from,
                        to,
                        label: format!("{latency}"),
                        faint: false,
                    };
                    graph.edges.extend(sources.into_iter().map(edge));
                    result = Some((to, f.effects(inst).latency));
                }
                writers.extend(inst.writes().map(|vreg| (vreg, result)));
            }
        }
        graph
    }
}
