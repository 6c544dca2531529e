use std::fmt;

use smallvec::SmallVec;

/// A moment in a function, as counted by a [`Numbering`](super::Numbering).
pub type Position = u32;

/// The positions from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Segment {
    /// The first position in it.
    pub start: Position,
    /// The first position after it.
    pub end: Position,
}

impl Segment {
    /// The positions from `start` up to, but not including, `end`.
    pub fn new(start: Position, end: Position) -> Segment {
        Segment { start, end }
    }

    /// Whether `position` is in it.
    pub fn contains(self, position: Position) -> bool {
        self.start <= position && position < self.end
    }
}

/// A set of positions: segments, with *holes* between them.
///
/// ```
/// use whittle_codegen::{Interval, Segment};
///
/// let mut interval = Interval::default();
/// interval.add(Segment::new(12, 15));
/// interval.add(Segment::new(3, 6));
/// interval.add(Segment::new(6, 8));
/// assert_eq!(interval.to_string(), "[3, 8) [12, 15)");
/// assert_eq!((interval.start(), interval.end(), interval.len()), (3, 15, 8));
/// assert!(!interval.overlaps(&Segment::new(8, 12).into()));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interval(SmallVec<[Segment; 2]>);

impl Interval {
    /// Its segments, in order. No two touch.
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Whether it has no position at all.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many positions it has.
    pub fn len(&self) -> usize {
        self.0.iter().map(|segment| (segment.end - segment.start) as usize).sum()
    }

    /// Its first position, or 0 if it is empty.
    pub fn start(&self) -> Position {
        self.0.first().map_or(0, |first| first.start)
    }

    /// The position after its last, or 0 if it is empty.
    pub fn end(&self) -> Position {
        self.0.last().map_or(0, |last| last.end)
    }

    /// Whether `position` is in one of its segments.
    pub fn contains(&self, position: Position) -> bool {
        self.meets(Segment::new(position, position + 1))
    }

    /// Whether the two have a position in common. One may lie in a hole of the other.
    pub fn overlaps(&self, other: &Interval) -> bool {
        let (few, many) = if self.0.len() < other.0.len() { (self, other) } else { (other, self) };
        few.0.iter().any(|&segment| many.meets(segment))
    }

    /// Adds the positions of `segment`, which may touch or overlap those it has.
    pub fn add(&mut self, mut segment: Segment) {
        if segment.start >= segment.end {
            return;
        }
        // Most intervals are built from the first position to the last.
        match self.0.last_mut() {
            Some(last) if segment.start < last.start => {}
            Some(last) if segment.start <= last.end => {
                last.end = last.end.max(segment.end);
                return;
            }
            _ => return self.0.push(segment),
        }
        let first = self.0.partition_point(|old| old.end < segment.start);
        let touched = self.0[first..].partition_point(|old| old.start <= segment.end);
        if touched == 0 {
            return self.0.insert(first, segment);
        }
        segment.start = segment.start.min(self.0[first].start);
        segment.end = segment.end.max(self.0[first + touched - 1].end);
        self.0[first] = segment;
        if touched > 1 {
            self.0.drain(first + 1..first + touched);
        }
    }

    /// Adds the positions of `other`.
    pub fn absorb(&mut self, mut other: Interval) {
        if other.0.len() > self.0.len() {
            std::mem::swap(self, &mut other);
        }
        other.0.into_iter().for_each(|segment| self.add(segment));
    }

    /// Its positions that are not in `other`.
    pub fn without(&self, other: &Interval) -> Interval {
        let mut rest = Interval::default();
        for &Segment { mut start, end } in &self.0 {
            for cut in other.after(start).iter().take_while(|cut| cut.start < end) {
                rest.add(Segment::new(start, cut.start));
                start = cut.end;
            }
            rest.add(Segment::new(start, end));
        }
        rest
    }

    /// Its positions that are in `limits`.
    pub(crate) fn within(&self, limits: Segment) -> Interval {
        let met = self.after(limits.start).iter().take_while(|it| it.start < limits.end);
        met.map(|it| Segment::new(it.start.max(limits.start), it.end.min(limits.end))).collect()
    }

    pub(crate) fn meets(&self, segment: Segment) -> bool {
        self.after(segment.start).first().is_some_and(|next| next.start < segment.end)
    }

    /// The segments that are not over by `position`.
    fn after(&self, position: Position) -> &[Segment] {
        &self.0[self.0.partition_point(|segment| segment.end <= position)..]
    }
}

impl From<Segment> for Interval {
    fn from(segment: Segment) -> Interval {
        Interval::from_iter([segment])
    }
}

impl FromIterator<Segment> for Interval {
    fn from_iter<I: IntoIterator<Item = Segment>>(segments: I) -> Interval {
        let mut interval = Interval::default();
        segments.into_iter().for_each(|segment| interval.add(segment));
        interval
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let segments = self.0.iter().map(|Segment { start, end }| format!("[{start}, {end})"));
        out.write_str(&segments.collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A random interval, and its positions as the bits of a word.
    fn random(rng: &mut fastrand::Rng) -> (Interval, u64) {
        let (mut interval, mut bits) = (Interval::default(), 0);
        for _ in 0..rng.usize(..6) {
            let start = rng.u32(..50);
            let end = start + rng.u32(..10);
            interval.add(Segment::new(start, end));
            bits |= (1 << end) - (1 << start);
        }
        (interval, bits)
    }

    fn bits(interval: &Interval) -> u64 {
        assert!(interval.segments().windows(2).all(|pair| pair[0].end < pair[1].start));
        (0..64).filter(|&position| interval.contains(position)).map(|bit| 1 << bit).sum()
    }

    #[test]
    fn an_interval_is_a_set_of_positions() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let ((mut a, a_bits), (b, b_bits)) = (random(&mut rng), random(&mut rng));
            assert_eq!((bits(&a), a.len()), (a_bits, a_bits.count_ones() as usize));
            assert_eq!(a.overlaps(&b), a_bits & b_bits != 0);
            assert_eq!(bits(&a.without(&b)), a_bits & !b_bits);
            a.absorb(b);
            assert_eq!(bits(&a), a_bits | b_bits);
        }
    }
}
