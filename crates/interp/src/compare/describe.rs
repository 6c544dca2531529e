//! Inputs and behaviours, as text of one line.

use whittle_ir::{Printer, Type};

use super::inputs::{Arg, Filling, Input};
use super::matching::Clash;
use super::outside::OutsideCall;
use super::record::{Event, Trace};
use super::scene::{Role, Scene, scalars_of};
use super::spelling::{callee, outside, pointer, typed, value};
use super::survey::Survey;
use crate::libc::Stream;
use crate::machine::{Machine, Noticed};
use crate::memory::{Kind, Object, State, bytes, window};
use crate::scalar::{Scalar, take_value};

pub(super) const READING: &str = "reads standard input";
pub(super) const LEAVING: &str = "is left by the call that does not come back";

/// How many elements of an object, and how many outside calls, are shown.
const SHOWN: usize = 4;

/// The calls that `input` makes, what memory holds, and what outside functions do in `trace`.
pub(super) fn input(
    machine: &mut Machine,
    survey: &Survey,
    input: &Input,
    trace: &Trace,
) -> String {
    let scene = Scene::new(machine.program, survey, input);
    scene.set_up(machine);
    let (mut calls, mut given) = (Vec::new(), Vec::new());
    for call in &input.calls {
        let (function, values) =
            (survey.entries[call.entry].function, scene.arguments(machine, call));
        let (printer, mut rest) = (Printer::new(function), &values[..]);
        let args = function.params().into_iter().map(|param| {
            let ty = function.type_of(param);
            format!("{} = {}", printer.typed(param), value(machine, ty, take_value(&mut rest, ty)))
        });
        calls.push(format!("{}({})", function.name(), args.collect::<Vec<_>>().join(", ")));
        given.extend(values.iter().map(|value| window(value.bits as u64)));
    }

    let mut facts = Vec::new();
    for prop in &scene.props {
        let object = &machine.memory.objects[prop.slot];
        let element = scene.element(Some(prop.role));
        let ty = match prop.role {
            Role::Variable(_) if input.filling == Filling::Initial => continue,
            Role::Variable(ty) if ty.size() > 0 => ty,
            _ if !given.contains(&window(prop.address)) => continue,
            _ => Type::array(object.size / element.size(), element),
        };
        let scalars: Vec<_> = scalars_of(ty, 16 * (SHOWN + 1)).collect();
        let mut shown = Vec::new();
        for &(offset, ty) in scalars.iter().take(SHOWN) {
            let pointer = pointer_at(machine, object, offset);
            given.extend(pointer.map(window));
            let ty = if pointer.is_some() { Type::Ptr } else { ty };
            if offset < 4 || pointer_at(machine, object, offset - 4).is_none() {
                shown.push(typed(machine, ty, &[read(object, offset, ty)]));
            }
        }
        shown.extend((scalars.len() > SHOWN).then(|| "…".to_string()));
        let holds =
            if ty.is_scalar() { shown.join(", ") } else { format!("[{}]", shown.join(", ")) };
        facts.push(format!(
            "{} = {holds}{}",
            object.describe(),
            if object.constant { " (read-only)" } else { "" }
        ));
    }
    if input.calls.iter().any(|call| call.args.contains(&Arg::AtEnd)) {
        facts.push(format!("a buffer has {} or more", bytes(input.buffer_bytes)));
    }
    let deeds = trace.exchanges().filter_map(|exchange| {
        let mut deeds = Vec::new();
        let targets = exchange
            .writes
            .iter()
            .map(|(address, _)| exchange.seen[&window(*address)].object.describe());
        let targets: Vec<String> = targets.take(SHOWN).collect();
        deeds.extend((!targets.is_empty()).then(|| format!("writes to {}", targets.join(" and "))));
        deeds.extend(
            (!exchange.result.is_empty() && exchange.leaves.is_none())
                .then(|| returning(machine, exchange.call.signature.result.ty, &exchange.result)),
        );
        (!deeds.is_empty())
            .then(|| format!("{} {}", callee(machine, &exchange.call), deeds.join(" and ")))
    });
    facts.extend(deeds.take(SHOWN));
    facts.extend(trace.leaver.iter().map(|leaver| format!("{} {}", leaver.call, leaver.how)));
    let calls = calls.join(", then ");
    if facts.is_empty() { calls } else { format!("{calls}, where {}", facts.join("; ")) }
}

/// What an event is. Of output, the part around `position` is shown.
pub(super) fn event(machine: &Machine, event: &Event, position: usize) -> String {
    match event {
        Event::Output(stream, text) => printing(*stream, text, position),
        Event::Input(_) => READING.into(),
        Event::Access(noticed) => access(machine, noticed),
        Event::Call(exchange) => call(machine, &exchange.call),
        Event::Return(ty, result, _) => returning(machine, *ty, result),
        Event::Leave(_) => LEAVING.into(),
        Event::Exit(status) => format!("exits with status {status}"),
        Event::Abort => "aborts".into(),
    }
}

