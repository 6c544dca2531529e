//! The processor: its registers, and its way to memory.

mod abi;
mod control;
mod execute;
mod library;
mod runtime;

use fastrand::Rng;
use whittle_interp::foreign::Memory;
use whittle_interp::libc::{Libc, Result, Stop, exceeded, undefined as fault, unsupported};

use crate::image::Image;
use crate::isa::{Address, Operand, RSP, Vector, get, mask, put};
use crate::routine::Routine;
use crate::{End, Fault, Limit, Limits, Place, Program, Stats};
use control::Frame;

/// The bytes below `%rsp` that a function may use.
const RED_ZONE: u64 = 128;
/// The most that the stack can grow to, and the least that it grows by.
const MOST_STACK: u64 = 1 << 28;
const LEAST_STACK: u64 = 1 << 10;
/// The work of a load or store, besides its instruction.
const ACCESS_WORK: u64 = 2;
/// How many callers a fault names.
const CALLERS_SHOWN: usize = 8;

pub(crate) struct Machine<'p> {
    program: &'p Program,
    pub image: Image,
    pub memory: Memory,
    pub limits: Limits,
    pub stats: Stats,
    pub steps: u64,

    /// The general registers, and one that is always zero.
    registers: [u64; 17],
    vectors: [Vector; 16],
    flags: Flags,
    /// The instruction that is running, or ran last.
    current: Option<usize>,
    /// The calls in progress, as they were when they were made.
    frames: Vec<Frame>,
    /// The most bytes of stack, its end, and how far down it exists so far.
    stack_size: u64,
    stack_top: u64,
    stack_bottom: u64,
    /// The end of the outermost call's arguments. The stack above is its caller's.
    arguments_end: u64,
    /// The source of all that is left open.
    rubbish: Rng,
    libc: Libc,
    printed: u64,
}

#[derive(Clone, Copy, Default)]
struct Flags {
    carry: bool,
    parity: bool,
    zero: bool,
    sign: bool,
    overflow: bool,
}

