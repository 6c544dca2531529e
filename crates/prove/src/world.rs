//! All that a function does not decide: its arguments, the memory that it finds, and what outside
//! functions do. Both versions get the same world, and a proof holds for every one.
//!
//! A world may be stranger than any real one. That can cost a proof, and never gives a false one.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use whittle_ir::{
    Function, Global, Linkage, Module, OrderedSet, ParamAttrs, ParamFlags, Symbol, Type,
};

use crate::bits::{Bit, Circuit, Model, Word, constant, known, resized, sign};
use crate::scalar::{OBJECT_BITS, Scalar, require_small};
use crate::{Obstacle, Result};

/// Object 0 is that of null. Then come the symbols, and then the objects of the caller's.
pub const FIRST_UNNAMED: u128 = 64;
/// From here on they are stack slots.
pub const FIRST_SLOT: u128 = 128;
/// Not an object: it marks a byte that was stored as a part of a number.
pub const NUMBER: u128 = 255;

/// The largest object of the caller's in a counterexample.
const PLAIN_SIZE: u128 = 4096;

/// A function of the world, about which nothing is known but that it is one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Unknown {
    /// Of an object: its address, its size, and whether it may be written.
    Object,
    /// Of nothing: the address of the stack slot with this number, size and alignment.
    Slot(usize, u64, u64),
    /// Of a place: the byte that is there at first.
    Byte,
    /// Of a call's number: the scalar at this position of its result.
    Result(usize, Type),
    /// Of a call's number: whether it unwinds, and whether it never comes back.
    Departure,
    /// Of a call's number and a place: whether it writes there, and what.
    Written,
    /// Of a call's number and an object: whether it frees that.
    Freed,
    /// Of the arguments, which have this many wires: a scalar of the result of this pure function.
    Pure(Symbol, usize, usize, Type),
}

/// What is known of an object, whose number need not be known.
#[derive(Clone)]
pub struct Object {
    pub base: Word,
    pub size: Word,
    pub is_constant: Bit,
}

/// Where a byte is.
#[derive(Clone)]
pub struct Place {
    pub object: Word,
    pub offset: Word,
}

pub struct World<'a> {
    pub c: &'a Circuit,
    pub before: &'a Module,
    pub after: &'a Module,
    most_gates: usize,
    /// The symbol of each object from 1 on.
    pub symbols: OrderedSet<Symbol>,
    named: Vec<Object>,
    /// What each unknown function has been asked, and has answered.
    answers: RefCell<FxHashMap<Unknown, Vec<(Word, Word)>>>,
    /// For the address and object of a pointer, its offset in a form that needs no subtraction.
    offsets: RefCell<FxHashMap<Word, Word>>,
    /// Where pointers are loaded from, each with whether it is.
    pub pointer_places: RefCell<Vec<(Bit, Place)>>,
    /// True of every real world.
    pub real: Cell<Bit>,
    /// True of the worlds that the interpreter can set up.
    pub plain: Cell<Bit>,
}

impl<'a> World<'a> {
    /// A world in which the `symbols` of both modules are objects.
    pub fn new(
        c: &'a Circuit,
        [before, after]: [&'a Module; 2],
        symbols: OrderedSet<Symbol>,
        most_gates: usize,
    ) -> Result<World<'a>> {
        if symbols.len() as u128 >= FIRST_UNNAMED {
            return Err(Obstacle::TooLarge);
        }
        let (named, answers, offsets, pointer_places) = Default::default();
        let (real, plain) = (Bit::TRUE.into(), Bit::TRUE.into());
        let mut world = World {
            c,
            before,
            after,
            most_gates,
            symbols,
            named,
            answers,
            offsets,
            pointer_places,
            real,
            plain,
        };
        world.named = world.symbols.iter().map(|&symbol| world.name(symbol)).collect();
        Ok(world)
    }

    /// Gives up if the circuit, or else `other_work`, has grown past the limit on gates.
    pub fn check_size(&self, other_work: usize) -> Result<()> {
        if self.c.size().max(other_work) > self.most_gates {
            Err(Obstacle::TooLarge)
        } else {
            Ok(())
        }
    }

    pub fn assume(&self, fact: Bit) {
        self.real.set(self.c.and(self.real.get(), fact));
    }

    /// Keeps counterexamples to the worlds in which `fact` holds.
    pub fn prefer(&self, fact: Bit) {
        self.plain.set(self.c.and(self.plain.get(), fact));
    }

