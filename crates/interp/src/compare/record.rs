//! Runs `before`, plays the part of the outside world, and writes down all that can be seen.

use fastrand::Rng;
use whittle_ir::{AtomicOrdering, OrderedMap, ParamFlags, Type};

use super::inputs::{Call, Filling, Given, Input, Twist};
use super::outside::{Contracts, OutsideCall, Passed};
use super::play::{Audience, play};
use super::scene::{Role, Scene, VARIED_BYTES, private_addresses, scalar_of};
use super::survey::Survey;
use super::{LIMITS, spelling};
use crate::Limit;
use crate::libc::Stream;
use crate::machine::{Answer, Departure, Machine, Noticed, World};
use crate::memory::{Kind, Memory, Object, State, window};
use crate::program::CallSite;
use crate::scalar::Scalar;
use crate::stop::{Result, Stop, abort, exceeded};

/// What a function under test finds on standard input. A whole program finds nothing.
const STANDARD_INPUT: &[u8] = b"3 1 4 1 5\n";

/// All that can be seen of a run.
#[derive(Default)]
pub(super) struct Trace {
    pub events: Vec<Event>,
    /// The calls that change nothing but might not return, by their digests. They may be merged,
    /// but not dropped or added. `None` if there is one whose digest is not known.
    pub queries: Option<OrderedMap<u64, OutsideCall>>,
    /// The outside call that does not come back, if there is one.
    pub leaver: Option<Leaver>,
}

impl Trace {
    pub fn exchanges(&self) -> impl Iterator<Item = &Exchange> {
        self.events
            .iter()
            .filter_map(|it| if let Event::Call(call) = it { Some(&**call) } else { None })
    }

    /// How the query with this digest fails to come back, if it does. It does the same every time.
    pub fn departure_of(&self, digest: u64) -> Option<Departure> {
        self.leaver.as_ref().filter(|it| it.digest == Some(digest)).map(|it| it.how)
    }
}

/// An outside call that does not come back.
pub(super) struct Leaver {
    pub how: Departure,
    /// The call, as text.
    pub call: String,
    /// Its digest, if it is one of the queries.
    pub digest: Option<u64>,
}

pub(super) enum Event {
    /// All that is printed to one stream between two other events.
    Output(Stream, Vec<u8>),
    Input(Option<u8>),
    Access(Noticed),
    Call(Box<Exchange>),
    Return(Type, Vec<Scalar>, Snapshot),
    /// The function under test is left, as an outside call does not come back.
    Leave(Snapshot),
    Exit(u8),
    Abort,
}

/// An outside call: what the callee saw, and what it did.
pub(super) struct Exchange {
    pub call: OutsideCall,
    pub seen: Snapshot,
    /// Bytes that it wrote, by their address.
    pub writes: Vec<(u64, Vec<u8>)>,
    /// The bytes of the new heap block that it returned, if it did.
    pub block: Option<Vec<u8>>,
    pub result: Vec<Scalar>,
    /// The position of the argument that it gave back as that, if it did.
    pub returned: Option<usize>,
    /// How it fails to come back with that result, if it does.
    pub leaves: Option<Departure>,
}

/// The live objects that can be reached from outside at one moment, by their windows.
pub(super) type Snapshot = OrderedMap<u32, Seen>;

pub(super) struct Seen {
    pub object: Object,
    /// Whether its contents matter, or only which object it is.
    pub read: bool,
    /// Whether the outside may keep its address.
    pub escaped: bool,
}

/// Runs one input. An error means that it says nothing. If `after` is `compiled`, the trace has what
/// can be seen of compiled code. `chances` gets the step of each call that need not have come back.
pub(super) fn record(
    machine: &mut Machine,
    contracts: &Contracts,
    scene: &Scene,
    compiled: bool,
    chances: &mut Vec<usize>,
) -> Result<Trace> {
    let &Scene { survey, input, .. } = scene;
    chances.clear();
    let mut recorder = Recorder {
        contracts,
        scene: &Scene::bare(survey, input),
        trace: Trace { events: Vec::new(), queries: Some(OrderedMap::default()), leaver: None },
        rng: Rng::with_seed(!input.seed),
        escaped: OrderedMap::default(),
        epoch: 0,
        copied: 0,
        compiled,
        chances,
        is_under_test: false,
        unread: if survey.whole_program { &[] } else { STANDARD_INPUT },
    };
    match play(machine, &mut recorder, scene).map_err(|stop| *stop) {
        Ok(()) => {}
        Err(Stop::Exit(status)) => recorder.trace.events.push(Event::Exit(status)),
        Err(Stop::Abort(_)) => recorder.trace.events.push(Event::Abort),
        Err(stop) => return Err(stop.into()),
    }
    Ok(recorder.trace)
}

