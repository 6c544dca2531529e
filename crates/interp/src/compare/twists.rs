//! Picks the inputs that are tried a second time, with a [`Twist`].

use rustc_hash::FxHashMap;
use whittle_ir::Type;

use super::inputs::{Arg, Input, Twist};
use super::survey::Survey;

/// Beyond the first of each kind, twists get one step for this many that other inputs have had.
const SHARE: u64 = 6;

/// The twists that one function has had.
#[derive(Default)]
pub(super) struct Twists {
    tries: FxHashMap<Kind, u32>,
    /// The steps that they have taken.
    pub spent: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    /// The step that makes the call, and whether the run is defined if the call comes back. If it
    /// is not, a trap that has moved above the call will show.
    Departure(usize, bool),
    Stray(usize),
}

impl Twists {
    /// The twist for `input` whose kind has been tried least, if one is due. The run of `input`
    /// made calls at `chances` that need not have come back, and all inputs have had `steps`.
    pub fn next(
        &mut self,
        survey: &Survey,
        input: &Input,
        chances: &[usize],
        is_defined: bool,
        steps: u64,
    ) -> Option<Twist> {
        let departures = (chances.iter().enumerate())
            .map(|(number, &step)| (Kind::Departure(step, is_defined), Twist::Departure(number)));
        let strays = equal_pointers(survey, input).map(|at| (Kind::Stray(at), Twist::Stray(at)));
        let mut all: Vec<(Kind, Twist)> = departures.chain(strays).collect();
        // Of the calls that one step makes, any may be the one that matters.
        let first = input.seed >> 2;
        let first = first.checked_rem(all.len() as u64)? as usize;
        all.rotate_left(first);
        let tries = |kind: &Kind| self.tries.get(kind).copied().unwrap_or(0);
        let (kind, twist) = all.into_iter().min_by_key(|(kind, _)| tries(kind))?;
        (tries(&kind) < 2 || self.spent * SHARE < steps).then(|| {
            *self.tries.entry(kind).or_default() += 1;
            twist
        })
    }
}

/// The positions of the arguments that may equal another pointer, and need not be good to use.
fn equal_pointers(survey: &Survey, input: &Input) -> impl Iterator<Item = usize> {
    let args = match &input.calls[..] {
        [call] if survey.equates_pointers && call.entry == 0 => &call.args[..],
        _ => &[],
    };
    let knobs = survey.entries[0].knobs.iter().zip(args).enumerate();
    knobs.filter_map(|(position, (knob, &arg))| {
        let is_shared = match arg {
            Arg::Buffer(..) => args.iter().filter(|&&other| other == arg).count() > 1,
            _ => matches!(arg, Arg::Object(..)),
        };
        (knob.ty == Type::Ptr && knob.bytes == 0 && is_shared).then_some(position)
    })
}
