//! Splitting: the part of a value's interval that is worth keeping in a register which is not free
//! for all of it.
//!
//! The interval is cut into *atoms*: the mentions, and the gaps between them within a block. A
//! backward sweep works out what it is worth to reach each atom with the value in the register.
//! A forward sweep then keeps the value there for as long as that is worth something, and reloads
//! it on the way into a block if that is cheaper than reloading it later. So a reload goes before
//! a loop and not inside, and a rare call costs only its own path.
//!
//! A register is seldom free for long, so the sweeps visit only the atoms from which a mention can
//! be reached while it is.

use std::cell::RefCell;

use whittle_ir::{Id, OrderedMap};

use super::mentions::is_constant;
use super::{Allocation, Mention};
use crate::mir::{Lists, MBlock, MFunction, PReg, Role};
use crate::{Interval, Segment};

/// Each sweep carries what it has learned once more round the loops.
const SWEEPS: usize = 2;
/// A value that passes through more blocks than this for each mention is not worth the time.
const BLOCKS_PER_MENTION: usize = 300;

/// A part of an interval that could be in one register.
#[derive(Clone, Debug)]
pub struct Region {
    /// The register.
    pub preg: PReg,
    /// The part. The register is free for all of it.
    pub part: Interval,
    /// How many instructions that would save in a call of the function, compared with the stack.
    /// The stores and reloads at its borders have been taken off.
    pub gain: f32,
}

/// Finds the regions of one interval.
pub struct Splitter {
    atoms: Vec<Atom>,
    /// For each atom, the atoms that control comes from with the value live, and how often.
    arrivals: Lists<At, (At, f32)>,
    /// For each atom, the atoms that control goes on to, and the chance of each.
    onward: Lists<At, (At, f32)>,
    /// The atoms that are mentions.
    mentions: Vec<At>,
    /// The atoms that control comes back to.
    headers: Vec<At>,
    is_constant: bool,
    /// The region for each set of open atoms so far. Many registers are taken by the same calls.
    found: RefCell<Vec<(Vec<At>, Region)>>,
}

#[derive(Clone, Copy)]
struct Atom {
    segment: Segment,
    block: MBlock,
    frequency: f32,
    /// What the mention does; `None` for a gap.
    role: Option<Role>,
    /// The instructions that a register saves each time that control passes.
    saving: f32,
}

/// Where an atom is among the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct At(u32);

