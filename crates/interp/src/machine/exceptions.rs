//! Throwing, unwinding, and matching an exception with the clauses of a [`Catch`](whittle_ir::Catch).

use fastrand::Rng;
use rustc_hash::FxHashMap;
use whittle_ir::{Const, FnFlags, Symbol, Type};

use super::{Departure, Machine};
use crate::memory::Kind;
use crate::program::{Action, CallSite};
use crate::scalar::{Scalar, mask};
use crate::stop::{Result, abort, undefined, unsupported};

/// The address of an exception that comes from outside. Nothing may be read there.
const FROM_OUTSIDE: u64 = 0xE0;

#[derive(Default)]
pub(super) struct Exceptions {
    /// Those that have been thrown and not destroyed, by their addresses.
    pub live: FxHashMap<u64, Exception>,
    /// Those that C++ handlers have, the innermost last.
    pub handled: Vec<u64>,
    /// What has come out of a caught call, until `llvm.caught` asks. It has a selector already if
    /// the call was a `resume`.
    landed: Option<(u64, Option<Scalar>)>,
}

pub(super) struct Exception {
    pub cause: Cause,
    /// Where in it the base class lies that a clause has matched.
    pub offset: u64,
    pub is_rethrown: bool,
}

#[derive(Clone)]
pub(super) enum Cause {
    /// C++'s `throw`, with the `type_info`.
    Throw { ty: Symbol, destructor: u64 },
    /// A panic of Rust, with its report.
    Panic(String),
    /// An outside function. The seed decides which types the exception has.
    Outside(u64),
}

