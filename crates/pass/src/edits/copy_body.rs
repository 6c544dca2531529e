//! Copying the body of one function into another.

use super::copy_blocks::likeness;
use crate::{Block, FnFlags, Function, Id, Inst, LoopHints, Op, Table, Value};

/// Copies the blocks of `source` that can run into `f`, with `args` in place of the parameters.
/// Gives the copies, of which the first is the entry's. They stand just before `next` in the text.
///
/// Nothing leads to the copy yet, and its `ret`s are still `ret`s.
pub fn copy_body(f: &mut Function, source: &Function, args: &[Value], next: Block) -> Vec<Block> {
    let order = source.reverse_postorder();
    let mut blocks: Table<Block, Option<Block>> = Table::new();
    for &block in &order {
        blocks[block] = Some(f.add_block(source.block_name(block)));
    }
    let copies: Vec<Block> = source.blocks().into_iter().filter_map(|old| blocks[old]).collect();
    copies.iter().for_each(|&copy| f.move_block_before(copy, next));

    let copy_of = |block| blocks[block].expect("the block can run");
    let mut twins: Table<Inst, Option<Inst>> = Table::new();
    let translate = |twins: &Table<Inst, Option<Inst>>, value| match value {
        Value::Inst(inst) => twins[inst].expect("a definition comes before its uses").into(),
        Value::Param(param) => args[param.index()],
        Value::Const(_) => value,
    };
    // Only a phi can use a value that comes later in this order, so phis get their entries last.
    let mut phis = Vec::new();
    for inst in order.iter().flat_map(|&block| source.insts_in(block)) {
        let mut build = f.at_end(copy_of(source.block_of(inst)));
        let twin = match &source[inst] {
            Op::Phi(phi) => {
                let twin = build.phi(phi.ty());
                phis.push((phi, twin));
                twin
            }
            op => {
                let op = op.map_operands(|old| translate(&twins, old));
                build.insert(if op.is_terminator() { op.map_blocks(copy_of) } else { op })
            }
        };
        likeness(source, inst)(f, twin);
        twins[inst] = Some(twin);
    }
    for (phi, twin) in phis {
        for (from, value) in phi.incoming().filter(|&(from, _)| blocks[from].is_some()) {
            f.set_incoming(twin, copy_of(from), translate(&twins, value));
        }
    }
    for &from in &order {
        for to in source[source.terminator(from)].targets() {
            f.set_edge_hints(copy_of(from), copy_of(to), source.edge_hints(from, to));
        }
    }
    // What the source promises as a whole, its loops go on promising.
    if source.attrs.flags.contains(FnFlags::MUSTPROGRESS) {
        for (header, latches) in source.back_edges() {
            for latch in latches {
                let hints = source.edge_hints(latch, header) | LoopHints::MUSTPROGRESS;
                f.set_edge_hints(copy_of(latch), copy_of(header), hints);
            }
        }
    }
    copies
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Int;

    #[test]
    fn a_loop_is_copied_without_its_dead_predecessor() {
        let text = "define i8 @count(i8 %from) {
            entry: br label %loop
            dead: %odd = add i8 %odd, 1  br label %loop
            loop:
              %i = phi i8 [ %from, %entry ], [ %odd, %dead ], [ %next, %loop ]
              %next = add nsw i8 %i, 1
              br label %loop
            }
            define i8 @host() { end: ret i8 0 }";
        let mut module = whittle_ir::parse(text).unwrap();
        let mut host = module.functions[1].clone();
        let end = host.entry();
        let copies = copy_body(&mut host, &module.functions[0], &[Int::new(8, 7).into()], end);
        assert_eq!(host.blocks(), [copies[0], copies[1], end]);
        let shown: Vec<String> = host.insts_in(copies[1]).iter().map(|&i| host.show(i)).collect();
        assert_eq!(shown[0], "%i = phi i8 [ 7, %entry ], [ %next, %loop ]");
        assert_eq!(shown[1], "%next = add nsw i8 %i, 1");
        module.add_function(host);
        whittle_ir::verify(&module).unwrap();
    }
}
