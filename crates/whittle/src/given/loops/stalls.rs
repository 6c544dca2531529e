//! A load that reads parts of two recent stores must wait until both have reached memory. Vectors
//! would do that in `w[i] = w[i - 3] ^ x`, so such a loop is marked for the vectorizer to pass by.

use whittle_pass::*;

use super::streams::{Stream, small_loops};

/// The bytes in a vector, and in all the stores that count as recent.
const VECTOR: u64 = 16;
const RECENT: u64 = 8 * VECTOR;

pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let mut stalling = small_loops(f, &loops);
    stalling.retain(|(l, insts)| would_stall(f, cx, *l, insts));
    for (l, _) in stalling {
        let LoopShape { header, latch, .. } = loops.shape(f, l);
        f.set_edge_hints(latch, header, f.edge_hints(latch, header) | LoopHints::VECTORIZED);
    }
}

fn would_stall(f: &Function, cx: &Context, l: Loop, insts: &[Inst]) -> bool {
    let streams = insts.iter().filter_map(|&inst| Stream::of(f, &cx.scev(f), l, inst));
    let (stores, loads): (Vec<Stream>, Vec<Stream>) =
        streams.partition(|it| matches!(f[it.inst], Op::Store { .. }));
    let lags = loads.iter().flat_map(|load| stores.iter().filter_map(|&store| load.gap_to(store)));
    let straddles = |lag: u64| {
        (1..RECENT).contains(&lag) && !lag.is_power_of_two() && !lag.is_multiple_of(VECTOR)
    };
    lags.filter_map(|lag| lag.try_into().ok()).any(straddles)
}
