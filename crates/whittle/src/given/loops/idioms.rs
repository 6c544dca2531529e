//! A loop that fills or copies an array calls `memset` or `memmove` instead. The library's know the
//! processor that they run on, and other passes know what they do.

use whittle_pass::*;

use super::counts::count_search;
use super::streams::{Stream, small_loops};

pub fn run(f: &mut Function, cx: &Context) {
    // Those functions must not come to call themselves.
    let is_library = matches!(f.name().as_str(), "memset" | "memcpy" | "memmove" | "strlen");
    if is_library || f.attrs.flags.contains(FnFlags::NO_BUILTINS) {
        return;
    }
    let loops = cx.canonical_loops(f);
    let mut plain = small_loops(f, &loops);
    let may_stop = |&inst: &Inst| {
        let effects = Effects::of(&f[inst], cx.module());
        effects.may_stop() || effects.synchronizes
    };
    plain.retain(|(l, insts)| loops.blocks(*l).len() == 1 && !insts.iter().any(may_stop));
    if plain.is_empty() {
        return;
    }
    let mut found = Vec::new();
    for (l, insts) in &plain {
        found.extend(insts.iter().filter_map(|&store| Idiom::of(f, cx, *l, insts, store)));
    }
    let (scev, version) = (cx.scev(f), f.version());
    for (l, insts) in plain.into_iter().filter(|(l, _)| scev.count(*l).is_none()) {
        count_search(f, cx, &scev, l, &insts);
    }
    found.into_iter().for_each(|idiom| idiom.replace(f, cx, &scev));
    if f.version() != version {
        // A count may read a value of another loop.
        close_loops(f, cx);
    }
}

/// A store that can do all its trips before its loop.
struct Idiom {
    l: Loop,
    to: Stream,
    source: Source,
    /// How often the loop goes back, as an `i64`.
    count: Expr,
}

enum Source {
    Byte(Value),
    Copy { from: Stream, is_apart: bool },
}

impl Idiom {
    fn of(f: &Function, cx: &Context, l: Loop, insts: &[Inst], store: Inst) -> Option<Idiom> {
        let Op::Store { value, .. } = f[store] else { return None };
        let is_loaded = cx.loops(f).defines(f, l, value);
        let load = value.as_inst().filter(|&it| is_loaded && matches!(f[it], Op::Load { .. }));
        let byte = repeated_byte(f, value).filter(|_| !is_loaded);
        (load.is_some() || byte.is_some()).then_some(())?;

        let (scev, aliases) = (cx.scev(f), cx.aliases(f));
        let count = scev.count(l).filter(|count| count.width() <= 64)?.resize(Sign::Unsigned, 64);
        let to = Stream::of(f, &scev, l, store).filter(|to| to.step.abs() == to.size())?;
        let others = || insts.iter().copied().filter(|&it| it != store && Some(it) != load);
        others().all(|other| to.effect_of(f, &aliases, other) == Effect::None).then_some(())?;
        let Some(load) = load else {
            return Some(Idiom { l, to, source: Source::Byte(byte?), count });
        };

        let from = Stream::of(f, &scev, l, load).filter(|from| from.step == to.step)?;
        let is_apart = to.effect_of(f, &aliases, load) == Effect::None;
        // Within one array, each element must be read before it is written, and by the copy alone.
        let reads_first = to.gap_to(from).is_some_and(|gap| gap.signum() == to.step.signum());
        // `sroa` can take apart a slot whose few elements move one by one, and none under `memmove`.
        let base = to.start.base().and_then(Value::as_inst);
        let is_for_unrolling = base.is_some_and(|base| matches!(f[base], Op::Alloca { .. }))
            && count.as_int().is_some_and(|count| count.unsigned() < 8);
        let is_copy = (is_apart || reads_first && !is_for_unrolling && f.use_count(load) == 1)
            && others().all(|other| !from.effect_of(f, &aliases, other).writes());
        is_copy.then_some(Idiom { l, to, source: Source::Copy { from, is_apart }, count })
    }

    fn replace(self, f: &mut Function, cx: &Context, scev: &Scev) {
        let Idiom { l, to, source, count } = self;
        let end = f.terminator(scev.loops().shape(f, l).preheader);
        let mut expander = Expander::before(scev, end);
        let lowest = |stream: Stream| stream.start + count * stream.step.min(0);
        let (which, source) = match source {
            Source::Byte(byte) => (Intrinsic::Memset, byte),
            Source::Copy { from, is_apart } => {
                let which = if is_apart { Intrinsic::Memcpy } else { Intrinsic::Memmove };
                (which, expander.expand(f, lowest(from)))
            }
        };
        let [address, length] =
            [lowest(to), (count + 1) * to.size()].map(|it| expander.expand(f, it));
        f.before(end).intrinsic(which, Type::Void, &[address, source, length, false.into()]);
        cx.remark(f, to.inst, || format!("all these stores are now one `{which}`"));
        f.erase(to.inst);
    }
}

/// The `i8` that each byte of `value` is.
fn repeated_byte(f: &Function, value: Value) -> Option<Value> {
    if f.type_of(value) == Type::I8 {
        return Some(value);
    }
    let (whole, size) = (value.as_const()?, f.type_of(value).size() as i64);
    let first = constant_at(whole, 0, Type::I8)?;
    (1..size).all(|at| constant_at(whole, at, Type::I8) == Some(first)).then_some(first.into())
}
