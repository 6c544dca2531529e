//! What an outside function may do, and a stand-in for one whose calls cannot be seen.

use fastrand::Rng;
use rustc_hash::FxHashMap;
use whittle_ir::{
    Access, Effect, FnAttrs, FnFlags, Module, Op, ParamFlags, Signature, Slot, Symbol, Type,
};

use super::inputs::Filling;
use super::scene::{Scene, private_addresses};
use super::values::from_integer;
use crate::machine::{Departure, Machine, World};
use crate::memory::{Kind, Object, State};
use crate::ops::{Mode, first_poison};
use crate::program::CallSite;
use crate::scalar::{Scalar, lane_width, mask, take_value};
use crate::stop::Result;

/// What `before` says of each outside function, with `None` for those called through pointers.
///
/// Both sides are held to this, so that `after` cannot excuse a dropped call with a new attribute,
/// and loses nothing by dropping an attribute.
pub(super) struct Contracts(FxHashMap<Option<Symbol>, Contract>);

#[derive(Clone, Default)]
pub(super) struct Contract {
    pub attrs: FnAttrs,
    params: Vec<ParamFlags>,
}

impl Contracts {
    pub fn of(module: &Module) -> Contracts {
        let mut contracts: FxHashMap<_, Contract> = FxHashMap::default();
        for f in module.functions.values() {
            if f.is_declaration() {
                let params = f.signature().params.iter().map(|param| param.attrs.flags);
                let mut attrs = f.attrs;
                // clang says so only on their calls, and an `invoke` does not keep that.
                if matches!(f.name().as_str(), "__cxa_throw" | "__cxa_rethrow") {
                    attrs.flags |= FnFlags::NORETURN;
                }
                contracts.entry(Some(f.name())).or_default().add(attrs, params.collect());
            }
            for inst in f.insts() {
                if let Op::Call(call) = &f[inst] {
                    // That one call does not return says nothing of the others.
                    let attrs =
                        FnAttrs { flags: call.attrs.flags - FnFlags::NORETURN, ..call.attrs };
                    let params = call.args.iter().map(|arg| arg.attrs.flags);
                    contracts
                        .entry(call.callee.as_symbol())
                        .or_default()
                        .add(attrs, params.collect());
                }
            }
        }
        Contracts(contracts)
    }
}

impl Contract {
    fn add(&mut self, attrs: FnAttrs, params: Vec<ParamFlags>) {
        self.attrs = self.attrs.and(attrs);
        self.params.resize(self.params.len().max(params.len()), ParamFlags::empty());
        self.params.iter_mut().zip(params).for_each(|(known, more)| *known |= more);
    }

    /// Whether a call does more than give a result and fill in what its arguments point at.
    fn is_observable(&self) -> bool {
        let memory = self.attrs.memory;
        (memory.other | memory.inaccessible).writes()
            || (memory.args.writes() && !self.always_returns())
    }

    /// Whether a call whose result is not used may be left out.
    pub fn is_needless(&self) -> bool {
        !self.is_observable() && !self.attrs.memory.args.writes() && self.always_returns()
    }

    pub fn always_returns(&self) -> bool {
        self.attrs.flags.contains(FnFlags::WILLRETURN | FnFlags::NOUNWIND)
    }
}

/// A call of an outside function.
pub(super) struct OutsideCall {
    pub callee: Callee,
    pub args: Vec<Passed>,
    /// The types of this call, with a parameter for each argument.
    pub signature: Signature,
    pub contract: Contract,
    pub never_returns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Callee {
    Named(Symbol),
    /// A pointer that the input gave, which stands for some function.
    Pointer(u64),
}

impl Callee {
    pub fn name(self) -> Option<Symbol> {
        if let Callee::Named(name) = self { Some(name) } else { None }
    }
}

/// An argument. One that is passed `byval` is what it points at.
pub(super) struct Passed {
    pub ty: Type,
    pub value: Vec<Scalar>,
    /// What the callee may do through it.
    pub effect: Effect,
    /// Whether the callee may keep it.
    pub captured: bool,
}

impl OutsideCall {
    /// The call that the machine is making, if the attributes of its callers allow it.
    pub fn new(
        machine: &mut Machine,
        world: &mut dyn World,
        contracts: &Contracts,
        site: &CallSite,
        values: &[Scalar],
    ) -> Result<OutsideCall> {
        let (address, declared) = (machine.target(site), machine.callee(site));
        let signature = Signature {
            conv: site.conv,
            result: site.result,
            params: site
                .args
                .iter()
                .map(|arg| Slot { ty: arg.value.ty, attrs: arg.attrs })
                .collect(),
            variadic: site.fixed_args < site.args.len()
                || declared.is_some_and(|routine| routine.function.signature().variadic),
        };
        OutsideCall::at(machine, world, contracts, address, signature, site.attrs.flags, values)
    }

