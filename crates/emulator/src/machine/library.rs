//! Lends the machine to the C library.

use whittle_interp::foreign::Outside;
use whittle_interp::libc::{self, Host, Job, Libc, Reply, Result, Stream};

use super::abi::{INT_ARGS, VECTOR_ARGS};
use super::control::Next;
use super::{Machine, exceeded, fault};
use crate::Limit;
use crate::isa::{RAX, RDI, RSI, RSP, get, mask, put};

/// Copying, filling or scanning this many bytes is one step, and one unit of work.
const BYTES_PER_STEP: u64 = 16;

impl Machine<'_> {
    pub(super) fn call_library(
        &mut self,
        function: libc::Function,
        variadic: bool,
        outside: &mut dyn Outside,
    ) -> Result<Next> {
        if variadic {
            self.check_al(0)?;
        }
        self.with_library(variadic, outside, &mut |libc, host| function.call(libc, host))
    }

    /// Goes on with `job`, whose callback has returned.
    pub(super) fn resume_library(&mut self, job: Job, outside: &mut dyn Outside) -> Result<Next> {
        let (order, mut job) = (self.reg(RAX) as i32, Some(job));
        self.with_library(false, outside, &mut |_, host| {
            job.take().expect("it is resumed once").resume(host, order)
        })
    }

    fn with_library(
        &mut self,
        variadic: bool,
        outside: &mut dyn Outside,
        act: &mut dyn FnMut(&mut Libc, &mut dyn Host) -> Result<Reply>,
    ) -> Result<Next> {
        let (mut libc, stack) = (std::mem::take(&mut self.libc), self.reg(RSP).wrapping_add(8));

        let mut host =
            Library { machine: self, outside, variadic, ints: 0, vectors: 0, stack, scanned: 0 };
        let reply = act(&mut libc, &mut host);
        let charged = host.spend(host.scanned);
        self.libc = libc;
        match charged.and(reply)? {
            Reply::Order(order) => self.return_int(order as u32)?,
            Reply::Int(value) => self.clobber().map(|()| self.set_reg(RAX, 8, value))?,
            Reply::Float { number, bits, .. } => {
                self.clobber()?;
                match bits {
                    32 => put(&mut self.vectors[0][..4], (number as f32).to_bits().into()),
                    _ => put(&mut self.vectors[0][..8], number.to_bits()),
                }
            }
            Reply::Call { function, args, job } => {
                self.clobber()?;
                self.set_reg(RDI, 8, args[0]);
                self.set_reg(RSI, 8, args[1]);
                return self.call_back(function, job);
            }
        }
        self.leave()
    }

    pub(super) fn library_object(&mut self, bytes: &[u8]) -> Result<u64> {
        let address = self.memory.reserve("a variable of the C library", bytes.len() as u64, 16)?;
        self.memory.initialize(address, bytes);
        Ok(address)
    }
}

/// One call of the C library.
struct Library<'a, 'p> {
    machine: &'a mut Machine<'p>,
    outside: &'a mut dyn Outside,
    variadic: bool,
    /// How many registers of each kind have been taken, and the next argument on the stack.
    ints: usize,
    vectors: u8,
    stack: u64,

    /// How many bytes have been touched one at a time.
    scanned: u64,
}

impl Library<'_, '_> {
    fn word(&self, address: u64, size: u64) -> Result<u64> {
        self.machine.memory.bytes(address, size).map(get)
    }

    fn next_on_stack(&mut self) -> Result<u64> {
        let word = self.word(self.stack, 8)?;
        self.stack += 8;
        Ok(word)
    }

