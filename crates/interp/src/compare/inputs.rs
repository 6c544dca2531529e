//! Chooses the inputs for a function, the simplest first.

use std::rc::Rc;

use fastrand::Rng;
use whittle_ir::{Symbol, Type};

use super::survey::{Entry, Knob, Survey};
use super::values::{from_integer, pick};
use crate::machine::{Answer, Departure};
use crate::scalar::{Scalar, lane_width, mask};

/// Arguments of this many bits in all are tried with every value, and more bits with more effort.
const EXHAUSTIVE_BITS: u32 = 10;

/// Everything that decides what a run does.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Input {
    /// The function under test, perhaps between calls of others that share its state.
    pub calls: Vec<Call>,
    pub filling: Filling,
    /// Whether outside functions write to the memory that they can reach.
    pub meddling: bool,
    /// Picks what memory holds and what outside functions do.
    pub seed: u64,
    /// The size of each buffer, beyond what its attributes ask for.
    pub buffer_bytes: u64,
    pub twist: Option<Twist>,
    /// What the solver says that memory holds, and that outside calls return.
    pub given: Option<Rc<Given>>,
}

/// Something rare, with which an input is tried a second time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Twist {
    /// Of the outside calls that need not come back, the one with this number does not.
    Departure(usize),
    /// The argument at this position keeps its address, but comes from another object.
    Stray(usize),
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Call {
    /// An index into the survey's entries.
    pub entry: usize,
    /// One for each of the entry's knobs.
    pub args: Vec<Arg>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arg {
    /// A number, or the null pointer.
    Bits(u128),
    Poison,
    /// A pointer this many bytes into a buffer.
    Buffer(usize, u64),
    /// A pointer to the start of its own buffer, which may not be written.
    ReadOnly,
    /// A pointer into its own buffer, with only the bytes left that it must have.
    AtEnd,
    /// A pointer so many bytes into the object in this slot.
    Object(usize, u64),
}

/// What memory holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Filling {
    /// Variables are as their definitions say, and buffers count upward.
    Initial,
    /// Everything counts upward, each object from another number.
    Counting,
    /// Numbers from 0 to 3.
    Small,
    Any,
}

/// The parts of the solver's witness that are no arguments.
#[derive(PartialEq, Eq)]
pub(super) struct Given {
    pub objects: Vec<GivenObject>,
    pub results: Vec<(Option<Symbol>, Vec<Arg>)>,
}

#[derive(PartialEq, Eq)]
pub(super) struct GivenObject {
    pub slot: usize,
    /// For a buffer: the low bits of its address, its size, and whether it is read-only.
    pub shape: Option<(u64, u64, bool)>,
    pub contents: Vec<(u64, Arg)>,
}

impl Input {
    pub const EMPTY: Input = Input {
        calls: Vec::new(),
        filling: Filling::Initial,
        meddling: false,
        seed: 0,
        buffer_bytes: 256,
        twist: None,
        given: None,
    };

    /// What comes of an outside call that gives `result`, unless it `leaves`.
    pub fn answer(&self, leaves: Option<Departure>, result: Vec<Scalar>) -> Answer {
        leaves.map_or(Answer::Returns(result), |how| Answer::Departs(how, self.seed))
    }

    pub fn given_objects(&self) -> impl Iterator<Item = &GivenObject> {
        self.given.iter().flat_map(|given| &given.objects)
    }

    /// Whether larger buffers would give every pointer more room.
    pub fn has_whole_buffers(&self) -> bool {
        self.calls.iter().all(|call| !call.args.contains(&Arg::AtEnd))
    }