struct Recorder<'a> {
    contracts: &'a Contracts,
    scene: &'a Scene<'a>,
    trace: Trace,
    rng: Rng,
    /// The objects whose addresses the outside may have kept, each with the newest lease there was
    /// when it was last handed over.
    escaped: OrderedMap<u64, u32>,
    epoch: u64,
    /// The bytes in all snapshots so far.
    copied: u64,
    compiled: bool,
    chances: &'a mut Vec<usize>,
    /// Whether the constructors are done.
    is_under_test: bool,
    unread: &'static [u8],
}

impl<'a> Audience<'a> for Recorder<'a> {
    fn begin(&mut self, scene: &'a Scene<'a>) {
        (self.scene, self.is_under_test) = (scene, true);
    }

    fn returned(&mut self, machine: &mut Machine, ty: Type, result: Vec<Scalar>) -> Result<()> {
        let roots = result.iter().map(|part| (part, true, true));
        let seen = self.snapshot(machine, roots.collect(), true)?;
        self.trace.events.push(Event::Return(ty, result, seen));
        Ok(())
    }

    fn left(&mut self, machine: &mut Machine, call: &Call, how: Departure) -> Result<()> {
        let mut seen = self.snapshot(machine, Vec::new(), how != Departure::Hang)?;
        // The place for a result is of no use then, as an attribute that the parser drops may say.
        let params = &self.scene.survey.entries[call.entry].function.signature().params;
        for prop in &self.scene.props {
            if let Role::Buffer(param) = prop.role
                && params.get(param).is_some_and(|param| param.attrs.sret.is_some())
            {
                seen.entry(window(prop.address)).and_modify(|seen| seen.read = false);
            }
        }
        self.trace.events.push(Event::Leave(seen));
        Ok(())
    }
}

