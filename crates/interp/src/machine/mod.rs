//! The machine that executes a [`Program`]. Its stack is data, so the host's never grows.

mod access;
mod builtins;
mod calls;
mod claims;
mod effects;
mod exceptions;
mod jumps;
mod library;
mod piles;
mod pointers;
pub(crate) mod promises;
mod report;
mod runtime;
mod varargs;

use whittle_ir::{Access, AtomicOrdering, Intrinsic, Type};

use crate::libc::{Libc, Stream};
use crate::memory::{Memory, State};
use crate::ops::{self, Context, Mode, float, int};
use crate::program::{Action, BYTES_PER_STEP, CallSite, Operand, Program, Reg, Step};
use crate::scalar::{Scalar, lane_width, mask, regroup};
use crate::stop::{Origin, Result, exceeded, undefined};
use crate::{Limit, Limits};
use calls::Frame;
use exceptions::Exceptions;
pub(crate) use jumps::Departure;
use piles::Piles;
use promises::Promises;

/// All that is outside the program.
pub(crate) trait World {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()>;

    /// The next byte of standard input.
    fn read(&mut self) -> Result<Option<u8>>;

    /// Performs a call of something that is neither in the program nor in the C library.
    fn call(&mut self, machine: &mut Machine, site: &CallSite, args: &[Scalar]) -> Result<Answer>;

    /// Whether the runtimes of C++ and Rust are to be run, and are all that there is outside.
    fn has_runtime(&self) -> bool {
        false
    }

    /// Learns of an access that is volatile or atomic, once it has happened.
    fn notice(&mut self, _machine: &Machine, _access: Noticed) -> Result<()> {
        Ok(())
    }
}

/// What comes of an outside call.
pub(crate) enum Answer {
    Returns(Vec<Scalar>),
    /// If it throws an exception, the seed says of which types.
    Departs(Departure, u64),
}

/// A volatile or atomic access, or a fence.
#[derive(Clone, Debug, Default)]
pub(crate) struct Noticed {
    pub writes: bool,
    /// Whether it is an `atomicrmw` or a `cmpxchg`.
    pub updates: bool,
    pub volatile: bool,
    pub atomic: Option<AtomicOrdering>,
    /// Null for a fence.
    pub address: u64,
    pub size: u64,
    /// What a `store` wrote.
    pub value: Option<(Type, Vec<Scalar>)>,
}

impl Noticed {
    pub fn is_fence(&self) -> bool {
        self.address == 0
    }
}