impl Id for At {
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Splitter {
    /// Gets ready to split `interval`, which is all or part of that of the value with `mentions`.
    pub fn new(
        f: &MFunction,
        allocation: &Allocation,
        interval: &Interval,
        mentions: &[Mention],
    ) -> Splitter {
        let atoms = atoms(f, allocation, interval, mentions).unwrap_or_default();
        let numbered = || (0..).map(At).zip(&atoms);
        let extent = |atom: &Atom| allocation.numbering.extent(atom.block);
        let mut entries = OrderedMap::with_capacity_and_hasher(atoms.len(), Default::default());
        for (at, atom) in numbered().filter(|(_, it)| it.segment.start == extent(it).start) {
            entries.insert(atom.block, at);
        }

        let mut onward = Vec::with_capacity(2 * atoms.len());
        for (at, atom) in numbered() {
            if atom.segment.end == extent(atom).end {
                for &(to, chance) in &allocation.successors[atom.block] {
                    onward.extend(entries.get(&to).map(|&entry| (at, (entry, chance))));
                }
            } else if atoms.get(at.index() + 1).is_some_and(|next| {
                next.segment.start == atom.segment.end && next.role != Some(Role::Def)
            }) {
                onward.push((at, (At(at.0 + 1), 1.0)));
            }
        }
        let arrival = |&(from, (to, chance)): &(At, (At, f32))| {
            (to, (from, atoms[from.index()].frequency * chance))
        };
        Splitter {
            arrivals: Vec::from_iter(onward.iter().map(arrival)).into(),
            headers: onward.iter().filter(|(from, (to, _))| to <= from).map(|it| it.1.0).collect(),
            onward: onward.into(),
            mentions: numbered().filter_map(|(at, atom)| atom.role.and(Some(at))).collect(),
            is_constant: is_constant(mentions),
            found: RefCell::default(),
            atoms,
        }
    }

    /// The best part to keep in `preg`, given what is in it already.
    pub fn region(&self, allocation: &Allocation, preg: PReg) -> Region {
        let open = self.open(|atom| allocation.is_free_during(preg, atom.segment));
        if open.is_empty() {
            return Region { preg, part: Interval::default(), gain: 0.0 };
        }
        if let Some((_, same)) = self.found.borrow().iter().find(|(known, _)| *known == open) {
            return Region { preg, ..same.clone() };
        }
        let is_kept = self.choose(&open, &self.worth(&open));
        let kept = Vec::from_iter(open.iter().copied().filter(|at| is_kept[at.index()]));
        let part = kept.iter().map(|at| self.atoms[at.index()].segment).collect();
        let region = Region { preg, part, gain: self.gain(&kept, &is_kept) };
        self.found.borrow_mut().push((open, region.clone()));
        region
    }

    /// The free atoms from which a mention can be reached through free ones, in order.
    fn open(&self, is_free: impl Fn(&Atom) -> bool) -> Vec<At> {
        let mut is_open = vec![None; self.atoms.len()];
        let mut pending = Vec::with_capacity(self.atoms.len());
        pending.extend(&self.mentions);
        let (mut first, mut last) = (u32::MAX, 0);
        while let Some(at @ At(number)) = pending.pop() {
            let verdict = &mut is_open[at.index()];
            if verdict.is_none() && *verdict.insert(is_free(&self.atoms[at.index()])) {
                (first, last) = (first.min(number), last.max(number));
                pending.extend(self.arrivals[at].iter().map(|&(from, _)| from));
            }
        }
        pending.extend((first..=last).map(At).filter(|at| is_open[at.index()] == Some(true)));
        pending
    }

    /// What it saves to reach each atom with the value in the register: at most one reload.
    fn worth(&self, open: &[At]) -> Vec<f32> {
        let mut worth = vec![0.0; self.atoms.len()];
        for _ in 0..SWEEPS {
            for &at in open.iter().rev() {
                let onward = self.onward[at].iter();
                let later: f32 = onward.map(|&(next, chance)| chance * worth[next.index()]).sum();
                worth[at.index()] = (self.atoms[at.index()].saving + later).min(1.0);
            }
            if !self.goes_round(&worth) {
                break;
            }
        }
        worth
    }

    fn choose(&self, open: &[At], worth: &[f32]) -> Vec<bool> {
        let mut is_kept = vec![false; self.atoms.len()];
        open.iter().for_each(|at| is_kept[at.index()] = worth[at.index()] > 0.0);
        for _ in 0..SWEEPS {
            for &at in open {
                let (atom, worth) = (&self.atoms[at.index()], worth[at.index()]);
                is_kept[at.index()] = match atom.role {
                    _ if worth == 0.0 => false,
                    Some(Role::Def) => true,
                    Some(_) if worth == 1.0 => true,
                    // An instruction cannot reload between its reading and its writing.
                    None if atom.segment.start % 2 == 1 => self.reloads(at, &is_kept) == 0.0,
                    _ => self.reloads(at, &is_kept) < atom.frequency * worth * 0.99,
                };
            }
            if !self.goes_round(worth) {
                break;
            }
        }
        is_kept
    }

    /// Whether anything is carried round a loop, without which one sweep learns all.
    fn goes_round(&self, worth: &[f32]) -> bool {
        self.headers.iter().any(|at| worth[at.index()] > 0.0)
    }

    fn gain(&self, kept: &[At], is_kept: &[bool]) -> f32 {
        let (mut gain, mut writes, mut departures) = (0.0, 0.0, 0.0);
        for &at in kept {
            let atom = &self.atoms[at.index()];
            gain += atom.frequency * atom.saving;
            if atom.role != Some(Role::Def) {
                gain -= self.reloads(at, is_kept);
            }
            if atom.role.is_some_and(|role| role != Role::Use) {
                writes += atom.frequency;
            }
            let leaving = self.onward[at].iter().filter(|(next, _)| !is_kept[next.index()]);
            departures += leaving.map(|&(_, chance)| atom.frequency * chance).sum::<f32>();
        }
        gain - if self.is_constant { writes } else { writes.min(departures) }
    }

    /// How often control reaches an atom with the value elsewhere than in the register.
    fn reloads(&self, at: At, is_kept: &[bool]) -> f32 {
        let (mut explained, mut elsewhere) = (0.0, 0.0);
        for &(from, frequency) in &self.arrivals[at] {
            explained += frequency;
            elsewhere += if is_kept[from.index()] { 0.0 } else { frequency };
        }
        // The rest comes from outside the interval, but frequencies add up only roughly.
        let frequency = self.atoms[at.index()].frequency;
        let rest = frequency - explained;
        elsewhere + if rest > frequency / 64.0 { rest } else { 0.0 }
    }
}

/// `None` if there would be too many.
fn atoms(
    f: &MFunction,
    allocation: &Allocation,
    interval: &Interval,
    mentions: &[Mention],
) -> Option<Vec<Atom>> {
    let mut atoms = Vec::new();
    let mut rest = mentions;
    let is_constant = is_constant(mentions);
    let saving = |mention: Mention| match mention.role {
        role if is_constant => f32::from(role == Role::Use),
        _ => mention.cost(),
    };
    let stays = interval.segments().iter().flat_map(|&it| allocation.numbering.by_block(it));
    for (count, (block, stay)) in stays.enumerate() {
        if count > BLOCKS_PER_MENTION * mentions.len() {
            return None;
        }
        let mut add = |segment: Segment, mention: Option<Mention>| {
            if segment.start < segment.end {
                let (role, saving) = (mention.map(|it| it.role), mention.map_or(0.0, saving));
                atoms.push(Atom { segment, block, frequency: f[block].frequency, role, saving });
            }
        };
        rest = &rest[rest.iter().take_while(|it| it.segment().start < stay.start).count()..];
        let mut start = stay.start;
        for &mention in rest.iter().take_while(|it| it.segment().end <= stay.end) {
            add(Segment::new(start, mention.segment().start), None);
            add(mention.segment(), Some(mention));
            start = mention.segment().end;
        }
        add(Segment::new(start, stay.end), None);
    }
    Some(atoms)
}
