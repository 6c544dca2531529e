//! The runtimes of C++ and Rust, as far as throwing and panicking go.

use whittle_ir::{FnFlags, Function};

use super::exceptions::Cause;
use super::{Machine, World};
use crate::libc::languages;
use crate::memory::Kind;
use crate::program::CallSite;
use crate::scalar::Scalar;
use crate::stop::{Result, abort, undefined, unsupported};

/// A panic's message is cut off after this many bytes.
const MESSAGE_BYTES: u64 = 400;

impl Machine<'_> {
    /// Performs a call of `f`, which is neither in the program nor in the C library.
    pub(super) fn call_runtime(
        &mut self,
        world: &mut dyn World,
        f: &Function,
        site: &CallSite,
        args: &[Scalar],
    ) -> Result<()> {
        let symbol = f.name();
        let name = symbol.as_str();
        if let Some(function) = languages::lookup(name) {
            return self.call_library(world, function, site, args);
        }
        let words: Vec<u64> = args.iter().map(|arg| arg.bits as u64).collect();
        let path = rust_path(name);
        let result = match (path.as_deref().unwrap_or(name), &words[..]) {
            ("__cxa_throw", &[object, ty, destructor]) => {
                let Some(ty) = self.type_at(ty) else { return undefined("this throws no type") };
                return self.throw(object, Cause::Throw { ty, destructor });
            }
            ("__cxa_get_exception_ptr", &[address]) => self.caught_object(address)?,
            ("__cxa_begin_catch", &[address]) => {
                self.exception(address)?.is_rethrown = false;
                self.exceptions.handled.push(address);
                self.caught_object(address)?
            }
            ("__cxa_end_catch", []) => return self.end_catch(),
            ("__cxa_rethrow", []) => {
                let Some(&address) = self.exceptions.handled.last() else {
                    return abort("there is no exception to throw again");
                };
                self.exception(address)?.is_rethrown = true;
                return self.unwind(address);
            }
            ("std::rt::lang_start_internal", &[closure, vtable, ..]) => {
                // `Fn::call` is the sixth word of the table.
                let call = self.read_integer(vtable.wrapping_add(40), 8)?;
                return self.call_back(call, &[closure.into()]);
            }
            (path, _) if f.attrs.flags.contains(FnFlags::NORETURN) && is_below_std(path) => {
                let report = self.panic_report(path, &words)?;
                if f.attrs.flags.contains(FnFlags::NOUNWIND) {
                    return abort(report);
                }
                let address = self.library_object(&[])?;
                return self.throw(address, Cause::Panic(report));
            }
            _ if name.starts_with("_Z") || name.starts_with("_R") => {
                return unsupported(format!(
                    "{symbol} is not defined here. Of the libraries of Rust and C++, the \
                     interpreter can only allocate, panic and throw; to print, call C's `printf`"
                ));
            }
            _ => {
                return unsupported(format!(
                    "{symbol} is not defined here, and is not a C function that the interpreter knows"
                ));
            }
        };
        self.in_transit = vec![result.into()];
        self.finish_call()
    }

    /// What a handler gets: a thrown pointer itself, and of anything else the address.
    fn caught_object(&mut self, address: u64) -> Result<u64> {
        let exception = self.exception(address)?;
        let offset = exception.offset;
        match exception.cause {
            Cause::Throw { ty, .. } if ty.as_str().starts_with("_ZTIP") => {
                self.read_integer(address, 8)
            }
            _ => Ok(address.wrapping_add(offset)),
        }
    }

    /// The last handler to end destroys the exception, unless that has been thrown again.
    fn end_catch(&mut self) -> Result<()> {
        let Some(address) = self.exceptions.handled.pop() else {
            return undefined("this ends a handler that has not begun");
        };
        if !self.exception(address)?.is_rethrown
            && self.exceptions.handled.last() != Some(&address)
            && let Some(exception) = self.exceptions.live.remove(&address)
            && let Cause::Throw { destructor, .. } = exception.cause
        {
            let slot = self.memory.block_at(address)?;
            if destructor != 0 {
                // It goes with the stack of its destructor.
                return self
                    .call_back(destructor, &[address.into()])
                    .map(|()| self.stack.push(slot));
            }
            self.memory.release(slot);
        }
        self.finish_call()
    }

    /// What the function at `path` would say, but for the values that it would format.
    fn panic_report(&mut self, path: &str, args: &[u64]) -> Result<String> {
        let message = match (path.trim_start_matches("core::"), args) {
            ("panicking::panic_bounds_check", &[index, len, _]) => {
                format!("index out of bounds: the len is {len} but the index is {index}")
            }
            (
                "panicking::panic" | "option::expect_failed" | "result::unwrap_failed",
                &[text, len, _, ..],
            ) => self.text(text, len)?,
            // A message with nothing to format has its length, tagged, in place of the values.
            ("panicking::panic_fmt", &[text, tagged, _]) if tagged & 1 == 1 => {
                self.text(text, tagged >> 1)?
            }
            _ => format!("it calls `{path}`"),
        };
        // The last argument of most is a `Location`: the name of a file, a line and a column.
        let location = args.last().and_then(|&last| self.memory.object_at(last));
        let location = location.filter(|it| matches!(it.kind, Kind::Global(_)) && it.size == 24);
        let place = location.map(|object| object.base).and_then(|at| {
            let mut field = |offset, size| self.read_integer(at + offset, size).ok();
            let (file, len, line) = (field(0, 8)?, field(8, 8)?, field(16, 4)?);
            Some(format!(" at {}:{line}", self.text(file, len).ok()?))
        });
        Ok(format!("the program panics{}: {message}", place.unwrap_or_default()))
    }

    fn text(&mut self, address: u64, len: u64) -> Result<String> {
        let byte = |index| self.read_integer(address.wrapping_add(index), 1).map(|it| it as u8);
        let bytes = (0..len.min(MESSAGE_BYTES)).map(byte).collect::<Result<Vec<u8>>>()?;
        Ok(String::from_utf8_lossy(&bytes).replace(char::is_control, " "))
    }
}

/// Whether `path` is in a library that knows no system, so that it can only panic if it never returns.
fn is_below_std(path: &str) -> bool {
    path.starts_with("core::") || path.starts_with("alloc::")
}

/// The path of a function of Rust's own libraries. Both manglings put a length before each part.
fn rust_path(name: &str) -> Option<String> {
    let start = ["4core", "5alloc", "3std"].into_iter().filter_map(|root| name.find(root)).min()?;
    let mut rest = &name[start..];
    let parts = std::iter::from_fn(|| {
        let (len, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let (part, after) = after.split_at_checked(len.parse().ok()?)?;
        rest = after;
        // The older mangling ends with a hash.
        (after != "E").then_some(part)
    });
    Some(parts.collect::<Vec<_>>().join("::"))
}