    /// The `width` bits that `function` gives for `key`: new ones, unless it has been asked that
    /// before. This is Ackermann's reduction.
    pub fn apply(&self, function: Unknown, key: Word, width: usize) -> Word {
        let mut answers = self.answers.borrow_mut();
        let earlier = answers.entry(function).or_default();
        if let Some((_, answer)) = earlier.iter().find(|(asked, _)| *asked == key) {
            return answer.clone();
        }
        let answer = earlier.iter().fold(self.c.input(width), |answer, (asked, old)| {
            self.c.choose(self.c.equal(asked, &key), old, &answer)
        });
        earlier.push((key, answer.clone()));
        answer
    }

    /// All that `function` had been asked when `model` was found, and has answered.
    pub fn answers_in(&self, model: &Model, function: Unknown) -> Vec<(Word, Word)> {
        let mut answers = self.answers.borrow().get(&function).cloned().unwrap_or_default();
        answers.retain(|(key, answer)| model.knows(key) && model.knows(answer));
        answers
    }

    /// The object with this number in `model`, and its name, unless nobody has asked about it.
    pub fn object_in(&self, model: &Model, number: u128) -> Option<(Option<Symbol>, Object)> {
        let index = usize::try_from(number).ok()?.checked_sub(1).filter(|_| number < FIRST_SLOT)?;
        if let Some(object) = self.named.get(index) {
            return Some((Some(self.symbols[index]), object.clone()));
        }
        let mut answers = self.answers_in(model, Unknown::Object).into_iter();
        answers.find(|(key, _)| model.number(key) == number).map(|it| (None, unnamed(&it.1)))
    }

    /// A scalar from outside, made of the bits that `source` gives.
    pub fn scalar(&self, ty: Type, source: impl FnOnce(usize) -> Word) -> Scalar {
        let shape = Scalar::of_type(ty, constant(0, ty.bits() as usize), Bit::FALSE);
        shape.rewired(&source(shape.wires().len()))
    }

    /// Any arguments for `f` at all. Each may be poison, and none is `undef`.
    pub fn arguments(&self, f: &Function) -> Result<Vec<Vec<Scalar>>> {
        let (mut args, mut pointers) = (Vec::new(), Vec::new());
        for param in &f.signature().params {
            require_small(param.ty)?;
            let mut scalars = Vec::new();
            for ty in param.ty.scalar_types() {
                let scalar = self.scalar(ty, |width| self.c.input(width));
                if ty != Type::Ptr {
                    scalars.push(scalar);
                    continue;
                }
                let pointer = self.pointer_argument(scalar, param.attrs);
                let is_own =
                    param.attrs.flags.contains(ParamFlags::NOALIAS) || param.attrs.sret.is_some();
                pointers.push((pointer.object.clone(), is_own));
                scalars.push(pointer);
            }
            args.push(scalars);
        }
        for (index, &(ref object, is_own)) in pointers.iter().enumerate() {
            for (other, _) in pointers[..index].iter().filter(|other| is_own || other.1) {
                self.prefer(!self.c.equal(object, other));
            }
            let is_named = self.c.below(object, &constant(FIRST_UNNAMED, OBJECT_BITS));
            self.prefer(!self.c.and(is_own.into(), is_named));
        }
        Ok(args)
    }

    /// A pointer into no stack slot, whose offset is the bits of `any`.
    fn pointer_argument(&self, mut any: Scalar, attrs: ParamAttrs) -> Scalar {
        any.object[OBJECT_BITS - 1] = Bit::FALSE;
        let (c, object, offset) = (self.c, self.object(&any.object), any.bits);
        any.bits = c.add(&object.base, &offset);
        let needed = constant(attrs.sret.map_or(0, Type::size).into(), 64);
        let (end, wraps) = c.add_carrying(&offset, &needed, Bit::FALSE);
        // Memory that is known to be there may be known to be writable too.
        let is_writable =
            attrs.dereferenceable.max(attrs.dereferenceable_or_null) > 0 || attrs.sret.is_some();
        self.prefer(!c.any([
            wraps,
            c.below(&object.size, &end),
            c.and(is_writable.into(), object.is_constant),
        ]));
        self.note_offset(&any.bits, &any.object, offset);
        any
    }

