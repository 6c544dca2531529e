//! What the pictures of a register allocation have in common.

use whittle_pass::backend::{Interval, Snapshot, VReg};

/// Colours that stay apart on light paper and on dark. Registers take them in turn.
pub(crate) const COLOURS: [&str; 10] = [
    "#3b82e0", "#e8872b", "#35a35a", "#d9529b", "#9468e0", "#1fa8b8", "#c2a315", "#e0524a",
    "#a0714f", "#8bb22e",
];

pub(crate) const NEUTRAL: &str = "#8c96a3";

pub(crate) fn colour_at(index: usize) -> &'static str {
    COLOURS[index % COLOURS.len()]
}

/// How far an allocator has got with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It has not been looked at.
    Waiting,
    /// It is out of the interference graph for now.
    Aside,
    /// It has the register with this colour, counted from 0, and this name.
    Register(usize, &'static str),
    /// It has none.
    Spilled,
}

impl Standing {
    /// What follows the name of the value. All are equally long, so that a picture keeps its size.
    pub(crate) fn label(self) -> String {
        match self {
            Standing::Waiting | Standing::Aside => " ".repeat(7),
            Standing::Register(_, name) => format!(": {name:5}"),
            Standing::Spilled => ": stack".into(),
        }
    }

    pub(crate) fn colour(self) -> Option<&'static str> {
        match self {
            Standing::Waiting => Some(NEUTRAL),
            Standing::Register(colour, _) => Some(colour_at(colour)),
            Standing::Aside | Standing::Spilled => None,
        }
    }
}

/// The values that are live anywhere, the earliest first. `None` for a stage that knows of no intervals.
pub(crate) fn live_values(snapshot: Snapshot<'_>) -> Option<Vec<(VReg, &Interval)>> {
    let Snapshot { code: f, liveness, allocation, .. } = snapshot;
    let mut values = Vec::new();
    for vreg in f.vregs() {
        let interval =
            allocation.map(|it| it.interval(vreg)).or(liveness.map(|it| &it.intervals[vreg]))?;
        values.extend((!interval.is_empty()).then_some((vreg, interval)));
    }
    values.sort_by_key(|(_, interval)| interval.start());
    Some(values)
}
