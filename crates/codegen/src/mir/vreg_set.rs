use smallvec::SmallVec;
use whittle_ir::Id;

use super::{VReg, set_bits};

/// A set of virtual registers. It is a bit set without its empty words, so that a large function
/// can afford one for every block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VRegSet(SmallVec<[Word; 2]>);

/// The members among the 64 registers from `64 * number`. There is at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Word {
    number: u32,
    bits: u64,
}

impl VRegSet {
    /// The empty set.
    pub fn new() -> VRegSet {
        VRegSet::default()
    }

    /// Whether `vreg` is a member.
    pub fn contains(&self, vreg: VReg) -> bool {
        let word = Word::of(vreg);
        self.find(word).is_ok_and(|at| self.0[at].bits & word.bits != 0)
    }

    /// Adds a register.
    pub fn insert(&mut self, vreg: VReg) {
        self.set(Word::of(vreg));
    }

    /// Takes a register out, if it is there.
    pub fn remove(&mut self, vreg: VReg) {
        self.clear(Word::of(vreg));
    }

    /// Adds the members of `other`.
    pub fn insert_all(&mut self, other: &VRegSet) {
        if self.0.is_empty() {
            return self.0.extend_from_slice(&other.0);
        }
        other.0.iter().for_each(|&word| self.set(word));
    }

    /// Takes the members of `other` out.
    pub fn remove_all(&mut self, other: &VRegSet) {
        other.0.iter().for_each(|&word| self.clear(word));
    }

    /// The members, from the lowest number.
    pub fn iter(&self) -> impl Iterator<Item = VReg> {
        let members = |&Word { number, bits }| set_bits(bits).map(move |bit| 64 * number + bit);
        self.0.iter().flat_map(members).map(VReg)
    }

    fn set(&mut self, word: Word) {
        match self.find(word) {
            Ok(at) => self.0[at].bits |= word.bits,
            Err(at) => self.0.insert(at, word),
        }
    }

    fn clear(&mut self, word: Word) {
        let Ok(at) = self.find(word) else { return };
        self.0[at].bits &= !word.bits;
        if self.0[at].bits == 0 {
            self.0.remove(at);
        }
    }

    fn find(&self, word: Word) -> Result<usize, usize> {
        self.0.binary_search_by_key(&word.number, |word| word.number)
    }
}

impl Word {
    fn of(vreg: VReg) -> Word {
        Word { number: vreg.index() as u32 / 64, bits: 1 << (vreg.index() % 64) }
    }
}

impl Extend<VReg> for VRegSet {
    fn extend<I: IntoIterator<Item = VReg>>(&mut self, vregs: I) {
        vregs.into_iter().for_each(|vreg| self.insert(vreg));
    }
}

impl FromIterator<VReg> for VRegSet {
    fn from_iter<I: IntoIterator<Item = VReg>>(vregs: I) -> VRegSet {
        let mut set = VRegSet::new();
        set.extend(vregs);
        set
    }
}
