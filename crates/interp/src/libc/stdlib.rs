//! `stdlib.h`, with `assert`, `errno` and the clock.

use std::collections::VecDeque;

use super::numbers::{self, Text};
use super::{ERANGE, General, Host, Libc, Reply, Result, Stop, int, math, sort};
use crate::stop::abort;

const ENOMEM: i32 = 12;
const EINVAL: i32 = 22;

pub(super) fn lookup(name: &str) -> Option<General> {
    Some(match name {
        "malloc" => |libc, host| {
            let size = host.word()?;
            int(allocate(libc, host, size, 16)?)
        },
        "calloc" => |libc, host| {
            let Some(size) = host.word()?.checked_mul(host.word()?) else {
                return libc.set_errno(host, ENOMEM).and_then(|()| int(0));
            };
            let block = allocate(libc, host, size, 16)?;
            host.fill(block, 0, if block == 0 { 0 } else { size })?;
            int(block)
        },
        "aligned_alloc" => |libc, host| match (host.word()?, host.word()?) {
            (align, size) if align.is_power_of_two() => {
                int(allocate(libc, host, size, align.max(16))?)
            }
            _ => int(0),
        },
        "realloc" => reallocate,
        "free" => |_, host| match host.word()? {
            0 => int(0),
            block => host.free(block).and(int(0)),
        },

        "exit" => |_, host| Err(Stop::Exit(host.int()? as u8).into()),
        "_exit" | "_Exit" => |libc, host| {
            libc.exit_handlers.clear();
            Err(Stop::Exit(host.int()? as u8).into())
        },
        "atexit" => |libc, host| host.word().and_then(|handler| libc.at_exit(host, handler, 0)),
        "abort" => |_, _| abort("the program calls `abort`"),
        // No handler of signals is there to let the program go on.
        "llvm.debugtrap" => |_, _| abort("the program reaches `llvm.debugtrap`"),
        "__assert_fail" => |_, host| {
            let (claim, file, line) = (host.string()?, host.string()?, host.int()?);
            let (claim, file) = (claim.escape_ascii(), file.escape_ascii());
            abort(format!("the assertion `{claim}` fails, at {file}:{line}"))
        },
        // As glibc, macOS, Android and Windows call it.
        "__errno_location" | "__error" | "__errno" | "_errno" => {
            |libc, host| int(libc.errno(host)?)
        }
        "getenv" => |_, host| host.string().and(int(0)),

        // The clock stands still, so that every run is the same.
        "clock" => |_, _| int(0),
        "time" => |_, host| match host.word()? {
            0 => int(0),
            copy => host.fill(copy, 0, 8).and(int(0)),
        },

        "abs" => |_, host| int(host.int()?.wrapping_abs()),
        "labs" | "llabs" => |_, host| int((host.word()? as i64).wrapping_abs()),
        "ffs" => |_, host| int(first_set(host.int()? as u64)),
        "ffsl" | "ffsll" => |_, host| int(first_set(host.word()?)),
        "rand" => |libc, _| int(libc.random.next()),
        "srand" => |libc, host| {
            libc.random = Random::new(host.int()?);
            int(0)
        },
        "qsort" => |_, host| sort::sort(host),
        "bsearch" => |_, host| sort::search(host),

        "atoi" | "atol" | "atoll" => |_, host| {
            let mut text = Text { at: host.word()?, host };
            int(numbers::integer(&mut text, 10)?.map_or(0, |number| number.fit(true).0))
        },
        "atof" => |_, host| {
            let mut text = Text { at: host.word()?, host };
            math::exactly(numbers::float(&mut text, 64)?.map_or(0.0, |(number, _)| number), 64)
        },
        "strtol" | "strtoll" | "strtoimax" => |libc, host| to_integer(libc, host, true),
        "strtoul" | "strtoull" | "strtoumax" => |libc, host| to_integer(libc, host, false),
        "strtod" => |libc, host| to_float(libc, host, 64),
        "strtof" => |libc, host| to_float(libc, host, 32),
        _ => return None,
    })
}

/// The position of the lowest bit that is set, counted from 1, or else 0.
fn first_set(bits: u64) -> i64 {
    if bits == 0 { 0 } else { i64::from(bits.trailing_zeros()) + 1 }
}

fn allocate(libc: &mut Libc, host: &mut dyn Host, size: u64, align: u64) -> Result<u64> {
    let block = host.allocate(size, align)?;
    if block == 0 {
        libc.set_errno(host, ENOMEM)?;
    }
    Ok(block)
}

/// The block always moves, so that a stale pointer to it is caught.
fn reallocate(libc: &mut Libc, host: &mut dyn Host) -> Result<Reply> {
    let (old, size) = (host.word()?, host.word()?);
    if old == 0 {
        return int(allocate(libc, host, size, 16)?);
    }
    let kept = host.block_size(old)?.min(size);
    let new = if size == 0 { 0 } else { allocate(libc, host, size, 16)? };
    if new != 0 || size == 0 {
        host.copy(new, old, kept, false)?;
        host.free(old)?;
    }
    int(new)
}

fn to_integer(libc: &mut Libc, host: &mut dyn Host, is_signed: bool) -> Result<Reply> {
    let (start, end_pointer, base) = (host.word()?, host.word()?, host.int()?);
    if !matches!(base, 0 | 2..=36) {
        return libc.set_errno(host, EINVAL).and(int(0));
    }
    let read =
        |text: &mut Text| Ok(numbers::integer(text, base as u32)?.map(|it| it.fit(is_signed)));
    int(convert(libc, host, start, end_pointer, read)?)
}

fn to_float(libc: &mut Libc, host: &mut dyn Host, bits: u32) -> Result<Reply> {
    let (start, end_pointer) = (host.word()?, host.word()?);
    let number = convert(libc, host, start, end_pointer, |text| numbers::float(text, bits))?;
    math::exactly(number, bits)
}

/// The number at `start`, or 0. `read` gives it, and whether it is out of range.
fn convert<T: Default>(
    libc: &mut Libc,
    host: &mut dyn Host,
    start: u64,
    end_pointer: u64,
    read: impl FnOnce(&mut Text) -> Result<Option<(T, bool)>>,
) -> Result<T> {
    let mut text = Text { at: start, host };
    let found = read(&mut text)?;
    let end = if found.is_some() { text.at } else { start };
    let (number, out_of_range) = found.unwrap_or_default();
    if out_of_range {
        libc.set_errno(host, ERANGE)?;
    }
    if end_pointer != 0 {
        host.write(end_pointer, &end.to_le_bytes())?;
    }
    Ok(number)
}

/// glibc's `rand`: each number is the sum of those 3 and 31 before it.
#[derive(Debug, Default)]
pub(super) struct Random {
    /// The last 31 sums; none before the first use.
    recent: VecDeque<u32>,
}

impl Random {
    fn new(seed: i32) -> Random {
        let first = if seed == 0 { 1 } else { seed };
        let next = |&last: &i32| Some((i64::from(last) * 16807).rem_euclid(i32::MAX.into()) as i32);
        let numbers = std::iter::successors(Some(first), next).take(31);
        let mut random = Random { recent: numbers.map(|number| number as u32).collect() };
        random.recent.rotate_left(3);
        (0..310).for_each(|_| _ = random.next());
        random
    }

    fn next(&mut self) -> u32 {
        let Some(oldest) = self.recent.pop_front() else {
            *self = Random::new(1);
            return self.next();
        };
        let sum = oldest.wrapping_add(self.recent[27]);
        self.recent.push_back(sum);
        sum >> 1
    }
}
