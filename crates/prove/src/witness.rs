//! A world that the solver has found, in terms that the interpreter can set up.

use whittle_ir::{Const, Int, Module, OrderedMap, Symbol, Type};

use crate::bits::{Bit, Model};
use crate::refine::View;
use crate::run::{OutsideCall, Pin, Run};
use crate::scalar::{OBJECT_BITS, Scalar};
use crate::world::{Place, Unknown, World, byte};

/// An input on which two functions seem to differ.
#[derive(Clone, Debug)]
pub struct Witness {
    /// Each scalar of the arguments.
    pub args: Vec<Datum>,
    /// The memory that matters.
    pub objects: Vec<Object>,
    /// The callee and the result of each outside call of `before`, in order.
    pub results: Vec<(Option<Symbol>, Vec<Datum>)>,
    /// If they differ only by a choice that the IR leaves open: both modules with constants for
    /// what they chose. No other choice of `before` would have served.
    pub settled: Option<[Module; 2]>,
}

/// A scalar, or a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Datum {
    /// A number, or a pointer into no object.
    Bits(u128),
    /// Poison.
    Poison,
    /// A pointer into one of the objects: its position, and the offset.
    Pointer(usize, u64),
}

/// A variable, or memory of the caller's.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its name, if it has one.
    pub symbol: Option<Symbol>,
    /// Where it starts, which matters for alignment.
    pub address: u64,
    /// Its bytes.
    pub size: u64,
    /// Whether it may not be written.
    pub is_constant: bool,
    /// What is at some offsets at first: a byte, or a whole pointer.
    pub contents: Vec<(u64, Datum)>,
}

struct Reader<'a> {
    world: &'a World<'a>,
    model: &'a Model,
    /// By their numbers in the world.
    objects: OrderedMap<u128, Object>,
}

impl Witness {
    pub(crate) fn new(
        world: &World,
        model: &Model,
        args: &[Vec<Scalar>],
        name: Symbol,
        runs: [(&Run, &View); 2],
    ) -> Witness {
        let mut reader = Reader { world, model, objects: OrderedMap::default() };
        let args = args.iter().flatten().map(|arg| reader.datum(arg)).collect();
        let calls: Vec<_> = runs[0].0.calls.iter().filter(|call| model.is(call.here)).collect();
        let results = calls.iter().map(|it| {
            (it.call.callee.as_symbol(), it.result.iter().map(|it| reader.datum(it)).collect())
        });
        let results = results.collect();
        reader.fill();

        // Of the two looks at the result, the one in which they differ.
        let look_of = |(_, view): (&Run, &View), look: usize| {
            view.results[look].iter().map(|it| model.number(&it.bits)).collect::<Vec<_>>()
        };
        let look = usize::from(look_of(runs[0], 0) == look_of(runs[1], 0));
        let has_choices = runs.iter().any(|(run, _)| !run.chooser.made.is_empty());
        // The interpreter can be told what an outside call returns, but not what it writes.
        let is_told =
            |call: &&OutsideCall| call.result.is_empty() || call.call.attrs.memory.other.writes();
        let is_exact = calls.iter().all(is_told)
            && runs.iter().all(|(run, _)| run.is_exact && (calls.is_empty() || !run.has_loaded));
        let settled = (has_choices && is_exact).then(|| {
            [(world.before, runs[0]), (world.after, runs[1])]
                .map(|(module, (run, view))| settled(module, name, run, &view.results[look], model))
        });
        Witness { args, objects: reader.objects.into_values().collect(), results, settled }
    }
}

