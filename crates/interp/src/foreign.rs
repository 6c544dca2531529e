//! What a machine other than the interpreter needs in order to be judged like it: the same memory,
//! and the same world outside. [`compare_executor`](crate::compare_executor) holds such a machine
//! against a module.

use whittle_ir::{Function, Signature, Symbol};

use crate::Limit;
use crate::libc::{Result, Stream};
use crate::memory::{self, Kind};
use crate::stop::{exceeded, unsupported};

/// A machine that runs a compiled form of a module. A value is its scalars, each as its bits.
pub trait Executor {
    /// Puts the program in `memory`, which already has an object for each symbol of the module.
    fn load(&mut self, memory: &mut Memory, address_of: &dyn Fn(Symbol) -> u64) -> Result<()>;
    /// Forgets the last run. The next may take this many steps.
    fn reset(&mut self, seed: u64, steps: u64);
    /// Does a task, and gives its result.
    fn perform(
        &mut self,
        memory: &mut Memory,
        outside: &mut dyn Outside,
        task: Task,
    ) -> Result<Vec<u128>>;
    /// The steps and the work of the run so far.
    fn cost(&self) -> (u64, u64);
}

/// Something for an [`Executor`] to do.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// Run the whole program, until it stops with [`Stop::Exit`](crate::libc::Stop::Exit).
    Program,
    /// Run the constructors.
    Construct,
    /// Call a function on these arguments.
    Call(&'a Function, &'a [u128]),
}

/// All that is outside a program and its C library.
pub trait Outside {
    /// Writes to a standard stream.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()>;
    /// The next byte of standard input.
    fn read(&mut self) -> Result<Option<u8>>;
    /// If an outside function is at `address`, the types with which it would be called now.
    fn signature(&self, _address: u64) -> Option<Signature> {
        None
    }
    /// Calls a function that has a [`signature`](Outside::signature).
    fn call(&mut self, _memory: &mut Memory, _address: u64, _args: &[u128]) -> Result<Vec<u128>> {
        unsupported("there are no outside functions")
    }
}

/// Separate objects, far apart, each with its bounds and its lifetime.
pub struct Memory(pub(crate) memory::Memory);

impl Memory {
    /// A memory with room for this many bytes. Those that have not been written are not zero.
    pub fn new(room: u64) -> Memory {
        let mut memory = memory::Memory::new(room);
        memory.garbage = 0xAA;
        Memory(memory)
    }

    /// Makes an object that lasts for ever, and gives its address. Reports call it `name`.
    pub fn reserve(&mut self, name: &'static str, size: u64, align: u64) -> Result<u64> {
        self.0.allocate(Kind::Foreign(name), size, align)
    }

    /// Makes the object at `address` start there, if it starts later. An object can grow downward
    /// by as much as its alignment.
    pub fn grow_down(&mut self, address: u64) -> Result<()> {
        let Some(slot) = self.0.slot_at(address) else { return Ok(()) };
        let more = self.0.objects[slot].base.saturating_sub(address);
        let Some(room) = self.0.room.checked_sub(more) else { return exceeded(Limit::Memory) };
        let (object, garbage) = (&mut self.0.objects[slot], self.0.garbage);
        (object.base, object.size) = (object.base - more, object.size + more);
        (object.changed, self.0.room) = (true, room);
        let old = std::mem::take(&mut object.contents);
        object.contents.reset(object.size as usize, garbage);
        object.contents.copy_from(more as usize, &old, 0, old.bytes.len());
        Ok(())
    }

    /// Gives the object at `address` the first of `bytes`, even if it is constant.
    pub fn initialize(&mut self, address: u64, bytes: &[u8]) {
        if let Some(slot) = self.0.slot_at(address) {
            let object = &mut self.0.objects[slot];
            object.contents.write_bytes(0, &bytes[..bytes.len().min(object.size as usize)]);
        }
    }

    /// Bytes to read.
    #[inline]
    pub fn bytes(&self, address: u64, size: u64) -> Result<&[u8]> {
        let (slot, offset) = self.0.locate(address, size, false)?;
        Ok(&self.0.objects[slot].contents.bytes[offset..offset + size as usize])
    }

    /// Bytes to write.
    #[inline]
    pub fn bytes_mut(&mut self, address: u64, size: u64) -> Result<&mut [u8]> {
        let (slot, offset) = self.0.locate(address, size, true)?;
        let (contents, range) = (self.0.contents_mut(slot), offset..offset + size as usize);
        contents.undef[range.clone()].fill(0);
        Ok(&mut contents.bytes[range])
    }

    /// Makes a heap block, and gives its address.
    pub fn allocate(&mut self, size: u64, align: u64) -> Result<u64> {
        self.0.allocate(Kind::Heap, size, align)
    }

    /// The size of the live heap block that starts at `address`; an error if there is none.
    pub fn block_size(&self, address: u64) -> Result<u64> {
        Ok(self.0.objects[self.0.block_at(address)?].size)
    }

    /// Ends the live heap block that starts at `address`; an error if there is none.
    pub fn free(&mut self, address: u64) -> Result<()> {
        self.0.block_at(address).map(|slot| self.0.release(slot))
    }
}
