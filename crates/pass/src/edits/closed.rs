//! Loop-closed SSA: a value leaves its loop only through a phi in an exit block.

use rustc_hash::FxHashMap;

use crate::{
    Block, Context, DomTree, Function, Id, Inst, Loop, Loops, Op, Phi, SsaUpdater, Use, Value,
    is_lifetime_marker,
};

/// Makes each use of a value outside its loop read a phi in an exit block instead. A pass that
/// copies the loop then mends those phis, and need not look further. The loops must have been
/// through [`simplify_loops`](crate::simplify_loops).
///
/// Such a phi often has one entry, and many passes take it out again.
pub fn close_loops(f: &mut Function, cx: &Context) {
    let loops = cx.loops(f);
    if loops.is_empty() {
        return;
    }
    let tree = cx.dominators(f);
    let mut borders: FxHashMap<Loop, Border> = FxHashMap::default();
    let in_loops = tree.preorder().iter().filter(|&&block| loops.innermost(block).is_some());
    let mut worklist: Vec<Inst> = in_loops.flat_map(|&block| f.insts_in(block)).collect();
    worklist.reverse();
    while let Some(inst) = worklist.pop() {
        let Some(l) = loops.innermost(f.block_of(inst)) else { continue };
        let is_outside = |&used: &Use| {
            !loops.contains(l, place_of_use(f, used)) && !is_lifetime_marker(&f[used.user])
        };
        let uses: Vec<Use> = f.use_list(inst.into()).iter().copied().filter(is_outside).collect();
        if !uses.is_empty() {
            let border = borders.entry(l).or_insert_with(|| Border::of(f, &loops, &tree, l));
            // The new phis may be in another loop, and be used outside that.
            worklist.extend(border.pass_through(f, &tree, inst, uses));
        }
    }
}

/// Where control is just after it has left a loop.
struct Border {
    exits: Vec<Block>,
    /// The blocks outside the loop whose immediate dominator is in it, in preorder. One of them
    /// dominates each use, so the search for a value starts there, however far away the use is.
    gates: Vec<Block>,
}

impl Border {
    fn of(f: &Function, loops: &Loops, tree: &DomTree, l: Loop) -> Border {
        let children = loops.blocks(l).iter().flat_map(|&block| tree.children(block));
        let mut gates: Vec<Block> = children.copied().filter(|&b| !loops.contains(l, b)).collect();
        gates.sort_by_key(|&gate| tree.positions(gate).start);
        Border { exits: loops.exit_blocks(f, l), gates }
    }

    /// Makes `uses` read `inst` through phis in the exits, and gives all the phis that this took.
    fn pass_through(
        &self,
        f: &mut Function,
        tree: &DomTree,
        inst: Inst,
        uses: Vec<Use>,
    ) -> Vec<Inst> {
        let (first_new, home) = (f.inst_capacity(), f.block_of(inst));
        let mut exit_phis: FxHashMap<Block, Inst> = FxHashMap::default();
        let mut variable = SsaUpdater::new(f.type_of(inst), f.name_of(inst));
        let mut made = Vec::new();
        for &exit in self.exits.iter().filter(|&&exit| tree.dominates(home, exit)) {
            let entries = f.predecessors(exit).into_iter().map(|from| (from, inst.into()));
            let phi = Op::Phi(Phi::new(f.type_of(inst), entries));
            let phi = f.at_start(exit).insert(phi);
            f.set_name(phi, f.name_of(inst));
            variable.define(exit, phi);
            exit_phis.insert(exit, phi);
            made.push(phi);
        }

        let mut reached = Vec::new();
        for used in uses {
            let position = tree.positions(place_of_use(f, used)).start;
            let after = self.gates.partition_point(|&gate| tree.positions(gate).start <= position);
            let gate = self.gates[after - 1];
            let value: Value = match exit_phis.get(&gate) {
                Some(&phi) => phi.into(),
                None => variable.value_at_start(f, gate),
            };
            f.set_operand(used.user, used.index(), value);
            reached.push(value);
        }
        for phi in made {
            if !f.is_used(phi) {
                f.erase(phi);
            }
        }

        let mut new = crate::OrderedSet::default();
        while let Some(value) = reached.pop() {
            if let Some(phi) = value.as_inst().filter(|phi| phi.index() >= first_new)
                && new.insert(phi)
            {
                reached.extend(f[phi].operands());
            }
        }
        new.into_iter().collect()
    }
}

/// The block in which an operand is read. A phi reads each at the end of a predecessor.
pub fn place_of_use(f: &Function, used: Use) -> Block {
    let from = if let Op::Phi(phi) = &f[used.user] { phi.block_at(used.index()) } else { None };
    from.unwrap_or_else(|| f.block_of(used.user))
}
