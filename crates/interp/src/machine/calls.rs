//! Entering and leaving functions.

use whittle_ir::{FnFlags, LongDouble, ParamFlags, Signature, Symbol, Tail, Type};

use super::varargs::Variadics;
use super::{Answer, Machine, World};
use crate::Limit;
use crate::libc::Job;
use crate::memory::{Kind, State};
use crate::program::{Action, Body, CallSite, Reg, Routine};
use crate::scalar::Scalar;
use crate::stop::{Result, Stop, exceeded, undefined, unsupported};

/// What a register costs against the limit on memory.
const REGISTER_BYTES: u64 = 16;

/// One call in progress.
pub(super) struct Frame {
    pub routine: usize,
    /// The step that made the call.
    pub call_pc: usize,
    /// Where its registers start and end.
    base: usize,
    top: usize,
    /// How many stack objects its callers have.
    pub stack_len: usize,
    /// Where in the stack the objects start that its `tail` call hides from it.
    hidden_from: usize,
    /// Tells it from every other call of the run.
    pub number: u64,
    pub variadics: Option<Variadics>,
    /// What the C library is doing, if that made the call.
    pub job: Option<Job>,
    /// The exception that it caught last, and the selector.
    pub caught: [Scalar; 2],
}

impl<'p> Machine<'p> {
    /// Runs the program from its constructors to its destructors, and gives the exit status.
    pub fn run_main(&mut self, world: &mut dyn World, args: &[String]) -> Result<u8> {
        let name = Symbol::new("main");
        let main = self.program.module.functions.get(&name).filter(|f| !f.is_declaration());
        let Some(main) = main else { return unsupported("there is no function @main to run") };
        let mut values = Vec::new();
        for (index, param) in main.signature().params.iter().enumerate() {
            values.push(Scalar::from(match (index, param.ty) {
                (0, Type::Int(32..)) => args.len() as u64,
                (1, Type::Ptr) => self.string_list(args)?,
                (2, Type::Ptr) => self.string_list(&[])?,
                _ => return unsupported("@main must take nothing, or `(i32 %argc, ptr %argv)`"),
            }));
        }
        let mut result = self.construct(world).and_then(|()| {
            let result = self.invoke(world, self.program.address(name), &values)?;
            let status = result.first().copied().unwrap_or_default();
            Ok(self.context().definite(&status, "the exit status")? as u8)
        });
        let mut destructors = self.program.listed_functions("llvm.global_dtors");
        loop {
            let status = match result {
                Ok(status) => status,
                Err(stop) => match *stop {
                    Stop::Exit(status) => status,
                    _ => return Err(stop),
                },
            };
            self.abandon_calls();
            match self.libc.exit_handlers.pop().or_else(|| Some((destructors.pop()?, 0))) {
                Some((handler, arg)) => {
                    result = self.invoke(world, handler, &[arg.into()]).map(|_| status)
                }
                None => return Ok(status),
            }
        }
    }

    /// An array of C strings that ends with null.
    fn string_list(&mut self, strings: &[String]) -> Result<u64> {
        let mut list = Vec::new();
        for string in strings {
            list.extend(self.library_object(&[string.as_bytes(), &[0]].concat())?.to_le_bytes());
        }
        list.extend([0; 8]);
        self.library_object(&list)
    }

    /// Runs the module's constructors.
    pub fn construct(&mut self, world: &mut dyn World) -> Result<()> {
        let mut constructors = self.program.constructors.iter();
        constructors.try_for_each(|&constructor| self.invoke(world, constructor, &[]).map(drop))
    }

    /// Runs the function at `address` to its end, when nothing else is running.
    pub fn invoke(
        &mut self,
        world: &mut dyn World,
        address: u64,
        args: &[Scalar],
    ) -> Result<Vec<Scalar>> {
        self.call_back(address, args)?;
        self.execute(world)?;
        Ok(self.in_transit.clone())
    }