    /// A call of `address`, from a call site with these `flags`.
    pub fn at(
        machine: &mut Machine,
        world: &mut dyn World,
        contracts: &Contracts,
        address: u64,
        signature: Signature,
        flags: FnFlags,
        mut values: &[Scalar],
    ) -> Result<OutsideCall> {
        let callee = match machine.memory.object_at(address).map(|object| object.kind) {
            Some(Kind::Function(name, _)) if machine.routine_at(address).is_some() => {
                Callee::Named(name)
            }
            Some(Kind::Buffer(_)) => Callee::Pointer(address),
            _ => return machine.not_a_function(address),
        };
        let contract = contracts.0.get(&callee.name()).cloned().unwrap_or_default();
        machine
            .promises
            .check_effect(contract.attrs.memory, "calls a function that may touch any memory")?;
        let mut args = Vec::new();
        for (index, arg) in signature.params.iter().enumerate() {
            let value = take_value(&mut values, arg.ty);
            if let Some(ty) = arg.attrs.byval {
                let value = machine.load_value(world, ty, value[0], Access::aligned(1))?;
                args.push(Passed { ty, value, effect: Effect::None, captured: true });
                continue;
            }
            let flags = contract.params.get(index).copied().unwrap_or_default();
            let effect = contract.attrs.memory.args
                & match arg.ty {
                    ty if ty != Type::Ptr || flags.contains(ParamFlags::READNONE) => Effect::None,
                    _ if flags.contains(ParamFlags::READONLY) => Effect::Read,
                    _ if flags.contains(ParamFlags::WRITEONLY) => Effect::Write,
                    _ => Effect::ReadWrite,
                };
            if effect != Effect::None && value[0].is_defined() {
                machine.check_lent(&value[0], effect.writes())?;
            }
            value.iter().for_each(|part| machine.promises.lose_track(part.lease));
            let captured = !flags.contains(ParamFlags::NOCAPTURE);
            args.push(Passed { ty: arg.ty, value: value.to_vec(), effect, captured });
        }
        let never_returns = (contract.attrs.flags | flags).contains(FnFlags::NORETURN);
        Ok(OutsideCall { callee, args, signature, contract, never_returns })
    }

    /// How the call may fail to come back, if it may. Of two ways, `coin` picks one. A `longjmp`
    /// takes more than reading memory.
    pub fn departure(&self, coin: bool) -> Option<Departure> {
        let may = |flag| !self.contract.attrs.flags.contains(flag);
        let other = if self.contract.is_observable() { Departure::Jump } else { Departure::Hang };
        let other = (may(FnFlags::WILLRETURN) && !self.never_returns).then_some(other);
        let unwind = may(FnFlags::NOUNWIND).then_some(Departure::Unwind);
        if coin { unwind.or(other) } else { other.or(unwind) }
    }

    /// Whether both sides must make it at the same moment, so that it is an event of the trace.
    pub fn is_event(&self) -> bool {
        self.contract.is_observable() || self.never_returns
    }

    /// Whether compiled code hides where the arguments end, or the objects that they point at. Such
    /// a call cannot be [evaluated](Self::evaluate) alike on both sides.
    pub fn is_unbounded(&self, machine: &Machine) -> bool {
        let pointers = self.args.iter().filter(|arg| arg.effect != Effect::None);
        let mut objects =
            pointers.filter_map(|arg| machine.memory.object_at(arg.value[0].bits as u64));
        objects.any(|object| matches!(object.kind, Kind::Stack | Kind::Foreign(_)))
            || self.signature.variadic
            || matches!(self.callee, Callee::Pointer(_))
    }

