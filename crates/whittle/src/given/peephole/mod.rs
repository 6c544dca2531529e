//! The many small rewrites that a front end's output needs, beyond the lessons of `instcombine`.
//!
//! The rules expect what `instcombine` leaves, such as constants on the right, and write the same
//! forms, so neither pass undoes the other. Each can make work for the other, though.
//!
//! A rule looks at one instruction, and gives the value to use in its place, or the instruction
//! itself if it has changed or erased it. A rule that gives `None` has built nothing. No rule adds
//! to the work that the program does, and none leads back to a form that another has left.

mod addresses;
mod arithmetic;
mod bitwise;
mod bytes;
mod casts;
mod choices;
mod compares;
mod copies;
mod floats;
mod intrinsics;
mod library;
mod memory;
mod objects;
mod site;
mod vectors;

use whittle_pass::*;
use whittle_solutions::shared::known_bits::KnownBits;

use site::Site;

/// Rewrites the instructions of `f` until no rule applies.
pub(super) fn run(f: &mut Function, cx: &Context) {
    drop_idle_catches(f, cx.module());
    copies::forward(f, cx);
    let bits = cx.optional_analysis(f).map_or(KnownBits::BLIND, |bits| *bits);
    // Code that never runs may define a value by itself, and rules would follow it for ever.
    let is_reachable: Table<Block, bool> =
        f.reverse_postorder().into_iter().map(|block| (block, true)).collect();
    let mut worklist = Worklist::from(f.reachable_insts());
    while let Some(inst) = worklist.pop() {
        if !f.contains(inst) || !is_reachable[f.block_of(inst)] {
            continue;
        }
        let mut site = Site::new(f, cx, &bits, &mut worklist, inst);
        if !site.f.is_used(inst) && site.effects(inst).can_delete() {
            site.erase();
        } else if let Some(value) = rewrite(&mut site).filter(|&value| value != inst.into()) {
            site.replace(value);
        }
    }
}

fn rewrite(s: &mut Site) -> Option<Value> {
    if let Some(constant) = s.cx.fold(&s.f[s.inst]) {
        return Some(constant.into());
    }
    match s.f[s.inst] {
        Op::Phi(_) => choices::phi(s),
        Op::Select { condition, if_true, if_false } => {
            choices::select(s, condition, if_true, if_false)
        }
        Op::Branch { condition, if_true, if_false } => {
            choices::branch(s, condition, if_true, if_false)
        }
        Op::Intrinsic { which, ref args, .. } => intrinsics::intrinsic(s, which, &args.clone()),
        Op::ExtractValue { aggregate, ref path } => {
            intrinsics::extract_value(s, aggregate, &path.clone())
        }
        Op::Store { value, address, access } if access.is_plain() => {
            bytes::store(s, value, address)
        }
        Op::Call(ref call) if s.cx.module().callee(call).is_some_and(Function::is_declaration) => {
            let call = call.clone();
            objects::unread_block(s, &call).or_else(|| library::call(s, &call))
        }
        _ if s.ty.lanes().is_some() => vectors::vector(s),
        // The rest are written for scalars.
        _ if !s.ty.is_scalar() => None,
        Op::Binary(BinOp::AShr, x, _) if x.as_int().is_some_and(Int::is_all_ones) => Some(x),
        Op::Binary(op, x, y) => bitwise::known_result(s)
            .or_else(|| arithmetic::binary(s, op, x, y))
            .or_else(|| bitwise::binary(s, op, x, y))
            .or_else(|| bytes::joined(s, op)),
        Op::FBinary(FBinOp::Div, x, Value::Const(Const::Float(by))) => {
            arithmetic::float_division(s, x, by)
        }
        Op::FCmp(test, x, y) => floats::fcmp(s, test, x, y),
        Op::ICmp(test, x, y) => compares::icmp(s, test, x, y),
        Op::Cast(cast, x, _) => bitwise::known_result(s).or_else(|| casts::cast(s, cast, x)),
        Op::Freeze(x @ Value::Const(Const::Int(_) | Const::Float(_) | Const::Null)) => Some(x),
        Op::Gep(ref gep) if addresses::is_settled(s, gep) => None,
        Op::Gep(ref gep) => addresses::gep(s, &gep.clone()),
        Op::Load { address, access, .. } if access.is_plain() => {
            Some(memory::read_constant(s.cx.module(), address, s.ty)?.into())
        }
        _ => None,
    }
}
