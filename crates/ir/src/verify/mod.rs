//! The rules that make IR well formed.

mod attrs;
mod function;
mod types;

pub(crate) use function::has_lifetime;
pub use function::verify_function;
pub(crate) use types::{check_cast, check_types};

use crate::builtin::names_an_operation;
use crate::constant::type_in_expression;
use crate::{
    Alias, Const, Diagnostic, FnFlags, Function, Global, Linkage, Linking, Module, Span, Symbol,
    Type, Visibility, limits, parallel,
};

/// Checks a whole module. The error names what is wrong and the rule that it breaks.
pub fn verify(module: &Module) -> Result<(), Diagnostic> {
    let broken = |name: Symbol, span: Option<Span>| {
        move |rule| Diagnostic::new(span, format!("`{name}`: {rule}"))
    };
    for (&name, global) in &module.globals {
        check_global(module, name, global).map_err(broken(name, global.span))?;
    }
    for (&name, alias) in &module.aliases {
        check_alias(module, name, alias).map_err(broken(name, alias.span))?;
    }
    let verdicts = parallel::map(module.functions.values(), |f| {
        check_function_symbol(module, f).map_err(broken(f.name(), f.span))?;
        verify_function(f, module)
    });
    verdicts.into_iter().collect()
}

pub(crate) const RESERVED_NAME: &str = "a name that starts with `llvm.` is for an intrinsic";

/// `Err` holds the rule that is broken, as a sentence.
type Rule = Result<(), String>;

#[inline]
fn require(holds: bool, rule: impl FnOnce() -> String) -> Rule {
    if holds { Ok(()) } else { Err(rule()) }
}

fn check_global(module: &Module, name: Symbol, global: &Global) -> Rule {
    check_linking(global.linking, global.init.is_none())?;
    let is_appending = global.linking.linkage == Linkage::Appending;
    require(!is_appending || matches!(global.ty, Type::Array(_)), || {
        "only an array can be `appending`".into()
    })?;
    let is_list = matches!(
        name.as_str(),
        "llvm.used" | "llvm.compiler.used" | "llvm.global_ctors" | "llvm.global_dtors"
    );
    require(!is_list || is_appending, || "it must be `appending`".into())?;
    let Some(init) = global.init else { return Ok(()) };
    require(init.ty() == global.ty, || {
        format!("it holds a `{}`, but starts as a `{}`", global.ty, init.ty())
    })?;
    let is_common = global.linking.linkage == Linkage::Common;
    require(!is_common || (init.is_zero() && !global.constant), || {
        "a `common` variable is writable, and starts as zero".into()
    })?;
    check_constant(module, init)
}

fn check_alias(module: &Module, name: Symbol, alias: &Alias) -> Rule {
    use Linkage::*;
    require(!module.globals.contains_key(&name), || "two things have this name".into())?;
    let is_defined = module.functions.get(&alias.target).is_some_and(|f| !f.is_declaration())
        || module.globals.get(&alias.target).is_some_and(|global| global.init.is_some());
    require(is_defined, || "an alias must name something that this module defines".into())?;
    let linkage = alias.linking.linkage;
    require(!matches!(linkage, Common | Appending), || format!("an alias cannot be `{linkage}`"))?;
    check_linking(alias.linking, false)
}

fn check_function_symbol(module: &Module, f: &Function) -> Rule {
    use Linkage::*;
    let (name, linkage) = (f.name(), f.linking.linkage);
    require(!module.globals.contains_key(&name) && !module.aliases.contains_key(&name), || {
        "two things have this name".into()
    })?;
    let is_called = f.is_declaration() && names_an_operation(name);
    require(!f.linking.thread_local, || "a function cannot be `thread_local`".into())?;
    require(!f.attrs.flags.contains(FnFlags::CAUGHT), || "only a call can be `caught`".into())?;
    require(is_called || !name.as_str().starts_with("llvm."), || RESERVED_NAME.into())?;
    require(!matches!(linkage, Common | Appending), || {
        format!("a function cannot be `{linkage}`")
    })?;
    check_linking(f.linking, f.is_declaration())
}

fn check_linking(linking: Linking, is_declaration: bool) -> Rule {
    let Linking { linkage, visibility, comdat, .. } = linking;
    let fits = linkage == Linkage::External || is_declaration == (linkage == Linkage::ExternWeak);
    let kind = if is_declaration { "declaration" } else { "definition" };
    require(fits, || format!("a {kind} cannot be `{linkage}`"))?;
    let is_emitted = !is_declaration && linkage != Linkage::AvailableExternally;
    require(is_emitted || comdat.is_none(), || "a declaration cannot be in a `comdat`".into())?;
    require(!linkage.is_local() || visibility == Visibility::Default, || {
        format!("what is `{linkage}` cannot also be `{visibility}`")
    })
}

fn check_constant(module: &Module, constant: Const) -> Rule {
    let mut rule = Ok(());
    constant.walk(&mut |part| match part {
        Const::Address(symbol, _) if module.linking(symbol).is_none() => {
            rule = Err(format!("it uses `{symbol}`, which the module does not have"));
        }
        Const::Expr(op) if rule.is_ok() => rule = check_types(&op, &type_in_expression).map(drop),
        _ => {}
    });
    rule
}

#[inline]
fn check_value_type(ty: Type) -> Rule {
    let is_common = matches!(ty, Type::Void | Type::Ptr | Type::Int(1..=limits::INT_WIDTH));
    if is_common { Ok(()) } else { check_rarer_value_type(ty) }
}

fn check_rarer_value_type(ty: Type) -> Rule {
    check_exists(ty)?;
    require(!ty.is_aggregate() || ty.parts() <= limits::VALUE_PARTS, || {
        let limit = limits::VALUE_PARTS;
        format!(
            "a value may have at most {limit} parts: keep a `{ty}` in memory, and use `llvm.memcpy` or `llvm.memset`"
        )
    })
}

/// The parser makes no other types, but a pass can.
fn check_exists(ty: Type) -> Rule {
    let exists = match ty {
        Type::Int(width) => (1..=limits::INT_WIDTH).contains(&width),
        Type::Vector(vector) => {
            check_exists(vector.element)?;
            vector.element.is_scalar() && (1..=limits::VECTOR_LANES).contains(&vector.len)
        }
        _ => true,
    };
    require(exists, || format!("there is no type `{ty}`"))
}