impl Recorder<'_> {
    /// How `call` fails to come back, if it is the one that the input wants not to.
    fn offer_departure(
        &mut self,
        machine: &Machine,
        call: &OutsideCall,
        digest: Option<u64>,
    ) -> Option<Departure> {
        let Input { seed, twist, .. } = *self.scene.input;
        let how = call.departure(seed & 2 == 0).filter(|_| self.is_under_test)?;
        self.chances.push(machine.pc);
        (twist == Some(Twist::Departure(self.chances.len() - 1))).then(|| {
            self.trace.leaver =
                Some(Leaver { how, call: spelling::outside(machine, call), digest });
            how
        })
    }

    /// Performs a call that is no event.
    fn query(&mut self, machine: &mut Machine, call: OutsideCall) -> Answer {
        let (result, digest) = call.evaluate(machine, self.scene, self.epoch);
        let leaves = match (&self.trace.queries, digest) {
            _ if call.contract.always_returns() => None,
            (Some(queries), Some(digest)) if queries.contains_key(&digest) => {
                self.trace.departure_of(digest)
            }
            (Some(_), Some(digest)) => {
                let leaves = self.offer_departure(machine, &call, Some(digest));
                self.trace.queries.get_or_insert_default().insert(digest, call);
                leaves
            }
            _ => {
                self.trace.queries = None;
                None
            }
        };
        self.scene.input.answer(leaves, result)
    }

    /// What can be reached from `roots`, each a value with whether it is read through and whether
    /// it is kept; and with `everything`, from external variables and all that has escaped too.
    fn snapshot(
        &mut self,
        machine: &mut Machine,
        roots: Vec<(&Scalar, bool, bool)>,
        everything: bool,
    ) -> Result<Snapshot> {
        let (memory, promises) = (&machine.memory, &machine.promises);
        // Addresses to visit, each with whether it is read through and kept.
        let mut pending: Vec<(u64, bool, bool)> = Vec::new();
        for (root, read, kept) in roots.into_iter().filter(|(root, ..)| !root.is_poison()) {
            pending.push((root.bits as u64, read, kept));
            if let Some(object) = memory.object_at(root.bits as u64).filter(|_| kept) {
                self.escaped.insert(object.base, promises.last_lease());
            }
        }
        if everything {
            self.escaped.retain(|&base, _| {
                memory.object_at(base).is_some_and(|object| object.state != State::Dead)
            });
            let shared = memory.objects[..machine.program.shared_slots]
                .iter()
                .filter(|object| object.changed);
            let known = shared.map(|object| object.base).chain(self.escaped.keys().copied());
            let since = |base| self.escaped.get(&base).copied().unwrap_or(0);
            pending.extend(
                known
                    .filter(|&base| !promises.is_exclusive(base, since(base)))
                    .map(|base| (base, true, true)),
            );
        }

        let (mut seen, mut bytes, mut next) = (Snapshot::default(), 0, 0);
        while let Some(&(address, read, escaped)) = pending.get(next) {
            next += 1;
            let Some(object) = memory.object_at(address) else { continue };
            // That a buffer has been freed can be seen.
            if object.state != State::Live && !matches!(object.kind, Kind::Buffer(_)) {
                continue;
            }
            self.copied += if seen.contains_key(&window(address)) { 0 } else { object.size };
            if self.copied > 2 * LIMITS.memory {
                return exceeded(Limit::Memory);
            }
            let entry = seen.entry(window(address)).or_insert_with(|| Seen {
                object: object.clone(),
                read: false,
                escaped,
            });
            entry.escaped |= escaped;
            if escaped && !object.constant {
                self.escaped.entry(object.base).or_insert(promises.last_lease());
            }
            if read && !std::mem::replace(&mut entry.read, true) {
                let inside = private_addresses(machine, &object.contents);
                pending.extend(inside.into_iter().map(|(_, address)| (address, everything, true)));
            }
            bytes += 64 + object.size;
        }
        machine.take_steps(bytes / 64)?;
        Ok(seen)
    }

    /// Overwrites some of what `call` may write, and says what.
    fn meddle(
        &mut self,
        machine: &mut Machine,
        call: &OutsideCall,
        seen: &Snapshot,
    ) -> Vec<(u64, Vec<u8>)> {
        let given = call.args.iter().filter(|arg| arg.effect.writes() && arg.value[0].is_defined());
        let mut targets: Vec<u64> = given.map(|arg| arg.value[0].bits as u64).collect();
        if call.contract.attrs.memory.other.writes() {
            // What it is handed, it writes only as the attributes of that argument allow.
            let is_given = |base| {
                call.args.iter().any(|arg| {
                    arg.ty == Type::Ptr && window(arg.value[0].bits as u64) == window(base)
                })
            };
            let others = seen.values().filter(|seen| seen.escaped).map(|seen| seen.object.base);
            let is_prop = |base| self.scene.props.iter().any(|prop| prop.address == base);
            targets
                .extend(others.filter(|&base| {
                    !is_given(base) && (machine.is_private(base) || is_prop(base))
                }));
        }
        let mut writes = Vec::new();
        for address in targets {
            let Ok((slot, offset)) = machine.memory.locate(address, 1, true) else { continue };
            let object = &machine.memory.objects[slot];
            if object.kind != Kind::Library && self.rng.u8(..4) > 0 {
                let prop = self.scene.props.iter().position(|prop| prop.address == address);
                let size = (object.size as usize - offset).min(VARIED_BYTES / 4);
                let filling = if self.scene.input.filling == Filling::Any {
                    Filling::Any
                } else {
                    Filling::Small
                };
                let bytes = self.scene.contents(prop, size, filling, &mut self.rng);
                machine.memory.contents_mut(slot).write_bytes(offset, &bytes);
                machine.steps += size as u64 / 16;
                writes.push((address, bytes));
            }
        }
        writes
    }
}

