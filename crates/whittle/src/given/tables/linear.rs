//! A loop that takes a word a bit at a time, as that of a CRC does, can take it a byte at a time.
//!
//! The loop is run here, on unknown inputs. That works as long as each bit that it computes is the
//! `xor` of some bits of those. Each byte of an input then has its own share in a result, which a
//! table can hold, and the result is the `xor` of the shares.

use whittle_pass::*;

use super::Tables;

/// The most trips that are followed, and the most instructions in one.
const MOST_TRIPS: usize = 64;
const MOST_INSTS: usize = 24;

/// About how many instructions must be saved for each table.
const TABLE_COST: usize = 24;

/// A bit, as the set of the inputs' bits whose `xor` it is. [`ONE`] may be among them.
type Bit = u128;
const ONE: Bit = 1 << 127;

/// An integer, its lowest bit first.
type Bits = Vec<Bit>;

/// A run of a loop, as far as it has got.
#[derive(Default)]
struct Run {
    /// The values from outside the loop. Their bits are numbered one after another.
    inputs: Vec<Value>,
    values: OrderedMap<Value, Bits>,
    steps: usize,
}

/// Gives the code after the loop at `header` its results without it, and leaves it to `indvars`.
pub fn replace(
    f: &mut Function,
    header: Block,
    tables: &mut Tables,
    cx: &ModuleContext,
) -> Option<()> {
    (f.predecessor_count(header) == 2 && f.has_phis(header)).then_some(())?;
    let is_body = |&block: &Block| block == header || f.predecessors(block) == [header];
    let (body, outside): (Vec<Block>, Vec<Block>) =
        f.predecessors(header).into_iter().partition(is_body);
    let (&[latch], &[before]) = (&body[..], &outside[..]) else { return None };
    let blocks = OrderedSet::from_iter([header, latch]);
    let insts: Vec<Inst> = blocks.iter().flat_map(|&block| f.insts_in(block)).collect();
    let run = (insts.len() <= MOST_INSTS).then(|| Run::of(f, before, &blocks, cx))??;

    let is_outside = |used: &Use| !blocks.contains(&f.block_of(used.user));
    let uses =
        insts.into_iter().flat_map(|inst| f.uses(inst).into_iter().map(move |it| (inst, it)));
    let uses: Vec<(Inst, Use)> = uses.filter(|(_, used)| is_outside(used)).collect();
    let result = uses.first().map(|it| it.0).filter(|&one| uses.iter().all(|it| it.0 == one))?;
    let bits = run.values.get(&Value::Inst(result))?;
    let shares = run.shares(bits);
    let lookups = shares.iter().filter(|share| share.shift().is_none()).count();
    (lookups > 0 && lookups * TABLE_COST <= run.steps).then_some(())?;

    cx.remark(f, result, || format!("its last value now comes from {lookups} tables"));
    let (ty, mut build) = (f.type_of(result), f.at_end(before));
    let mut total: Value = Int::new(bits.len() as u32, column(bits, ONE)).into();
    // Bytes that only move, and move alike, go together.
    let mut moves: OrderedMap<(Value, i32), u128> = OrderedMap::default();
    let mut words: OrderedMap<Value, Value> = OrderedMap::default();
    let long = |number: u128| Int::new(64, number);
    for share in shares {
        let word = *words.entry(share.input).or_insert_with(|| {
            let frozen = build.insert(Op::Freeze(share.input));
            build.resize(frozen, Type::I64)
        });
        if let Some(shift) = share.shift() {
            *moves.entry((word, shift)).or_default() |= share.of(u8::MAX);
            continue;
        }
        let byte = build.binary(BinOp::LShr, word, long(share.first_bit as u128));
        let index = build.binary(BinOp::And, byte, long(0xff));
        let entries = (0..=u8::MAX).map(|byte| Const::int(ty, share.of(byte) as i128)).collect();
        let part = tables.look_up(&mut build, entries, index.into());
        total = build.binary(BinOp::Xor, part, total).into();
    }
    for ((word, shift), mask) in moves {
        let op = if shift < 0 { BinOp::LShr } else { BinOp::Shl };
        let moved = build.binary(op, word, long(shift.unsigned_abs().into()));
        let kept = build.binary(BinOp::And, moved, long(mask));
        let part = build.resize(kept, ty);
        total = build.binary(BinOp::Xor, total, part).into();
    }
    uses.into_iter().for_each(|(_, used)| f.set_operand(used.user, used.index(), total));
    Some(())
}

