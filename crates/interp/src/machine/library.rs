//! Lends the machine to the C library.

use whittle_ir::{Effect, MemoryEffects, Type};

use super::{Machine, World};
use crate::Limit;
use crate::libc::{self, Host, Job, Reply, Stream};
use crate::memory::Kind;
use crate::ops::{Mode, float};
use crate::program::{Argument, BYTES_PER_STEP, CallSite, LIBRARY_CALL};
use crate::scalar::{Scalar, lane_width, mask};
use crate::stop::{Result, Stop, exceeded, undefined, unsupported};

impl Machine<'_> {
    pub(super) fn call_library(
        &mut self,
        world: &mut dyn World,
        function: libc::Function,
        site: &CallSite,
        args: &[Scalar],
    ) -> Result<()> {
        if site.args.iter().any(|arg| arg.value.len != 1) {
            return unsupported("the C library takes no vector or struct");
        }
        self.work += LIBRARY_CALL;
        args.iter().for_each(|arg| self.promises.lose_track(arg.lease));
        self.with_library(world, &site.args, args, |libc, host| function.call(libc, host))
    }

    /// Goes on with `job`, whose callback has put its result in transit.
    pub(super) fn resume_library(&mut self, world: &mut dyn World, job: Job) -> Result<()> {
        let result = self.in_transit.first().copied().unwrap_or_default();
        let order =
            self.context().definite(&result, "the result of the comparison function")? as i32;
        self.with_library(world, &[], &[], |_, host| job.resume(host, order))
    }

    fn with_library(
        &mut self,
        world: &mut dyn World,
        args: &[Argument],
        values: &[Scalar],
        act: impl FnOnce(&mut libc::Libc, &mut dyn Host) -> Result<Reply>,
    ) -> Result<()> {
        let mut libc = std::mem::take(&mut self.libc);
        let mut host =
            Library { machine: self, world, args, values, next: 0, walked: None, scanned: 0 };
        let reply = act(&mut libc, &mut host);
        let scanned = host.scanned;
        self.libc = libc;
        if let Err(stop) = &reply
            && let Stop::Exit(_) | Stop::Abort(_) = **stop
        {
            self.promises.check_end(None)?;
        }
        self.charge(scanned)?;

        let (ty, cx) = (self.current_call().result.ty, self.context());
        let result = match (reply?, ty) {
            (Reply::Call { function, args, job }, _) => {
                self.call_back(function, &args.map(Scalar::from))?;
                self.frames.last_mut().expect("the callback is running").job = Some(job);
                return Ok(());
            }
            (_, Type::Void) => Scalar::new(0),
            (Reply::Int(int), Type::Int(_) | Type::Ptr) => {
                Scalar::new(int as i64 as u128 & mask(lane_width(ty)))
            }
            (Reply::Order(order), Type::Int(width)) => {
                let any_size = if cx.is_open() && order != 0 { mask(width) >> 1 } else { 0 };
                Scalar::new(order as u128 & mask(width)).with_undef(any_size)
            }
            (Reply::Float { number, exact, .. }, Type::Float | Type::Double) => {
                let width = lane_width(ty);
                let alike = args.iter().zip(values).filter(|(arg, _)| arg.value.ty == ty);
                let operands: Vec<Scalar> = alike.map(|(_, &value)| value).collect();
                let mut result =
                    float::arithmetic(number, Default::default(), width, &operands, cx);
                if number.is_nan() && operands.is_empty() {
                    result.bits = float::encode(f64::NAN.copysign(number), width);
                }
                if exact { result } else { float::approximate(result, width, cx) }
            }
            _ => {
                return undefined(format!("this function of the C library does not return `{ty}`"));
            }
        };
        self.in_transit.clear();
        self.in_transit.push(result);
        self.finish_call()
    }

    pub(super) fn library_object(&mut self, bytes: &[u8]) -> Result<u64> {
        self.memory.allocate_with(Kind::Library, bytes, 16)
    }
}

/// One call of the C library.
struct Library<'a, 'p> {
    machine: &'a mut Machine<'p>,
    world: &'a mut dyn World,
    args: &'a [Argument],
    values: &'a [Scalar],
    /// The argument to fetch next.
    next: usize,
    /// How far a `va_list` has got, if that is a plain pointer and so was passed by value.
    walked: Option<u64>,
    /// How many bytes have been touched one at a time.
    scanned: u64,
}

impl Library<'_, '_> {
    fn argument(&mut self, list: Option<u64>, wanted: Type) -> Result<u128> {
        let value = if let Some(list) = list {
            let address = if self.machine.list_kind().is_pointer() {
                let address = self.walked.unwrap_or(list);
                self.walked = Some(address.wrapping_add(8));
                address
            } else {
                self.machine.next_variadic(list.into(), wanted)?
            };
            let (slot, offset) = self.machine.memory.locate(address, wanted.size(), false)?;
            self.machine.memory.objects[slot].contents.read(offset, wanted.size() as usize)
        } else {
            let (index, number) = (self.next, self.next + 1);
            self.next = number;
            let Some(given) = self.args.get(index).map(|arg| arg.value.ty) else {
                return undefined(format!("argument {number} of this call is missing"));
            };
            let is_variadic = index >= self.machine.current_call().fixed_args;
            let fits = match wanted {
                Type::Int(64) if is_variadic => !given.is_float() && given.bits() >= 64,
                Type::Int(_) => !given.is_float(),
                _ => given == wanted,
            };
            if !fits {
                let wanted =
                    if wanted == Type::I64 { "i64` or `ptr".into() } else { wanted.to_string() };
                return undefined(format!(
                    "argument {number} of this call is `{given}`, where `{wanted}` is expected"
                ));
            }
            self.values[index]
        };
        self.machine.context().definite(&value, "an argument for the C library")
    }