impl World for Recorder<'_> {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        match self.trace.events.last_mut() {
            Some(Event::Output(last, text)) if *last == stream => text.extend(bytes),
            _ if bytes.is_empty() => {}
            _ => self.trace.events.push(Event::Output(stream, bytes.to_vec())),
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Option<u8>> {
        let byte = self.unread.split_off_first().copied();
        self.trace.events.push(Event::Input(byte));
        Ok(byte)
    }

    fn call(&mut self, machine: &mut Machine, site: &CallSite, args: &[Scalar]) -> Result<Answer> {
        let contracts = self.contracts;
        let call = OutsideCall::new(machine, self, contracts, site, args)?;
        if !(call.is_event() || (self.compiled && call.is_unbounded(machine))) {
            return Ok(self.query(machine, call));
        }

        let memory = call.contract.attrs.memory;
        let roots = call.args.iter().flat_map(|arg| {
            let read =
                arg.effect.reads() || (arg.captured && memory.other.reads() && arg.ty != Type::Ptr);
            arg.value.iter().map(move |part| (part, read, arg.captured))
        });
        let seen = self.snapshot(machine, roots.collect(), memory.other.reads())?;
        let writes =
            if self.scene.input.meddling { self.meddle(machine, &call, &seen) } else { Vec::new() };
        self.epoch += u64::from(memory.inaccessible.writes());
        let (mut result, mut block) = (call.invent_result(self.scene, &mut self.rng), None);
        let declared = machine.callee(site).map(|callee| callee.function.signature().result);
        let fresh = [Some(site.result), declared]
            .iter()
            .flatten()
            .any(|slot| slot.attrs.flags.contains(ParamFlags::NOALIAS));
        if fresh && site.result.ty == Type::Ptr {
            let size = self.scene.input.buffer_bytes as usize;
            let bytes = self.scene.contents(None, size, self.scene.input.filling, &mut self.rng);
            (result, block) = (vec![new_block(machine, &bytes)?.into()], Some(bytes));
        }
        let is_kept = |it: &Passed| it.ty == Type::Ptr && it.captured && it.value[0].is_defined();
        let may_return = site.result.ty == Type::Ptr && block.is_none() && !self.compiled;
        let returned =
            call.args.iter().position(is_kept).filter(|_| may_return && self.rng.u8(..4) == 0);
        if let Some(position) = returned {
            result = vec![Scalar::new(call.args[position].value[0].bits)];
        } else if let Some(given) = self.scene.input.given.as_ref().filter(|_| block.is_none()) {
            result = given.result(&machine.memory, &self.trace, &call).unwrap_or(result);
        }
        let never_returns = call.never_returns;
        let leaves = self.offer_departure(machine, &call, None);
        self.trace.events.push(Event::Call(
            Exchange { call, seen, writes, block, result: result.clone(), returned, leaves }.into(),
        ));
        if never_returns && leaves.is_none() {
            return abort("");
        }
        Ok(self.scene.input.answer(leaves, result))
    }

    fn notice(&mut self, machine: &Machine, access: Noticed) -> Result<()> {
        if is_observable(machine, self.scene.survey, &self.trace.events, &access) && !self.compiled
        {
            self.trace.events.push(Event::Access(access));
        }
        Ok(())
    }
}

/// The address of a new heap block that holds `bytes`.
pub(super) fn new_block(machine: &mut Machine, bytes: &[u8]) -> Result<u64> {
    machine.memory.allocate_with(Kind::Heap, bytes, 64)
}

/// Whether `access` can be seen after the `earlier` events. An atomic access is a plain one if it is
/// unordered, or to memory that no other thread has. Fences in a row count as one.
pub(super) fn is_observable(
    machine: &Machine,
    survey: &Survey,
    earlier: &[Event],
    access: &Noticed,
) -> bool {
    let repeats =
        access.is_fence() && matches!(earlier.last(), Some(Event::Access(last)) if last.is_fence());
    let synchronizes =
        access.atomic > Some(AtomicOrdering::Unordered) && !machine.is_private(access.address);
    !survey.whole_program && (access.volatile || synchronizes) && !repeats
}

impl Given {
    /// What `call` returns, if it comes after the calls in `trace`.
    fn result(&self, memory: &Memory, trace: &Trace, call: &OutsideCall) -> Option<Vec<Scalar>> {
        let earlier = trace.exchanges().filter(|it| it.call.callee == call.callee);
        let mut results = self.results.iter().filter(|result| result.0 == call.callee.name());
        let (_, result) = results.nth(earlier.count())?;
        let fits = result.len() == call.signature.result.ty.scalar_count();
        fits.then(|| result.iter().map(|&arg| scalar_of(memory, arg)).collect())
    }
}
