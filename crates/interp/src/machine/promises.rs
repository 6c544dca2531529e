//! Holds the calls in progress to their attributes: `memory(…)`, `readonly`, `noalias` and the like.
//!
//! A pointer parameter with such an attribute gets a *lease*, a number that goes with every pointer
//! computed from it. A call with such an attribute gets a *guard*. Only the innermost few of each
//! are checked, so that an access costs the same however deep the stack is.

use rustc_hash::FxHashMap;
use whittle_ir::{Effect, FnAttrs, FnFlags, MemoryEffects, ParamFlags, Symbol};

use crate::memory::{Kind, Memory, Object, window};
use crate::scalar::{STRAY, Scalar};
use crate::stop::{Result, undefined};

/// How many leases, and how many guards, an access is held against.
const CHECKED: usize = 12;

#[derive(Default)]
pub(crate) struct Promises {
    leases: Vec<Lease>,
    guards: Vec<Guard>,
    last_lease: u32,
}

struct Lease {
    id: u32,
    /// The lease that the argument came with.
    parent: u32,
    flags: ParamFlags,
    function: Symbol,
    index: usize,
    /// How many calls are in progress, this one included.
    depth: usize,
    /// The top half of the argument, which says what object it points into.
    window: u32,
    /// Whether every pointer that is based on the argument still says so.
    tracked: bool,
    /// For `noalias`: how each run of 64 bytes has been used.
    uses: FxHashMap<u64, Uses>,
    /// For `captures(none)`: where the pointer was last stored.
    stored_at: Option<u64>,
}

/// A bit for each of 64 bytes.
#[derive(Clone, Copy, Default)]
struct Uses {
    through_lease: u64,
    otherwise: u64,
    written: u64,
}

struct Guard {
    attrs: FnAttrs,
    function: Symbol,
    depth: usize,
    /// Objects that were made after this many are the call's own business.
    births: u64,
    /// The windows of the arguments.
    windows: Vec<u32>,
}

impl Promises {
    #[inline(always)]
    pub fn any(&self) -> bool {
        !self.leases.is_empty() || !self.guards.is_empty()
    }

    /// Gives an argument a lease, if its `flags` promise anything.
    pub fn lend(
        &mut self,
        pointer: &mut Scalar,
        flags: ParamFlags,
        function: Symbol,
        index: usize,
        depth: usize,
    ) {
        let promising = ParamFlags::NOALIAS
            | ParamFlags::READONLY
            | ParamFlags::READNONE
            | ParamFlags::NOCAPTURE;
        if flags.intersects(promising) && self.last_lease + 1 < STRAY && !pointer.is_stray() {
            self.last_lease += 1;
            let (id, window) = (self.last_lease, window(pointer.bits as u64));
            let (parent, uses) = (std::mem::replace(&mut pointer.lease, id), FxHashMap::default());
            self.leases.push(Lease {
                id,
                parent,
                flags,
                function,
                index,
                depth,
                window,
                tracked: true,
                uses,
                stored_at: None,
            });
        }
    }

    /// Gives a call a guard, if its attributes promise anything.
    pub fn guard(
        &mut self,
        attrs: FnAttrs,
        function: Symbol,
        args: &[Scalar],
        births: u64,
        depth: usize,
    ) {
        if attrs.memory != MemoryEffects::default()
            || attrs.flags.intersects(FnFlags::NOFREE | FnFlags::WILLRETURN)
        {
            let by_args = if attrs.memory.args == attrs.memory.other { &[] } else { args };
            let windows = by_args.iter().map(|arg| window(arg.bits as u64)).collect();
            self.guards.push(Guard { attrs, function, depth, births, windows });
        }
    }

    /// The newest lease so far.
    pub fn last_lease(&self) -> u32 {
        self.last_lease
    }

    /// Whether a `noalias` lease that is newer than `since` has the object at `address` to itself.
    pub fn is_exclusive(&self, address: u64, since: u32) -> bool {
        let mut newer = self.leases.iter().rev().take(CHECKED).take_while(|lease| lease.id > since);
        newer.any(|lease| {
            lease.window == window(address) && lease.flags.contains(ParamFlags::NOALIAS)
        })
    }