impl Flags {
    /// From the places that they have in the processor's register.
    fn from_bits(bits: u64) -> Flags {
        let [carry, parity, zero, sign, overflow] = [0, 2, 6, 7, 11].map(|at| bits >> at & 1 == 1);
        Flags { carry, parity, zero, sign, overflow }
    }
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, limits: Limits, stack_size: u64) -> Machine<'p> {
        Machine {
            program,
            image: Image::default(),
            memory: Memory::new(limits.memory),
            limits,
            stats: Stats::default(),
            steps: 0,
            registers: [0; 17],
            vectors: [[0; 32]; 16],
            flags: Flags::default(),
            current: None,
            frames: Vec::new(),
            stack_size,
            stack_top: 0,
            stack_bottom: 0,
            arguments_end: 0,
            rubbish: Rng::with_seed(0),
            libc: Libc::default(),
            printed: 0,
        }
    }

    /// Puts the program in memory. See [`Image::new`] for `placed`.
    pub fn load(&mut self, placed: &dyn Fn(usize) -> Option<u64>) -> Result<()> {
        self.image = Image::new(self.program, &mut self.memory, placed)?;
        self.stack_top = self.memory.reserve("the stack", 0, MOST_STACK)?;
        self.reset(0);
        Ok(())
    }

    /// Starts afresh, once memory is as it was after loading.
    pub fn reset(&mut self, seed: u64) {
        (self.stats, self.steps, self.printed, self.current) = (Stats::default(), 0, 0, None);
        (self.stack_bottom, self.rubbish) = (self.stack_top, Rng::with_seed(seed));
        (self.arguments_end, self.libc) = (self.stack_top, Libc::default());
    }

    /// The instruction that is running, or ran last.
    pub fn place(&self) -> Option<Place> {
        Some(self.program.place(self.image.origins[self.current?]))
    }

    /// How the run ends, now that it has stopped.
    pub fn end(&self, stop: Stop) -> End {
        let calls = self.frames.iter().rev().filter_map(|frame| frame.call);
        // A call that has not reached any instruction yet is the place of the fault itself.
        let mut calls = calls.peekable();
        calls.next_if(|&call| Some(call) == self.current);
        let callers = calls.map(|call| self.program.place(self.image.origins[call]));
        let stack = self.place().into_iter().chain(callers.take(CALLERS_SHOWN)).collect();
        stop.end(|limit| self.explain(limit), |message| Fault { message, stack })
    }

    pub fn explain(&self, limit: Limit) -> String {
        match limit {
            Limit::Depth => format!("the stack overflows its {} bytes", self.stack_size),
            _ => limit.message(self.limits),
        }
    }

    #[inline(always)]
    fn take_steps(&mut self, steps: u64) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > self.limits.steps { exceeded(Limit::Steps) } else { Ok(()) }
    }

    #[inline(always)]
    fn reg(&self, number: u8) -> u64 {
        self.registers[number as usize]
    }

    /// Writing 4 bytes clears the rest of a register, but writing fewer does not.
    #[inline(always)]
    fn set_reg(&mut self, number: u8, size: u8, value: u64) {
        let register = &mut self.registers[number as usize];
        let kept = if size < 4 { *register & !mask(size) } else { 0 };
        *register = kept | value & mask(size);
    }

    #[inline(always)]
    fn address(&self, at: &Address) -> u64 {
        let index = self.reg(at.index).wrapping_mul(at.scale.into());
        self.reg(at.base).wrapping_add(index).wrapping_add_signed(at.offset) & mask(at.size)
    }

    /// An integer operand, with zeros on top.
    #[inline]
    fn read(&mut self, operand: &Operand, size: u8) -> Result<u64> {
        Ok(match operand {
            Operand::Reg(number, _) => self.reg(*number) & mask(size),
            Operand::High(number) => self.reg(*number) >> 8 & 0xFF,
            Operand::Imm(value) => *value as u64 & mask(size),
            Operand::Mem(at) => self.load_integer(self.address(at), size)?,
            Operand::None | Operand::Vector(..) | Operand::Label(_) => 0,
        })
    }

    #[inline]
    fn write(&mut self, operand: &Operand, size: u8, value: u64) -> Result<()> {
        match operand {
            Operand::Reg(number, _) => self.set_reg(*number, size, value),
            Operand::High(number) => {
                self.set_reg(*number, 2, value << 8 | self.reg(*number) & 0xFF);
            }
            Operand::Mem(at) => put(self.store(self.address(at), size)?, value),
            _ => unreachable!("no form has such a destination"),
        }
        Ok(())
    }

    fn load_integer(&mut self, address: u64, size: u8) -> Result<u64> {
        self.count_access(address, false)?;
        match self.memory.bytes(address, size.into()) {
            Ok(bytes) => Ok(get(bytes)),
            Err(stop) => Ok(get(&self.overread(address, size, stop)?[..size.into()])),
        }
    }

    fn load_vector(&mut self, address: u64, size: u8) -> Result<Vector> {
        self.count_access(address, false)?;
        let mut vector = [0; 32];
        match self.memory.bytes(address, size.into()) {
            Ok(bytes) => vector[..size.into()].copy_from_slice(bytes),
            Err(stop) => vector = self.overread(address, size, stop)?,
        }
        Ok(vector)
    }

    /// An aligned load that starts in an object cannot cross into another page, so compilers let it
    /// run past the end. It finds rubbish there.
    #[cold]
    fn overread(&mut self, address: u64, size: u8, stop: Box<Stop>) -> Result<Vector> {
        if let Some(Routine::Unknown(name)) = self.image.routines.get(&address) {
            return unsupported(format!("`{name}` is not defined here"));
        } else if !address.is_multiple_of(size.into()) || self.memory.bytes(address, 1).is_err() {
            return Err(stop);
        }
        let mut vector = [0; 32];
        for (byte, address) in vector[..size.into()].iter_mut().zip(address..) {
            *byte = self.memory.bytes(address, 1).map_or(self.rubbish.u8(..), |bytes| bytes[0]);
        }
        Ok(vector)
    }

    /// The bytes that an instruction is to write.
    fn store(&mut self, address: u64, size: u8) -> Result<&mut [u8]> {
        self.count_access(address, true)?;
        self.writable(address, size.into())
    }

    #[inline]
    fn writable(&mut self, address: u64, size: u64) -> Result<&mut [u8]> {
        if self.image.read_only.contains(&address) {
            return fault("this writes to a section that is read-only");
        }
        if address >> 32 == self.stack_top >> 32 && address + size > self.arguments_end {
            return fault(
                "this writes above the return address and the arguments on the stack, where the \
                 caller keeps its own values",
            );
        }
        self.memory.bytes_mut(address, size)
    }

    #[inline(always)]
    fn count_access(&mut self, address: u64, writing: bool) -> Result<()> {
        *if writing { &mut self.stats.stores } else { &mut self.stats.loads } += 1;
        self.stats.work += ACCESS_WORK;
        if address >> 32 != self.stack_top >> 32 {
            return Ok(());
        }
        self.stats.stack_accesses += 1;
        if address < self.reg(RSP).wrapping_sub(RED_ZONE) {
            return fault(format!(
                "this reaches {} bytes below %rsp, where only {RED_ZONE} are safe from signals",
                self.reg(RSP).wrapping_sub(address)
            ));
        }
        self.reach_stack(address)
    }

    /// Makes the stack exist down to `address`.
    #[inline]
    fn reach_stack(&mut self, address: u64) -> Result<()> {
        if address >= self.stack_bottom || address >> 32 != self.stack_top >> 32 {
            return Ok(());
        }
        let needed = self.stack_top - address;
        if needed > self.stack_size {
            return exceeded(Limit::Depth);
        }
        let size = needed.next_power_of_two().max(LEAST_STACK).min(self.stack_size);
        self.stack_bottom = self.stack_top - size;
        self.memory.grow_down(self.stack_bottom)
    }
}
