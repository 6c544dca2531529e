//! What the definitions that put claims to the test in the interpreter have in common.

use whittle_interp::{CompareOptions, compare};
use whittle_ir::{Access, Function, Inst, MemoryEffects, Module, Op, Value};

/// Two copies of `module`, in each of which `fit` has given `f` its probes: without trusting the
/// claims, and trusting them.
pub fn versions(
    module: &Module,
    f: &Function,
    fit: impl Fn(Function, bool) -> Function,
) -> [Module; 2] {
    [false, true].map(|trusts| {
        let (mut module, mut f) = (module.clone(), f.clone());
        f.attrs.memory = MemoryEffects::default();
        module.add_function(fit(f, trusts));
        module
    })
}

/// An input on which the two [`versions`] of `f` differ, sought with so much `effort`.
pub fn tell_apart([plain, trusting]: &[Module; 2], f: &Function, effort: u32) -> Option<String> {
    // A function that only this module can call need not be right on inputs that it never gets.
    let function = (!f.linking.linkage.is_local()).then(|| f.name());
    let options = CompareOptions { function, effort, proves: false, ..CompareOptions::default() };
    Some(compare(plain, trusting, &options).counterexample?.input)
}

/// Lets `compare` see `value`, just before `next`.
pub fn report(f: &mut Function, next: Inst, value: Value) {
    // A volatile store can be observed, even to a slot that no input can point at.
    let (entry, ty) = (f.entry(), f.type_of(value));
    let address = f.at_start(entry).alloca(ty).into();
    let access = Access { volatile: true, ..Access::aligned(1) };
    f.before(next).insert(Op::Store { value, address, access });
}

/// One of `claims` that is false, and the input that shows it. `refute` looks for an input on which
/// any of those that it is given is false.
pub fn false_claim<C>(
    claims: &[C],
    refute: impl Fn(&[C]) -> Option<String>,
) -> Option<(&C, String)> {
    claims.first()?;
    let input = refute(claims)?;
    let mut suspects = claims;
    while suspects.len() > 1 {
        let (first, second) = suspects.split_at(suspects.len() / 2);
        suspects = if refute(first).is_some() { first } else { second };
    }
    Some((&suspects[0], refute(suspects).unwrap_or(input)))
}
