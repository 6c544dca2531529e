//! Splitting: the part of a value's interval that is worth keeping in a register which is not free
//! for all of it.
//!
//! The interval is cut into *atoms*: the mentions, and the gaps between them within a block. A
//! backward sweep works out what it is worth to reach each atom with the value in the register.
//! A forward sweep then keeps the value there for as long as that is worth something, and reloads
//! it on the way into a block if that is cheaper than reloading it later. So a reload goes before
//! a loop and not inside, and a rare call costs only its own path.

use whittle_ir::OrderedMap;

use super::mentions::is_constant;
use super::{Allocation, Mention};
use crate::mir::{MBlock, MFunction, PReg, Role};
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
    arrivals: Vec<Vec<(usize, f32)>>,
    /// For each atom, how often the value comes from where it is not in the interval.
    from_outside: Vec<f32>,
    /// For each atom, the atoms that control goes on to, and the chance of each.
    onward: Vec<Vec<(usize, f32)>>,
    is_constant: bool,
}

#[derive(Clone, Copy)]
struct Atom {
    segment: Segment,
    block: MBlock,
    frequency: f32,
    /// `None` for a gap.
    mention: Option<Mention>,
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
        let extent = |atom: &Atom| allocation.numbering.extent(atom.block);
        let entries = atoms.iter().enumerate();
        let entries = entries.filter(|(_, atom)| atom.segment.start == extent(atom).start);
        let entries: OrderedMap<MBlock, usize> = entries.map(|(at, it)| (it.block, at)).collect();

        let mut arrivals = vec![Vec::new(); atoms.len()];
        let mut onward = vec![Vec::new(); atoms.len()];
        for (index, atom) in atoms.iter().enumerate() {
            if atom.segment.end == extent(atom).end {
                for to in f.successors(atom.block) {
                    let chance = f[atom.block].chance_of(to);
                    onward[index].extend(entries.get(&to).map(|&entry| (entry, chance)));
                }
            } else if atoms.get(index + 1).is_some_and(|next| {
                next.segment.start == atom.segment.end && next.role() != Some(Role::Def)
            }) {
                onward[index].push((index + 1, 1.0));
            }
            for &(next, chance) in &onward[index] {
                arrivals[next].push((index, atom.frequency * chance));
            }
        }
        let unexplained = |(atom, arrivals): (&Atom, &Vec<(usize, f32)>)| {
            let rest = atom.frequency - arrivals.iter().map(|arrival| arrival.1).sum::<f32>();
            // Frequencies add up only roughly.
            if rest > atom.frequency / 64.0 { rest } else { 0.0 }
        };
        let from_outside = atoms.iter().zip(&arrivals).map(unexplained).collect();
        Splitter { atoms, arrivals, from_outside, onward, is_constant: is_constant(mentions) }
    }

    /// The best part to keep in `preg`, given what is in it already.
    pub fn region(&self, allocation: &Allocation, preg: PReg) -> Region {
        let is_free = |atom: &Atom| allocation.is_free_during(preg, atom.segment);
        let is_free: Vec<bool> = self.atoms.iter().map(is_free).collect();
        let worth = self.worth(&is_free);
        let is_kept = self.choose(&is_free, &worth);
        let kept = self.atoms.iter().zip(&is_kept).filter(|(_, is_kept)| **is_kept);
        let part = kept.map(|(atom, _)| atom.segment).collect();
        Region { preg, part, gain: self.gain(&is_kept) }
    }

    /// What it saves to reach each atom with the value in the register: at most one reload.
    fn worth(&self, is_free: &[bool]) -> Vec<f32> {
        let mut worth = vec![0.0; self.atoms.len()];
        for _ in 0..SWEEPS {
            for (index, atom) in self.atoms.iter().enumerate().rev().filter(|it| is_free[it.0]) {
                let onward = self.onward[index].iter();
                let later: f32 = onward.map(|&(next, chance)| chance * worth[next]).sum();
                worth[index] = (self.saving(atom) + later).min(1.0);
            }
        }
        worth
    }

    fn choose(&self, is_free: &[bool], worth: &[f32]) -> Vec<bool> {
        let mut is_kept: Vec<bool> = worth.iter().map(|&worth| worth > 0.0).collect();
        for _ in 0..SWEEPS {
            for (index, atom) in self.atoms.iter().enumerate().filter(|it| is_free[it.0]) {
                let reloads = self.reloads(index, &is_kept);
                is_kept[index] = match atom.role() {
                    _ if worth[index] == 0.0 => false,
                    Some(Role::Def) => true,
                    Some(_) if worth[index] == 1.0 => true,
                    // An instruction cannot reload between its reading and its writing.
                    None if atom.segment.start % 2 == 1 => reloads == 0.0,
                    _ => reloads < atom.frequency * worth[index] * 0.99,
                };
            }
        }
        is_kept
    }

    fn gain(&self, is_kept: &[bool]) -> f32 {
        let (mut gain, mut writes, mut departures) = (0.0, 0.0, 0.0);
        for (index, atom) in self.atoms.iter().enumerate().filter(|it| is_kept[it.0]) {
            gain += atom.frequency * self.saving(atom);
            if atom.role() != Some(Role::Def) {
                gain -= self.reloads(index, is_kept);
            }
            if atom.role().is_some_and(|role| role != Role::Use) {
                writes += atom.frequency;
            }
            let leaving = self.onward[index].iter().filter(|&&(next, _)| !is_kept[next]);
            departures += leaving.map(|&(_, chance)| atom.frequency * chance).sum::<f32>();
        }
        gain - if self.is_constant { writes } else { writes.min(departures) }
    }

    /// How often control reaches an atom with the value elsewhere than in the register.
    fn reloads(&self, index: usize, is_kept: &[bool]) -> f32 {
        let elsewhere = self.arrivals[index].iter().filter(|&&(from, _)| !is_kept[from]);
        self.from_outside[index] + elsewhere.map(|&(_, frequency)| frequency).sum::<f32>()
    }

    fn saving(&self, atom: &Atom) -> f32 {
        match atom.mention {
            Some(mention) if self.is_constant => f32::from(mention.role == Role::Use),
            Some(mention) => mention.cost(),
            None => 0.0,
        }
    }
}

impl Atom {
    fn role(&self) -> Option<Role> {
        self.mention.map(|mention| mention.role)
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
    let stays = interval.segments().iter().flat_map(|&it| allocation.numbering.by_block(it));
    for (count, (block, stay)) in stays.enumerate() {
        if count > BLOCKS_PER_MENTION * mentions.len() {
            return None;
        }
        let mut add = |segment: Segment, mention| {
            if segment.start < segment.end {
                atoms.push(Atom { segment, block, frequency: f[block].frequency, mention });
            }
        };
        rest = &rest[rest.partition_point(|it| it.segment().start < stay.start)..];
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
