//! A step of an allocator, on the intervals or on the interference graph.

use whittle_codegen::{Allocation, Liveness, Snapshot};
use whittle_draw::{Chart, Interference, Standing};
use whittle_ir::{OrderedMap, OrderedSet};
use whittle_pass::backend::MFunction;
use whittle_pass::{Frame, Shown};

use super::Story;
use crate::html::{self, Pane};
use crate::{Language, Words};

pub fn watch(
    algorithm: &'static str,
    run: fn(&mut MFunction, Liveness) -> Allocation,
    snapshot: Snapshot,
    liveness: &Liveness,
    words: &Words,
) -> (Pane, String) {
    // An allocator may merge values, which renames them.
    let (f, mut renamed, mut merged) = (snapshot.code, snapshot.code.clone(), Liveness::default());
    let mut frames = Frame::record(algorithm, || {
        let allocation = run(&mut renamed, liveness.clone());
        f.vregs().for_each(|vreg| merged.intervals[vreg] = allocation.interval(vreg).clone());
    });
    let is_cut = frames.len() == Frame::MOST;
    let is_merger = |frame: &Frame| matches!(frame.objects[..], [Shown::VReg(_)]);
    let is_unused =
        |it: &Shown| matches!(*it, Shown::VReg(vreg) if merged.intervals[vreg].is_empty());
    frames.retain(|frame| is_merger(frame) || !frame.subject.iter().any(is_unused));
    let mut stack = Vec::new();
    for frame in &mut frames {
        frame.lists.iter_mut().for_each(|(_, items)| items.retain(|it| !is_unused(it)));
        // The values that are set aside make a stack, which the later frames take apart.
        match frame.objects[..] {
            [Shown::Number(_)] => stack.extend(frame.subject),
            _ if stack.pop().is_none() => continue,
            _ => {}
        }
        frame.lists.push(("Stack, from the top", stack.iter().rev().copied().collect()));
    }
    let mut story = Story::of_machine(algorithm, f, frames);
    story.is_cut = is_cut;

    let name = |frame: &Frame| match frame.subject {
        Some(Shown::VReg(vreg)) => f.show_reg(vreg.into()),
        _ => String::new(),
    };
    let standings = |step: usize| {
        let (mut standings, mut colours) = (OrderedMap::default(), OrderedSet::default());
        for frame in &story.frames[..=step] {
            let standing = match frame.objects[..] {
                [] => Standing::Spilled,
                [Shown::Number(_)] => Standing::Aside,
                [Shown::PReg(it)] => {
                    Standing::Register(colours.insert_full(it).0, f.isa.names[usize::from(it.0)])
                }
                _ => Standing::Waiting,
            };
            standings.insert(name(frame), standing);
        }
        move |name: &str| standings.get(name).copied().unwrap_or(Standing::Waiting)
    };
    let after = Snapshot { code: &renamed, liveness: Some(&merged), ..snapshot };
    match (Chart::of(snapshot), Interference::of(snapshot).zip(Interference::of(after))) {
        (Some(chart), _) if algorithm == "linear-scan" => story.pane(words, |step| {
            html::picture(
                &chart.part_way(&name(&story.frames[step]), standings(step)),
                Language::Machine,
            )
        }),
        (_, Some((before, after))) => story.pane(words, |step| {
            let frame = &story.frames[step];
            let graph = if is_merger(frame) { &before } else { &after };
            html::picture(&graph.part_way(&name(frame), standings(step)), Language::Machine)
        }),
        _ => (Pane::too_large(Interference::MOST_VALUES, "values"), String::new()),
    }
}
