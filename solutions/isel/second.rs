//! Tiles for x86-64 that are found by search, and not grown greedily.
//!
//! A sum is kept as algebra: terms with scales, and an offset. To cover an instruction is to put
//! its definition in place of a term, which keeps the total as it was. Every order of doing that is
//! tried, to a small depth, and the form that covers most and is still an addressing mode wins.
//! Likewise a product is sought among the ways to join two steps of one cycle each.

use whittle_pass::backend::x86_64::*;
use whittle_pass::backend::*;
use whittle_pass::*;

/// The most instructions in one sum. Each can at most double the forms to try.
const MAX_COVERED: usize = 6;

/// The tiles: one function for each form that a value can be wanted in.
pub fn run() -> Tiles {
    Tiles { source, address, store, condition, value }
}

fn source(s: &mut Tiler, value: Value) -> Option<Source> {
    match immediate(s, value) {
        Some(number) => Some(Source::Imm(number)),
        None => loaded_from(s, value).map(|pointer| Source::Memory(s.address(pointer))),
    }
}

fn immediate(s: &Tiler, value: Value) -> Option<i32> {
    s.number(value)?.try_into().ok()
}

/// The pointer that `value` is loaded through, if the load may be covered.
fn loaded_from(s: &Tiler, value: Value) -> Option<Value> {
    match *s.op(value)? {
        Op::Load { address, .. } => Some(address),
        _ => None,
    }
}

/// `value` for an instruction whose other operand is in memory.
fn beside_memory(s: &mut Tiler, value: Value) -> Source {
    immediate(s, value).map_or_else(|| s.reg(value).into(), Source::Imm)
}

fn address(s: &Tiler, pointer: Value) -> Option<Sum> {
    largest_sum(s, pointer).map(|(sum, _)| sum)
}

fn store(s: &mut Tiler, value: Value, pointer: Value) -> Option<()> {
    use BinOp::*;
    let Op::Binary(op @ (Add | Sub | And | Or | Xor), left, right) = *s.op(value)? else {
        return None;
    };
    let change = if loaded_from(s, left) == Some(pointer) {
        right
    } else if op.is_commutative() && loaded_from(s, right) == Some(pointer) {
        left
    } else {
        return None;
    };
    let (address, change) = (s.address(pointer), beside_memory(s, change));
    s.modify(op, address, change);
    Some(())
}

fn condition(s: &mut Tiler, value: Value) -> Option<Condition> {
    let Op::ICmp(mut test, mut left, mut right) = *s.op(value)? else { return None };
    if s.number(left).is_some() {
        (test, left, right) = (test.swapped(), right, left);
    }
    let ty = s.type_of(left);
    let (left, right) = match loaded_from(s, left) {
        Some(pointer) => (Source::Memory(s.address(pointer)), beside_memory(s, right)),
        None => (Source::Reg(s.reg(left)), s.source(right)),
    };
    s.compare(ty, left, right);
    Some(match test {
        IntPredicate::Eq => Condition::Equal,
        IntPredicate::Ne => Condition::NotEqual,
        IntPredicate::Ult => Condition::Below,
        IntPredicate::Ule => Condition::BelowOrEqual,
        IntPredicate::Ugt => Condition::Above,
        IntPredicate::Uge => Condition::AboveOrEqual,
        IntPredicate::Slt => Condition::Less,
        IntPredicate::Sle => Condition::LessOrEqual,
        IntPredicate::Sgt => Condition::Greater,
        IntPredicate::Sge => Condition::GreaterOrEqual,
    })
}

fn value(s: &mut Tiler, value: Value) -> Option<VReg> {
    if let Op::Binary(BinOp::Mul, left, right) = *s.op(value)? {
        return match s.number(right) {
            Some(factor) => product(s, left, factor),
            None => product(s, right, s.number(left)?),
        };
    }
    let (sum, covered) = largest_sum(s, value)?;
    (covered >= 2).then(|| s.lea(sum))
}

