//! The common part of the C library, as glibc has it on x86-64 in the "C" locale.
//!
//! It reaches arguments, memory and streams only through a [`Host`], so any machine can use it:
//! [`lookup`] a function by name, [`call`](Function::call) it, and act on the [`Reply`]. `setjmp`
//! and `longjmp` are left to the machine.

mod ctype;
mod format;
pub(crate) mod languages;
pub(crate) mod math;
mod numbers;
mod scan;
mod sort;
mod stdio;
mod stdlib;
mod strings;

use whittle_ir::CalledIntrinsic::{self, MemcpyInline, MemsetInline};

use crate::ops;

pub use crate::ops::math::powi;
pub use sort::Job;
pub use stdio::variable;

pub use crate::stop::{Origin, Result, Stop, exceeded, undefined, unsupported};

/// What the library needs from the machine that runs the program, during one call.
pub trait Host {
    /// The next integer or pointer argument, of 32 or 64 bits, with zeros on top. It comes from
    /// the `va_list` at `list` if there is one, and otherwise from the call.
    fn int_arg(&mut self, list: Option<u64>, bits: u32) -> Result<u64>;
    /// As [`int_arg`](Host::int_arg), for a `float` (32 bits) or a `double` (64).
    fn float_arg(&mut self, list: Option<u64>, bits: u32) -> Result<f64>;
    /// The next argument, a pointer whose address is to be shown.
    fn address_arg(&mut self, list: Option<u64>) -> Result<u64> {
        self.int_arg(list, 64)
    }

    /// A byte on which the function makes a decision, so that it must have been written.
    fn byte(&mut self, address: u64) -> Result<u8>;
    /// Bytes that may include padding.
    fn read(&mut self, address: u64, size: u64) -> Result<Vec<u8>>;
    /// Writes bytes.
    fn write(&mut self, address: u64, bytes: &[u8]) -> Result<()>;
    /// `memmove` if the places `may_overlap`, and otherwise `memcpy`.
    fn copy(&mut self, to: u64, from: u64, size: u64, may_overlap: bool) -> Result<()>;
    /// `memset`.
    fn fill(&mut self, to: u64, byte: u8, size: u64) -> Result<()>;

    /// The address of a new heap block, or 0 if the program is to be told that there is no room.
    fn allocate(&mut self, size: u64, align: u64) -> Result<u64>;
    /// The address of a copy of `bytes` that lasts for ever, aligned to 16.
    fn allocate_static(&mut self, bytes: &[u8]) -> Result<u64>;
    /// The size of the live heap block that starts at `address`; an error if there is none.
    fn block_size(&mut self, address: u64) -> Result<u64>;
    /// Ends the live heap block that starts at `address`; an error if there is none.
    fn free(&mut self, address: u64) -> Result<()>;

    /// Whether a function of `math.h` may set `errno`: a call can promise that it does not.
    fn has_math_errno(&self) -> bool {
        true
    }

    /// Writes to a standard stream.
    fn output(&mut self, stream: Stream, bytes: &[u8]) -> Result<()>;
    /// The next byte of standard input.
    fn input(&mut self) -> Result<Option<u8>>;
    /// Counts the making of this many bytes toward the limit on steps.
    fn spend(&mut self, bytes: u64) -> Result<()>;
}

/// A standard stream that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// `stdout`
    Output,
    /// `stderr`
    Error,
}

/// What a function of the library hands back.
#[derive(Debug)]
pub enum Reply {
    /// An integer or a pointer, to be cut to the width of the result; 0 if there is no result.
    Int(u64),
    /// The `int` that a comparison gives, of which only the sign is specified.
    Order(i32),
    /// A floating-point number.
    Float {
        /// The result.
        number: f64,
        /// 64 for a `double`; 32 for a `float`, to which `number` is still to be rounded.
        bits: u32,
        /// Whether every C library gives just this.
        exact: bool,
    },
    /// It is not done: call `function` on `args`, and [`resume`](Job::resume) with the result.
    Call {
        /// The address of a function of the program.
        function: u64,
        /// Two pointers.
        args: [u64; 2],
        /// What is left to do.
        job: Job,
    },
}

/// What the library remembers from one call to the next.
#[derive(Debug, Default)]
pub struct Libc {
    /// Each with its argument, which only those of C++ take.
    pub(crate) exit_handlers: Vec<(u64, u64)>,
    /// The address of each variable or table that has been asked for.
    statics: Vec<(&'static str, u64)>,
    /// Bytes of standard input that were put back, the next one last.
    unread: Vec<u8>,
    input_ended: bool,
    /// What `errno` is, until the program asks where it is.
    unseen_errno: i32,
    /// Where `strtok` goes on.
    next_token: u64,
    random: stdlib::Random,
}

impl Libc {
    /// The address of the next function that `atexit` was given. Once the program has stopped with
    /// [`Stop::Exit`] or returned from `main`, the machine calls each in turn.
    pub fn next_exit_handler(&mut self) -> Option<u64> {
        self.exit_handlers.pop().map(|(handler, _)| handler)
    }