    /// The inputs that are like this, but simpler in one way.
    pub fn simpler(&self, survey: &Survey) -> Vec<Input> {
        let mut simpler = Vec::new();
        let mut add = |change: &dyn Fn(&mut Input)| {
            simpler.push(self.clone());
            simpler.last_mut().into_iter().for_each(change);
        };
        for index in (0..self.calls.len()).filter(|_| self.calls.len() > 1) {
            add(&|input| _ = input.calls.remove(index));
        }
        if self.twist.is_some() {
            add(&|input| input.twist = None);
        }
        if self.meddling {
            add(&|input| input.meddling = false);
        }
        for filling in [Filling::Initial, Filling::Counting, Filling::Small] {
            if filling < self.filling {
                add(&|input| input.filling = filling);
            }
        }
        for (index, call) in self.calls.iter().enumerate() {
            for (position, (knob, &arg)) in
                survey.entries[call.entry].knobs.iter().zip(&call.args).enumerate()
            {
                let numbers = [0, 1, 2, -1, 3, 4, 5, 8, 9]
                    .map(|number| Arg::Bits(from_integer(knob.ty, number)));
                let choices = if knob.ty == Type::Ptr {
                    &[Arg::Buffer(knob.buffer, 0)][..]
                } else {
                    &numbers
                };
                for &choice in choices.iter().take_while(|&&choice| choice != arg) {
                    add(&|input| input.calls[index].args[position] = choice);
                }
            }
        }
        simpler
    }
}

/// An endless supply of inputs, unless there are few to be had.
pub(super) struct Inputs<'a> {
    survey: &'a Survey<'a>,
    rng: Rng,
    /// For each knob of each entry, the values to try.
    choices: Vec<Vec<Vec<Arg>>>,
    given: u64,
    /// How many inputs it takes to try every value of the arguments, if that is done.
    combinations: u64,
    /// How far the sweep through the choices has got.
    swept: usize,
}

/// How many inputs come first that have nothing but small numbers and distinct pointers.
const SIMPLE: u64 = 6;

impl<'a> Inputs<'a> {
    pub fn new(survey: &'a Survey<'a>, seed: u64, effort: u64) -> Inputs<'a> {
        let knobs = &survey.entries[0].knobs;
        let bits: u32 = knobs.iter().map(|knob| lane_width(knob.ty)).sum();
        let exhaustive = bits > 0 && bits <= (EXHAUSTIVE_BITS + effort.ilog2()).min(31);
        let choices =
            |entry: &Entry| entry.knobs.iter().map(|knob| choices(survey, entry, knob)).collect();
        Inputs {
            survey,
            rng: Rng::with_seed(seed),
            choices: survey.entries.iter().map(choices).collect(),
            given: 0,
            combinations: if exhaustive { 1 << bits } else { 0 },
            swept: 0,
        }
    }

    /// Without the inputs that do not depend on any constant.
    pub fn beyond_simple(self) -> Inputs<'a> {
        Inputs { given: SIMPLE.max(self.combinations), ..self }
    }

    /// Whether it is in the midst of trying every value of the arguments.
    pub fn is_enumerating(&self) -> bool {
        self.given < self.combinations
    }

    pub fn next(&mut self) -> Option<Input> {
        let (survey, number) = (self.survey, self.given);
        if !survey.takes_input() && number >= 2 {
            return None;
        }
        self.given += 1;
        let knobs = &survey.entries[0].knobs;
        let args = if number < self.combinations {
            let mut rest = u128::from(number);
            let mut take = |width| {
                let bits = rest & mask(width);
                rest >>= width;
                Arg::Bits(bits)
            };
            knobs.iter().map(|knob| take(lane_width(knob.ty))).collect()
        } else if number < SIMPLE {
            let numbers = |position: i64| {
                [0, 1, 2 + position, -1, 5 - position, 9 + position][number as usize]
            };
            knobs.iter().zip(0..).map(|(knob, position)| plain(knob, numbers(position))).collect()
        } else if let Some(args) = if number % 3 == 0 { None } else { self.sweep() } {
            args
        } else {
            self.random_args(0)
        };

        let mut calls = vec![Call { entry: 0, args }];
        for position in [1, 0] {
            if survey.has_state && number > 0 && self.rng.bool() {
                let entry = pick(&mut self.rng, survey.entries.len());
                calls.insert(position, Call { entry, args: self.random_args(entry) });
            }
        }
        let fillings =
            [Filling::Initial, Filling::Counting, Filling::Small, Filling::Any, Filling::Any];
        let filling = match number {
            _ if survey.whole_program => Filling::Initial,
            0..3 => fillings[number as usize],
            _ => fillings[pick(&mut self.rng, fillings.len())],
        };
        let (meddling, seed) =
            (number > 0 && self.rng.u8(..8) > 0, self.rng.u64(..) << 1 | number & 1);
        Some(Input { calls, filling, meddling, seed, ..Input::EMPTY })
    }

    /// The next choice for one knob, with harmless values for the others.
    fn sweep(&mut self) -> Option<Vec<Arg>> {
        let (knobs, choices) = (&self.survey.entries[0].knobs, &self.choices[0]);
        let longest = choices.iter().map(Vec::len).max()?;
        while self.swept / knobs.len() < longest {
            let (rank, position) = (self.swept / knobs.len(), self.swept % knobs.len());
            self.swept += 1;
            if let Some(&choice) = choices[position].get(rank) {
                let mut args: Vec<Arg> =
                    knobs.iter().map(|knob| plain(knob, self.rng.i64(1..12))).collect();
                args[position] = choice;
                return Some(args);
            }
        }
        None
    }

    fn random_args(&mut self, entry: usize) -> Vec<Arg> {
        let (knobs, rng) = (&self.survey.entries[entry].knobs, &mut self.rng);
        // Loops end, and indices stay in bounds, only if all the numbers are small.
        let small = rng.u8(..3) == 0;
        let mut args: Vec<Arg> = Vec::new();
        for (knob, choices) in knobs.iter().zip(&self.choices[entry]) {
            let other = pick(rng, knobs.len());
            let earlier = args.get(other).filter(|_| knobs[other].ty == knob.ty);
            args.push(match (rng.u8(..16), earlier) {
                (0..7, _) if knob.ty == Type::Ptr => choices[pick(rng, choices.len())],
                (0..2, Some(&earlier)) => earlier,
                (2, Some(&Arg::Bits(earlier))) if knob.ty.is_int() => Arg::Bits(
                    earlier.wrapping_add_signed(rng.i128(-1..=1)) & mask(lane_width(knob.ty)),
                ),
                (0..10, _) if small => plain(knob, rng.i64(0..6)),
                _ if small || knob.ty == Type::Ptr => plain(knob, rng.i64(0..40)),
                (15, _) if knob.may_be_poison => Arg::Poison,
                _ => Arg::Bits(self.survey.pools.any(knob.ty, rng)),
            });
        }
        args
    }
}