    /// Enters a function of the program from outside it.
    pub(super) fn call_back(&mut self, address: u64, args: &[Scalar]) -> Result<()> {
        let Some(routine) = self.routine_at(address) else { return self.not_a_function(address) };
        let function = self.program.routines[routine].function;
        let wanted: usize =
            function.signature().params.iter().map(|param| param.ty.scalar_count()).sum();
        if function.is_declaration() {
            return unsupported(format!("{} has no body to run", function.name()));
        } else if wanted > args.len() {
            return undefined(format!("{} is called with too few arguments", function.name()));
        }
        self.in_transit.clear();
        self.in_transit.extend(&args[..wanted]);
        self.enter(routine, None)
    }

    pub(super) fn call(&mut self, world: &mut dyn World, site: &CallSite) -> Result<()> {
        let address =
            self.context().definite(self.get(site.callee), "the function to call")? as u64;
        let routine = self.routine_at(address);
        let signature = routine.map(|routine| self.program.routines[routine].function.signature());
        let mut args = std::mem::take(&mut self.in_transit);
        args.clear();
        for (index, arg) in site.args.iter().enumerate() {
            let first = args.len();
            args.extend_from_slice(self.get_all(&arg.value));
            self.apply_attrs(&arg.attrs, arg.value.ty, &mut args[first..], "an argument")?;
            if let Some(param) = signature.and_then(|signature| signature.params.get(index)) {
                self.apply_attrs(&param.attrs, arg.value.ty, &mut args[first..], "an argument")?;
            }
        }
        let result = match routine.map(|routine| (routine, self.program.routines[routine].body)) {
            Some((routine, Body::Steps { .. })) => {
                self.in_transit = args;
                self.check_signature(routine, site)?;
                return self.enter(routine, Some(site));
            }
            Some((_, Body::Library(function))) => {
                let done = self.call_library(world, function, site, &args);
                // A callback has taken its own arguments by now.
                self.in_transit = args;
                return done;
            }
            Some((_, Body::SetJump)) => self.set_jump(&args)?,
            Some((_, Body::LongJump)) => return self.long_jump(&args),
            Some((_, Body::Builtin(builtin))) => {
                return self.call_builtin(world, builtin, site, &args);
            }
            Some((routine, Body::Outside)) if has_long_double(site) => {
                let name = self.program.routines[routine].function.name();
                return unsupported(format!(
                    "the interpreter has no `long double`, which {name} needs"
                ));
            }
            Some((routine, Body::Outside)) if world.has_runtime() => {
                let program = self.program;
                return self.call_runtime(world, program.routines[routine].function, site, &args);
            }
            Some((_, Body::Outside)) | None => {
                let mut result = match world.call(self, site, &args)? {
                    Answer::Returns(result) => result,
                    Answer::Departs(how, seed) => return self.leave_by(how, seed),
                };
                if let Some(declared) =
                    signature.map(|it| it.result).filter(|it| it.ty == site.result.ty)
                {
                    self.apply_attrs(&declared.attrs, declared.ty, &mut result, "a result")?;
                }
                result
            }
        };
        self.in_transit = result;
        self.finish_call()
    }

    pub fn routine_at(&self, address: u64) -> Option<usize> {
        let object = self.memory.object_at(address).filter(|object| object.base == address)?;
        if let Kind::Function(_, routine) = object.kind { Some(routine) } else { None }
    }

    /// The address that `site` calls.
    pub fn target(&self, site: &CallSite) -> u64 {
        self.get(site.callee).bits as u64
    }

    /// The function that `site` calls, if the module has it.
    pub fn callee(&self, site: &CallSite) -> Option<&'p Routine<'p>> {
        Some(&self.program.routines[self.routine_at(self.target(site))?])
    }

    pub fn not_a_function<T>(&self, address: u64) -> Result<T> {
        undefined(match address {
            0 => "this calls a null pointer",
            _ => "this calls a pointer that is not the address of a function",
        })
    }