pub(crate) struct Machine<'p> {
    pub program: &'p Program<'p>,
    pub mode: Mode,
    pub limits: Limits,
    pub memory: Memory,

    pub steps: u64,
    pub work: u64,
    /// How often each of the program's opcodes has run.
    counts: [u64; 256],
    printed: u64,
    /// Whether the run has stopped at an access past the end of a buffer.
    pub overran_buffer: bool,
    /// Why it has stopped, if the outermost call is being left without a return.
    pub departure: Option<Departure>,

    /// The step that is running.
    pub pc: usize,
    /// The constants, then the values of each call in progress.
    registers: Vec<Scalar>,
    /// Where the running function's registers start.
    base: usize,
    frames: Vec<Frame>,
    /// The slots of the stack objects of all frames.
    stack: Vec<usize>,
    pub piles: Piles,
    /// How many calls of each routine are in progress.
    active: Vec<u32>,
    calls_made: u64,
    /// The calls of `setjmp`, oldest first. Some whose function has returned are left out.
    landings: Vec<jumps::Landing>,
    exceptions: Exceptions,
    pub promises: Promises,
    /// The first accesses with a `!tbaa` tag, if tags are checked.
    pub typed_accesses: Option<Vec<claims::TypedAccess>>,
    /// The model of a cache, if misses are counted.
    pub cache: Option<crate::cache::Cache>,
    libc: Libc,
    /// Values on their way into phis, into a call or out of one.
    in_transit: Vec<Scalar>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program<'p>, limits: Limits) -> Machine<'p> {
        let registers = program.constants.clone();
        Machine {
            program,
            mode: Mode::Checked,
            limits,
            memory: program.image.clone(),

            steps: 0,
            work: 0,
            counts: [0; 256],
            printed: 0,
            overran_buffer: false,
            departure: None,
            typed_accesses: None,
            cache: None,
            pc: 0,
            base: registers.len(),
            registers,
            frames: Vec::new(),
            stack: Vec::new(),
            piles: Piles::default(),
            active: vec![0; program.routines.len()],
            calls_made: 0,
            landings: Vec::new(),
            exceptions: Exceptions::default(),
            promises: Promises::default(),
            libc: Libc::default(),
            in_transit: Vec::new(),
        }
    }

    /// Goes back to the start of the program. From now on undefined bytes hold `garbage`.
    pub fn reset(&mut self, mode: Mode, garbage: u8) {
        self.mode = mode;
        for &(index, width) in &self.program.layout_constants {
            self.registers[index].undef = if mode == Mode::Open { mask(width) } else { 0 };
        }
        self.abandon_calls();
        self.landings.clear();
        self.exceptions = Exceptions::default();
        self.memory.restore(&self.program.image);
        self.memory.garbage = garbage;
        (self.piles.highest, self.piles.highest_in_a_call) = (0, (0, 0));
        for &index in &self.program.undefined_constants {
            let constant = &mut self.registers[index];
            constant.bits = constant.bits & !constant.undef
                | u128::from_le_bytes([garbage; 16]) & constant.undef;
        }
        (self.steps, self.work, self.printed, self.overran_buffer) = (0, 0, 0, false);
        (self.libc, self.typed_accesses, self.departure) = (Libc::default(), None, None);
    }

    /// Takes steps until the outermost call returns.
    fn execute(&mut self, world: &mut dyn World) -> Result<()> {
        let steps: &[Step] = &self.program.steps;
        loop {
            let step = &steps[self.pc];
            self.steps += 1;
            if self.steps > self.limits.steps {
                return exceeded(Limit::Steps);
            }
            self.counts[step.opcode as usize] += 1;
            self.work += step.weight as u64;
            let cx = self.context();
            let result = match step.action {
                Action::Binary { op, flags, width, a, b } => {
                    int::binary(op, flags, width, self.get(a), self.get(b), cx)
                }
                Action::Compare { predicate, flags, width, a, b } => {
                    int::compare(predicate, flags, width, self.get(a), self.get(b), cx)
                }
                Action::ComparePointers { predicate, flags, a, b } => {
                    self.compare_pointers(predicate, flags, self.get(a), self.get(b))
                }
                Action::Cast { op, flags, from, to, a } => {
                    ops::cast(op, flags, from, to, self.get(a), cx)
                }
                Action::Select { condition, if_true, if_false } => {
                    ops::select(self.get(condition), self.get(if_true), self.get(if_false), cx)
                }
                Action::Gep { flags, base, ref terms } => self.gep(flags, base, terms),
                Action::Load { width, is_pointer, address, access } => {
                    self.load(world, width, is_pointer, address, access)?
                }
                Action::Store { width, value, address, access } => {
                    self.store(world, width, value, address, access)?;
                    self.pc += 1;
                    continue;
                }
                Action::Jump(edge) => {
                    self.follow(edge);
                    continue;
                }
                Action::Branch { condition, if_true, if_false } => {
                    let holds = cx.definite(self.get(condition), "the condition of this branch")?;
                    self.follow(if holds != 0 { if_true } else { if_false });
                    continue;
                }
                Action::Switch { value, default, ref cases } => {
                    let value = cx.definite(self.get(value), "the value of this switch")?;
                    let found = cases.binary_search_by_key(&value, |&(case, _)| case);
                    self.follow(found.map_or(default, |index| cases[index].1));
                    continue;
                }
                Action::Call(ref site) => {
                    self.call(world, site)?;
                    continue;
                }
                Action::Return { value, len } => {
                    self.leave(world, value, len)?;
                    if self.frames.is_empty() {
                        return Ok(());
                    }
                    continue;
                }
                _ => {
                    self.uncommon_step(world, step)?;
                    self.pc += 1;
                    continue;
                }
            };
            self.set(step.to, result);
            self.pc += 1;
        }
    }

    /// Kept out of the main loop, which is faster for being small.
    #[inline(never)]
    fn uncommon_step(&mut self, world: &mut dyn World, step: &Step) -> Result<()> {
        let (cx, to) = (self.context(), step.to);
        let result = match step.action {
            Action::Divide { op, flags, width, a, b } => {
                int::check_division(op, width, self.get(a), self.get(b), cx)?;
                int::binary(op, flags, width, self.get(a), self.get(b), cx)
            }
            Action::FloatBinary { op, flags, width, a, b } => {
                float::binary(op, flags, width, *self.get(a), *self.get(b), cx)
            }
            Action::FloatCompare { predicate, flags, width, a, b } => {
                float::compare(predicate, flags, width, *self.get(a), *self.get(b), cx)
            }
            Action::Negate { flags, width, a } => float::negate(flags, width, *self.get(a), cx),
            Action::FastMath { flags, width } => {
                let result = float::apply_flags(*self.get(to), flags, width, cx);
                match self.program.steps[self.pc - 1].action {
                    Action::Call(_) => float::rearranged(result, flags, width, cx),
                    _ => result,
                }
            }
            Action::PointerToInt { width, a } => {
                let pointer = *self.get(a);
                self.promises.lose_track(pointer.lease);
                let undef =
                    (pointer.undef | self.unspecified_bits(pointer.bits as u64)) & mask(width);
                Scalar { bits: pointer.bits & mask(width), undef, lease: 0, ..pointer }
            }
            Action::Freeze { width, a } => ops::freeze(*self.get(a), width, cx),
            Action::Poison => cx.poison(),
            Action::ExtractLane { vector, lanes, index } => match self.lane_index(index, lanes) {
                Ok(lane) => *self.get(vector.plus(lane)),
                Err(poison) => poison,
            },
            Action::InsertLane { element, lanes, index } => {
                match self.lane_index(index, lanes) {
                    Ok(lane) => self.set(to.plus(lane), *self.get(element)),
                    Err(poison) => self.set_all(to, &vec![poison; lanes]),
                }
                return Ok(());
            }
            Action::Lanewise { ref intrinsic, ref args } => {
                let mut values = [Scalar::new(0); 4];
                values.iter_mut().zip(args).for_each(|(value, &arg)| *value = *self.get(arg));
                if intrinsic.which == Intrinsic::PtrMask {
                    self.promises.lose_track(values[0].lease);
                }
                intrinsic.apply(&values[..args.len()], cx)
            }
            Action::Copy { from, len } => {
                let from = from.index(self.base);
                self.registers.copy_within(from..from + len, to.index(self.base));
                self.steps += len as u64 / BYTES_PER_STEP;
                return Ok(());
            }
            Action::Regroup { ref a, width } => {
                self.set_all(to, &regroup(self.get_all(a), lane_width(a.ty), width));
                return Ok(());
            }
            Action::Alloca { size, count, align, dormant } => {
                let count = cx.definite(self.get(count), "the size of this `alloca`")?;
                let size = u64::try_from(count.saturating_mul(size.into())).unwrap_or(u64::MAX);
                self.piles.push(self.pc, self.stack.len(), self.frame().stack_len);
                let object = self.push_object(size, align)?;
                object.state = if dormant { State::Dormant } else { State::Live };
                object.base.into()
            }
            Action::LoadValue { ty, address, access } => {
                let value = self.load_value(world, ty, *self.get(address), access)?;
                self.set_all(to, &value);
                return Ok(());
            }
            Action::StoreValue { ref value, address, access } => {
                return self.store_value(world, value, *self.get(address), access);
            }
            Action::Fence => {
                let atomic = Some(AtomicOrdering::SeqCst);
                return world.notice(self, Noticed { atomic, ..Noticed::default() });
            }
            Action::Effect { which, ref args } => match self.effect(world, which, args)? {
                Some(result) => result,
                None => return Ok(()),
            },
            Action::VaArg { ty, list } => {
                let address = self.next_variadic(*self.get(list), ty)?;
                let value = self.load_value(world, ty, address.into(), Access::aligned(1))?;
                self.set_all(to, &value);
                return Ok(());
            }
            Action::Check { ref claim, len } => return self.check_claim(claim, to, len),
            Action::Unreachable => return undefined("control reaches `unreachable`"),
            ref action => unreachable!("the main loop takes {action:?}"),
        };
        self.set(to, result);
        Ok(())
    }

    #[inline(always)]
    fn follow(&mut self, edge: usize) {
        let edge = &self.program.edges[edge];
        self.pc = edge.target;
        self.counts[Step::PHI] += edge.phis;
        if edge.overlapping {
            self.in_transit.clear();
            for &(_, from) in &edge.moves {
                self.in_transit.push(*self.get(from));
            }
            for (index, &(to, _)) in edge.moves.iter().enumerate() {
                self.set(to, self.in_transit[index]);
            }
        } else {
            for &(to, from) in &edge.moves {
                self.set(to, *self.get(from));
            }
        }
        self.steps += edge.moves.len() as u64 / BYTES_PER_STEP;
    }

    /// The lane that an index picks, or the poison that comes of it.
    fn lane_index(&self, index: Reg, lanes: usize) -> std::result::Result<usize, Scalar> {
        let (index, cx) = (*self.get(index), self.context());
        if index.is_poison() {
            Err(index)
        } else if index.bits >= lanes as u128 || (index.undef != 0 && cx.is_open()) {
            Err(cx.poison())
        } else {
            Ok(index.bits as usize)
        }
    }

    /// Counts the steps and work of touching `bytes` bytes at once.
    fn charge(&mut self, bytes: u64) -> Result<()> {
        self.work += bytes / BYTES_PER_STEP;
        self.take_steps(bytes / BYTES_PER_STEP)
    }

    /// Counts steps that are no work for a real machine.
    pub fn take_steps(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.limits.steps { exceeded(Limit::Steps) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn context(&self) -> Context {
        Context { mode: self.mode, here: Origin::at(self.pc) }
    }

    #[inline(always)]
    pub fn get(&self, reg: Reg) -> &Scalar {
        &self.registers[reg.index(self.base)]
    }

    fn get_all(&self, operand: &Operand) -> &[Scalar] {
        &self.registers[operand.reg.index(self.base)..][..operand.len]
    }

    #[inline(always)]
    fn set(&mut self, reg: Reg, value: Scalar) {
        self.registers[reg.index(self.base)] = value;
    }

    fn set_all(&mut self, first: Reg, values: &[Scalar]) {
        self.registers[first.index(self.base)..][..values.len()].copy_from_slice(values);
    }
}
