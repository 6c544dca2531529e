//! What the IR leaves open: an `undef`, a frozen poison, the payload of a NaN.
//!
//! An `undef` stays open for as long as it is only computed with or stored. It is *settled* where
//! one definite value is needed, and each time anew.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use whittle_ir::{Inst, Symbol, Value};

use super::Run;
use crate::Result;
use crate::bits::{Bit, Circuit, Word, constant};
use crate::scalar::Scalar;

/// A moment of a run, which is the same moment in another run of the same function.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Site {
    /// A digest of the calls that led here, and of their rounds.
    path: u64,
    inst: Option<(Symbol, Inst)>,
}

impl Site {
    pub(super) fn then(self, function: Symbol, inst: Inst, round: usize) -> Site {
        Site {
            path: FxBuildHasher.hash_one((self.path, inst, round)),
            inst: Some((function, inst)),
        }
    }
}

/// How `before` makes one choice.
#[derive(Clone, Copy)]
pub enum Pick {
    /// It takes the word at this position of [`Chooser::terms`].
    Term(usize),
    Number(u128),
}

/// Where a choice is made, and how many were made there before.
pub type Key = (Site, usize);

pub type Plan = FxHashMap<Key, Pick>;

pub struct Choice {
    pub key: Key,
    pub word: Word,
    /// What it would have been without a plan of its own.
    pub guess: Word,
}

/// Makes the choices of one run.
pub struct Chooser<'a> {
    /// With `None`, each is a new input. One that the plan lacks imitates `after`.
    plan: Option<Plan>,
    /// What a choice may be taken from. The choices of `after` come first.
    terms: &'a [Word],
    pub site: Site,
    pub made: Vec<Choice>,
    pub pins: Vec<Pin>,
}

/// An operand that was settled, or the result of a `freeze`. With the constant that a counterexample
/// gives it, the interpreter can follow the same path.
pub struct Pin {
    pub function: Symbol,
    pub inst: Inst,
    pub operand: Value,
    pub here: Bit,
    pub value: Vec<Scalar>,
}

impl<'a> Chooser<'a> {
    pub fn new(plan: Option<Plan>, terms: &'a [Word]) -> Chooser<'a> {
        Chooser { plan, terms, site: Site::default(), made: Vec::new(), pins: Vec::new() }
    }

    /// The choices from here on are made by looking at a finished run. Each look makes them anew.
    pub fn start_looking(&mut self) {
        self.made.retain(|made| made.key.0 != Site::default());
    }

    /// The instruction that is running.
    pub fn current(&self) -> Option<Inst> {
        Some(self.site.inst?.1)
    }

    /// `hint` is what the outcome had best look like, if that is known.
    pub fn choose(&mut self, c: &Circuit, width: usize, hint: &[Bit]) -> Word {
        let here = self.made.iter().rev().take_while(|made| made.key.0 == self.site);
        let key = (self.site, here.count());
        let rank = self.made.iter().filter(|made| made.word.len() == width).count();
        let imitation = self.terms.iter().filter(|term| term.len() == width).nth(rank);
        let guess = match hint {
            [] => imitation.cloned().unwrap_or_else(|| constant(0, width)),
            _ => hint.iter().copied().cycle().take(width).collect(),
        };
        let choice = match self.plan.as_ref().map(|plan| plan.get(&key)) {
            None => c.input(width),
            Some(Some(&Pick::Term(index))) if self.terms[index].len() == width => {
                self.terms[index].clone()
            }
            Some(Some(&Pick::Number(number))) => constant(number, width),
            Some(_) => guess.clone(),
        };
        self.made.push(Choice { key, word: choice.clone(), guess });
        choice
    }
}

impl Run<'_> {
    pub(super) fn settle_bits(&mut self, bits: &[Bit], hint: &[Bit]) -> Word {
        self.c.redraw(bits, |width| self.chooser.choose(self.c, width, hint))
    }

    /// One of the things that `scalar` may be.
    pub fn settle(&mut self, scalar: &Scalar, hint: &[Bit]) -> Scalar {
        scalar.rewired(&self.settle_bits(&scalar.wires(), hint))
    }

    pub fn wavers(&self, scalar: &Scalar) -> bool {
        scalar.wires().into_iter().any(|bit| self.c.wavers(bit))
    }

    /// `scalar` settled, and as poison unless it is one definite value.
    pub(super) fn settle_strictly(&mut self, scalar: &Scalar) -> Scalar {
        let (one, other) = (self.settle(scalar, &[]), self.settle(scalar, &[]));
        let differ = !self.c.equal(&one.wires(), &other.wires());
        self.c.spoil(one, differ)
    }

    /// A scalar for which poison, and an `undef` that matters, are undefined behaviour.
    pub(super) fn definite(&mut self, operand: Value) -> Result<Scalar> {
        let open = self.value(operand)?.swap_remove(0);
        let settled = self.settle_strictly(&open);
        self.forbid(settled.poison);
        if self.wavers(&open) {
            self.pin(operand, vec![settled.clone()]);
        }
        Ok(Scalar { poison: Bit::FALSE, ..settled })
    }

    /// One of the things that `operand` may be.
    pub(super) fn settled(&mut self, operand: Value) -> Result<Vec<Scalar>> {
        let open = self.value(operand)?;
        let settled: Vec<Scalar> = open.iter().map(|scalar| self.settle(scalar, &[])).collect();
        if settled != open {
            self.pin(operand, settled.clone());
        }
        Ok(settled)
    }

    pub(super) fn freeze(&mut self, operand: Value) -> Result<Vec<Scalar>> {
        let mut frozen = Vec::new();
        for scalar in self.value(operand)? {
            let scalar = self.settle(&scalar, &[]);
            frozen.push(match scalar.poison {
                Bit::FALSE => scalar,
                poison => {
                    let bits = self.chooser.choose(self.c, scalar.bits.len(), &[]);
                    let any = Scalar { bits, poison, object: constant(0, scalar.object.len()) };
                    Scalar { poison: Bit::FALSE, ..self.c.choose_scalar(poison, &any, &scalar) }
                }
            });
        }
        self.pin(operand, frozen.clone());
        Ok(frozen)
    }

    pub(super) fn pin(&mut self, operand: Value, value: Vec<Scalar>) {
        if let Some((function, inst)) = self.chooser.site.inst {
            self.chooser.pins.push(Pin { function, inst, operand, here: self.here, value });
        }
    }
}