    /// The next argument in a `va_list`. The offset at `field` moves by `step` through the saved
    /// registers until `end`; then come the arguments on the stack.
    fn next_in_list(&mut self, list: u64, field: u64, step: u64, end: u64) -> Result<u64> {
        self.machine.memory.bytes(list, 24)?;
        let offset = self.word(list + field, 4)?;
        let address = if offset < end {
            put(self.machine.writable(list + field, 4)?, offset + step);
            self.word(list + 16, 8)?.wrapping_add(offset)
        } else {
            let address = self.word(list + 8, 8)?;
            put(self.machine.writable(list + 8, 8)?, address.wrapping_add(8));
            address
        };
        self.word(address, 8)
    }
}

impl Host for Library<'_, '_> {
    fn int_arg(&mut self, list: Option<u64>, bits: u32) -> Result<u64> {
        let word = match (list, INT_ARGS.get(self.ints)) {
            (Some(list), _) => self.next_in_list(list, 0, 8, 48)?,
            (None, Some(&register)) => {
                self.ints += 1;
                self.machine.reg(register)
            }
            (None, None) => self.next_on_stack()?,
        };
        Ok(word & mask(bits as u8 / 8))
    }

    fn float_arg(&mut self, list: Option<u64>, bits: u32) -> Result<f64> {
        let word = match list {
            Some(list) => self.next_in_list(list, 4, 16, 176)?,
            None if self.vectors < VECTOR_ARGS => {
                self.vectors += 1;
                if self.variadic {
                    self.machine.check_al(self.vectors)?;
                }
                get(&self.machine.vectors[self.vectors as usize - 1][..8])
            }
            None => self.next_on_stack()?,
        };
        Ok(if bits == 32 { f32::from_bits(word as u32).into() } else { f64::from_bits(word) })
    }

    fn byte(&mut self, address: u64) -> Result<u8> {
        self.scanned += 1;
        Ok(self.word(address, 1)? as u8)
    }

    fn read(&mut self, address: u64, size: u64) -> Result<Vec<u8>> {
        if size == 0 {
            return Ok(Vec::new());
        }
        let bytes = self.machine.memory.bytes(address, size)?.to_vec();
        self.spend(size).map(|()| bytes)
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            self.machine.writable(address, bytes.len() as u64)?.copy_from_slice(bytes);
        }
        self.spend(bytes.len() as u64)
    }

    fn copy(&mut self, to: u64, from: u64, size: u64, may_overlap: bool) -> Result<()> {
        let bytes = self.read(from, size)?;
        if !may_overlap && (1..size).contains(&to.abs_diff(from)) {
            return fault("this copies between places that overlap, which only `memmove` may do");
        }
        self.write(to, &bytes)
    }

    fn fill(&mut self, to: u64, byte: u8, size: u64) -> Result<()> {
        if size > 0 {
            self.machine.writable(to, size)?.fill(byte);
        }
        self.spend(size)
    }

    fn allocate(&mut self, size: u64, align: u64) -> Result<u64> {
        // No machine has this much.
        if size >= 1 << 47 {
            return Ok(0);
        }
        let block = self.machine.memory.allocate(size, align)?;
        self.machine.take_steps(size / (16 * BYTES_PER_STEP)).map(|()| block)
    }

    fn allocate_static(&mut self, bytes: &[u8]) -> Result<u64> {
        self.machine.library_object(bytes)
    }

    fn block_size(&mut self, address: u64) -> Result<u64> {
        self.machine.memory.block_size(address)
    }

    fn free(&mut self, address: u64) -> Result<()> {
        self.machine.memory.free(address)
    }

    fn output(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        let room = self.machine.limits.output - self.machine.printed;
        let fitting = &bytes[..room.min(bytes.len() as u64) as usize];
        self.machine.printed += fitting.len() as u64;
        self.outside.write(stream, fitting)?;
        if fitting.len() < bytes.len() { exceeded(Limit::Output) } else { Ok(()) }
    }

    fn input(&mut self) -> Result<Option<u8>> {
        self.machine.take_steps(1)?;
        self.outside.read()
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        self.machine.stats.work += bytes / BYTES_PER_STEP;
        self.machine.take_steps(bytes / BYTES_PER_STEP)
    }
}
