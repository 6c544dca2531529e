//! Promotion of stack slots on demand: each load looks up its own value, and a phi is made only
//! when a lookup ends at it.
//!
//! A variable changes only in the blocks that write it, and at their iterated dominance frontier,
//! its *joins*. So anywhere else it has the value that it had in the closest such block up the
//! dominator tree. A new phi asks in turn for the value at the end of each predecessor. Every phi
//! is thus wanted by some load, which gives pruned SSA with no analysis of liveness, and no stacks
//! of values to rename with.

use whittle_pass::*;

/// Each round frees the slots whose addresses were held in those of the last, and walks the whole
/// function. The limit keeps a long chain of them from taking quadratic time.
const MOST_ROUNDS: usize = 16;

/// Promotes the stack slots of `f` whose addresses do not escape.
pub fn run(f: &mut Function, cx: &Context) {
    if f.insts().into_iter().any(|inst| returns_twice(&f[inst], cx.module())) {
        return;
    }
    let tree = cx.dominators(f);
    for _ in 0..MOST_ROUNDS {
        let mut variables = find_variables(f, &tree);
        if variables.is_empty() {
            break;
        }
        // In this order, a load that is stored has been replaced before the store is looked up.
        for &block in tree.preorder() {
            replace_loads(f, block, &mut variables);
        }
        for (slot, mut variable) in variables {
            variable.fill_phis(f);
            erase_slot(f, slot);
        }
    }
}

fn returns_twice(op: &Op, module: &Module) -> bool {
    matches!(op, Op::Call(call) if module.call_attrs(call).flags.contains(FnFlags::RETURNS_TWICE))
}

fn is_lifetime_marker(op: &Op) -> bool {
    matches!(op, Op::Intrinsic { which: Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd, .. })
}

/// The one type as which `slot` is accessed, if it is an `alloca` that can be promoted.
fn promotable_type(f: &Function, slot: Inst) -> Option<Type> {
    let Op::Alloca { ty: declared, .. } = f[slot] else { return None };
    let mut accessed = None;
    for user in f.users(slot) {
        let ty = match f[user] {
            Op::Load { ty, access, .. } if access.is_plain() => ty,
            Op::Store { value, access, .. } if access.is_plain() && value != slot.into() => {
                f.type_of(value)
            }
            ref op if is_lifetime_marker(op) => continue,
            _ => return None,
        };
        if *accessed.get_or_insert(ty) != ty {
            return None;
        }
    }
    Some(accessed.unwrap_or(declared))
}

/// The instruction whose memory `inst` gives new contents. An `alloca` does so to its own.
fn written_slot(f: &Function, inst: Inst) -> Option<Inst> {
    match f[inst] {
        Op::Alloca { .. } => Some(inst),
        Op::Store { address, .. } => address.as_inst(),
        ref op if is_lifetime_marker(op) => op.operand(0)?.as_inst(),
        _ => None,
    }
}

/// A variable for each slot that can be promoted.
fn find_variables<'a>(f: &Function, tree: &'a DomTree) -> OrderedMap<Inst, Variable<'a>> {
    let mut last_writes: Table<Inst, OrderedMap<Block, Inst>> = Table::new();
    for inst in f.insts() {
        let block = f.block_of(inst);
        if let Some(slot) = written_slot(f, inst)
            && matches!(f[slot], Op::Alloca { .. })
            && tree.is_reachable(block)
        {
            last_writes[slot].insert(block, inst);
        }
    }
    let mut variables = OrderedMap::default();
    for slot in f.insts() {
        if let Some(ty) = promotable_type(f, slot) {
            let writes = std::mem::take(&mut last_writes[slot]);
            variables.insert(slot, Variable::new(f, tree, ty, f.name_of(slot), writes));
        }
    }
    variables
}

fn replace_loads(f: &mut Function, block: Block, variables: &mut OrderedMap<Inst, Variable>) {
    let mut writes_so_far = OrderedMap::default();
    for inst in f.insts_in(block) {
        if let Some(slot) = written_slot(f, inst) {
            writes_so_far.insert(slot, inst);
        } else if let Op::Load { address: Value::Inst(slot), .. } = f[inst]
            && let Some(variable) = variables.get_mut(&slot)
        {
            let value = match writes_so_far.get(&slot) {
                Some(&write) => variable.written_by(f, write),
                None => variable.at_start(f, block),
            };
            f.replace(inst, value);
        }
    }
}

/// Erases `slot` and its users. The only loads left are in blocks that never run.
fn erase_slot(f: &mut Function, slot: Inst) {
    for user in f.users(slot) {
        match f[user] {
            Op::Load { ty, .. } => f.replace(user, Const::Undef(ty)),
            _ => f.erase(user),
        }
    }
    f.erase(slot);
}

/// All that it takes to look up the value of one slot.
struct Variable<'a> {
    tree: &'a DomTree,
    ty: Type,
    name: Name,
    /// The last write in each block that has one. We keep the instruction and not its value, which
    /// may be a load that has yet to be replaced.
    last_writes: OrderedMap<Block, Inst>,
    /// The blocks where two values meet, with the phi of each if it has been asked for.
    joins: OrderedMap<Block, Option<Inst>>,
    /// The writers and the joins.
    changes: Landmarks<'a>,
    empty_phis: Vec<Inst>,
}

impl<'a> Variable<'a> {
    fn new(
        f: &Function,
        tree: &'a DomTree,
        ty: Type,
        name: Name,
        last_writes: OrderedMap<Block, Inst>,
    ) -> Self {
        let mut joins = OrderedMap::default();
        let mut stack: Vec<Block> = last_writes.keys().copied().collect();
        while let Some(block) = stack.pop() {
            for &join in tree.frontier(f, block) {
                if joins.insert(join, None).is_none() {
                    stack.push(join);
                }
            }
        }
        let changes = Landmarks::new(tree, last_writes.keys().chain(joins.keys()).copied());
        Variable { tree, ty, name, last_writes, joins, changes, empty_phis: Vec::new() }
    }

    fn written_by(&self, f: &Function, write: Inst) -> Value {
        match f[write] {
            Op::Store { value, .. } => value,
            _ => Const::Undef(self.ty).into(),
        }
    }

    fn at_start(&mut self, f: &mut Function, block: Block) -> Value {
        if self.joins.contains_key(&block) {
            return self.phi_in(f, block);
        }
        match self.tree.parent(block) {
            Some(parent) => self.at_end(f, parent),
            None => Const::Undef(self.ty).into(),
        }
    }

    fn at_end(&mut self, f: &mut Function, block: Block) -> Value {
        // An unreachable block has nothing above it.
        let Some(change) = self.changes.closest(block) else {
            return Const::Undef(self.ty).into();
        };
        match self.last_writes.get(&change) {
            Some(&write) => self.written_by(f, write),
            None => self.phi_in(f, change),
        }
    }

    /// The phi of `join`. A new one stays empty for now, so that a lookup never recurses.
    fn phi_in(&mut self, f: &mut Function, join: Block) -> Value {
        let phi = self.joins[&join].get_or_insert_with(|| {
            let phi = f.at_start(join).phi(self.ty);
            f.set_name(phi, self.name);
            self.empty_phis.push(phi);
            phi
        });
        (*phi).into()
    }

    /// Gives each phi its entries, which may call for more phis.
    fn fill_phis(&mut self, f: &mut Function) {
        while let Some(phi) = self.empty_phis.pop() {
            for from in f.predecessors(f.block_of(phi)) {
                let value = self.at_end(f, from);
                f.set_incoming(phi, from, value);
            }
        }
    }
}