pub(super) fn returning(machine: &Machine, ty: Type, result: &[Scalar]) -> String {
    if ty == Type::Void {
        "returns".into()
    } else {
        format!("returns {}", typed(machine, ty, result))
    }
}

/// The line of `text` in which `position` is, or the part of it that is near.
pub(super) fn printing(stream: Stream, text: &[u8], position: usize) -> String {
    let (earlier, later) = text.split_at(position);
    let line_start = earlier.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line_end =
        later.iter().position(|&byte| byte == b'\n').map_or(text.len(), |end| position + end + 1);
    let (start, end) = (line_start.max(position.saturating_sub(40)), line_end.min(position + 40));
    let ellipsis = |cut: bool| if cut { "…" } else { "" };
    let quoted = format!(
        "{}\"{}\"{}",
        ellipsis(start > line_start),
        text[start..end].escape_ascii(),
        ellipsis(end < line_end)
    );
    let line = earlier.iter().filter(|&&byte| byte == b'\n').count() + 1;
    let to = if stream == Stream::Error { " to standard error" } else { "" };
    match (start == end, line) {
        (true, _) => format!("prints nothing more{to}"),
        (false, 1) => format!("prints {quoted}{to}"),
        (false, _) => format!("prints {quoted}{to} as line {line}"),
    }
}

pub(super) fn call(machine: &Machine, call: &OutsideCall) -> String {
    format!("calls {}", outside(machine, call))
}

/// A call that is no event, and may not be dropped or added all the same.
pub(super) fn query(machine: &Machine, query: &OutsideCall) -> String {
    format!("{}, which might not return", call(machine, query))
}

pub(super) fn access(machine: &Machine, access: &Noticed) -> String {
    if access.is_fence() {
        return "makes a fence".into();
    }
    let atomic = access.atomic.map(|ordering| format!("atomic {ordering}"));
    let volatile = access.volatile.then(|| "volatile".into());
    let update = access.updates.then(|| "update".into());
    let how: Vec<String> = [volatile, atomic, update].into_iter().flatten().collect();
    let (how, place) = (how.join(" "), pointer(machine, access.address));
    match &access.value {
        Some((ty, value)) => format!("stores {} at {place} ({how})", typed(machine, *ty, value)),
        None if access.writes => format!("writes {} at {place} ({how})", bytes(access.size)),
        None => format!("loads {} from {place} ({how})", bytes(access.size)),
    }
}

/// What each side has where they differ, and the scalar of `after`.
pub(super) fn clash(
    before: &Machine,
    after: &Machine,
    scene: &Scene,
    clash: &Clash,
) -> ([String; 2], Scalar) {
    let Clash { before: object, offset, .. } = *clash;
    let name = object.describe();
    let (twin, at) = match clash.after {
        Some(_) if object.state != State::Live => {
            return ([format!("{name} freed"), format!("{name} not freed")], Scalar::new(0));
        }
        Some(place) => place,
        None => {
            return (
                [format!("{name} whole and live"), format!("{name} smaller or ended")],
                Scalar::new(0),
            );
        }
    };
    // The whole scalar that the byte is in is shown, as far as its type can be guessed.
    let role = scene.props.iter().find(|prop| prop.address == object.base).map(|prop| prop.role);
    let element = scene.element(role);
    let (mut start, mut ty) = (offset - offset % element.size() as usize, element);
    if let Kind::Global(name) = object.kind
        && let Some(global) = before.program.module.globals.get(&name)
    {
        let earlier = scalars_of(global.ty, offset + 1).filter(|&(at, _)| at <= offset);
        (start, ty) = earlier.last().unwrap_or((start, ty));
    } else if pointer_at(before, object, offset - offset % 8).is_some() {
        (start, ty) = (offset - offset % 8, Type::Ptr);
    }
    let side = |machine, object, at, ty| typed(machine, ty, &[read(object, at, ty)]);
    let (back, size) = (offset - start, ty.store_size() as usize);
    let fits = back < size
        && back <= at
        && start + size <= object.size as usize
        && at - back + size <= twin.size as usize;
    // A byte of poison or of `undef` next to the one that differs would hide it.
    if !fits || !read(object, start, ty).is_defined() {
        (start, ty) = (offset, Type::I8);
    }
    let (place, at) =
        (if start == 0 { name } else { format!("{name}+{start}") }, at - (offset - start));
    let sides = [side(before, object, start, ty), side(after, twin, at, ty)];
    (sides.map(|value| format!("{value} at {place}")), read(twin, at, ty))
}

fn read(object: &Object, offset: usize, ty: Type) -> Scalar {
    object.contents.read(offset, ty.store_size() as usize)
}

/// The word at `offset`, if it is the address of an object.
fn pointer_at(machine: &Machine, object: &Object, offset: usize) -> Option<u64> {
    let word =
        (offset as u64 + 8 <= object.size).then(|| read(object, offset, Type::Ptr).bits as u64);
    word.filter(|&word| machine.memory.object_at(word).is_some())
}