    fn check_signature(&self, routine: usize, site: &CallSite) -> Result<()> {
        let function = self.program.routines[routine].function;
        let Signature { conv, result, params, .. } = function.signature();
        let name = function.name();
        if site.conv != *conv {
            return undefined(format!("this calls {name} as `{}`, but it is `{conv}`", site.conv));
        }
        let fits = params.len() <= site.args.len()
            && params.iter().zip(&site.args).all(|(param, arg)| param.ty == arg.value.ty)
            && (site.result.ty == result.ty || site.result.ty == Type::Void);
        if !fits {
            let params: Vec<String> = params.iter().map(|param| param.ty.to_string()).collect();
            let (params, result) = (params.join(", "), result.ty);
            return undefined(format!(
                "this call does not match {name}, which is `{result} ({params})`"
            ));
        }
        Ok(())
    }

    /// Starts a routine that has steps, on the arguments that are in transit.
    fn enter(&mut self, routine: usize, site: Option<&CallSite>) -> Result<()> {
        let function = self.program.routines[routine].function;
        let Body::Steps { entry, registers } = self.program.routines[routine].body else {
            unreachable!("{} has no steps", function.name())
        };
        let params = &function.signature().params;
        let tail = site.and_then(|site| site.tail).filter(|&tail| tail != Tail::Never);
        let mut job = None;
        if tail == Some(Tail::Must) && params.iter().all(|param| param.attrs.byval.is_none()) {
            self.in_transit
                .iter_mut()
                .for_each(|arg| self.promises.give_back(arg, self.frames.len()));
            job = self.pop_frame().job;
        }
        if self.frames.len() as u64 >= self.limits.depth {
            return exceeded(Limit::Depth);
        }
        if self.active[routine] > 0 && function.attrs.flags.contains(FnFlags::NORECURSE) {
            return undefined(format!(
                "{} is marked `norecurse`, but calls itself",
                function.name()
            ));
        }
        let base = self.frames.last().map_or(self.program.constants.len(), |caller| caller.top);
        let top = base.saturating_add(registers);
        if (top as u64).saturating_mul(REGISTER_BYTES) > self.limits.memory.min(1 << 32) {
            return exceeded(Limit::Memory);
        }
        if self.registers.len() < top {
            self.registers.resize(top, Scalar::new(0));
        }

        let (stack_len, births) = (self.stack.len(), self.memory.births);
        let (depth, mut next) = (self.frames.len() + 1, 0);
        for (index, param) in params.iter().enumerate() {
            let len = param.ty.scalar_count();
            if site.is_none() {
                let mut value = self.in_transit[next..next + len].to_vec();
                self.apply_attrs(&param.attrs, param.ty, &mut value, "an argument")?;
                self.in_transit[next..next + len].copy_from_slice(&value);
            }
            if let Some(ty) = param.attrs.byval {
                self.piles.push(self.pc, self.stack.len(), self.stack.len());
                let copy =
                    self.push_object(ty.size(), param.attrs.align.unwrap_or(ty.align()))?.base;
                self.copy(copy.into(), self.in_transit[next], ty.size(), false)?;
                self.in_transit[next] = copy.into();
            } else if param.ty == Type::Ptr {
                let on_call = site.map_or(ParamFlags::empty(), |site| site.args[index].attrs.flags);
                let flags = param.attrs.flags | on_call;
                self.promises.lend(
                    &mut self.in_transit[next],
                    flags,
                    function.name(),
                    index,
                    depth,
                );
            }
            next += len;
        }
        self.registers[base..base + next].copy_from_slice(&self.in_transit[..next]);
        let variadics = match function.signature().variadic {
            true => {
                Some(self.lay_out_variadics(site.map_or(&[], |site| &site.args), params.len())?)
            }
            false => None,
        };
        let attrs = site.map_or(function.attrs, |site| site.attrs.and(function.attrs));
        self.promises.guard(attrs, function.name(), &self.in_transit, births, depth);

        let hidden_from = match (tail, self.frames.last()) {
            (Some(Tail::May), Some(caller)) => caller.stack_len,
            _ => stack_len,
        };
        self.change_state(hidden_from..stack_len, State::Live, State::Hidden);
        self.calls_made += 1;
        self.active[routine] += 1;
        let (call_pc, number) = (self.pc, self.calls_made);
        self.frames.push(Frame {
            routine,
            call_pc,
            base,
            top,
            stack_len,
            hidden_from,
            number,
            variadics,
            job,
            caught: [self.context().poison(); 2],
        });
        (self.base, self.pc) = (base, entry);
        Ok(())
    }

