//! Copying a loop, or any other set of blocks, within a function.

use rustc_hash::FxHashMap;

use crate::{Block, Builder, Context, FnFlags, Function, Inst, Op, Value};

/// What stands for each block and value in a copy. What was not copied stands for itself.
#[derive(Clone, Debug, Default)]
pub struct Copies {
    blocks: FxHashMap<Block, Block>,
    values: FxHashMap<Inst, Value>,
}

impl Copies {
    /// The copy of `block`.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }

    /// What the copy has for `value`.
    pub fn value(&self, value: impl Into<Value>) -> Value {
        let value = value.into();
        value.as_inst().and_then(|inst| self.values.get(&inst)).copied().unwrap_or(value)
    }

    /// Says that the copy has `value` for `inst`.
    pub fn set(&mut self, inst: Inst, value: impl Into<Value>) {
        self.values.insert(inst, value.into());
    }

    /// Replaces the copy of `inst` by `value`, both in `f` and here.
    #[track_caller]
    pub fn replace(&mut self, f: &mut Function, inst: Inst, value: impl Into<Value>) {
        let value = value.into();
        let Some(Value::Inst(copy)) = self.values.insert(inst, value) else {
            panic!("`{}` has no copy to replace", f.show(inst))
        };
        f.replace(copy, value);
    }
}

/// Copies `blocks`, and puts the copies just before `next` in the text.
///
/// - An edge between two of the blocks is copied with its hints, so the copy of a loop is a loop.
/// - An edge that leaves them goes from the copy to the same place, whose phis get an entry for it.
///   In canonical form, that is all that the code after a loop needs.
/// - Nothing leads into the copy yet, but its phis still have their entries for the blocks outside.
///   So `f.redirect(preheader, header, copies.block(header))` puts the copy in a loop's place.
///
/// It costs in proportion to the blocks, not to the function.
pub fn copy_blocks(f: &mut Function, blocks: &[Block], next: Block) -> Copies {
    let mut copies = Copies::default();
    for &block in blocks {
        let copy = f.add_block(f.block_name(block));
        f.move_block_before(copy, next);
        copies.blocks.insert(block, copy);
    }
    let mut made = Vec::new();
    for &block in blocks {
        for inst in f.insts_in(block) {
            let op = f[inst].map_operands(|old| copies.value(old));
            let op = op.map_blocks(|old| copies.block(old));
            let copy = insert_like(f, inst, op, |f| f.at_end(copies.block(block)));
            copies.set(inst, copy);
            made.push(copy);
        }
    }
    // A value that comes later than its use had no copy at the time.
    for copy in made {
        for (index, old) in f.operands(copy).into_iter().enumerate() {
            if copies.value(old) != old {
                f.set_operand(copy, index, copies.value(old));
            }
        }
    }
    for &from in blocks {
        for to in f.successors(from) {
            if copies.block(to) != to {
                f.set_edge_hints(copies.block(from), copies.block(to), f.edge_hints(from, to));
                continue;
            }
            for phi in f.phis(to) {
                f.set_incoming(phi, copies.block(from), copies.value(f.incoming(phi, from)));
            }
        }
    }
    copies
}

/// Puts a copy of `inst` at the end of `block`, before any terminator, and notes it in `copies`.
/// It has the same name and flags, and reads what `copies` has for each operand.
pub fn copy_inst(f: &mut Function, inst: Inst, block: Block, copies: &mut Copies) -> Inst {
    let op = f[inst].map_operands(|old| copies.value(old));
    let copy = insert_like(f, inst, op, |f| f.at_end(block));
    copies.set(inst, copy);
    copy
}

/// Whether the function may have two of `inst`.
pub fn can_copy(f: &Function, inst: Inst, cx: &Context) -> bool {
    let must_be_unique = FnFlags::NODUPLICATE | FnFlags::RETURNS_TWICE;
    match &f[inst] {
        // A lifetime marker must name an `alloca` itself, and not a phi of two.
        Op::Alloca { .. } => false,
        Op::Call(call) => !cx.module().call_attrs(call).flags.intersects(must_be_unique),
        _ => true,
    }
}

fn insert_like(
    f: &mut Function,
    model: Inst,
    op: Op,
    place: impl FnOnce(&mut Function) -> Builder<'_>,
) -> Inst {
    let copy = place(f).insert(op);
    likeness(f, model)(f, copy);
    copy
}

/// What gives a copy of `model`, in any function, all that it takes over besides the operation.
pub(super) fn likeness(source: &Function, model: Inst) -> impl FnOnce(&mut Function, Inst) + use<> {
    let (flags, claims, expected) =
        (source.flags(model), source.claims(model), source.expected(model));
    let (name, span) = (source.name_of(model), source.span_of(model));
    move |f, copy| {
        f.set_flags(copy, flags);
        f.inherit_tag(copy, claims);
        f.set_expected(copy, expected);
        f.set_name(copy, name);
        span.into_iter().for_each(|span| f.set_span(copy, span));
    }
}
