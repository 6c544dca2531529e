//! The memory of an input, which is worked out once and then set up on both sides.

use fastrand::Rng;
use whittle_ir::Type;

use super::inputs::{Arg, Call, Filling, GivenObject, Input, Twist};
use super::survey::{Field, Survey};
use super::values::{from_integer, pick};
use crate::machine::Machine;
use crate::memory::{Contents, Memory};
use crate::program::Program;
use crate::scalar::{STRAY, Scalar};
use crate::stop::Origin;

/// How many buffers there are for pointers in memory to point at. They come last.
pub(super) const NODES: usize = 3;
/// How much of a variable is varied, and of an object overwritten by an outside call.
pub(super) const VARIED_BYTES: usize = 512;
/// The largest buffer, whatever `dereferenceable` asks for.
const MOST_BYTES: u64 = 1 << 24;

/// The memory that an input gives to the function under test.
pub(super) struct Scene<'a> {
    pub survey: &'a Survey<'a>,
    pub input: &'a Input,
    pub props: Vec<Prop>,
}

/// One object of a scene.
pub(super) struct Prop {
    pub slot: usize,
    pub address: u64,
    size: u64,
    /// What its first bytes are set to.
    bytes: Vec<u8>,
    pub role: Role,
    /// Whether only its own parameter may reach it.
    pub exclusive: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// The buffer of this parameter.
    Buffer(usize),
    Variable(Type),
    Node,
}

