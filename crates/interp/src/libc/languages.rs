//! What C++ and Rust ask of their runtimes, short of exceptions: the heap, and static variables.

use super::{Code, Function, General, Host, Result, int};
use crate::stop::{abort, undefined, unsupported};

pub(crate) fn lookup(name: &str) -> Option<Function> {
    // Rust mangles the names of its allocator in a way that changes with each release.
    let function: General = match name.rfind("__rust_").map_or(name, |start| &name[start..]) {
        "_Znwm" | "_Znam" | "__cxa_allocate_exception" => |_, host| {
            let size = host.word()?;
            int(allocate(host, size, 16)?)
        },
        "_ZnwmSt11align_val_t" | "_ZnamSt11align_val_t" | "__rust_alloc" => |_, host| {
            let (size, align) = (host.word()?, host.word()?);
            int(allocate(host, size, align)?)
        },
        "__rust_alloc_zeroed" => |_, host| {
            let (size, align) = (host.word()?, host.word()?);
            let block = allocate(host, size, align)?;
            host.fill(block, 0, size).and(int(block))
        },
        "__rust_realloc" => |_, host| {
            let (old, had, align, size) = (host.word()?, host.word()?, host.word()?, host.word()?);
            let new = allocate(host, size, align)?;
            host.copy(new, old, size.min(had), false)?;
            host.free(old).and(int(new))
        },
        "__rust_dealloc"
        | "__cxa_free_exception"
        | "_ZdlPv"
        | "_ZdaPv"
        | "_ZdlPvm"
        | "_ZdaPvm"
        | "_ZdlPvSt11align_val_t"
        | "_ZdaPvSt11align_val_t"
        | "_ZdlPvmSt11align_val_t"
        | "_ZdaPvmSt11align_val_t" => return super::lookup("free"),
        "__rust_no_alloc_shim_is_unstable_v2" | "__cxa_guard_abort" => |_, _| int(0),

        "__cxa_guard_acquire" => |_, host| {
            let guard = host.word()?;
            int(host.byte(guard)? == 0)
        },
        "__cxa_guard_release" => |_, host| {
            let guard = host.word()?;
            host.write(guard, &[1]).and(int(0))
        },
        "__cxa_atexit" => |libc, host| {
            let (handler, argument) = (host.word()?, host.word()?);
            libc.at_exit(host, handler, argument)
        },
        "_ZSt9terminatev" | "__cxa_call_unexpected" | "__cxa_pure_virtual" => {
            |_, _| abort("the program calls `std::terminate`")
        }
        _ => return None,
    };
    Some(Function(Code::General(function)))
}

fn allocate(host: &mut dyn Host, size: u64, align: u64) -> Result<u64> {
    if !align.is_power_of_two() {
        return undefined("the alignment is not a power of two");
    }
    match host.allocate(size, align)? {
        0 => unsupported(format!("no machine has the {size} bytes that this asks for")),
        block => Ok(block),
    }
}
