//! Removing what nothing needs.

use whittle_ir::{Block, Const, Function, Inst, Module, Op, OrderedSet, Symbol, Table, Value};

/// Removes what was needed in `before` and is no longer. Code that was dead already stays, since
/// it may be just what a pass trips over.
pub(super) fn what_edits_left(module: &mut Module, before: &Module) {
    for f in module.functions.values_mut().filter(|f| !f.is_declaration()) {
        let old = &before.functions[&f.name()];
        if f.version() != old.version() {
            let were_unreachable = OrderedSet::from_iter(old.unreachable_blocks());
            let was_needed = needed(old, |_| false);
            erase_unreachable(f, |block| were_unreachable.contains(&block));
            erase_unneeded(f, |inst| old.contains(inst) && !was_needed[inst]);
        }
    }
    let roots = module.definitions().map(Function::name).collect();
    keep_symbols(module, roots);
}

pub(super) fn dead_code(f: &mut Function) {
    erase_unreachable(f, |_| false);
    erase_unneeded(f, |_| false);
}

/// Keeps `roots` and what they use, and no other function, variable or alias.
pub(super) fn keep_symbols(module: &mut Module, roots: Vec<Symbol>) {
    let mut kept: OrderedSet<Symbol> = roots.into_iter().collect();
    let mut next = 0;
    while let Some(&symbol) = kept.get_index(next) {
        add_symbols_in(module, symbol, &mut kept);
        next += 1;
    }
    module.functions.retain(|name, _| kept.contains(name));
    module.globals.retain(|name, _| kept.contains(name));
    module.aliases.retain(|name, _| kept.contains(name));
}

pub(super) fn used_symbols(module: &Module) -> OrderedSet<Symbol> {
    let mut used = OrderedSet::default();
    for user in module.symbols() {
        add_symbols_in(module, user, &mut used);
    }
    used
}

fn add_symbols_in(module: &Module, user: Symbol, symbols: &mut OrderedSet<Symbol>) {
    symbols.extend(module.aliases.get(&user).map(|alias| alias.target));
    let mut constants = Vec::from_iter(module.globals.get(&user).and_then(|global| global.init));
    if let Some(f) = module.functions.get(&user) {
        let operands = f.insts().into_iter().flat_map(|inst| f[inst].operands());
        constants.extend(operands.filter_map(Value::as_const));
    }
    for constant in constants {
        constant.for_each_symbol(|symbol| _ = symbols.insert(symbol));
    }
}

/// Erases a block that cannot be reached, and leaves zeros in the place of its values.
pub(super) fn erase_block(f: &mut Function, block: Block) {
    for from in f.predecessors(block) {
        f.set_terminator(from, Op::Unreachable);
    }
    for inst in f.insts_in(block) {
        f.replace_all_uses(inst, Const::zero(f.type_of(inst)));
    }
    f.erase_block(block);
}

fn erase_unreachable(f: &mut Function, spare: impl Fn(Block) -> bool) {
    for block in f.unreachable_blocks().into_iter().filter(|&block| !spare(block)) {
        erase_block(f, block);
    }
}

fn erase_unneeded(f: &mut Function, spare: impl Fn(Inst) -> bool) {
    let needed = needed(f, spare);
    for inst in f.insts() {
        if !needed[inst] {
            f.replace(inst, Const::zero(f.type_of(inst)));
        }
    }
}

/// The instructions that have an effect or are to be spared, and all that those use.
fn needed(f: &Function, spare: impl Fn(Inst) -> bool) -> Table<Inst, bool> {
    let mut needed: Table<Inst, bool> = Table::new();
    let mut worklist = f.insts();
    worklist.retain(|&inst| has_effect(&f[inst]) || spare(inst));
    while let Some(inst) = worklist.pop() {
        if !std::mem::replace(&mut needed[inst], true) {
            worklist.extend(f[inst].operands().filter_map(Value::as_inst));
        }
    }
    needed
}

fn has_effect(op: &Op) -> bool {
    match op {
        Op::Store { .. } | Op::Call(_) | Op::Fence(_) | Op::VaArg { .. } => true,
        Op::Load { access, .. } => !access.is_plain(),
        Op::Intrinsic { which, .. } => !which.is_pure(),
        _ => op.is_terminator(),
    }
}