/// What one byte of an input adds to a result.
struct Share {
    input: Value,
    first_bit: usize,
    /// The bits of the result that each bit of the byte flips.
    flips: Vec<u128>,
}

impl Share {
    fn of(&self, byte: u8) -> u128 {
        let set = self.flips.iter().enumerate().filter(|(bit, _)| byte >> bit & 1 == 1);
        set.fold(0, |all, (_, flips)| all ^ flips)
    }

    /// How far up the bits move, if that is all that happens to those which are kept.
    fn shift(&self) -> Option<i32> {
        let kept = self.flips.iter().zip(self.first_bit as i32..).filter(|it| *it.0 != 0);
        let mut shifts =
            kept.map(|(to, from)| to.is_power_of_two().then(|| to.ilog2() as i32 - from));
        let first = shifts.next()?;
        first.filter(|_| shifts.all(|shift| shift == first))
    }
}

impl Run {
    /// Runs the loop of these `blocks` to its end, if no branch on the way depends on an input.
    fn of(
        f: &Function,
        mut from: Block,
        blocks: &OrderedSet<Block>,
        cx: &ModuleContext,
    ) -> Option<Run> {
        let (mut run, mut block) = (Run::default(), blocks[0]);
        for _ in 0..=MOST_TRIPS * blocks.len() {
            let entering = |phi| Some((Value::Inst(phi), run.bits(f, f.incoming(phi, from))?));
            let phis: Vec<(Value, Bits)> =
                f.phis(block).into_iter().map(entering).collect::<Option<_>>()?;
            run.values.extend(phis);
            from = block;
            for inst in f.insts_in(from) {
                match f[inst] {
                    Op::Phi(_) => {}
                    Op::Jump(to) => block = to,
                    ref op @ Op::Branch { condition, .. } => {
                        block = op.target_for(constant(&run.bits(f, condition)?)?)?
                    }
                    ref op => {
                        let args =
                            op.operands().map(|it| run.bits(f, it)).collect::<Option<Vec<_>>>()?;
                        run.values.insert(inst.into(), compute(op, &args, cx)?);
                        run.steps += 1;
                    }
                }
            }
            if !blocks.contains(&block) {
                return Some(run);
            }
        }
        None
    }

    /// The bits of `value`, which becomes an input if it is not known yet.
    fn bits(&mut self, f: &Function, value: Value) -> Option<Bits> {
        let Type::Int(width @ ..=64) = f.type_of(value) else { return None };
        if let Some(constant) = value.as_const() {
            return constant.as_int().map(known);
        } else if !self.values.contains_key(&value) {
            let first: u32 = self.inputs.iter().map(|input| self.values[input].len() as u32).sum();
            (first + width <= ONE.ilog2()).then(|| self.inputs.push(value))?;
            self.values.insert(value, (first..first + width).map(|bit| 1 << bit).collect());
        }
        Some(self.values[&value].clone())
    }

    /// The shares in `result` that are not empty.
    fn shares(&self, result: &Bits) -> Vec<Share> {
        let bytes = |&input: &Value| {
            self.values[&input].chunks(8).zip((0..).step_by(8)).map(move |(byte, first_bit)| {
                Share {
                    input,
                    first_bit,
                    flips: byte.iter().map(|&bit| column(result, bit)).collect(),
                }
            })
        };
        self.inputs.iter().flat_map(bytes).filter(|it| it.flips.iter().any(|&to| to != 0)).collect()
    }
}