    fn change_state(&mut self, stack: std::ops::Range<usize>, from: State, to: State) {
        for &slot in &self.stack[stack] {
            let object = &mut self.memory.objects[slot];
            if object.state == from {
                object.state = to;
            }
        }
    }

    /// Returns the `len` registers from `value` on.
    pub(super) fn leave(&mut self, world: &mut dyn World, value: Reg, len: usize) -> Result<()> {
        let function = self.program.routines[self.frame().routine].function;
        if function.attrs.flags.contains(FnFlags::NORETURN) {
            return undefined(format!("{} is marked `noreturn`, but returns", function.name()));
        }
        let mut result = std::mem::take(&mut self.in_transit);
        result.clear();
        result.extend_from_slice(&self.registers[value.index(self.base)..][..len]);
        self.apply_attrs(
            &function.signature().result.attrs,
            function.result_type(),
            &mut result,
            "a result",
        )?;
        if self.promises.any() {
            self.promises.check_return(
                &mut result,
                &self.memory,
                &self.stack[self.frame().stack_len..],
                self.frames.len(),
            )?;
        }
        self.in_transit = result;
        match self.pop_frame().job {
            Some(job) => self.resume_library(world, job),
            None if self.frames.is_empty() => Ok(()),
            None => self.finish_call(),
        }
    }

    /// Ends the running call, and goes back to the step that made it.
    pub(super) fn pop_frame(&mut self) -> Frame {
        let frame = self.frames.pop().expect("a function is running");
        self.pop_objects(frame.stack_len);
        self.change_state(frame.hidden_from..frame.stack_len, State::Hidden, State::Live);
        self.promises.forget_deeper_than(self.frames.len());
        self.active[frame.routine] -= 1;
        if let Some(caller) = self.frames.last() {
            (self.base, self.pc) = (caller.base, frame.call_pc);
        }
        frame
    }

    /// Gives the result that is in transit to the current step, a call, and goes on.
    pub(super) fn finish_call(&mut self) -> Result<()> {
        let site = self.current_call();
        if site.attrs.flags.contains(FnFlags::NORETURN) {
            return undefined("this call is marked `noreturn`, but returns");
        }
        let mut result = std::mem::take(&mut self.in_transit);
        result.resize(site.result.ty.scalar_count(), Scalar::new(0));
        self.apply_attrs(&site.result.attrs, site.result.ty, &mut result, "a result")?;
        self.set_all(self.program.steps[self.pc].to, &result);
        self.in_transit = result;
        self.pc += 1;
        Ok(())
    }

    pub(super) fn current_call(&self) -> &'p CallSite {
        match &self.program.steps[self.pc].action {
            Action::Call(site) => site,
            action => unreachable!("{action:?} is no call"),
        }
    }

    pub(super) fn frame(&self) -> &Frame {
        self.frames.last().expect("a function is running")
    }

    /// Forgets the calls in progress. Their objects stay, as they do while `exit` runs.
    pub(super) fn abandon_calls(&mut self) {
        self.change_state(0..self.stack.len(), State::Hidden, State::Live);
        self.frames.drain(..).for_each(|frame| self.active[frame.routine] = 0);
        self.stack.clear();
        self.piles.truncate(0);
        self.promises.forget_deeper_than(0);
    }
}

fn has_long_double(site: &CallSite) -> bool {
    let mut types = site.args.iter().map(|arg| arg.value.ty).chain([site.result.ty]);
    types.any(|ty| LongDouble::of(ty).is_some())
}