    /// `address`, with the lease of the one argument that it can be based on.
    fn pointer(&self, address: u64) -> Scalar {
        let mut sources =
            self.values.iter().filter(|value| value.bits >> 32 == (address >> 32).into());
        match (sources.next(), sources.next()) {
            (Some(source), None) => Scalar { lease: source.lease, ..address.into() },
            _ => address.into(),
        }
    }

    fn check_stream(&self) -> Result<()> {
        let effects = MemoryEffects {
            inaccessible: Effect::ReadWrite,
            ..MemoryEffects::everywhere(Effect::None)
        };
        self.machine.promises.check_effect(effects, "uses a stream")
    }
}

impl Host for Library<'_, '_> {
    fn int_arg(&mut self, list: Option<u64>, bits: u32) -> Result<u64> {
        Ok((self.argument(list, Type::Int(bits))? & mask(bits)) as u64)
    }

    fn float_arg(&mut self, list: Option<u64>, bits: u32) -> Result<f64> {
        let ty = if bits == 32 { Type::Float } else { Type::Double };
        Ok(float::decode(self.argument(list, ty)?, bits))
    }

    fn address_arg(&mut self, list: Option<u64>) -> Result<u64> {
        let address = self.int_arg(list, 64)?;
        match self.machine.unspecified_bits(address) {
            0 => Ok(address),
            _ => unsupported("the address of this object is not specified"),
        }
    }

    fn byte(&mut self, address: u64) -> Result<u8> {
        self.scanned += 1;
        Ok(self.machine.read_definite(&self.pointer(address), 1, "a byte that this call reads")?
            as u8)
    }

    fn read(&mut self, address: u64, size: u64) -> Result<Vec<u8>> {
        if size == 0 {
            return Ok(Vec::new());
        }
        let (slot, offset) = self.machine.reach(&self.pointer(address), size, 1, false)?;
        self.machine.charge(size)?;
        let (contents, range) =
            (&self.machine.memory.objects[slot].contents, offset..offset + size as usize);
        if self.machine.mode == Mode::Open {
            if self.machine.overlaps_address(slot, offset, size as usize) {
                return unsupported("the bytes of an address are not specified");
            }
            return (0..size).map(|index| self.byte(address + index)).collect();
        }
        Ok(contents.bytes[range].to_vec())
    }

    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()> {
        if !bytes.is_empty() {
            let (slot, offset) =
                self.machine.reach(&self.pointer(address), bytes.len() as u64, 1, true)?;
            self.machine.memory.contents_mut(slot).write_bytes(offset, bytes);
        }
        self.machine.charge(bytes.len() as u64)
    }

    fn copy(&mut self, to: u64, from: u64, size: u64, may_overlap: bool) -> Result<()> {
        self.machine.copy(self.pointer(to), self.pointer(from), size, may_overlap)
    }

    fn fill(&mut self, to: u64, byte: u8, size: u64) -> Result<()> {
        self.machine.fill(self.pointer(to), Scalar::new(byte.into()), size)
    }

    fn allocate(&mut self, size: u64, align: u64) -> Result<u64> {
        // No machine has this much. The optimizer may still take an allocation to succeed.
        if size >= 1 << 47 && self.machine.mode != Mode::Open {
            return Ok(0);
        }
        let block = self.machine.memory.allocate(Kind::Heap, size, align)?;
        self.machine.take_steps(size / (16 * BYTES_PER_STEP))?;
        Ok(block)
    }

    fn allocate_static(&mut self, bytes: &[u8]) -> Result<u64> {
        self.machine.library_object(bytes)
    }

    fn block_size(&mut self, address: u64) -> Result<u64> {
        Ok(self.machine.memory.objects[self.machine.memory.block_at(address)?].size)
    }

    fn free(&mut self, address: u64) -> Result<()> {
        let slot = self.machine.memory.block_at(address)?;
        self.machine.promises.check_end(Some(&self.machine.memory.objects[slot]))?;
        self.machine.memory.release(slot);
        Ok(())
    }

    fn has_math_errno(&self) -> bool {
        let site = self.machine.current_call();
        let declared = self.machine.callee(site).map(|callee| callee.function.attrs);
        site.attrs.and(declared.unwrap_or_default()).memory.other.writes()
    }

    fn output(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        self.check_stream()?;
        let room = self.machine.limits.output - self.machine.printed;
        let fitting = &bytes[..room.min(bytes.len() as u64) as usize];
        self.machine.printed += fitting.len() as u64;
        self.world.write(stream, fitting)?;
        if fitting.len() < bytes.len() { exceeded(Limit::Output) } else { Ok(()) }
    }

    fn input(&mut self) -> Result<Option<u8>> {
        self.check_stream()?;
        self.machine.take_steps(1)?;
        self.world.read()
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        self.machine.charge(bytes)
    }
}