impl Reader<'_> {
    fn datum(&mut self, scalar: &Scalar) -> Datum {
        match self.model.is(scalar.poison) {
            true => Datum::Poison,
            false => {
                self.pointer(self.model.number(&scalar.object), self.model.number(&scalar.bits))
            }
        }
    }

    fn pointer(&mut self, object: u128, address: u128) -> Datum {
        match self.position(object) {
            Some(at) => Datum::Pointer(at, (address as u64).wrapping_sub(self.objects[at].address)),
            None => Datum::Bits(address),
        }
    }

    /// Adds the object with this number, if anything is known of it.
    fn position(&mut self, number: u128) -> Option<usize> {
        let (symbol, object) = self.world.object_in(self.model, number)?;
        let [address, size] = [&object.base, &object.size].map(|it| self.model.number(it) as u64);
        let is_constant = self.model.is(object.is_constant);
        let entry = self.objects.entry(number);
        let position = entry.index();
        entry.or_insert(Object { symbol, address, size, is_constant, contents: Vec::new() });
        Some(position)
    }

    /// Gives the objects the bytes that were read, and then the pointers.
    fn fill(&mut self) {
        let (world, model) = (self.world, self.model);
        let place =
            |object: &[Bit], offset: &[Bit]| (model.number(object), model.number(offset) as u64);
        let mut bytes = OrderedMap::default();
        for (key, answer) in world.answers_in(model, Unknown::Byte) {
            bytes.insert(place(&key[..OBJECT_BITS], &key[OBJECT_BITS..]), byte(&answer));
        }
        let datum = |byte: &Scalar| match model.is(byte.poison) {
            true => Datum::Poison,
            false => Datum::Bits(model.number(&byte.bits)),
        };
        let mut data: Vec<_> = bytes.iter().map(|(&at, byte)| (at, datum(byte))).collect();
        for (is_loaded, Place { object, offset }) in world.pointer_places.borrow().iter() {
            if !model.knows(&[&[*is_loaded], &object[..], offset].concat()) || !model.is(*is_loaded)
            {
                continue;
            }
            let (object, offset) = place(object, offset);
            let part = |at| {
                bytes.get(&(object, offset.wrapping_add(at))).filter(|it| !model.is(it.poison))
            };
            let Some(parts) = (0..8).map(part).collect::<Option<Vec<&Scalar>>>() else { continue };
            let address: Vec<Bit> = parts.iter().flat_map(|it| it.bits.clone()).collect();
            let pointer = self.pointer(model.number(&parts[0].object), model.number(&address));
            if let Datum::Pointer(..) = pointer {
                data.push(((object, offset), pointer));
            }
        }
        for ((object, offset), datum) in data {
            if let Some(at) = self.position(object) {
                self.objects[at].contents.push((offset, datum));
            }
        }
    }
}

/// `module`, with a constant for each operand that `run` settled just once, and for its `result`
/// if that was open.
fn settled(module: &Module, name: Symbol, run: &Run, result: &[Scalar], model: &Model) -> Module {
    let is_open = run.result.iter().any(|scalar| run.wavers(scalar));
    let returns = run.returns.iter().filter(|_| is_open);
    let returns: Vec<Pin> = returns
        .map(|&(inst, operand, here)| Pin {
            function: name,
            inst,
            operand,
            here,
            value: result.to_vec(),
        })
        .collect();
    let pins = || run.chooser.pins.iter().chain(&returns).filter(|pin| model.is(pin.here));
    let mut module = module.clone();
    for pin in pins() {
        let is_twin =
            |it: &&Pin| (it.function, it.inst, it.operand) == (pin.function, pin.inst, pin.operand);
        let f = &mut module.functions[&pin.function];
        if pins().filter(is_twin).count() == 1
            && let Some(value) = constant_of(f.type_of(pin.operand), &mut pin.value.iter(), model)
            && let Some(index) = f.operands(pin.inst).iter().position(|&it| it == pin.operand)
        {
            f.set_operand(pin.inst, index, value);
        }
    }
    module
}

/// The next scalars, as a constant of type `ty`, unless one is a pointer.
fn constant_of<'s>(
    ty: Type,
    scalars: &mut impl Iterator<Item = &'s Scalar>,
    model: &Model,
) -> Option<Const> {
    if !ty.is_scalar() {
        let elements =
            (0..ty.element_count()).map(|at| constant_of(ty.element(at)?, scalars, model));
        return Some(Const::aggregate(ty, elements.collect::<Option<_>>()?));
    }
    let scalar = scalars.next()?;
    let bits = model.number(&scalar.bits);
    match ty {
        _ if model.is(scalar.poison) => Some(Const::Poison(ty)),
        Type::Int(width) => Some(Int::new(width, bits).into()),
        Type::Float => Some(f32::from_bits(bits as u32).into()),
        Type::Double => Some(f64::from_bits(bits as u64).into()),
        _ => (bits == 0).then_some(Const::Null),
    }
}
