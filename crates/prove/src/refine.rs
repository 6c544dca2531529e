//! Whether one run does something that another does not allow.

use whittle_ir::{Call, ParamFlags};

use crate::Result;
use crate::bits::{Bit, Circuit};
use crate::interface::how_passed;
use crate::run::{OutsideCall, Run};
use crate::scalar::{OBJECT_BITS, Scalar};
use crate::world::{NUMBER, Place};

/// What can be seen of a run, with every `undef` in it settled.
///
/// Memory is seen at one place, the *probe*. That is an input too, so the solver may put it wherever
/// the two runs differ.
#[derive(Default)]
pub struct View {
    /// The result, and a second look at it, in which an `undef` may be something else.
    pub results: [Vec<Scalar>; 2],
    /// The byte at the probe at each outside call, and at the end.
    bytes: Vec<Scalar>,
}

/// A place that may be anywhere.
pub fn probe(c: &Circuit) -> Place {
    Place { object: c.input(OBJECT_BITS), offset: c.input(64) }
}

/// Looks at `run`. Where it has a choice, it tries to look like `other`.
pub fn view(run: &mut Run, probe: &Place, other: Option<&View>) -> Result<View> {
    let hint = |scalar: Option<&Scalar>| scalar.map(|it| it.bits.clone()).unwrap_or_default();
    run.chooser.start_looking();
    let results = [0, 1].map(|look| {
        let scalars = run.result.clone().into_iter().enumerate();
        scalars
            .map(|(at, it)| {
                run.settle(&it, &hint(other.and_then(|other| other.results[look].get(at))))
            })
            .collect()
    });
    let times: Vec<usize> = run.calls.iter().map(|call| call.time).chain([run.time()]).collect();
    let mut bytes = Vec::new();
    for (index, &time) in times.iter().enumerate() {
        let twin = other.and_then(|it| {
            if index + 1 == times.len() { it.bytes.last() } else { it.bytes.get(index) }
        });
        let byte = run.read(probe, time)?;
        bytes.push(run.settle(&byte, &hint(twin)));
    }
    Ok(View { results, bytes })
}

/// Whether `after` does what `before` does not allow, if neither has undefined behaviour.
pub fn differs(c: &Circuit, [before, after]: [(&Run, &View); 2], probe: &Place) -> Bit {
    let ((old, old_view), (new, new_view)) = (before, after);
    let is_variable = c.or(old.is_variable(probe), new.is_variable(probe));
    let same_byte = |old_at: usize, new_at: usize, escaped: [&[Bit]; 2]| {
        let is_visible = c.or(
            old.is_visible(&probe.object, escaped[0]),
            new.is_visible(&probe.object, escaped[1]),
        );
        c.or(
            !c.and(is_variable, is_visible),
            allows(c, &old_view.bytes[old_at], &new_view.bytes[new_at]),
        )
    };
    let mut faults = vec![c.xor(old.here, new.here), !c.equal(&old.call_count, &new.call_count)];
    for (old_result, new_result) in old_view.results.iter().zip(&new_view.results) {
        faults.push(c.and(old.here, !all_allow(c, old_result, new_result)));
    }
    faults.push(!same_byte(old.calls.len(), new.calls.len(), [&[], &[]]));
    for (new_at, call) in new.calls.iter().enumerate() {
        let twins =
            old.calls.iter().enumerate().filter(|(_, twin)| may_stand_for(&twin.call, &call.call));
        let is_matched = c.any(twins.map(|(old_at, twin)| {
            let reads = twin.call.attrs.memory.any().reads();
            let sees_same =
                c.or((!reads).into(), same_byte(old_at, new_at, [&twin.escaped, &call.escaped]));
            c.and(is_same_call(c, twin, call), sees_same)
        }));
        faults.push(c.and(call.here, !is_matched));
    }
    c.any(faults)
}

fn is_same_call(c: &Circuit, old: &OutsideCall, new: &OutsideCall) -> Bit {
    let is_in_place = match (&old.number, &new.number) {
        (Some(old), Some(new)) => c.equal(old, new),
        (None, None) => Bit::TRUE,
        _ => Bit::FALSE,
    };
    let has_same_shape =
        old.args.iter().map(|it| it.wires().len()).eq(new.args.iter().map(|it| it.wires().len()));
    if !has_same_shape {
        return Bit::FALSE;
    }
    c.all([
        old.here,
        is_in_place,
        allows(c, &old.callee, &new.callee),
        all_allow(c, &old.args, &new.args),
    ])
}

/// Whether `new` passes its values as `old` does, and says nothing of the callee that `old` does not.
fn may_stand_for(old: &Call, new: &Call) -> bool {
    // These are held against the values, and say nothing of what the callee does.
    let checked = ParamFlags::NOUNDEF | ParamFlags::NONNULL;
    let attrs = |call: &Call| {
        call.args.iter().map(|arg| arg.attrs).chain([call.result.attrs]).collect::<Vec<_>>()
    };
    let says_no_more = attrs(old).into_iter().zip(attrs(new)).all(|(old, new)| {
        how_passed(old) == how_passed(new) && old.flags.contains(new.flags - checked)
    });
    let shape = |call: &Call| (call.conv, call.fixed_args, call.args.len(), call.result.ty);
    shape(old) == shape(new)
        && says_no_more
        && old.attrs.flags.contains(new.attrs.flags)
        && old.attrs.memory & new.attrs.memory == old.attrs.memory
}

fn all_allow(c: &Circuit, old: &[Scalar], new: &[Scalar]) -> Bit {
    c.all(old.iter().zip(new).map(|(old, new)| allows(c, old, new)))
}

/// Whether `new` may stand for `old`. Poison allows anything, and what points into no object allows
/// the same bits from any.
fn allows(c: &Circuit, old: &Scalar, new: &Scalar) -> Bit {
    let has_no_object = c.or(c.is_zero(&old.object), c.is(&old.object, NUMBER));
    let is_as_good = c.or(has_no_object, c.equal(&old.object, &new.object));
    c.or(old.poison, c.all([!new.poison, c.equal(&old.bits, &new.bits), is_as_good]))
}
