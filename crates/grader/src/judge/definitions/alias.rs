//! An alias analysis may say as little as it likes, so there is no list of right facts. Instead each
//! claim is put to the test: the function gets probes, in two versions that behave alike if the
//! claim is true, and `compare` looks for an input that tells them apart.
//!
//! Both versions make the same accesses. So a probe that is itself undefined behaviour on some
//! input hides that input, and never causes a false alarm.

use whittle_ir::{
    Access, Function, Inst, Int, IntPredicate, Intrinsic, Module, Op, OrderedMap, Tail, Type, Value,
};

use super::probes::{self, false_claim};
use crate::judge::Fault;

/// What a fact says that `later` does to the bytes which `earlier` accessed.
#[derive(Clone, Copy)]
struct Claim<'a> {
    fact: &'a str,
    later: Inst,
    kind: Kind,
    /// The address and type of the earlier access.
    place: (Value, Type),
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// The bytes are the same afterwards.
    Keeps,
    /// They could hold anything for the while.
    Ignores,
    /// Its own address is this far after theirs.
    IsAt(i64),
}

/// The first of `facts` that some run of `f` shows to be false.
pub fn fault(module: &Module, f: &Function, facts: &[String]) -> Option<Fault> {
    let insts = f.insts();
    let claims: Vec<Claim> =
        facts.iter().flat_map(|fact| claims(f, &insts, fact).unwrap_or_default()).collect();
    if let Some(claim) = claims.iter().find(|claim| is_too_far(f, claim)) {
        return Some(refuted(claim, String::new()));
    }
    // The probes for `Ignores` put the bytes back, which would hide a write from those for `Keeps`.
    let (ignores, others): (Vec<Claim>, _) =
        claims.iter().partition(|claim| claim.kind == Kind::Ignores);
    [others, ignores].iter().find_map(|claims| {
        let (claim, input) = false_claim(claims, |claims| refute(module, f, claims))?;
        Some(refuted(claim, input))
    })
}

/// What a line such as `(1, 3) store %p, load %q: never` claims.
fn claims<'a>(f: &Function, insts: &[Inst], fact: &'a str) -> Option<Vec<Claim<'a>>> {
    let (earlier, later) = fact.strip_prefix('(')?.split_once(')')?.0.split_once(", ")?;
    let at = |place: &str| insts.get(place.parse::<usize>().ok()?.checked_sub(1)?).copied();
    let (earlier, later) = (at(earlier)?, at(later)?);
    let mut kinds = match fact.rsplit_once(": ")?.1 {
        "never" if matches!(f[later], Op::Store { .. }) => vec![Kind::Keeps],
        "never" => vec![Kind::Ignores],
        "none" => vec![Kind::Keeps, Kind::Ignores],
        "read" => vec![Kind::Keeps],
        answer => vec![Kind::IsAt(answer.strip_prefix("must at ")?.parse().ok()?)],
    };
    // Memory that has only been read may be constant, and nothing may follow a `musttail` call.
    kinds.retain(|&kind| kind != Kind::Ignores || matches!(f[earlier], Op::Store { .. }));
    kinds.retain(|_| !matches!(&f[later], Op::Call(call) if call.tail == Some(Tail::Must)));
    let place = place(f, earlier)?;
    Some(kinds.into_iter().map(|kind| Claim { fact, later, kind, place }).collect())
}

fn place(f: &Function, access: Inst) -> Option<(Value, Type)> {
    match f[access] {
        Op::Load { ty, address, .. } => Some((address, ty)),
        Op::Store { value, address, .. } => Some((address, f.type_of(value))),
        _ => None,
    }
}

/// Whether two accesses that are said to overlap would not, at the distance that is claimed.
fn is_too_far(f: &Function, claim: &Claim) -> bool {
    let (Kind::IsAt(offset), Some((_, later))) = (claim.kind, place(f, claim.later)) else {
        return false;
    };
    offset.unsigned_abs() >= if offset < 0 { later } else { claim.place.1 }.store_size()
}

fn refuted(claim: &Claim, input: String) -> Fault {
    let truth = match claim.kind {
        Kind::Keeps => "The second instruction changes bytes that the first accessed.",
        Kind::Ignores => "The second instruction reads bytes that the first wrote.",
        Kind::IsAt(_) => "The two accesses do not overlap, or not at that distance.",
    };
    Fault::Refuted { fact: claim.fact.to_string(), input, truth }
}

/// An input on which one of `claims` is false.
fn refute(module: &Module, f: &Function, claims: &[Claim]) -> Option<String> {
    let probed = probes::versions(module, f, |f, trusts| with_probes(f, claims, trusts));
    probes::tell_apart(&probed, f, 1)
}

/// Has `f` report what `claims` are about. If it `trusts` them, it gets the same reports by way of them.
fn with_probes(mut f: Function, claims: &[Claim], trusts: bool) -> Function {
    let mut by_inst: OrderedMap<Inst, Vec<&Claim>> = OrderedMap::default();
    claims.iter().for_each(|claim| by_inst.entry(claim.later).or_default().push(claim));

    for (later, claims) in by_inst {
        let load = |(address, ty)| Op::Load { ty, address, access: Access::aligned(1) };
        // All are read before any is spoiled, since they may overlap each other.
        let olds: Vec<Inst> =
            claims.iter().map(|claim| f.before(later).insert(load(claim.place))).collect();
        let next = f.next(later).expect("what touches memory does not end a block");
        for (claim, old) in claims.into_iter().zip(olds) {
            let (address, ty) = claim.place;
            let report: Value = match claim.kind {
                Kind::Keeps => {
                    let new = f.before(next).insert(load(claim.place));
                    if trusts { new } else { old }.into()
                }
                Kind::Ignores => {
                    if trusts {
                        let (junk, size) =
                            (Int::new(8, 0x5b), Int::new(64, ty.store_size().into()));
                        let args = [address, junk.into(), size.into(), false.into()];
                        f.before(later).intrinsic(Intrinsic::Memset, Type::Void, &args);
                    }
                    f.before(next).insert(Op::Store {
                        value: old.into(),
                        address,
                        access: Access::aligned(1),
                    });
                    if f.type_of(later) == Type::Void { true.into() } else { later.into() }
                }
                Kind::IsAt(offset) => match place(&f, later).filter(|_| trusts) {
                    Some((actual, _)) => {
                        let claimed =
                            f.before(next).offset(address, Int::from_signed(64, offset.into()));
                        f.before(next).icmp(IntPredicate::Eq, claimed, actual).into()
                    }
                    None => true.into(),
                },
            };
            probes::report(&mut f, next, report);
        }
    }
    f
}
