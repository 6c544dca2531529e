//! Live intervals as a chart: instructions down the side, and a bar for each value.

use html_escape::encode_text;
use whittle_ir::{Id, OrderedSet};
use whittle_pass::backend::{
    Interval, Numbering, PReg, Position, Role, Snapshot, is_constant, mentions,
};

use crate::allocation::{COLOURS, NEUTRAL, Standing, colour_at, live_values};
use crate::layout::Size;
use crate::svg::{FONT_SIZE, Markup, Picture, band, text_width};

/// The height of an instruction, whose upper half is where it reads and lower half where it writes.
const ROW: i64 = 22;
const COLUMN: i64 = 24;
const BAR: i64 = 12;
const SMALL: i64 = 11;
const MARGIN: i64 = 8;

/// The live intervals of a function and, once they are allocated, their registers.
#[derive(Clone, Debug)]
pub struct Chart {
    title: String,
    rows: Vec<Row>,
    /// The row of each instruction.
    inst_rows: Vec<usize>,
    columns: Vec<Column>,
    /// The column that stands out.
    current: Option<usize>,
}

#[derive(Clone, Debug)]
struct Row {
    /// `None` for the label of a block.
    position: Option<Position>,
    text: String,
}

#[derive(Clone, Debug)]
struct Column {
    heading: String,
    parts: Vec<(Interval, Paint)>,
    /// Where it is read, at even positions, and written, at odd ones.
    marks: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Paint {
    Solid(&'static str),
    /// An instruction itself needs the register of this colour.
    Fixed(&'static str),
    /// In no register.
    Spilled,
}

impl Chart {
    /// `None` for a stage that knows of no intervals.
    pub fn of(snapshot: Snapshot) -> Option<Chart> {
        let f = snapshot.code;
        let (mut rows, mut inst_rows, numbering) = (Vec::new(), Vec::new(), Numbering::new(f));
        for &block in &f.order {
            rows.push(Row { position: None, text: f.show_label(block) });
            for (position, inst) in numbering.insts(f, block) {
                inst_rows.push(rows.len());
                rows.push(Row { position: Some(position), text: f.show(inst) });
            }
        }
        let what = if snapshot.allocation.is_some() { "Registers" } else { "Live intervals" };
        let title = format!("{what} of {}", f.name);
        Some(Chart { title, rows, inst_rows, columns: columns(snapshot)?, current: None })
    }

    /// This chart of live intervals, when an allocator has just looked at the value called `current`.
    pub fn part_way(&self, current: &str, standing: impl Fn(&str) -> Standing) -> Chart {
        let mut chart = self.clone();
        chart.current = self.columns.iter().position(|column| column.heading == current);
        for column in &mut chart.columns {
            let standing = standing(&column.heading);
            column.heading += &standing.label();
            column.parts[0].1 = standing.colour().map_or(Paint::Spilled, Paint::Solid);
        }
        chart
    }

    /// The top of a position. A bar that is live into a block starts at the block's label.
    fn top(&self, position: Position) -> i64 {
        let row = self.inst_rows[position as usize / 2];
        let is_first = position.is_multiple_of(2) && self.rows[row - 1].position.is_none();
        if is_first { (row as i64 - 1) * ROW } else { self.middle(position) - ROW / 4 }
    }

    fn middle(&self, position: Position) -> i64 {
        let row = self.inst_rows[position as usize / 2] as i64;
        row * ROW + ROW / 4 + i64::from(position % 2) * ROW / 2
    }

    /// The bottom of the position before `end`.
    fn bottom(&self, end: Position) -> i64 {
        self.middle(end - 1) - ROW / 4 + ROW / 2
    }

    fn draw_row(&self, index: usize, width: i64, markup: Markup) -> String {
        let (Row { position, text }, y) = (&self.rows[index], index as i64 * ROW);
        let (baseline, text) = (y + ROW / 2 + 4, markup(text));
        match position {
            None => band(y, Size { width, height: ROW }, &text),
            Some(position) => format!(
                "<path class=\"rule\" d=\"M0 {}h{width}\" stroke=\"#e4e7ec\"/>\
                 <text class=\"quiet\" x=\"30\" y=\"{baseline}\" font-size=\"{SMALL}\" \
                 text-anchor=\"end\" fill=\"#5f6873\">{position}</text>\
                 <text x=\"40\" y=\"{baseline}\">{text}</text>",
                y + ROW
            ),
        }
    }

    fn draw_column(&self, column: &Column, x: i64) -> String {
        let heading = encode_text(&column.heading);
        let mut out = format!(
            "<text transform=\"translate({} -6) rotate(-60)\" font-size=\"{SMALL}\">{heading}</text>",
            x + 1
        );
        let segments = || column.parts.iter().flat_map(|(interval, _)| interval.segments());
        // A faint line leads down from the heading, and through the holes.
        let end = segments().map(|segment| self.bottom(segment.end)).max().unwrap_or(0);
        out += &format!(r#"<path d="M{x} 0V{end}" stroke="{NEUTRAL}" stroke-dasharray="1 3"/>"#);
        for (interval, paint) in &column.parts {
            for segment in interval.segments() {
                out += &bar(x, self.top(segment.start), self.bottom(segment.end), *paint);
            }
        }
        out.extend(column.marks.iter().map(|&at| mark(x, self.middle(at), at % 2 == 1)));
        out
    }

    /// What the marks and the bars without a colour mean, and how wide that is.
    fn draw_key(&self, y: i64) -> (String, i64) {
        let (mut out, mut x) = (String::new(), MARGIN + 2);
        let mut add = |symbol: &dyn Fn(i64) -> String, text: &str| {
            out += &symbol(x);
            out += &format!(
                r##"<text class="quiet" x="{}" y="{}" font-size="{SMALL}" fill="#5f6873">{text}</text>"##,
                x + BAR,
                y + 4
            );
            x += text_width(text, SMALL) + 3 * BAR;
        };
        add(&|x| mark(x, y, true), "written");
        add(&|x| mark(x, y, false), "read");
        let paints = || self.columns.iter().flat_map(|it| &it.parts).map(|&(_, paint)| paint);
        if paints().any(|paint| paint == Paint::Spilled) {
            add(&|x| bar(x, y - 7, y + 7, Paint::Spilled), "spilled");
        }
        if paints().any(|paint| matches!(paint, Paint::Fixed(_))) {
            add(&|x| bar(x, y - 7, y + 7, Paint::Fixed(NEUTRAL)), "fixed");
        }
        (out, x)
    }
}

impl Picture for Chart {
    fn title(&self) -> &str {
        &self.title
    }

    fn draw(&self, markup: Markup) -> (String, Size) {
        let texts = self.rows.iter().map(|row| text_width(&row.text, FONT_SIZE));
        let left = 40 + texts.max().unwrap_or(0) + COLUMN;
        let headings = self.columns.iter().map(|it| text_width(&it.heading, SMALL));
        let heading = headings.max().unwrap_or(0);
        // The headings lean at 60 degrees.
        let (top, overhang) = (heading * 7 / 8 + 2 * MARGIN, heading / 2);
        let bottom = self.rows.len() as i64 * ROW;
        let (key, key_width) = self.draw_key(bottom + ROW);
        let width =
            (left + (self.columns.len() as i64 - 1) * COLUMN + overhang + BAR).max(key_width);

        let mut out = format!(r#"<g class="chart" transform="translate(0 {top})">"#);
        out.extend((0..self.rows.len()).map(|index| self.draw_row(index, width, markup)));
        if let Some(column) = self.current {
            let x = left + column as i64 * COLUMN - COLUMN / 2;
            out += &format!(
                r##"<rect class="marked" x="{x}" width="{COLUMN}" height="{bottom}" fill="#ffe2b8"/>"##
            );
        }
        out.extend((0..).zip(&self.columns).map(|(n, it)| self.draw_column(it, left + n * COLUMN)));
        (out + &key + "</g>", Size { width, height: top + bottom + ROW + 2 * MARGIN })
    }
}

/// The values from the earliest on, and then the registers that instructions name themselves.
fn columns(snapshot: Snapshot) -> Option<Vec<Column>> {
    let (f, allocation, values) = (snapshot.code, snapshot.allocation, live_values(snapshot)?);
    let mentions = mentions(f);
    let mut in_use: OrderedSet<PReg> = OrderedSet::default();
    let mut colour = |preg| colour_at(in_use.insert_full(preg).0);

    let mut columns = Vec::new();
    for (vreg, interval) in values {
        let mut heading = f.show_reg(vreg.into());
        let mut parts = vec![(interval.clone(), Paint::Solid(COLOURS[0]))];
        if let Some(places) = allocation.map(|it| it.places(vreg)) {
            let nowhere = if is_constant(&mentions[vreg]) { "remade" } else { "stack" };
            let names =
                places.iter().map(|(_, it)| it.map_or(nowhere, |it| f.isa.names[it.index()]));
            heading += &format!(": {}", names.collect::<Vec<_>>().join(", "));
            let mut paint =
                |preg: Option<PReg>| preg.map_or(Paint::Spilled, |it| Paint::Solid(colour(it)));
            parts = places.into_iter().map(|(part, preg)| (part, paint(preg))).collect();
        }
        let marks = mentions[vreg].iter().flat_map(|mention| {
            let read = (mention.role != Role::Def).then_some(mention.position);
            read.into_iter().chain((mention.role != Role::Use).then_some(mention.position + 1))
        });
        columns.push(Column { heading, parts, marks: marks.collect() });
    }
    for (index, &preg) in in_use.iter().enumerate() {
        if let Some(fixed) = allocation.map(|it| it.fixed(preg)).filter(|it| !it.is_empty()) {
            let parts = vec![(fixed.clone(), Paint::Fixed(colour_at(index)))];
            columns.push(Column { heading: f.show_reg(preg.into()), parts, marks: Vec::new() });
        }
    }
    Some(columns)
}

fn bar(x: i64, top: i64, bottom: i64, paint: Paint) -> String {
    let (width, style) = match paint {
        Paint::Solid(colour) => (BAR, format!(r#"fill="{colour}""#)),
        Paint::Fixed(colour) => (BAR / 2, format!(r#"fill="{colour}""#)),
        Paint::Spilled => (
            BAR,
            format!(r##"class="spilled" fill="#fff" stroke="{NEUTRAL}" stroke-dasharray="3 2""##),
        ),
    };
    let (left, height) = (x - width / 2, bottom - top);
    format!(r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="3" {style}/>"#)
}

fn mark(x: i64, y: i64, is_write: bool) -> String {
    let (class, fill) = if is_write { ("write", "#1f2328") } else { ("read", "#fff") };
    format!(r##"<circle class="{class}" cx="{x}" cy="{y}" r="3" fill="{fill}" stroke="#1f2328"/>"##)
}