impl<'a> Scene<'a> {
    /// The scene with nothing in it, which constructors get.
    pub fn bare(survey: &'a Survey<'a>, input: &'a Input) -> Scene<'a> {
        Scene { survey, input, props: Vec::new() }
    }

    /// The buffers and variables of `input`. They are shared, so either side's `program` will do.
    pub fn new(program: &Program, survey: &'a Survey<'a>, input: &'a Input) -> Scene<'a> {
        let mut scene = Scene::bare(survey, input);
        if survey.whole_program {
            return scene;
        }
        let mut add = |slot: usize, role, exclusive, size: u64| {
            let object = &program.image.objects[slot];
            let shape = input.given_objects().find(|it| it.slot == slot).and_then(|it| it.shape);
            let (address, size) = (object.base | shape.map_or(0, |it| it.0), size.max(object.size));
            match scene.props.iter_mut().find(|prop| prop.slot == slot) {
                Some(prop) => prop.size = prop.size.max(size),
                None => scene.props.push(Prop {
                    slot,
                    address,
                    size,
                    bytes: Vec::new(),
                    role,
                    exclusive,
                }),
            }
        };
        let knobs = input.calls.iter().flat_map(|call| &survey.entries[call.entry].knobs);
        for knob in knobs.filter(|knob| knob.ty == Type::Ptr) {
            let size = input.buffer_bytes + knob.bytes.min(MOST_BYTES);
            add(survey.first_buffer + knob.buffer, Role::Buffer(knob.param), knob.exclusive, size);
        }
        survey.variables.iter().for_each(|&(slot, ty)| add(slot, Role::Variable(ty), false, 0));
        let end = program.shared_slots;
        for slot in (end - NODES..end).filter(|_| survey.follows_pointers) {
            add(slot, Role::Node, false, input.buffer_bytes);
        }
        input.given_objects().for_each(|object| add(object.slot, Role::Node, false, 0));

        let mut rng = Rng::with_seed(input.seed);
        for index in 0..scene.props.len() {
            let Prop { role, size, .. } = scene.props[index];
            let size = match role {
                Role::Variable(_) if input.filling == Filling::Initial => continue,
                Role::Variable(_) => VARIED_BYTES.min(size as usize),
                _ => size as usize,
            };
            scene.props[index].bytes = scene.contents(Some(index), size, input.filling, &mut rng);
        }
        scene
    }

    /// Fills the buffers and variables, and has tags checked from here on.
    pub fn set_up(&self, machine: &mut Machine) {
        machine.typed_accesses = Some(Vec::new());
        self.survey.globals.iter().for_each(|&slot| machine.memory.objects[slot].changed = true);
        for prop in &self.props {
            let object = &mut machine.memory.objects[prop.slot];
            (object.base, object.size, object.changed) = (prop.address, prop.size, true);
            if !matches!(prop.role, Role::Variable(_)) {
                object.contents.reset(prop.size as usize, 0);
            }
            object.contents.write_bytes(0, &prop.bytes);
            machine.steps += prop.bytes.len() as u64 / 32;
        }
        self.input.given_objects().for_each(|object| object.fill(&mut machine.memory));
    }

    /// The scalars of the arguments of `call`. A buffer that is to be read-only becomes so.
    pub fn arguments(&self, machine: &mut Machine, call: &Call) -> Vec<Scalar> {
        let (survey, memory) = (self.survey, &mut machine.memory);
        let knobs = survey.entries[call.entry].knobs.iter().zip(&call.args);
        let scalars = knobs.map(|(knob, &arg)| {
            let own = survey.first_buffer + knob.buffer;
            let arg = match arg {
                Arg::Buffer(buffer, offset) => Arg::Object(survey.first_buffer + buffer, offset),
                Arg::AtEnd => {
                    let room = memory.objects[own].size.saturating_sub(knob.bytes);
                    Arg::Object(own, room - room % knob.align)
                }
                Arg::ReadOnly => {
                    memory.objects[own].constant = true;
                    Arg::Object(own, 0)
                }
                other => other,
            };
            scalar_of(memory, arg)
        });
        let mut scalars: Vec<Scalar> = scalars.collect();
        if let Some(Twist::Stray(position)) = self.input.twist {
            scalars[position].lease = STRAY;
        }
        scalars
    }

    /// `size` bytes for the prop at `index`, or for some other object.
    pub fn contents(
        &self,
        index: Option<usize>,
        size: usize,
        filling: Filling,
        rng: &mut Rng,
    ) -> Vec<u8> {
        let mut bytes = vec![0; size];
        let mut count = 10 * index.unwrap_or(self.props.len()) as i64;
        let mut put = |offset: usize, ty: Type, rng: &mut Rng| {
            count += 1;
            let value = match filling {
                _ if ty == Type::Ptr => self.pointer(index, rng).into(),
                Filling::Initial | Filling::Counting => from_integer(ty, count),
                Filling::Small => from_integer(ty, rng.i64(0..4)),
                Filling::Any => self.survey.pools.any(ty, rng),
            };
            let len = ty.store_size() as usize;
            if let Some(place) = bytes.get_mut(offset..offset.saturating_add(len)) {
                place.copy_from_slice(&value.to_le_bytes()[..len]);
            }
        };
        let role = index.map(|index| self.props[index].role);
        if let Some(Role::Variable(ty)) = role
            && ty.size() > 0
        {
            scalars_of(ty, size).for_each(|(offset, ty)| put(offset, ty, rng));
            return bytes;
        }
        let element = self.element(role);
        let step = element.size() as usize;
        // The last element stays zero, so that a string ends.
        (0..size.saturating_sub(step).max(1))
            .step_by(step)
            .for_each(|offset| put(offset, element, rng));
        for field in self.fields(role).filter(|field| field.ty != element) {
            // Objects of several types share these fields, so each gets only some of them.
            if field.param.is_some() || rng.u8(..4) > 0 {
                let step = if field.stride == 0 { u64::MAX } else { field.stride };
                let offsets =
                    std::iter::successors(Some(field.offset), |offset| offset.checked_add(step));
                offsets
                    .take_while(|&offset| offset < size as u64)
                    .for_each(|offset| put(offset as usize, field.ty, rng));
            }
        }
        bytes
    }

    /// The type of which an object is taken to be an array.
    pub fn element(&self, role: Option<Role>) -> Type {
        self.fields(role).map(|field| field.ty).find(|&ty| ty != Type::Ptr).unwrap_or(Type::I32)
    }

    fn fields(&self, role: Option<Role>) -> impl Iterator<Item = &Field> {
        self.survey.fields_of(if let Some(Role::Buffer(param)) = role { Some(param) } else { None })
    }

    /// A pointer to keep in the prop at `index`. Most lead on to a later node, so that lists end.
    pub fn pointer(&self, index: Option<usize>, rng: &mut Rng) -> u64 {
        let first_node = self.props.iter().position(|prop| prop.role == Role::Node);
        let first_node = first_node.unwrap_or(self.props.len());
        let later = first_node.max(index.map_or(0, |index| index + 1));
        let target = match rng.u8(..8) {
            0 => None,
            1 | 2 if first_node > 0 && index < Some(first_node) => Some(pick(rng, first_node)),
            3 => Some(later + 1),
            _ => Some(later),
        };
        target
            .and_then(|target| self.props.get(target))
            .filter(|prop| !prop.exclusive)
            .map_or(0, |prop| prop.address)
    }
}

/// The offset and type of each scalar of a `ty` that is in a field which starts before `end`. A vector
/// whose lanes are not whole bytes counts as its first lane.
pub(super) fn scalars_of(ty: Type, end: usize) -> impl Iterator<Item = (usize, Type)> {
    ty.leaves().take_while(move |&(offset, _)| offset < end as u64).flat_map(|(offset, leaf)| {
        let (lane, step) = (leaf.lane(), leaf.lane().store_size() as usize);
        let lanes = if lane.bits().is_multiple_of(8) { leaf.scalar_count() } else { 1 };
        (0..lanes).map(move |index| (offset as usize + index * step, lane))
    })
}

/// The offset and value of each run of eight bytes that is a [private](Machine::is_private) address.
pub(super) fn private_addresses(machine: &Machine, contents: &Contents) -> Vec<(usize, u64)> {
    let (bytes, mut found, mut offset) = (&contents.bytes, Vec::new(), 0);
    if machine.memory.objects.len() <= machine.program.shared_slots {
        return found;
    }
    while offset + 8 <= bytes.len() {
        // Objects start a quarter of the way into their windows, which rules out most words at once.
        if matches!(bytes[offset + 3], 0x3F..0x60) {
            let word = contents.read(offset, 8);
            if word.is_defined() && machine.is_private(word.bits as u64) {
                found.push((offset, word.bits as u64));
                offset += 7;
            }
        }
        offset += 1;
    }
    found
}

impl GivenObject {
    fn fill(&self, memory: &mut Memory) {
        let object = &mut memory.objects[self.slot];
        if let Some((_, size, is_constant)) = self.shape {
            (object.size, object.constant) = (size, is_constant);
            object.contents.reset(size as usize, 0);
        }
        for &(offset, datum) in &self.contents {
            let (value, size) =
                (scalar_of(memory, datum), if let Arg::Object(..) = datum { 8 } else { 1 });
            if offset.saturating_add(size) <= memory.objects[self.slot].size {
                memory.contents_mut(self.slot).write(offset as usize, size as usize, &value);
            }
        }
    }
}

/// An [`Arg`] that needs no knob to say what it is.
pub(super) fn scalar_of(memory: &Memory, datum: Arg) -> Scalar {
    match datum {
        Arg::Bits(bits) => Scalar::new(bits),
        Arg::Object(slot, offset) => memory.objects[slot].base.wrapping_add(offset).into(),
        _ => Scalar::poison(Origin::CONSTANT),
    }
}
