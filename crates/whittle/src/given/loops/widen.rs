//! Widens a narrow counter to 64 bits, if the loop extends it and it cannot wrap around.
//!
//! C counts in `int` and addresses memory in 64 bits, so `a[i]` takes a `sext` in every round. A
//! wide counter needs none. Comparisons move to it too, and all else reads it through a `trunc`,
//! which costs nothing. In LLVM this is a part of `indvars`.

use whittle_pass::*;

/// How many values are followed from one counter.
const REACH: usize = 64;

pub fn run(f: &mut Function, cx: &Context) {
    let loops = cx.canonical_loops(f);
    let scev = cx.scev(f);
    // The formulas of inner loops name the counters of outer ones, so those must change last.
    for l in loops.inner_first() {
        for phi in f.phis(l.header()) {
            let is_narrow = matches!(f.type_of(phi), Type::Int(..=32));
            let may_count = is_narrow && scev.start_and_next(f, l, phi).is_some();
            let signs = [Sign::Signed, Sign::Unsigned].into_iter().filter(|_| may_count);
            let mut plans = signs.filter_map(|sign| Plan::new(f, &scev, l, phi, sign));
            if let Some(plan) = plans.next() {
                cx.remark(f, phi, || "it now counts in 64 bits".into());
                plan.carry_out(f, &scev, l);
            }
        }
    }
}

struct Plan {
    phi: Inst,
    sign: Sign,
    step: Expr,
    /// The operands that can read the wide counter, plus an invariant, in place of a narrow value.
    /// With each is the way in which its user extends it.
    reads: Vec<(Use, Inst, Sign, Expr)>,
}

impl Plan {
    /// How to widen `phi` by `sign`, if that is right and saves an extension.
    fn new(f: &Function, scev: &Scev, l: Loop, phi: Inst, sign: Sign) -> Option<Plan> {
        let (view, loops) = (scev.at(f, l.header()), scev.loops());
        let counter = view.resize(phi, sign, 64);
        let (_, step) = scev.affine(f, l, counter).filter(|(_, step)| step.as_int().is_some())?;
        let distance = |inst: Inst, sign| {
            let wide = scev.at(f, f.block_of(inst)).resize(inst, sign, 64);
            Some(wide - counter).filter(|&distance| scev.is_invariant(f, l, distance))
        };

        // Each of these is computed from `phi`, and so is poison whenever that is.
        let mut values: OrderedSet<Inst> = [phi].into_iter().collect();
        let mut reads = Vec::new();
        for index in 0..REACH {
            let Some(&inst) = values.get_index(index) else { break };
            for used in f.uses(inst).into_iter().filter(|used| loops.defines(f, l, used.user)) {
                let is_nneg = f.flags(used.user).contains(Flags::NNEG);
                let signs: &[Sign] = match f[used.user] {
                    Op::Binary(BinOp::Add | BinOp::Sub | BinOp::Or, ..) => {
                        values.insert(used.user);
                        continue;
                    }
                    Op::Cast(CastOp::SExt, _, Type::I64) => &[Sign::Signed],
                    Op::Cast(CastOp::ZExt, _, Type::I64) if is_nneg => {
                        &[Sign::Signed, Sign::Unsigned]
                    }
                    Op::Cast(CastOp::ZExt, _, Type::I64) => &[Sign::Unsigned],
                    Op::Gep(ref gep) if gep.indices.len() == 1 => &[Sign::Signed],
                    Op::ICmp(_, a, b) if loops.defines(f, l, a) && loops.defines(f, l, b) => &[],
                    // `sext` keeps the unsigned order too.
                    Op::ICmp(test, ..) if test.is_signed() => &[Sign::Signed],
                    Op::ICmp(..) => &[Sign::Unsigned, Sign::Signed],
                    _ => &[],
                };
                let read = |&sign: &Sign| Some((used, inst, sign, distance(inst, sign)?));
                reads.extend(signs.iter().find_map(read));
            }
        }
        let saves = reads.iter().any(|(used, ..)| !matches!(f[used.user], Op::ICmp(..)));
        saves.then_some(Plan { phi, sign, step, reads })
    }

    fn carry_out(self, f: &mut Function, scev: &Scev, l: Loop) {
        let Plan { phi, sign, step, reads } = self;
        let LoopShape { preheader, header, latch } = scev.loops().shape(f, l);
        let (start, next) = scev.start_and_next(f, l, phi).expect("it is a counter");
        let next = next.as_inst().expect("it has a step");
        let mut expander = Expander::before(scev, f.terminator(preheader));
        let wide = f.at_start(header).phi(Type::I64);
        f.set_name(wide, f.name_of(phi));

        let mut made: OrderedMap<(Inst, Expr), Inst> = OrderedMap::default();
        let mut widened = |f: &mut Function, inst: Inst, distance: Expr| {
            if distance == Expr::int(64, 0) {
                return wide;
            }
            *made.entry((inst, distance)).or_insert_with(|| {
                let amount = expander.expand(f, distance);
                let sum = f.after(inst).binary(BinOp::Add, wide, amount);
                // The narrow counter would have become poison long before this overflows.
                f.set_flags(
                    sum,
                    if amount.as_int().is_some() { Flags::NSW } else { Flags::empty() },
                );
                f.set_name(sum, f.name_of(inst));
                sum
            })
        };
        let (start, next) = (extended(f, preheader, start, sign), widened(f, next, step));
        f.set_incoming(wide, preheader, start);
        f.set_incoming(wide, latch, next);

        for (Use { user, .. }, inst, sign, distance) in reads {
            let value = widened(f, inst, distance).into();
            if let Op::Cast(..) = f[user] {
                f.replace_all_uses(user, value);
                continue;
            }
            let mut operands = f.operands(user);
            let is_test = matches!(f[user], Op::ICmp(..));
            for operand in &mut operands {
                if *operand == inst.into() {
                    *operand = value;
                } else if is_test {
                    *operand = extended(f, preheader, *operand, sign);
                }
            }
            let mut operands = operands.into_iter();
            f.set_op(user, f[user].map_operands(|_| operands.next().expect("there are as many")));
        }

        let ty = f.type_of(phi);
        let narrow = f.after(wide).cast(CastOp::Trunc, wide, ty);
        f.set_flags(narrow, if sign == Sign::Signed { Flags::NSW } else { Flags::NUW });
        f.replace(phi, narrow);
    }
}

/// `value` in 64 bits, at the end of `block`.
fn extended(f: &mut Function, block: Block, value: Value, sign: Sign) -> Value {
    let cast = if sign == Sign::Signed { CastOp::SExt } else { CastOp::ZExt };
    match value.as_int().and_then(|int| Expr::from(int).resize(sign, 64).as_int()) {
        Some(int) => int.into(),
        None => f.at_end(block).cast(cast, value, Type::I64).into(),
    }
}