/// The result of `op` on `args`, if each bit of it is a [`Bit`].
fn compute(op: &Op, args: &[Bits], cx: &ModuleContext) -> Option<Bits> {
    use {BinOp::*, IntPredicate::*};
    if let Some(ints) = args.iter().map(|arg| constant(arg)).collect::<Option<Vec<Int>>>() {
        let mut ints = ints.into_iter();
        let op = op.map_operands(|_| ints.next().expect("there are as many").into());
        return cx.fold(&op)?.as_int().filter(|int| int.width() <= 64).map(known);
    }
    let (a, b) = (&args[0], &args[args.len() - 1]);
    let (width, sign) = (a.len(), a[a.len() - 1]);
    let each = |rule: &dyn Fn(Bit, Bit) -> Option<Bit>| {
        a.iter().zip(b).map(|(&a, &b)| rule(a, b)).collect()
    };
    let window = |start: usize, count, fill| {
        (start..).take(count).map(|at| *a.get(at).unwrap_or(&fill)).collect()
    };
    let distance = || usize::try_from(constant(b)?.unsigned()).ok().filter(|&it| it < width);
    let is_one_bit = |bits: &Bits| bits[1..].iter().all(|&bit| bit == 0);
    match *op {
        Op::Binary(Xor, ..) => each(&|a, b| Some(a ^ b)),
        Op::Binary(And, ..) => each(&both),
        Op::Binary(Or, ..) => each(&|a, b| Some(a ^ b ^ both(a, b)?)),
        Op::Binary(Add, ..) => each(&|a, b| (both(a, b)? == 0).then_some(a ^ b)),
        Op::Binary(Sub, ..) if constant(a)?.is_zero() && is_one_bit(b) => Some(vec![b[0]; width]),
        Op::Binary(Mul, ..) if is_one_bit(a) => each(&|_, b| both(a[0], b)),
        Op::Binary(Shl, ..) => Some([&vec![0; distance()?], &a[..width - distance()?]].concat()),
        Op::Binary(LShr, ..) => Some(window(distance()?, width, 0)),
        Op::Binary(AShr, ..) => Some(window(distance()?, width, sign)),
        Op::Cast(CastOp::ZExt | CastOp::Trunc, _, Type::Int(to @ ..=64)) => {
            Some(window(0, to as usize, 0))
        }
        Op::Cast(CastOp::SExt, _, Type::Int(to @ ..=64)) => Some(window(0, to as usize, sign)),
        Op::ICmp(Slt, ..) if constant(b)?.is_zero() => Some(vec![sign]),
        Op::ICmp(Sgt, ..) if constant(b)?.is_all_ones() => Some(vec![sign ^ ONE]),
        Op::ICmp(test @ (Eq | Ne), ..) => {
            let either = |any: Bit, (a, b)| Some(any ^ a ^ b ^ both(any, a ^ b)?);
            let differ = a.iter().zip(b).try_fold(0, either)?;
            Some(vec![if test == Ne { differ } else { differ ^ ONE }])
        }
        Op::Select { .. } => {
            args[1].iter().zip(b).map(|(yes, no)| Some(no ^ both(a[0], yes ^ no)?)).collect()
        }
        _ => None,
    }
}

/// The `and` of two bits, if that is a [`Bit`].
fn both(a: Bit, b: Bit) -> Option<Bit> {
    match (a, b) {
        (0, _) | (_, 0) => Some(0),
        (ONE, other) | (other, ONE) => Some(other),
        _ => (a == b).then_some(a),
    }
}

/// The positions in `bits` at which `member` has a part.
fn column(bits: &[Bit], member: Bit) -> u128 {
    bits.iter().rfold(0, |higher, bit| higher << 1 | u128::from(bit & member != 0))
}

fn constant(bits: &[Bit]) -> Option<Int> {
    bits.iter().all(|bit| bit & !ONE == 0).then(|| Int::new(bits.len() as u32, column(bits, ONE)))
}

fn known(int: Int) -> Bits {
    (0..int.width()).map(|bit| (int.unsigned() >> bit & 1) * ONE).collect()
}
