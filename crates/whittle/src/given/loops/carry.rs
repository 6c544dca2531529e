//! What one trip of a loop stores, and the next loads again, goes round in a phi instead. In
//! `a[i] = a[i - 1] + x`, each trip would otherwise wait for memory.

use whittle_pass::*;

use super::streams::{Stream, small_loops};

pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let mut found = Vec::new();
    for (l, insts) in small_loops(f, &loops) {
        let is_store = |&inst: &Inst| matches!(f[inst], Op::Store { .. });
        // The first trip's load moves in front of the loop, so it must be sure to run.
        let is_sure = |&inst: &Inst| {
            f.block_of(inst) == l.header() && !Effects::of(&f[inst], cx.module()).may_stop()
        };
        if insts.iter().any(is_store) {
            let sure = insts.iter().copied().take_while(is_sure);
            let loads = sure.filter(|&inst| matches!(f[inst], Op::Load { .. }));
            found.extend(loads.filter_map(|load| Carried::of(f, cx, l, load)));
        }
    }
    if found.is_empty() {
        return;
    }
    let scev = cx.scev(f);
    let phis: Vec<Inst> = found.iter().map(|carried| carried.make_phi(f, &scev)).collect();
    for (Carried { load, .. }, phi) in found.into_iter().zip(phis) {
        cx.remark(f, load.inst, || "the trip before has had this in hand".into());
        f.replace(load.inst, phi);
    }
    close_loops(f, cx);
}

/// A load whose value each trip has in hand for the next.
struct Carried {
    l: Loop,
    load: Stream,
    /// The last access of the next trip's place, in each block that has one.
    holders: OrderedMap<Block, Inst>,
}

impl Carried {
    fn of(f: &Function, cx: &Context, l: Loop, load: Inst) -> Option<Carried> {
        let scev = cx.scev(f);
        let (loops, load) = (scev.loops(), Stream::of(f, &scev, l, load)?);
        let with_gap =
            |inst| Stream::of(f, &scev, l, inst).and_then(|it| Some((it, load.gap_to(it)?)));
        let holds =
            |inst| with_gap(inst).is_some_and(|(it, gap)| it.ty == load.ty && gap == load.step);
        // Whether `inst` may write the place that is `ahead` of this trip's by so many bytes.
        let spoils = |inst: Inst, ahead: i128| {
            Effects::of(&f[inst], cx.module()).changes_memory()
                && match with_gap(inst) {
                    Some((other, gap)) => gap - ahead < load.size() && ahead - gap < other.size(),
                    None => load.effect_of(f, &cx.aliases(f), inst).writes(),
                }
        };

        // Every way back from the latch must come to a holder before anything that spoils it.
        let mut holders = OrderedMap::default();
        let mut blocks = OrderedSet::from_iter([loops.shape(f, l).latch]);
        for next in 0.. {
            let Some(&block) = blocks.get_index(next) else { break };
            match f.insts_in(block).into_iter().rfind(|&it| holds(it) || spoils(it, load.step)) {
                Some(last) => _ = holders.insert(block, Some(last).filter(|&last| holds(last))?),
                None if block == l.header() => return None,
                None => blocks.extend(f.predecessors(block)),
            }
        }
        let mut earlier = std::iter::successors(f.previous(load.inst), |&inst| f.previous(inst));
        let has_store = holders.values().any(|&inst| matches!(f[inst], Op::Store { .. }));
        (has_store && !earlier.any(|inst| spoils(inst, 0))).then_some(Carried { l, load, holders })
    }

    fn make_phi(&self, f: &mut Function, scev: &Scev) -> Inst {
        let LoopShape { preheader, header, latch } = scev.loops().shape(f, self.l);
        let Stream { inst, ty, access, start, .. } = self.load;
        let address = Expander::before(scev, f.terminator(preheader)).expand(f, start);
        let first = f.at_end(preheader).insert(Op::Load { ty, address, access });
        let mut next = SsaUpdater::new(ty, f.name_of(inst));
        for (&block, &holder) in &self.holders {
            next.define(
                block,
                if let Op::Store { value, .. } = f[holder] { value } else { holder.into() },
            );
        }
        let entries = [(preheader, first.into()), (latch, next.value_at_end(f, latch))];
        f.at_start(header).insert(Op::Phi(Phi::new(ty, entries)))
    }
}