    pub fn forget_deeper_than(&mut self, depth: usize) {
        while self.leases.pop_if(|lease| lease.depth > depth).is_some() {}
        while self.guards.pop_if(|guard| guard.depth > depth).is_some() {}
    }

    fn find(&mut self, id: u32) -> Option<&mut Lease> {
        let index = self.leases.binary_search_by_key(&id, |lease| lease.id).ok()?;
        Some(&mut self.leases[index])
    }

    /// A pointer has gone where its lease may not follow, so another pointer may be based on it
    /// without saying so.
    pub fn lose_track(&mut self, mut id: u32) {
        while let Some(lease) = self.find(id).filter(|lease| lease.tracked) {
            (lease.tracked, id) = (false, lease.parent);
        }
    }

    pub fn note_store(&mut self, id: u32, address: u64) {
        self.lose_track(id);
        if let Some(lease) = self.find(id) {
            lease.stored_at = Some(address);
        }
    }

    /// Ends the lease that a pointer has from the call at `depth`.
    pub fn give_back(&mut self, pointer: &mut Scalar, depth: usize) {
        if let Some(lease) = self.find(pointer.lease).filter(|lease| lease.depth == depth) {
            pointer.lease = lease.parent;
        }
    }

    pub fn check_access(
        &mut self,
        object: &Object,
        pointer: &Scalar,
        size: u64,
        writing: bool,
    ) -> Result<()> {
        self.check_pointer(pointer, writing)?;
        self.check_aliases(pointer, size, writing, true)?;
        self.check_guards(object, pointer, writing)
    }