    /// Some result that the call could give.
    pub fn invent_result(&self, scene: &Scene, rng: &mut Rng) -> Vec<Scalar> {
        let scalar = |ty| match ty {
            Type::Ptr => scene.pointer(None, rng).into(),
            // Often zero, so that a loop which asks whether to go on ends.
            _ if scene.input.filling != Filling::Any || rng.u8(..4) == 0 => {
                Scalar::new(from_integer(ty, rng.i64(0..5)))
            }
            _ => Scalar::new(scene.survey.pools.any(ty, rng)),
        };
        self.signature.result.ty.scalar_types().map(scalar).collect()
    }

    /// Performs a call that is no [event](Self::is_event), as a function of all that
    /// it may read, so that it does the same on both sides wherever and however often it is made.
    /// `epoch` counts the changes to memory that the module cannot reach.
    ///
    /// Gives the result, and a digest of what was read unless that is not one definite thing.
    pub fn evaluate(
        &self,
        machine: &mut Machine,
        scene: &Scene,
        epoch: u64,
    ) -> (Vec<Scalar>, Option<u64>) {
        let mut digest = Digest { machine, state: scene.input.seed, definite: true, bytes: 0 };
        match self.callee {
            Callee::Named(name) => digest.write(name.as_str().as_bytes()),
            Callee::Pointer(address) => digest.write(&address.to_le_bytes()),
        }
        for arg in &self.args {
            arg.value.iter().for_each(|part| digest.scalar(part));
            let address = arg.value.first().map_or(0, |pointer| pointer.bits as u64);
            if let Some(object) = machine.memory.object_at(address).filter(|_| arg.effect.reads()) {
                digest.object(object, address);
            }
        }
        let memory = self.contract.attrs.memory;
        for prop in scene.props.iter().filter(|prop| memory.other.reads() && !prop.exclusive) {
            digest.object(&machine.memory.objects[prop.slot], prop.address);
        }
        if memory.inaccessible.reads() {
            digest.write(&epoch.to_le_bytes());
        }
        let (state, unsure) = (digest.state, !digest.definite && machine.mode == Mode::Open);
        machine.steps += digest.bytes / 32;

        let mut rng = Rng::with_seed(state);
        for arg in self.args.iter().filter(|arg| arg.effect.writes()) {
            let address = arg.value[0].bits as u64;
            let size = [8, 4, 1]
                .into_iter()
                .find(|&size| machine.memory.locate(address, size, true).is_ok());
            if let (Some(size), Ok((slot, offset))) =
                (size, machine.memory.locate(address, 1, true))
            {
                let value =
                    Scalar::new(rng.u128(..100)).with_undef(if unsure { mask(64) } else { 0 });
                machine.memory.contents_mut(slot).write(offset, size as usize, &value);
            }
        }
        let mut result = self.invent_result(scene, &mut rng);
        let poison = self.args.iter().find_map(|arg| first_poison(&arg.value));
        for (part, ty) in
            result.iter_mut().zip(self.signature.result.ty.scalar_types()).filter(|_| unsure)
        {
            *part = poison.unwrap_or(part.with_undef(mask(lane_width(ty))));
        }
        (result, (!unsure).then_some(state))
    }
}

/// A hash that leaves out the addresses which differ between the two sides.
struct Digest<'a> {
    machine: &'a Machine<'a>,
    state: u64,
    definite: bool,
    bytes: u64,
}

impl Digest<'_> {
    fn scalar(&mut self, value: &Scalar) {
        self.definite &= value.is_defined();
        if !self.machine.is_private(value.bits as u64) {
            self.write(&value.bits.to_le_bytes());
        }
    }

    /// What `object` holds from `address` on.
    fn object(&mut self, object: &Object, address: u64) {
        if object.state != State::Live || !object.spans(address) {
            return self.definite &= object.state == State::Live;
        }
        let (contents, start) = (&object.contents, (address - object.base) as usize);
        let mut bytes = contents.bytes.clone();
        for (offset, _) in private_addresses(self.machine, contents) {
            bytes[offset..offset + 8].fill(0);
        }
        // Bits that are undefined hold other garbage on the other side.
        bytes.iter_mut().zip(&contents.undef).for_each(|(byte, undef)| *byte &= !undef);
        if self.machine.mode == Mode::Open {
            self.definite &=
                (start..bytes.len()).all(|offset| contents.read(offset, 1).is_defined());
        }
        self.write(&bytes[start..]);
    }

    /// FNV-1a, which is the same on every host.
    fn write(&mut self, bytes: &[u8]) {
        self.bytes += bytes.len() as u64;
        for &byte in bytes {
            self.state = (self.state ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }
}