    /// The byte that is at a place when the function starts.
    pub fn first_byte(&self, object: &[Bit], offset: &[Bit]) -> Scalar {
        byte(&self.apply(Unknown::Byte, [object, offset].concat(), 8 + OBJECT_BITS))
    }

    pub fn note_offset(&self, address: &[Bit], object: &[Bit], offset: Word) {
        self.offsets.borrow_mut().entry([address, object].concat()).or_insert(offset);
    }

    pub fn noted_offset(&self, address: &[Bit], object: &[Bit]) -> Option<Word> {
        self.offsets.borrow().get(&[address, object].concat()).cloned()
    }

    /// The variable that `symbol` names. Where both modules have it, they agree.
    fn variable(&self, symbol: Symbol) -> Option<&'a Global> {
        self.before.globals.get(&symbol).or(self.after.globals.get(&symbol))
    }

    /// The object with this number, which is no stack slot.
    pub fn object(&self, number: &[Bit]) -> Object {
        let null = Object { base: constant(0, 64), size: constant(0, 64), is_constant: Bit::TRUE };
        let named = std::iter::once(&null).chain(&self.named);
        if let Some(object) = known(number).and_then(|it| named.clone().nth(it as usize)) {
            return object.clone();
        }
        let unnamed = unnamed(&self.apply(Unknown::Object, number.to_vec(), 128));
        self.place(&unnamed, 1);
        self.prefer(self.c.below(&unnamed.size, &constant(PLAIN_SIZE + 1, 64)));
        let pick =
            |other: Object, (object, it)| object_if(self.c, self.c.is(number, it), object, &other);
        named.zip(0..).fold(unnamed, pick)
    }

    /// Says of `object` that it is aligned, is not at null, and does not wrap around.
    pub fn place(&self, object: &Object, align: u64) {
        let (c, Object { base, size, .. }) = (self.c, object);
        let is_aligned = c.is_aligned(base, align);
        self.assume(c.all([
            is_aligned,
            !c.is_zero(base),
            !c.add_carrying(base, size, Bit::FALSE).1,
        ]));
    }

    fn name(&self, symbol: Symbol) -> Object {
        let Some(variable) = self.variable(symbol) else {
            let code =
                Object { base: self.c.input(64), size: constant(0, 64), is_constant: Bit::TRUE };
            self.place(&code, 1);
            return code;
        };
        let align = variable.align.unwrap_or(variable.ty.align());
        let mut size = constant(variable.ty.size().into(), 64);
        // Another file's definition may be larger than the declaration says.
        if variable.init.is_none() || variable.linking.linkage.is_replaceable() {
            let more = self.c.input(32);
            self.prefer(self.c.is_zero(&more));
            size = self.c.add(&size, &resized(&more, 64));
        }
        let object = Object {
            base: aligned(self.c.input(64), align),
            size,
            is_constant: variable.constant.into(),
        };
        self.place(&object, align);
        object
    }
}

/// An object of the caller's, made of 128 bits. None takes half of all addresses.
fn unnamed(bits: &[Bit]) -> Object {
    Object { base: bits[..64].to_vec(), size: resized(&bits[64..127], 64), is_constant: bits[127] }
}

/// Whether `variable` is sure to hold its initializer.
pub fn is_fixed(variable: &Global) -> bool {
    let linkage = variable.linking.linkage;
    variable.constant
        && variable.init.is_some()
        && !linkage.is_replaceable()
        && linkage != Linkage::Appending
}

/// `address`, with its low bits cleared.
pub fn aligned(mut address: Word, align: u64) -> Word {
    address[..align.ilog2() as usize].fill(Bit::FALSE);
    address
}

/// A byte from outside, made of its bits, its poison and the low bits of its object.
pub fn byte(wires: &[Bit]) -> Scalar {
    Scalar {
        bits: wires[..8].to_vec(),
        poison: wires[8],
        object: resized(&wires[9..], OBJECT_BITS),
    }
}

/// Whether the object with this number is a stack slot.
pub fn is_slot(object: &[Bit]) -> Bit {
    sign(object)
}

pub fn object_if(c: &Circuit, test: Bit, yes: &Object, no: &Object) -> Object {
    Object {
        base: c.choose(test, &yes.base, &no.base),
        size: c.choose(test, &yes.size, &no.size),
        is_constant: c.mux(test, yes.is_constant, no.is_constant),
    }
}