    /// Whether a plain load gets to see memory. One that does not gives poison, since `memory(…)`
    /// speaks only of what can be observed. If it may have been `speculated`, the same goes for
    /// `readnone` and `noalias`, of which a pass over a callee cannot know.
    pub fn check_load(
        &mut self,
        object: &Object,
        pointer: &Scalar,
        size: u64,
        speculated: bool,
    ) -> Result<bool> {
        let lent = (self.check_pointer(pointer, false))
            .and_then(|()| self.check_aliases(pointer, size, false, !speculated));
        match lent {
            Ok(()) => Ok(self.check_guards(object, pointer, false).is_ok()),
            Err(_) if speculated => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    /// Holds an access against `memory(…)`.
    fn check_guards(&self, object: &Object, pointer: &Scalar, writing: bool) -> Result<()> {
        if object.constant || object.kind == Kind::Library {
            return Ok(());
        }
        for guard in
            self.guards.iter().rev().take(CHECKED).filter(|guard| object.birth <= guard.births)
        {
            let MemoryEffects { args, other, inaccessible } = guard.attrs.memory;
            let by_args = if guard.windows.contains(&window(pointer.bits as u64)) {
                args
            } else {
                Effect::None
            };
            let hidden = if object.kind == Kind::Heap { inaccessible } else { Effect::None };
            if !allows(other | by_args | hidden, writing) {
                let verb = if writing { "writes" } else { "reads" };
                return guard.broken(&format!("{verb} {}", object.describe()));
            }
        }
        Ok(())
    }

    /// Holds a use of a pointer against `readonly` and `readnone`.
    fn check_pointer(&self, pointer: &Scalar, writing: bool) -> Result<()> {
        let mut id = pointer.lease;
        for lease in self.leases.iter().rev().take(CHECKED) {
            if lease.id != id {
                continue;
            } else if lease.flags.contains(ParamFlags::READNONE) {
                return lease.broken("readnone", "memory is reached through it");
            } else if writing && lease.flags.contains(ParamFlags::READONLY) {
                return lease.broken("readonly", "memory is written through it");
            }
            id = lease.parent;
        }
        Ok(())
    }

    /// Holds an access against `noalias`, and later ones too if it is `remembered`.
    fn check_aliases(
        &mut self,
        pointer: &Scalar,
        size: u64,
        writing: bool,
        remembered: bool,
    ) -> Result<()> {
        let (mut id, start) = (pointer.lease, pointer.bits as u64);
        for lease in self.leases.iter_mut().rev().take(CHECKED) {
            let through = lease.id == id;
            if through {
                id = lease.parent;
            }
            if !lease.flags.contains(ParamFlags::NOALIAS)
                || !lease.tracked
                || lease.window != window(pointer.bits as u64)
            {
                continue;
            }
            for run in start / 64..(start + size).div_ceil(64) {
                let (first, end) = (start.max(run * 64), (start + size).min(run * 64 + 64));
                let bytes =
                    u64::MAX.checked_shr((64 - (end - first)) as u32).unwrap_or(0) << (first % 64);
                let known = lease.uses.entry(run).or_default();
                let mut uses = *known;
                *(if through { &mut uses.through_lease } else { &mut uses.otherwise }) |= bytes;
                uses.written |= if writing { bytes } else { 0 };
                if remembered {
                    *known = uses;
                }
                if uses.through_lease & uses.otherwise & uses.written != 0 {
                    return lease.broken(
                        "noalias",
                        "memory that changes is reached both through it and otherwise",
                    );
                }
            }
        }
        Ok(())
    }

    /// Holds an effect on the world outside, which is `what`, against the guards.
    pub fn check_effect(&self, effects: MemoryEffects, what: &str) -> Result<()> {
        for guard in self.guards.iter().rev().take(CHECKED) {
            let allowed = guard.attrs.memory;
            let fits = |effect: Effect, allowed: Effect| {
                effect == Effect::None || allows(allowed, effect.writes())
            };
            if !fits(effects.other, allowed.other)
                || !fits(effects.inaccessible, allowed.inaccessible | allowed.other)
            {
                return guard.broken(what);
            }
        }
        Ok(())
    }

    /// Holds the end of an object, or with `None` of the program, against the guards.
    pub fn check_end(&self, object: Option<&Object>) -> Result<()> {
        for Guard { attrs, function, births, .. } in self.guards.iter().rev().take(CHECKED) {
            match object {
                Some(object)
                    if object.birth <= *births && attrs.flags.contains(FnFlags::NOFREE) =>
                {
                    return undefined(format!(
                        "{function} is marked `nofree`, but this frees memory"
                    ));
                }
                None if attrs.flags.contains(FnFlags::WILLRETURN) => {
                    return undefined(format!(
                        "{function} is marked `willreturn`, but this ends the program"
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Holds the end of the call at `depth`, whose own objects are `locals`, against
    /// `captures(none)`, and ends the leases in its result.
    pub fn check_return(
        &mut self,
        result: &mut [Scalar],
        memory: &Memory,
        locals: &[usize],
        depth: usize,
    ) -> Result<()> {
        for lease in self.leases.iter().rev().take_while(|lease| lease.depth == depth) {
            let still_at = |address: u64| {
                let Ok((slot, offset)) = memory.locate(address, 8, false) else { return false };
                let object = &memory.objects[slot];
                !locals.contains(&slot) && object.contents.read(offset, 8).lease == lease.id
            };
            let kept = result.iter().any(|part| part.lease == lease.id)
                || lease.stored_at.is_some_and(still_at);
            if kept && lease.window != 0 && lease.flags.contains(ParamFlags::NOCAPTURE) {
                return lease.broken("captures(none)", "a copy of it outlasts the call");
            }
        }
        result.iter_mut().for_each(|part| self.give_back(part, depth));
        Ok(())
    }
}

/// Memory that may only be written may still be read, where nobody can tell.
fn allows(allowed: Effect, writing: bool) -> bool {
    if writing { allowed.writes() } else { allowed != Effect::None }
}

impl Lease {
    #[cold]
    fn broken(&self, attribute: &str, how: &str) -> Result<()> {
        let (number, function) = (self.index + 1, self.function);
        undefined(format!("parameter {number} of {function} is marked `{attribute}`, but {how}"))
    }
}

impl Guard {
    #[cold]
    fn broken(&self, what: &str) -> Result<()> {
        undefined(format!(
            "this {what}, which the `memory` attribute of {} rules out",
            self.function
        ))
    }
}