/// `number`, or a pointer to a buffer of its own.
fn plain(knob: &Knob, number: i64) -> Arg {
    if knob.ty == Type::Ptr {
        Arg::Buffer(knob.buffer, 0)
    } else {
        Arg::Bits(from_integer(knob.ty, number))
    }
}

/// The values that are worth trying for `knob`, as its attributes allow.
fn choices(survey: &Survey, entry: &Entry, knob: &Knob) -> Vec<Arg> {
    let mut choices: Vec<Arg> = match knob.ty {
        Type::Ptr => pointers(survey, entry, knob),
        ty => survey.pools.of(ty).iter().map(|&bits| Arg::Bits(bits)).collect(),
    };
    if knob.may_be_poison {
        choices.insert(choices.len().min(7), Arg::Poison);
    }
    choices
}

fn pointers(survey: &Survey, entry: &Entry, knob: &Knob) -> Vec<Arg> {
    let element = survey.fields_of(Some(knob.param)).next().map_or(4, |field| field.ty.size());
    let step = element.max(knob.align);
    let mut choices = vec![Arg::Buffer(knob.buffer, step), Arg::Buffer(knob.buffer, step.max(64))];
    if !knob.exclusive {
        let shares = |other: &&Knob| {
            other.ty == Type::Ptr && !other.exclusive && other.buffer != knob.buffer
        };
        for (index, other) in entry.knobs.iter().filter(shares).take(4).enumerate() {
            choices.insert(index, Arg::Buffer(other.buffer, 0));
            choices.extend([0, 1, 1, 2, 3, 7].map(|count| Arg::Buffer(other.buffer, count * step)));
        }
        choices.extend(survey.variables.iter().take(4).map(|&(slot, _)| Arg::Object(slot, 0)));
    }
    if knob.may_be_null {
        choices.insert(0, Arg::Bits(0));
    }
    choices.push(Arg::AtEnd);
    if knob.align == 1 {
        choices.push(Arg::Buffer(knob.buffer, 1));
    }
    // Memory that is known to be there may also be known to be writable, by an attribute that the
    // parser drops.
    if knob.bytes == 0 {
        choices.push(Arg::ReadOnly);
    }
    choices
}
