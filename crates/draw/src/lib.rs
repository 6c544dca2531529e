//! Pictures of IR: control-flow graphs, dominator trees and call graphs, as SVG and as DOT.
//! A [`Chart`] of live intervals, an [`Interference`] graph and a [`Timetable`] are SVG alone.
//!
//! ```
//! use whittle_draw::{Detail, Graph, svg_document};
//!
//! let module = whittle_ir::parse("define void @f() { ret void }")?;
//! let graphs: Vec<_> = module.definitions().map(|f| Graph::cfg(f, Detail::Code)).collect();
//! assert!(svg_document(&graphs).contains("ret void"));
//! # Ok::<(), whittle_ir::Diagnostic>(())
//! ```
//!
//! A [`Graph`] is only boxes and arrows, so any other directed graph can be drawn by filling one in.

mod allocation;
mod calls;
mod dot;
mod function;
mod interference;
mod intervals;
mod layout;
mod svg;
mod timetable;

pub use allocation::Standing;
pub use dot::dot_document;
pub use function::{Detail, wrap};
pub use interference::Interference;
pub use intervals::Chart;
pub use layout::Size;
pub use svg::{Markup, Picture, SvgElement, svg_document};
pub use timetable::Timetable;

/// Boxes and arrows. The first box is drawn on top.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// What it is a picture of.
    pub title: String,
    /// The boxes.
    pub nodes: Vec<Node>,
    /// The arrows. Those that leave one box do so in this order, where that avoids crossings.
    pub edges: Vec<Edge>,
}

/// A box of text.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its heading.
    pub name: String,
    /// What stands under the heading.
    pub lines: Vec<String>,
    /// Whether it is drawn faintly, as a block that nothing reaches is.
    pub faint: bool,
    /// Whether it is outlined, as the block that an algorithm is visiting is.
    pub current: bool,
    /// Which of its `lines` stand out.
    pub marked: Vec<usize>,
}

/// An arrow between two of a graph's [`nodes`](Graph::nodes), given by index.
#[derive(Clone, Debug, Default)]
pub struct Edge {
    /// Where it starts.
    pub from: usize,
    /// Where it points.
    pub to: usize,
    /// The text beside its start, which may be empty.
    pub label: String,
    /// Whether it is drawn faintly, as an edge that never runs is.
    pub faint: bool,
}
