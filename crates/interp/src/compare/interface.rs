//! What other files see of a module, which a transform must leave in place.

use whittle_ir::{Function, Global, Linkage, Module, Symbol, Type};

use super::scene::NODES;
use super::{Counterexample, Difference, Refuted};
use crate::program::{Room, Shared};

/// The bytes given to a variable whose declaration does not say how large it is.
const UNSIZED_BYTES: u64 = 256;

/// Whether another file may rely on this one for a symbol.
fn must_stay(name: Symbol, linkage: Linkage) -> bool {
    let on_demand =
        matches!(linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally);
    !linkage.is_local() && !on_demand && !name.as_str().starts_with("llvm.")
}

/// The variables that another file may rely on, or that it defines.
pub(super) fn variables(module: &Module) -> impl Iterator<Item = (Symbol, &Global)> {
    let globals = module.globals.iter().map(|(&name, global)| (name, global));
    globals.filter(|(name, global)| must_stay(*name, global.linking.linkage))
}

/// The functions through which the modules are compared, if all that must stay has stayed.
pub(super) fn functions_to_compare(
    before: &Module,
    after: &Module,
    only: Option<Symbol>,
) -> Refuted<Vec<Symbol>> {
    let mut names = Vec::new();
    for f in before.definitions().filter(|f| only.is_none_or(|only| only == f.name())) {
        let (name, linkage) = (f.name(), f.linking.linkage);
        let resolved = after.aliases.get(&name).map_or(name, |alias| alias.target);
        let twin = after.functions.get(&resolved).filter(|twin| !twin.is_declaration());
        let is_visible = after.linking(name).is_some_and(|linking| !linking.linkage.is_local());
        let required = only.is_some() || must_stay(name, linkage);
        match twin.filter(|_| is_visible || (only.is_some() && linkage.is_local())) {
            None if required => return Err(missing(name, after)),
            Some(twin) if required || !linkage.is_local() => {
                if signature(f) != signature(twin) {
                    return Err(changed(name, signature(f), signature(twin)));
                }
                names.push(name);
            }
            _ => {}
        }
    }
    for (name, global) in variables(before) {
        let twin = after.globals.get(&name);
        if only.is_none() && global.init.is_some() && !is_exported(after, name) {
            return Err(missing(name, after));
        }
        if let Some(twin) = twin.filter(|twin| {
            twin.ty.size() != global.ty.size() || (twin.constant && !global.constant)
        }) {
            return Err(changed(name, variable(global), variable(twin)));
        }
    }
    let mut aliases =
        before.aliases.iter().filter(|(name, alias)| must_stay(**name, alias.linking.linkage));
    match aliases.find(|(name, _)| only.is_none() && !is_exported(after, **name)) {
        Some((&name, _)) => Err(missing(name, after)),
        None => Ok(names),
    }
}

fn is_exported(module: &Module, name: Symbol) -> bool {
    let declared = module.functions.get(&name).is_some_and(Function::is_declaration)
        || module.globals.get(&name).is_some_and(|global| global.init.is_none());
    !declared && module.linking(name).is_some_and(|linking| !linking.linkage.is_local())
}

fn missing(name: Symbol, after: &Module) -> Box<Counterexample> {
    let actual = match after.linking(name) {
        Some(linking) if linking.linkage.is_local() => {
            format!("makes {name} `{}`", linking.linkage)
        }
        _ => format!("does not define {name}"),
    };
    Counterexample::new(name, Difference::Missing, format!("defines {name}"), actual).into()
}

fn changed(name: Symbol, expected: String, actual: String) -> Box<Counterexample> {
    Counterexample::new(name, Difference::Signature, expected, actual).into()
}

/// All that a caller must know of `f`.
fn signature(f: &Function) -> String {
    let signature = f.signature();
    let params = signature.params.iter().map(|param| match param.attrs.byval {
        Some(ty) => format!("ptr byval({} bytes)", ty.size()),
        None => param.ty.to_string(),
    });
    let params: Vec<String> = params.chain(signature.variadic.then(|| "...".into())).collect();
    format!("is `{} {} ({})`", signature.conv, signature.result.ty, params.join(", "))
        .replace("`ccc ", "`")
}

fn variable(global: &Global) -> String {
    format!("is a `{} {}`", if global.constant { "constant" } else { "global" }, global.ty)
}

/// What both programs have at the same addresses: the external symbols, and enough buffers.
pub(super) fn shared(before: &Module, after: &Module, compared: &[Symbol]) -> Shared {
    let mut shared = Shared::default();
    for (name, global) in variables(before) {
        let Room { size, align } = Room::of(global);
        let size = if size == 0 && global.init.is_none() { UNSIZED_BYTES } else { size };
        let align = after.globals.get(&name).map_or(align, |twin| align.max(Room::of(twin).align));
        shared.symbols.insert(name, Some(Room { size, align }));
    }
    for f in before.functions.values().filter(|f| must_stay(f.name(), f.linking.linkage)) {
        shared.symbols.insert(f.name(), None);
    }
    let pointers = |name: &Symbol| {
        let params = before.functions[name].signature().params.iter();
        params.flat_map(|param| param.ty.scalar_types()).filter(|&ty| ty == Type::Ptr).count()
    };
    shared.buffers = compared.iter().map(pointers).max().unwrap_or(0) + NODES;
    shared
}
