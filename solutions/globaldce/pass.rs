//! Global dead code elimination: removes the functions and variables that nothing can reach.
//!
//! It is a garbage collector for symbols, and marks and sweeps as McCarthy's did (1960). The roots
//! are the definitions that another file may need. Whatever a live symbol mentions is live, and
//! the rest goes, dead cycles included. It ends because each symbol is marked at most once.
//!
//! # Contract
//!
//! - **Given:** a whole module, which will be linked with files that you cannot see.
//! - **Achieve:** a function, variable or alias stays just if a root leads to it. A root is a
//!   definition that another file may need. A symbol leads to each that it mentions, however deep
//!   in a constant, and to the other members of its comdat.
//! - **Leave alone:** every symbol that stays, with all its code and data. A mention counts even in
//!   a block that never runs.
//! - **Your choice:** the order of the search, and how you keep track of it.

use whittle_pass::*;

/// Removes every function, variable and alias of `module` that no root leads to.
pub fn run(module: &mut Module, cx: &ModuleContext) {
    // Step 1: mark, and then sweep.
    // solution 1: remove what is not live
    let live = live_symbols(module);
    for f in module.definitions().filter(|f| !live.contains(&f.name())) {
        cx.remark(f, None, || "the function is removed, since nothing leads to it".to_string());
    }
    module.functions.retain(|name, _| live.contains(name));
    module.globals.retain(|name, _| live.contains(name));
    module.aliases.retain(|name, _| live.contains(name));
    // end solution
}

/// The roots, and all that they lead to.
fn live_symbols(module: &Module) -> OrderedSet<Symbol> {
    // Step 1: search from the roots.
    // Step 4: a live symbol also keeps the other members of its group.
    // solution 1: find the live symbols
    // solution 4
    let mut groups = comdat_groups(module);
    // end solution
    let mut live = OrderedSet::default();
    let mut waiting: Vec<Symbol> = module.symbols().filter(|&name| is_root(module, name)).collect();
    while let Some(symbol) = waiting.pop() {
        if live.insert(symbol) {
            waiting.extend(mentions(module, symbol));
            // solution 4
            let group = comdat_of(module, symbol).and_then(|comdat| groups.swap_remove(&comdat));
            waiting.extend(group.unwrap_or_default());
            // end solution
        }
    }
    live
    // end solution
}

/// Whether `symbol` must stay even if nothing in this module mentions it.
fn is_root(module: &Module, symbol: Symbol) -> bool {
    // Step 1: go by whether another file can name it.
    // Step 3: the other rows of the chapter's table.
    // solution 1: pick the roots
    let linkage = module.linking(symbol).expect("the module has the symbol").linkage;
    // solution 3
    let is_declaration = module.functions.get(&symbol).is_some_and(Function::is_declaration)
        || module.globals.get(&symbol).is_some_and(|global| global.init.is_none());
    let is_spare =
        matches!(linkage, Linkage::LinkOnce | Linkage::LinkOnceOdr | Linkage::AvailableExternally);
    if is_declaration || is_spare {
        return false;
    }
    // end solution
    !linkage.is_local()
    // end solution
}

/// The symbols that the definition of `symbol` names.
fn mentions(module: &Module, symbol: Symbol) -> Vec<Symbol> {
    // Step 1: those that a function names.
    // Step 2: those that a variable or an alias names.
    // solution 1: find the symbols that it names
    let mut constants: Vec<Const> = Vec::new();
    if let Some(f) = module.functions.get(&symbol) {
        let operands = f.insts().into_iter().flat_map(|inst| f[inst].operands());
        constants.extend(operands.filter_map(Value::as_const));
    }
    // solution 2
    constants.extend(module.globals.get(&symbol).and_then(|global| global.init));
    constants.extend(module.aliases.get(&symbol).map(|alias| Const::from(alias.target)));
    // end solution

    let mut found = Vec::new();
    for constant in constants {
        constant.walk(&mut |part| {
            if let Const::Address(name, _) = part {
                found.push(name);
            }
        });
    }
    found
    // end solution
}
// solution 4

/// The members of each comdat: a group that the linker keeps or drops as one.
fn comdat_groups(module: &Module) -> OrderedMap<Symbol, Vec<Symbol>> {
    let mut groups: OrderedMap<Symbol, Vec<Symbol>> = OrderedMap::default();
    for symbol in module.symbols() {
        if let Some(comdat) = comdat_of(module, symbol) {
            groups.entry(comdat).or_default().push(symbol);
        }
    }
    groups
}
// end solution
// solution 4

/// The comdat that `symbol` is in, if any. An alias is in that of its target.
fn comdat_of(module: &Module, symbol: Symbol) -> Option<Symbol> {
    let owner = module.aliases.get(&symbol).map_or(symbol, |alias| alias.target);
    module.linking(owner)?.comdat
}
// end solution
