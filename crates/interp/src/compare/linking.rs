//! Definitions in whose place the linker may put another file's.
//!
//! A `weak` one may be replaced by anything. An ODR one is replaced by a copy that *means* the same,
//! but may still do what this one has been optimized not to do. So it may be inlined, but nothing may
//! be learned from it about the calls that remain. Both are judged by comparing the modules once
//! more, with only a declaration in its place.

use whittle_ir::{
    FnFlags, Function, Linkage, Module, Op, OrderedMap, OrderedSet, ParamFlags, Symbol,
};

use super::inputs::Inputs;
use super::judge::{BUDGET, Judge};
use super::survey::Survey;
use super::{
    CompareOptions, Comparison, Counterexample, Difference, FunctionReport, interface, programs,
};

/// The first function that may be replaced, and has gained an attribute that says what it does.
pub(super) fn inferred_attribute(before: &Module, after: &Module) -> Option<Counterexample> {
    before.definitions().filter(|f| !f.linking.linkage.is_exact()).find_map(|f| {
        let twin = after.functions.get(&f.name()).filter(|it| !it.linking.linkage.is_local())?;
        let (name, attribute) = (f.name(), gained(f, twin)?);
        let expected = format!("does not say `{attribute}` of {name}");
        let actual = format!("says so, but {}", hazard(name, f.linking.linkage));
        Some(Counterexample::new(name, Difference::Linking, expected, actual))
    })
}

fn gained(before: &Function, after: &Function) -> Option<&'static str> {
    use {FnFlags as F, ParamFlags as P};
    let deeds = F::NOFREE | F::NORECURSE | F::NORETURN | F::NOSYNC | F::NOUNWIND | F::WILLRETURN;
    let uses = P::NOALIAS | P::NOCAPTURE | P::NONNULL | P::READNONE | P::READONLY | P::WRITEONLY;
    let slots = |f: &Function| {
        let signature = f.signature();
        let slots = signature.params.iter().chain([&signature.result]);
        slots.map(|slot| slot.attrs.flags & uses).collect::<Vec<_>>()
    };
    let mut slots = slots(after).into_iter().zip(slots(before));
    let (old, new) = (before.attrs, after.attrs);
    (((new.flags - old.flags) & deeds).keywords().next())
        .or_else(|| (new.memory & old.memory != old.memory).then_some("memory(…)"))
        .or_else(|| slots.find_map(|(new, old)| (new - old).keywords().next()))
}

/// Compares the functions of `passed` again, where they use what the linker may replace.
pub(super) fn compare_relinked(
    before: &Module,
    after: &Module,
    passed: &Comparison,
    options: &CompareOptions,
) -> Option<Counterexample> {
    let replaced = Some(replaceable(before, after)).filter(|found| !found.is_empty())?;
    let [before, after] = &[before, after].map(|module| without(module, &replaced));
    let names = passed.functions.iter().filter(|report| report.defined > 0);
    let names: Vec<Symbol> =
        names.map(|report| report.function).filter(|name| !replaced.contains_key(name)).collect();
    let shared = interface::shared(before, after, &names);
    let [old, new] = &programs([before, after], &shared)?;
    let mut judge = Judge::new(old, new, None, options);
    Survey::all(old, after, &names).iter().filter(|it| !it.whole_program).find_map(|survey| {
        let used = survey.symbols.iter().filter_map(|name| replaced.get_key_value(name));
        let hazards: Vec<String> = used.take(2).map(|(&a, &b)| hazard(a, b)).collect();
        if hazards.is_empty() {
            return None;
        }
        let inputs = Inputs::new(survey, options.seed, judge.effort);
        let (budget, mut report) =
            (BUDGET * judge.effort / 4, FunctionReport::new(survey.name, false));
        let found = judge.search(survey, inputs, budget, &mut report).err()?;
        let actual = format!("{}; {}", found.actual, hazards.join("; "));
        Some(Counterexample { kind: Difference::Linking, actual, ..*found })
    })
}

/// Why nothing may be learned from the definition of `name`.
fn hazard(name: Symbol, linkage: Linkage) -> String {
    let other = match linkage.is_replaceable() {
        true => "another file's definition, which may be anything",
        false => "another file's copy, which may have been optimized in another way",
    };
    format!("{name} is `{linkage}`, so the linker may pick {other}")
}

/// The definitions of `before` that `after` must work without.
fn replaceable(before: &Module, after: &Module) -> OrderedMap<Symbol, Linkage> {
    let functions = before.definitions().map(|f| (f.name(), f.linking.linkage));
    let mut found: OrderedMap<_, _> = functions.filter(|(_, it)| !it.is_exact()).collect();
    if !found.is_empty() && may_have_inlined(before, after) {
        // As in LLVM, `alwaysinline` is leave to inline even a body that may be replaced.
        let is_forced = |name| before.functions[&name].attrs.flags.contains(FnFlags::ALWAYSINLINE);
        found.retain(|&name, linkage| linkage.is_replaceable() && !is_forced(name));
    }
    let variables = before.globals.iter().filter(|(_, global)| global.init.is_some());
    let variables = variables.map(|(&name, global)| (name, global.linking.linkage));
    found.extend(variables.filter(|(_, linkage)| linkage.is_replaceable()));
    found
}

/// Whether some function calls other bodies than it did, or calls itself and has grown.
fn may_have_inlined(before: &Module, after: &Module) -> bool {
    let is_outside = |name| before.functions.get(&name).is_some_and(Function::is_declaration);
    let calls = |f: &Function| {
        let mut counts: OrderedMap<Option<Symbol>, usize> = OrderedMap::default();
        for inst in f.insts() {
            if let Op::Call(call) = &f[inst]
                && !call.callee.as_symbol().is_some_and(is_outside)
            {
                *counts.entry(call.callee.as_symbol()).or_default() += 1;
            }
        }
        counts
    };
    // To inline a function that calls itself once leaves as many calls of it.
    let recursive: OrderedSet<Option<Symbol>> = (before.definitions())
        .map(|f| (Some(f.name()), calls(f)))
        .filter_map(|(name, calls)| calls.contains_key(&name).then_some(name))
        .collect();
    after.definitions().any(|twin| {
        before.functions.get(&twin.name()).is_some_and(|f| {
            let old = calls(f);
            let calls_recursive = old.keys().any(|callee| recursive.contains(callee));
            old != calls(twin) || (calls_recursive && twin.inst_count() > f.inst_count())
        })
    })
}

/// `module`, with a declaration in place of each of these definitions.
fn without(module: &Module, definitions: &OrderedMap<Symbol, Linkage>) -> Module {
    let mut module = module.clone();
    for name in definitions.keys() {
        if let Some(f) = module.functions.get_mut(name) {
            *f = f.declaration();
            f.linking.linkage = Linkage::External;
        } else if let Some(global) = module.globals.get_mut(name) {
            (global.init, global.linking.linkage) = (None, Linkage::External);
        }
    }
    module
}
