//! C computes on bytes in `int`s, and a vector has four times as many lanes of the one as of the
//! other. So in a loop that may become vectors, what is cut down again is computed narrow.

use whittle_pass::*;

use super::saturation::without_carry;
use super::streams::{Stream, small_loops};
use BinOp::*;
use CastOp::{SExt, Trunc, ZExt};
use Intrinsic::*;

pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let mut chosen = small_loops(f, &loops);
    chosen.retain(|(l, insts)| {
        let is_narrow = |&it: &Inst| matches!(f[it], Op::Load { ty: Type::I8 | Type::I16, .. });
        let has_stride = |&inst: &Inst| {
            let stream = || Stream::of(f, &cx.scev(f), *l, inst);
            !may_touch_memory(&f[inst])
                || stream().is_some_and(|it| Stride::of(f, inst, it.step).is_some())
        };
        loops.blocks(*l).len() == 1 && insts.iter().any(is_narrow) && insts.iter().all(has_stride)
    });
    if chosen.is_empty() || cx.machine().vector_unit(f).is_none() {
        return;
    }
    let scev = cx.scev(f);
    for (l, insts) in chosen.into_iter().filter(|(l, _)| scev.count(*l).is_some()) {
        for inst in insts {
            let better = match f[inst] {
                Op::Cast(Trunc, wide, to @ Type::Int(8 | 16)) => {
                    let widths = to.bits()..f.type_of(wide).bits();
                    let mut types =
                        [Type::I8, Type::I16].into_iter().filter(|it| widths.contains(&it.bits()));
                    types.find_map(|ty| {
                        let done = OrderedMap::default();
                        let low = Narrower { scev: &scev, l, ty, next: inst, done }.low(f, wide)?;
                        Some(if ty == to {
                            low
                        } else {
                            f.before(inst).cast(Trunc, low, to).into()
                        })
                    })
                }
                _ => without_carry(f, inst),
            };
            // `dce` takes what this leaves unused, and the pieces of attempts that failed.
            better.into_iter().for_each(|better| f.replace_all_uses(inst, better));
        }
    }
}

/// Computes the low bits of the values of a loop.
struct Narrower<'a> {
    scev: &'a Scev,
    l: Loop,
    ty: Type,
    /// What is built goes before this.
    next: Inst,
    done: OrderedMap<Value, Value>,
}

impl Narrower<'_> {
    /// The low bits of `value`, if nothing wider in the loop is needed for them.
    fn low(&mut self, f: &mut Function, value: Value) -> Option<Value> {
        if let Some(&done) = self.done.get(&value) {
            return Some(done);
        }
        let (ty, loops) = (self.ty, self.scev.loops());
        let op = match f.op_of(value).filter(|_| loops.defines(f, self.l, value)) {
            None if value.as_const().is_some() => {
                return Some(Const::int(ty, value.as_int()?.signed()).into());
            }
            None => {
                let preheader = loops.shape(f, self.l).preheader;
                return Some(f.at_end(preheader).cast(Trunc, value, ty).into());
            }
            Some(&Op::Cast(ZExt | SExt, from, _)) if f.type_of(from) == ty => return Some(from),
            Some(&Op::Cast(cast @ (ZExt | SExt), from, _))
                if f.type_of(from).bits() < ty.bits() =>
            {
                Op::Cast(cast, from, ty)
            }
            Some(&Op::Select { condition, if_true, if_false }) => {
                let condition = self.test(f, condition)?;
                Op::Select {
                    condition,
                    if_true: self.low(f, if_true)?,
                    if_false: self.low(f, if_false)?,
                }
            }
            Some(&Op::Binary(op, x, by)) if op.is_shift() => {
                let is_short = by.as_int()?.unsigned() < ty.bits().into();
                let (op, sign) = if op == Shl { (Shl, None) } else { self.right_shift(f, op, x)? };
                Op::Binary(op, self.whole(f, x, sign).filter(|_| is_short)?, self.low(f, by)?)
            }
            Some(&Op::Binary(op, x, y)) if !op.is_division() => {
                Op::Binary(op, self.low(f, x)?, self.low(f, y)?)
            }
            Some(&Op::Intrinsic {
                which: which @ (SMin | SMax | UMin | UMax), ref args, ..
            }) => {
                let sign = if matches!(which, SMin | SMax) { Sign::Signed } else { Sign::Unsigned };
                let args = args.clone().into_iter().map(|arg| self.whole(f, arg, Some(sign)));
                Op::Intrinsic { which, ty, args: args.collect::<Option<_>>()? }
            }
            _ => return None,
        };
        let low = f.before(self.next).insert(op).into();
        self.done.insert(value, low);
        Some(low)
    }

    /// The same, if those bits are all there is to `value` when they are read by `sign`.
    fn whole(&mut self, f: &mut Function, value: Value, sign: Option<Sign>) -> Option<Value> {
        sign.is_none_or(|sign| self.fits(f, value, sign)).then(|| self.low(f, value))?
    }

    fn fits(&self, f: &Function, value: Value, sign: Sign) -> bool {
        let view = self.scev.at(f, self.l.header());
        let (range, room) = (view.range(view.of(value)).signed(), 1 << self.ty.bits());
        let lowest = if sign == Sign::Signed { -room / 2 } else { 0 };
        lowest <= *range.start() && *range.end() < lowest + room
    }

    /// The narrow shift that does `op` to `x`, and how it reads that.
    fn right_shift(&self, f: &Function, op: BinOp, x: Value) -> Option<(BinOp, Option<Sign>)> {
        match self.fits(f, x, Sign::Unsigned) {
            true => Some((LShr, Some(Sign::Unsigned))),
            false => (op == AShr).then_some((AShr, Some(Sign::Signed))),
        }
    }

    /// `condition`, without a wide comparison.
    fn test(&mut self, f: &mut Function, condition: Value) -> Option<Value> {
        let is_wide = |x| f.type_of(x).is_int() && f.type_of(x).bits() > self.ty.bits();
        let (test, x, y) = match f.op_of(condition) {
            Some(&Op::ICmp(test, x, y)) if is_wide(x) => (test, x, y),
            _ => return Some(condition),
        };
        let [x, y] = [x, y].map(|value| self.whole(f, value, Some(Sign::of(test))));
        Some(f.before(self.next).icmp(test, x?, y?).into())
    }
}
