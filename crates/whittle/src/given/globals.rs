//! Variables that no other file can name. One that is never changed becomes a constant, and one
//! that is never read loses its stores.

use whittle_ir::parallel;
use whittle_pass::*;

use super::uses::uses_of_object;

/// Zeros take no room in the object file while they are a variable's.
const MOST_ZEROS: u64 = 4096;

/// One use of a variable's address. A use that is not understood reads and writes.
struct Mention {
    variable: Symbol,
    effect: Effect,
    /// The instruction, if it is a store or a copy to the variable. One that stores what the variable
    /// starts as has no effect, unless another changes it.
    store: Option<Inst>,
}

pub fn run(module: &mut Module, cx: &ModuleContext) {
    let is_private =
        |it: &Global| it.linking.linkage.is_local() && !it.constant && it.section.is_none();
    let private = module.globals.iter().filter(|(_, global)| is_private(global));
    let mut effects: OrderedMap<Symbol, Effect> = private.map(|it| (*it.0, Effect::None)).collect();
    let initializers = module.globals.values().filter_map(|global| global.init);
    for constant in initializers.chain(module.aliases.values().map(|alias| alias.target.into())) {
        constant.for_each_symbol(|symbol| {
            _ = effects.get_mut(&symbol).map(|it| *it = Effect::ReadWrite)
        });
    }
    effects.retain(|_, effect| *effect == Effect::None);
    if effects.is_empty() {
        return;
    }
    let all = parallel::map(module.definitions(), |f| (f.name(), mentions(f, module, &effects)));
    for mention in all.iter().flat_map(|(_, mentions)| mentions) {
        effects[&mention.variable] = effects[&mention.variable] | mention.effect;
    }

    for (name, mentions) in all {
        let f = &mut module.functions[&name];
        for Mention { variable, store, .. } in mentions {
            let is_idle = effects[&variable] != Effect::ReadWrite;
            if let Some(store) = store.filter(|&store| is_idle && f.contains(store)) {
                cx.remark(f, store, || format!("nothing can tell that {variable} is written"));
                f.erase(store);
            }
        }
    }
    for (variable, effect) in effects {
        let global = &mut module.globals[&variable];
        let is_bulky = global.init.is_some_and(Const::is_zero) && global.ty.size() > MOST_ZEROS;
        global.constant = effect == Effect::Read && !is_bulky;
    }
}

/// What `f` does with the `variables`.
fn mentions(f: &Function, module: &Module, variables: &OrderedMap<Symbol, Effect>) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for inst in f.insts() {
        for constant in f[inst].operands().filter_map(Value::as_const) {
            constant.for_each_symbol(|variable| {
                if !variables.contains_key(&variable) {
                    return;
                }
                let is_plain = matches!(constant, Const::Address(..));
                match uses_of_object(f, constant.into(), vec![inst], usize::MAX) {
                    Some(uses) if is_plain => mentions.extend(
                        uses.into_iter().map(|(user, at)| mention(f, module, variable, user, at)),
                    ),
                    _ => {
                        mentions.push(Mention { variable, effect: Effect::ReadWrite, store: None })
                    }
                }
            });
        }
    }
    mentions
}

/// What `user` does with `pointer`, which points into `variable`.
fn mention(f: &Function, module: &Module, variable: Symbol, user: Inst, pointer: Value) -> Mention {
    let is_initial = |value: Value| {
        pointer == variable.into() && value.as_const() == module.globals[&variable].init
    };
    let writes = Location::written_by(f, user).is_some_and(|it| it.pointer == pointer);
    let effect = match f[user] {
        Op::Gep(_) | Op::ICmp(..) => Effect::None,
        Op::Call(ref call) if Usage::is_only_read(module, call, pointer) => Effect::Read,
        ref op if !is_plain_access(op) => Effect::ReadWrite,
        Op::Store { value, .. } if value == pointer => Effect::ReadWrite,
        Op::Store { value, .. } if is_initial(value) => Effect::None,
        _ if writes => Effect::Write,
        _ => Effect::Read,
    };
    Mention { variable, effect, store: writes.then_some(user) }
}
