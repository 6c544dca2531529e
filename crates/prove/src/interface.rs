//! What the two modules must agree on for one world to serve both.

use whittle_ir::{
    FnFlags, Function, Global, Linkage, Module, Op, OrderedSet, ParamAttrs, ParamFlags, Symbol,
    Value,
};

use crate::run::LARGEST_CONSTANT;
use crate::world::is_fixed;
use crate::{Obstacle, Result};

/// The two versions of the function `name`, if callers can take one for the other.
pub fn versions<'m>(modules: [&'m Module; 2], name: Symbol) -> Result<[&'m Function; 2]> {
    let defined = |module: &'m Module| module.functions.get(&name).filter(|f| !f.is_declaration());
    let [Some(before), Some(after)] = modules.map(defined) else {
        return Err(Obstacle::Unencoded("an alias"));
    };
    let passing = |f: &Function| {
        let signature = f.signature();
        let slots = signature.params.iter().chain([&signature.result]);
        let slots: Vec<_> = slots.map(|slot| (slot.ty, how_passed(slot.attrs))).collect();
        (signature.conv, signature.variadic, slots)
    };
    let gained = (after.attrs.flags - before.attrs.flags) & UNCHECKED;
    match gained.keywords().next() {
        _ if passing(before) != passing(after) => Err(Obstacle::Unencoded("a change of signature")),
        Some(attribute) => Err(Obstacle::Attribute(attribute)),
        None => Ok([before, after]),
    }
}

/// The promises of a function that nothing in a run holds it to.
const UNCHECKED: FnFlags = FnFlags::SPECULATABLE.union(FnFlags::MUSTPROGRESS);

/// The part of `attrs` that says where a value is put.
pub fn how_passed(attrs: ParamAttrs) -> ParamAttrs {
    let ParamAttrs { byval, sret, stack_align, .. } = attrs;
    let flags = attrs.flags & (ParamFlags::SIGNEXT | ParamFlags::ZEROEXT);
    ParamAttrs { flags, byval, sret, stack_align, ..ParamAttrs::default() }
}

/// The variables and outside functions that `name` may come to, in either module.
pub fn symbols(modules: [&Module; 2], name: Symbol) -> Result<OrderedSet<Symbol>> {
    let mut objects = OrderedSet::default();
    for module in modules {
        let (mut reached, mut next) = (OrderedSet::from_iter([name]), 0);
        while let Some(&symbol) = reached.get_index(next) {
            next += 1;
            let variable = module.globals.get(&symbol).filter(|it| is_fixed(it));
            let mut constants = Vec::from_iter(variable.and_then(|it| it.init));
            let function = module.functions.get(&symbol).into_iter();
            for op in function.flat_map(|f| f.insts().into_iter().map(|inst| &f[inst])) {
                let mut operands = op.operands();
                // A body that is only called is run in place, and needs no address.
                if let Op::Call(call) = op
                    && let Some(callee) = module.callee(call).filter(|it| !it.is_declaration())
                {
                    reached.insert(callee.name());
                    operands.next();
                }
                constants.extend(operands.filter_map(Value::as_const));
            }
            for constant in constants {
                constant.for_each_symbol(|symbol| {
                    objects.insert(symbol);
                    reached.extend(module.globals.contains_key(&symbol).then_some(symbol));
                });
            }
        }
    }
    objects.iter().try_for_each(|&symbol| require_alike(modules, symbol))?;
    Ok(objects)
}

fn require_alike(modules: [&Module; 2], symbol: Symbol) -> Result<()> {
    let linkages = modules.map(|module| module.linking(symbol).map(|linking| linking.linkage));
    if modules.iter().any(|module| module.aliases.contains_key(&symbol)) {
        return Err(Obstacle::Unencoded("an alias"));
    } else if linkages.contains(&Some(Linkage::ExternWeak)) {
        return Err(Obstacle::Unencoded("a symbol that may be null"));
    }
    let is_local = linkages.iter().flatten().any(|linkage| linkage.is_local());
    let is_alike = match modules.map(|module| module.globals.get(&symbol)) {
        [None, None] if is_local => {
            return Err(Obstacle::Unencoded("the address of an internal function"));
        }
        [None, None] => true,
        [Some(one), Some(other)] => {
            let key = |it: &Global| (it.ty, it.init, it.constant, it.align, it.linking.linkage);
            key(one) == key(other)
        }
        [Some(only), None] => {
            !modules[1].functions.contains_key(&symbol) && (!is_local || is_fixed(only))
        }
        [None, Some(new)] => {
            linkages[0].is_none() && is_fixed(new) && new.ty.size() <= LARGEST_CONSTANT
        }
    };
    if is_alike { Ok(()) } else { Err(Obstacle::Unencoded("a variable that has changed")) }
}