/// The sum for `root` that covers the most instructions, and how many that is.
fn largest_sum(s: &Tiler, root: Value) -> Option<(Sum, usize)> {
    let mut best = None;
    let mut forms = vec![Form { terms: vec![(root, 1)], offset: 0 }];
    for covered in 1..=MAX_COVERED {
        forms = forms
            .iter()
            .flat_map(|form| (0..form.terms.len()).filter_map(move |term| form.expand(s, term)))
            .filter(|form| form.as_sum().is_some())
            .collect();
        let Some(first) = forms.first() else { break };
        best = first.as_sum().map(|sum| (sum, covered));
    }
    best
}

/// `offset`, plus each term times its scale.
#[derive(Clone)]
struct Form {
    terms: Vec<(Value, u8)>,
    offset: i32,
}

impl Form {
    /// The same total, with the instruction behind one term covered.
    fn expand(&self, s: &Tiler, term: usize) -> Option<Form> {
        let (value, scale) = self.terms[term];
        let parts = match *s.op(value)? {
            Op::Binary(BinOp::Add, left, right) => vec![(left, scale), (right, scale)],
            Op::Gep(ref gep) => vec![(gep.base, scale), (gep.indices[0], scale)],
            Op::Binary(BinOp::Shl, left, right) => {
                let amount = s.number(right).filter(|amount| (0..=3).contains(amount))?;
                vec![(left, scale << amount)]
            }
            _ => return None,
        };
        let mut form = self.clone();
        let mut kept = Vec::new();
        for (part, scale) in parts {
            // A number that would overflow the offset stays a term, and gets a register.
            let bytes = immediate(s, part).and_then(|number| number.checked_mul(scale.into()));
            match bytes.and_then(|bytes| bytes.checked_add(form.offset)) {
                Some(offset) => form.offset = offset,
                None => kept.push((part, scale)),
            }
        }
        // In place, so that a pointer stays first and becomes the base.
        form.terms.splice(term..=term, kept);
        Some(form)
    }

    /// This as an addressing mode, if x86 has one for it.
    fn as_sum(&self) -> Option<Sum> {
        let (base, index) = match self.terms[..] {
            [(base, 1)] => (base, None),
            [(base, 1), index @ (_, 1 | 2 | 4 | 8)] | [index @ (_, 2 | 4 | 8), (base, 1)] => {
                (base, Some(index))
            }
            _ => return None,
        };
        Some(Sum { base, index, offset: self.offset })
    }
}

/// `value * factor`, in at most two steps in a row.
fn product(s: &mut Tiler, value: Value, factor: i64) -> Option<VReg> {
    let factor = u64::try_from(factor).ok()?;
    let x = s.reg(value);
    if factor == 0 {
        return Some(s.binary(BinOp::And, x, Source::Imm(0)));
    }
    for first in [1, 3, 5, 9] {
        if factor % first == 0 && is_one_step(factor / first) {
            let partial = step(s, x, first);
            return Some(step(s, partial, factor / first));
        }
    }
    // The two sides of a difference do not wait for each other.
    let surplus = [1, 2].into_iter().find(|surplus| (factor + surplus).is_power_of_two())?;
    let (more, less) = (step(s, x, factor + surplus), step(s, x, surplus));
    Some(s.binary(BinOp::Sub, more, less))
}

fn is_one_step(factor: u64) -> bool {
    factor.is_power_of_two() || matches!(factor, 3 | 5 | 9)
}

/// `x * factor`, for a factor that takes at most one step.
fn step(s: &mut Tiler, x: VReg, factor: u64) -> VReg {
    match factor {
        1 => x,
        2 | 3 | 5 | 9 => s.add_scaled(x, x, factor as u8 - 1),
        _ => s.binary(BinOp::Shl, x, Source::Imm(factor.ilog2() as i32)),
    }
}
