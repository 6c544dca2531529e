//! The chores around the `constfold` slot, which sees one scalar operation at a time.

use crate::{CastOp, Const, Function, Op, Value};

/// What fills the `constfold` slot.
pub(crate) type Folder = fn(&Op) -> Option<Const>;

/// Folds addresses and parts of aggregates itself, and hands the rest to `fold_scalar`.
pub(crate) fn fold(op: &Op, fold_scalar: Folder) -> Option<Const> {
    match *op {
        Op::Gep(ref gep) => match gep.base.as_const()? {
            Const::Address(symbol, start) => {
                Some(Const::Address(symbol, start.wrapping_add(gep.constant_offset()?)))
            }
            _ => None,
        },
        Op::ExtractValue { aggregate, ref path } => {
            path.iter().try_fold(aggregate.as_const()?, |whole, &index| whole.element(index.into()))
        }
        Op::ExtractElement { vector, index } => {
            vector.as_const()?.element(index.as_int()?.unsigned().try_into().ok()?)
        }
        // The lanes of a bitcast's result need not line up with those of its operand.
        Op::Cast(CastOp::Bitcast, value, to) => {
            let is_scalar = value.as_const()?.ty().is_scalar() && to.is_scalar();
            is_scalar.then(|| fold_scalar(op))?
        }
        Op::Binary(..)
        | Op::FBinary(..)
        | Op::FNeg(_)
        | Op::ICmp(..)
        | Op::FCmp(..)
        | Op::Cast(..)
        | Op::Select { .. } => match op.operand(0)?.as_const()?.ty().lanes() {
            Some(lanes) => fold_lanes(op, lanes, fold_scalar),
            None => fold_scalar(op),
        },
        _ => None,
    }
}

fn fold_lanes(op: &Op, lanes: u64, fold_scalar: Folder) -> Option<Const> {
    let fold_lane = |lane| {
        let operands = op.operands().map(|vector| vector.as_const()?.element(lane));
        let mut operands = operands.collect::<Option<Vec<Const>>>()?.into_iter().map(Value::Const);
        match op.map_operands(|vector| operands.next().unwrap_or(vector)) {
            Op::Cast(cast, value, to) => fold_scalar(&Op::Cast(cast, value, to.lane())),
            scalar => fold_scalar(&scalar),
        }
    };
    let results: Vec<Const> = (0..lanes).map(fold_lane).collect::<Option<_>>()?;
    Some(Const::aggregate(crate::Type::vector(lanes, results[0].ty()), results))
}

/// The slot as a pass: tries each instruction once, from top to bottom.
pub(crate) fn fold_each(f: &mut Function, fold_scalar: Folder) {
    for inst in f.insts() {
        if let Some(constant) = fold(&f[inst], fold_scalar) {
            f.replace(inst, constant);
        }
    }
}