impl Machine<'_> {
    pub(super) fn throw(&mut self, address: u64, cause: Cause) -> Result<()> {
        self.exceptions.live.insert(address, Exception { cause, offset: 0, is_rethrown: false });
        self.unwind(address)
    }

    pub(super) fn throw_from_outside(&mut self, seed: u64) -> Result<()> {
        self.throw(FROM_OUTSIDE, Cause::Outside(seed))
    }

    pub(super) fn resume(
        &mut self,
        site: &CallSite,
        [pointer, selector]: [Scalar; 2],
    ) -> Result<()> {
        let address = self.context().definite(&pointer, "the exception")? as u64;
        self.unwind(address)?;
        if site.attrs.flags.contains(FnFlags::CAUGHT) {
            self.exceptions.landed = Some((address, Some(selector)));
        }
        Ok(())
    }

    /// Ends calls up to the nearest that is caught, and goes on after that.
    pub(super) fn unwind(&mut self, address: u64) -> Result<()> {
        self.exception(address)?;
        let is_caught = |pc: usize| match &self.program.steps[pc].action {
            Action::Call(site) => site.attrs.flags.contains(FnFlags::CAUGHT),
            _ => false,
        };
        let callers = self.frames.iter().skip(1).rev().map(|frame| frame.call_pc);
        let passed = [self.pc].into_iter().chain(callers).position(is_caught);
        let kept = passed.map_or(0, |passed| self.frames.len() - passed);
        self.check_departure(Departure::Unwind, kept)?;
        if kept == 0 {
            self.departure = Some(Departure::Unwind);
            let report = match &self.exception(address)?.cause {
                Cause::Throw { ty, .. } => format!("nothing catches an exception of type {ty}"),
                Cause::Panic(report) => report.clone(),
                Cause::Outside(_) => "nothing catches the exception".into(),
            };
            return abort(report);
        }
        while self.frames.len() > kept {
            self.pop_frame();
        }
        let result = vec![self.context().poison(); self.current_call().result.ty.scalar_count()];
        self.set_all(self.program.steps[self.pc].to, &result);
        self.exceptions.landed = Some((address, None));
        self.pc += 1;
        Ok(())
    }

    pub(super) fn exception(&mut self, address: u64) -> Result<&mut Exception> {
        let found = self.exceptions.live.get_mut(&address);
        found.map_or_else(|| undefined("this is given no exception that has been thrown"), Ok)
    }

    /// Performs `llvm.caught`.
    pub(super) fn has_caught(&mut self, site: &CallSite) -> Result<bool> {
        let Some((address, selector)) = self.exceptions.landed.take() else { return Ok(false) };
        let selector = selector.map_or_else(|| self.select_clause(site, address), Ok)?;
        self.frames.last_mut().expect("a function is running").caught = [address.into(), selector];
        Ok(true)
    }

    fn select_clause(&mut self, site: &CallSite, address: u64) -> Result<Scalar> {
        for clause in site.args.iter().skip(1) {
            let mut is_listed = false;
            for ty in self.get_all(&clause.value).to_vec() {
                is_listed |= self.is_instance(address, ty.bits as u64)?;
            }
            match (clause.value.ty, is_listed) {
                (Type::Ptr, true) => return Ok(self.selector_of(self.get(clause.value.reg))),
                (Type::Array(_), false) => return Ok(Scalar::new(mask(32))),
                _ => {}
            }
        }
        Ok(Scalar::new(0))
    }

    pub(super) fn selector_of(&self, ty: &Scalar) -> Scalar {
        Scalar::from(1 + self.memory.slot_at(ty.bits as u64).unwrap_or(0) as u64)
    }

    /// The name of the `type_info` at `address`.
    pub(super) fn type_at(&self, address: u64) -> Option<Symbol> {
        match self.memory.object_at(address)?.kind {
            Kind::Global(name) | Kind::Missing(name) => Some(name),
            _ => None,
        }
    }

    /// Whether a `catch` of `ty` takes the exception. One of null takes all.
    fn is_instance(&mut self, exception: u64, ty: u64) -> Result<bool> {
        let Some(wanted) = self.type_at(ty) else { return Ok(true) };
        let offset = match self.exception(exception)?.cause {
            Cause::Throw { ty, .. } => self.offset_of_base(ty, wanted)?,
            Cause::Panic(_) => None,
            Cause::Outside(seed) => {
                let mix = |seed, byte| Rng::with_seed(seed ^ u64::from(byte)).u64(..);
                (wanted.as_str().bytes().fold(seed, mix) % 2 == 0).then_some(0)
            }
        };
        self.exception(exception)?.offset = offset.unwrap_or(0);
        Ok(offset.is_some())
    }

    /// Where a `thrown` has its one public `wanted`, by the `type_info` of the Itanium C++ ABI.
    fn offset_of_base(&mut self, thrown: Symbol, wanted: Symbol) -> Result<Option<u64>> {
        let is = |ty: Symbol, prefix| ty.as_str().starts_with(prefix);
        let unknown =
            || unsupported(format!("the interpreter cannot tell if {wanted} takes {thrown}"));
        if thrown != wanted && is(wanted, "_ZTIP") && (is(thrown, "_ZTIP") || is(thrown, "_ZTIDn"))
        {
            return unknown();
        }
        let (mut waiting, mut found) = (vec![(thrown, 0u64, true)], Vec::new());
        while let Some((ty, offset, is_public)) = waiting.pop() {
            self.take_steps(1)?;
            let info = self.program.module.globals.get(&ty).and_then(|global| global.init);
            let field = |index| info?.element(index);
            if ty == wanted {
                found.push(is_public.then_some(offset));
            } else if info.is_none() && is(ty, "_ZTIS") && !is(ty, "_ZTISt9exception") {
                return unknown();
            } else if let Some(Const::Address(base, 0)) = field(2) {
                waiting.push((base, offset, is_public));
            }
            // Several bases follow as pairs: a type, and its offset above 8 bits of flags.
            let pair = |index| match (field(index)?, field(index + 1)?) {
                (Const::Address(base, 0), Const::Int(flags)) => {
                    Some((base, flags.unsigned() as u64))
                }
                _ => None,
            };
            for (base, flags) in (4..).step_by(2).map_while(pair).filter(|_| ty != wanted) {
                let (is_virtual, is_open) = (flags & 1 != 0, flags & 2 != 0);
                if is_virtual {
                    return unknown();
                }
                waiting.push((base, offset.wrapping_add(flags >> 8), is_public && is_open));
            }
        }
        Ok(if let [only] = found[..] { only } else { None })
    }
}
