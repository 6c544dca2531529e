//! Two searches whose length has a quicker way: for the end of a string, and for the highest bit of
//! a number. Such a loop gets a count, so that `indvars` can do away with it.

use whittle_pass::*;

use super::streams::Stream;
use crate::given::library;

/// Makes `l`, which is one block of these `insts`, test a counter if it is such a search.
pub fn count_search(
    f: &mut Function,
    cx: &Context,
    scev: &Scev,
    l: Loop,
    insts: &[Inst],
) -> Option<()> {
    let (&branch, rest) = insts.split_last()?;
    let Op::Branch { condition, if_true, .. } = f[branch] else { return None };
    let goes_on = if if_true == l.header() { IntPredicate::Ne } else { IntPredicate::Eq };
    let &Op::ICmp(test, Value::Inst(tested), zero) = f.op_of(condition)? else { return None };
    let is_idle = rest.iter().all(|&inst| Effects::of(&f[inst], cx.module()).can_delete());
    (is_idle && test == goes_on && zero.as_int()?.is_zero()).then_some(())?;

    let LoopShape { preheader, header, .. } = scev.loops().shape(f, l);
    let count = match f[tested] {
        Op::Load { ty: Type::I8, .. } => {
            let start = Stream::of(f, scev, l, tested).filter(|it| it.step == 1)?.start;
            let start = Expander::before(scev, f.terminator(preheader)).expand(f, start);
            let length = library::call(cx.module(), "strlen", &[start])?;
            f.at_end(preheader).insert(length)
        }
        Op::Binary(BinOp::LShr, Value::Inst(phi), one) if one.as_int()?.is_one() => {
            let is_halved =
                f.phis(header).contains(&phi) && f.incoming(phi, header) == tested.into();
            let (ty, first) = is_halved.then(|| (f.type_of(phi), f.incoming(phi, preheader)))?;
            let mut build = f.at_end(preheader);
            let half = build.binary(BinOp::LShr, first, one).into();
            let zeros = build.intrinsic(Intrinsic::Ctlz, ty, &[half, false.into()]);
            build.binary(BinOp::Sub, Const::int(ty, ty.bits().into()), zeros)
        }
        _ => return None,
    };
    cx.remark(f, branch, || "the length of this search is now worked out before it".into());
    let [zero, one] = [0, 1].map(|number| Expr::int(f.type_of(count).bits() as u32, number));
    let round = Expander::before(scev, branch).expand(f, Expr::recurrence(l, zero, one));
    let condition = f.before(branch).icmp(goes_on, round, count);
    f.set_operand(branch, 0, condition);
    Some(())
}