    fn at_exit(&mut self, host: &mut dyn Host, handler: u64, argument: u64) -> Result<Reply> {
        self.exit_handlers.push((handler, argument));
        // So that the list counts toward the limit on memory.
        host.allocate_static(&[]).and(int(0))
    }

    /// The address of one of the library's own objects, which is made when it is first needed.
    fn object(
        &mut self,
        host: &mut dyn Host,
        name: &'static str,
        make: impl FnOnce(&mut dyn Host) -> Result<u64>,
    ) -> Result<u64> {
        if let Some(&(_, address)) = self.statics.iter().find(|(known, _)| *known == name) {
            return Ok(address);
        }
        let address = make(host)?;
        self.statics.push((name, address));
        Ok(address)
    }

    fn errno(&mut self, host: &mut dyn Host) -> Result<u64> {
        let code = self.unseen_errno;
        self.object(host, "errno", |host| host.allocate_static(&code.to_le_bytes()))
    }

    fn set_errno(&mut self, host: &mut dyn Host, code: i32) -> Result<()> {
        self.unseen_errno = code;
        let errno = self.statics.iter().find(|(name, _)| *name == "errno");
        errno.map_or(Ok(()), |&(_, address)| host.write(address, &code.to_le_bytes()))
    }
}

const EDOM: i32 = 33;
const ERANGE: i32 = 34;

/// A function of the library.
#[derive(Clone, Copy)]
pub struct Function(Code);

#[derive(Clone, Copy)]
enum Code {
    General(General),
    /// A test of one character, by the bits of its class.
    Class(u16),
    /// A function of `math.h`, on numbers of this many bits.
    Math(ops::math::Function, u32),
}

type General = fn(&mut Libc, &mut dyn Host) -> Result<Reply>;

/// The function with this name, if the library has it.
pub fn lookup(name: &str) -> Option<Function> {
    // glibc's headers rename some functions by the edition of C that they follow.
    let name = name.trim_start_matches("__isoc99_").trim_start_matches("__isoc23_");
    // Apple's give the name that the linker sees.
    let name = name.trim_start_matches("\u{1}_");
    let name = match CalledIntrinsic::of(name) {
        Some(which @ (MemcpyInline | MemsetInline)) => which.twin().keyword(),
        _ => name,
    };
    let tables =
        [stdio::lookup, stdlib::lookup, strings::lookup, ctype::lookup, math::lookup_irregular];
    let general = tables.into_iter().find_map(|table| table(name)).map(Code::General);
    let code = general
        .or_else(|| ctype::class_tested_by(name).map(Code::Class))
        .or_else(|| Some(Code::Math(ops::math::lookup(name)?, 64)))
        .or_else(|| Some(Code::Math(ops::math::lookup(name.strip_suffix('f')?)?, 32)));
    code.map(Function)
}

impl Function {
    /// Performs the function on the arguments that `host` has.
    pub fn call(self, libc: &mut Libc, host: &mut dyn Host) -> Result<Reply> {
        match self.0 {
            Code::General(function) => function(libc, host),
            Code::Class(class) => int(ctype::classes(host.int()?) & class),
            Code::Math(function, bits) => math::call(function, libc, host, bits),
        }
    }
}

fn int(value: impl Into<i128>) -> Result<Reply> {
    Ok(Reply::Int(value.into() as u64))
}

impl dyn Host + '_ {
    /// The next argument, an `int`.
    fn int(&mut self) -> Result<i32> {
        Ok(self.int_arg(None, 32)? as i32)
    }

    /// The next argument, a pointer, `size_t` or `long`.
    fn word(&mut self) -> Result<u64> {
        self.int_arg(None, 64)
    }

    /// The C string at `address`, without its end, or its first `limit` bytes.
    fn string_at(&mut self, address: u64, limit: u64) -> Result<Vec<u8>> {
        let mut string = Vec::new();
        while (string.len() as u64) < limit {
            match self.byte(address.wrapping_add(string.len() as u64))? {
                0 => break,
                byte => string.push(byte),
            }
        }
        Ok(string)
    }

    /// The next argument, a C string.
    fn string(&mut self) -> Result<Vec<u8>> {
        let address = self.word()?;
        self.string_at(address, u64::MAX)
    }

    fn write_string(&mut self, address: u64, string: &[u8]) -> Result<()> {
        self.write(address, &[string, &[0]].concat())
    }
}
