//! The System V convention for x86-64, with the registers as queues that are used up.
//!
//! Nothing is counted. Each argument asks its queue for all the registers that it needs, and gets
//! all or none. So an `i128` is never split, and a register that it cannot use is still there for
//! the next integer. What gets none is laid on the stack, by its size and alignment alone.

use whittle_pass::backend::x86_64::*;
use whittle_pass::backend::*;
use whittle_pass::{Op, Tail};

/// The bytes of a push, of a return address, and of the least room that an argument takes.
const WORD: u64 = 8;
/// What `rsp` is a multiple of at every call.
const CALL_ALIGN: u64 = 16;

/// The answers that the back end needs.
pub fn run() -> Convention {
    Convention { place_arguments, place_results, callee_saved, frame_size, vector_count, can_jump }
}

fn place_arguments(arguments: &[Argument]) -> Vec<Place> {
    let mut ints: &[PReg] = &[RDI, RSI, RDX, RCX, R8, R9];
    let mut floats: &[PReg] = &[0, 1, 2, 3, 4, 5, 6, 7].map(xmm);
    let mut stack_end: u64 = 0;
    let place = |&argument: &Argument| {
        let in_registers = match argument {
            Argument::Int => take(&mut ints).map(|[preg]| Place::Reg(preg)),
            Argument::Int128 => take(&mut ints).map(|[low, high]| Place::Pair(low, high)),
            Argument::Float | Argument::Vector => take(&mut floats).map(|[preg]| Place::Reg(preg)),
            Argument::Copy { .. } => None,
        };
        in_registers.unwrap_or_else(|| {
            let (size, align) = size_and_align(argument);
            let offset = stack_end.next_multiple_of(align);
            stack_end = offset + size;
            Place::Stack(offset)
        })
    };
    arguments.iter().map(place).collect()
}

/// Takes `N` registers from the front of `queue`, or none if it has too few.
fn take<const N: usize>(queue: &mut &[PReg]) -> Option<[PReg; N]> {
    let (&taken, rest) = queue.split_first_chunk()?;
    *queue = rest;
    Some(taken)
}

/// How an argument lies on the stack.
fn size_and_align(argument: Argument) -> (u64, u64) {
    match argument {
        Argument::Int | Argument::Float => (WORD, WORD),
        Argument::Int128 | Argument::Vector => (2 * WORD, 2 * WORD),
        Argument::Copy { size, align } => (size.next_multiple_of(WORD), align.max(WORD)),
    }
}

fn place_results(pieces: &[Class]) -> Vec<PReg> {
    let (mut ints, mut floats) = ([RAX, RDX].into_iter(), [xmm(0), xmm(1)].into_iter());
    let place = |&class: &Class| if class == Class::Int { ints.next() } else { floats.next() };
    pieces.iter().map_while(place).collect()
}

fn callee_saved() -> RegSet {
    RegSet::of(&[RBX, RBP, R12, R13, R14, R15])
}

fn frame_size(needs: FrameNeeds) -> u64 {
    // The last place known to be aligned is above the return address, so measure from there.
    let pushed = WORD * (1 + needs.pushes);
    let align = needs.align.max(if needs.makes_calls { CALL_ALIGN } else { WORD });
    (pushed + needs.locals).next_multiple_of(align) - pushed
}

fn vector_count(places: &[Place]) -> u8 {
    places.iter().filter(|place| matches!(place, Place::Reg(preg) if is_xmm(*preg))).count() as u8
}

fn can_jump(site: &CallSite) -> bool {
    let frame_is_free = site.call.tail == Some(Tail::May);
    let arguments_fit = site.stack_size <= site.own_stack_size
        && site.call.args.iter().all(|arg| arg.attrs.byval.is_none());
    frame_is_free && arguments_fit && leaves_what_is_owed(site)
}

/// Whether the callee leaves the result that the caller would have returned.
fn leaves_what_is_owed(site: &CallSite) -> bool {
    let Some(next) = site.f.next(site.inst) else { return false };
    match site.f[next] {
        Op::Return(Some(value)) => value == site.inst.into(),
        // A function with an `sret` parameter still owes that address.
        Op::Return(None) => site.own_sret.is_none() || site.own_sret == site.sret,
        _ => false,
    }
}
