//! Where the boxes and arrows of a directed graph go.
//!
//! Boxes stand in rows. Between two rows lies a *channel*, the only place where an arrow runs
//! sideways. An arrow that passes a row does so in a *lane*: a vertical strip that takes room like
//! a thin, tall box. So no arrow can cross a box. A lane is one item however many rows it passes,
//! which keeps the work close to linear.
//!
//! The steps are: [`rows`] gives each box its row, [`order`] lines up boxes and lanes from left to
//! right, [`columns`] gives each its `x`, and [`route`] joins them through the channels.

mod columns;
mod order;
mod route;
mod rows;
#[cfg(test)]
mod tests;

/// The least distance between two arrows that start or end on one box.
const PORT_GAP: i64 = 16;

/// The most links in a graph that is searched for an order with fewer crossings.
const UNTANGLED_LINKS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// The room that something takes, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// Across.
    pub width: i64,
    /// Down.
    pub height: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

/// An edge to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// The width of its label.
    pub label: i64,
}

/// The way of an edge, from the bottom of one box to the top of another.
pub struct Arrow {
    /// Its start, its corners and its end.
    pub points: Vec<Point>,
    /// The left end of its label's baseline.
    pub label: Point,
    /// Whether it closes a loop.
    pub is_back: bool,
}

pub struct Layout {
    pub size: Size,
    pub boxes: Vec<Rect>,
    pub arrows: Vec<Arrow>,
}

impl Layout {
    /// Lays out boxes of at least these sizes.
    pub fn of(sizes: &[Size], links: &[Link]) -> Layout {
        let plan = Plan::of(sizes, links);
        let attempt = |departures: &[Vec<usize>]| {
            let order = order::left_to_right(&plan, departures);
            route::connect(&plan, sizes, &columns::centres(&plan, &order))
        };
        let mut departures = order::departures(&plan);
        if links.len() <= UNTANGLED_LINKS {
            order::untangle(&mut departures, |departures| attempt(departures).crossings());
        }
        attempt(&departures)
    }

    /// How often two arrows cross. It takes quadratic time.
    fn crossings(&self) -> usize {
        let all: Vec<_> = self.arrows.iter().flat_map(Arrow::segments).collect();
        let crossed = |(index, one): (_, &Rect)| {
            all[..index].iter().filter(|&&other| one.overlaps(other)).count()
        };
        all.iter().enumerate().map(crossed).sum()
    }
}

impl Arrow {
    /// Its straight parts, each a rectangle with no width or no height.
    fn segments(&self) -> impl Iterator<Item = Rect> {
        self.points.iter().zip(&self.points[1..]).map(|(a, b)| {
            let (width, height) = ((a.x - b.x).abs(), (a.y - b.y).abs());
            Rect { x: a.x.min(b.x), y: a.y.min(b.y), width, height }
        })
    }
}

impl Rect {
    fn overlaps(self, other: Rect) -> bool {
        (self.x < other.x + other.width && other.x < self.x + self.width)
            && (self.y < other.y + other.height && other.y < self.y + self.height)
    }
}

/// What takes room in the rows from `top` to `bottom`: a box or a lane.
#[derive(Clone, Copy)]
struct Item {
    top: usize,
    bottom: usize,
    half_width: i64,
}

/// A graph whose boxes have their rows.
struct Plan<'a> {
    links: &'a [Link],
    /// For each box, the links that leave it, and those that reach it.
    outgoing: Vec<Vec<usize>>,
    incoming: Vec<Vec<usize>>,
    /// The boxes, then the lanes.
    items: Vec<Item>,
    /// For each link, its lane, unless it only goes down to the next row.
    lanes: Vec<Option<usize>>,
}

impl<'a> Plan<'a> {
    fn of(sizes: &[Size], links: &'a [Link]) -> Plan<'a> {
        let mut outgoing = vec![Vec::new(); sizes.len()];
        let mut incoming = outgoing.clone();
        for (index, link) in links.iter().enumerate() {
            outgoing[link.from].push(index);
            incoming[link.to].push(index);
        }
        let rows = rows::assign(sizes.len(), links);
        let mut items = Vec::new();
        for (node, &row) in rows.iter().enumerate() {
            let below: i64 = outgoing[node].iter().map(|&link| links[link].label + PORT_GAP).sum();
            let above = (incoming[node].len() as i64 + 1) * PORT_GAP;
            let width = sizes[node].width.max(below + PORT_GAP).max(above).max(4 * PORT_GAP);
            items.push(Item { top: row, bottom: row, half_width: (width + 1) / 2 });
        }
        let lane = |link: &Link| {
            let (from, to) = (rows[link.from], rows[link.to]);
            let (top, bottom) = if to > from { (from + 1, to - 1) } else { (to, from) };
            (top <= bottom).then(|| {
                items.push(Item { top, bottom, half_width: 0 });
                items.len() - 1
            })
        };
        let lanes = links.iter().map(lane).collect();
        Plan { links, outgoing, incoming, items, lanes }
    }

    fn boxes(&self) -> std::ops::Range<usize> {
        0..self.outgoing.len()
    }

    fn is_box(&self, item: usize) -> bool {
        self.boxes().contains(&item)
    }

    fn row(&self, node: usize) -> usize {
        self.items[node].top
    }

    fn is_back(&self, link: usize) -> bool {
        self.row(self.links[link].to) <= self.row(self.links[link].from)
    }

    /// The links that come down to `node`.
    fn arrivals(&self, node: usize) -> impl Iterator<Item = usize> {
        self.incoming[node].iter().copied().filter(|&link| !self.is_back(link))
    }
}
