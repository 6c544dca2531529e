//! The graphs of a function.

use whittle_ir::{Block, Dominators, Function, Op, OrderedMap, Printer, Table};

use crate::{Edge, Graph, Node};

/// A longer line of a box is wrapped after a comma or a parenthesis.
const COLUMNS: usize = 64;

/// The most cases of a `switch` that one arrow lists.
const LISTED_CASES: usize = 4;

/// What the boxes of a control-flow graph hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// The name of each block.
    Names,
    /// Its instructions too.
    Code,
}

impl Graph {
    /// The control-flow graph of a function that has a body.
    pub fn cfg(f: &Function, detail: Detail) -> Graph {
        let (mut graph, index) = blocks(f, &Dominators::of(f), detail);
        graph.title = format!("Control-flow graph of {}", f.name());
        for block in f.blocks() {
            for (target, label) in exits(&f[f.terminator(block)]) {
                graph.edges.push(Edge {
                    from: index[block],
                    to: index[target],
                    label,
                    faint: false,
                });
            }
        }
        graph
    }

    /// The dominator tree of a function that has a body. Unreachable blocks stand apart from it.
    pub fn dominator_tree(f: &Function) -> Graph {
        let dominators = Dominators::of(f);
        let (mut graph, index) = blocks(f, &dominators, Detail::Names);
        graph.title = format!("Dominator tree of {}", f.name());
        for block in f.blocks() {
            if let Some(parent) = dominators.immediate(block) {
                graph.edges.push(Edge { from: index[parent], to: index[block], ..Edge::default() });
            }
        }
        graph
    }
}

/// A graph with a node for each block, and the index of that node.
fn blocks(f: &Function, dominators: &Dominators, detail: Detail) -> (Graph, Table<Block, usize>) {
    let printer = Printer::new(f);
    let (mut graph, mut index) = (Graph::default(), Table::new());
    for block in f.blocks() {
        let mut lines = Vec::new();
        if detail == Detail::Code {
            for inst in f.insts_in(block) {
                let text = printer.inst(inst).to_string().replace("\n  ", "\n");
                let wrapped = |line: &str| wrap(line.split_inclusive([',', '(']), COLUMNS, "    ");
                lines.extend(text.lines().flat_map(wrapped));
            }
        }
        let name = printer.block_name(block).to_string();
        index[block] = graph.nodes.len();
        graph.nodes.push(Node {
            name,
            lines,
            faint: !dominators.is_reachable(block),
            ..Node::default()
        });
    }
    (graph, index)
}

/// Fills lines of at most `columns` with `pieces`, none of which is cut. Each line but the first starts
/// with `indent`.
pub fn wrap<'a>(
    pieces: impl Iterator<Item = &'a str>,
    columns: usize,
    indent: &str,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            None => lines.push(piece.to_string()),
            Some(line) if line.len() + piece.len() <= columns => *line += piece,
            Some(_) => lines.push(format!("{indent}{}", piece.trim_start())),
        }
    }
    lines
}

/// Each block that a terminator can go to, once, and when it does.
fn exits(terminator: &Op) -> impl Iterator<Item = (Block, String)> {
    let mut reasons: OrderedMap<Block, Vec<String>> = OrderedMap::default();
    let mut add = |target, reason: String| reasons.entry(target).or_default().push(reason);
    match *terminator {
        Op::Branch { if_true, if_false, .. } => {
            add(if_true, "true".into());
            add(if_false, "false".into());
        }
        Op::Switch { default, ref cases, .. } => {
            cases.iter().for_each(|&(case, target)| add(target, case.to_string()));
            add(default, "default".into());
        }
        _ => terminator.targets().for_each(|target| add(target, String::new())),
    }
    reasons.into_iter().map(|(target, mut reasons)| {
        if reasons.len() > LISTED_CASES {
            reasons.splice(LISTED_CASES - 2..reasons.len() - 1, ["…".to_string()]);
        }
        (target, reasons.join(", "))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn arrows(graph: &Graph) -> Vec<String> {
        let name = |node: usize| &graph.nodes[node].name;
        let show = |edge: &Edge| format!("{}>{} {}", name(edge.from), name(edge.to), edge.label);
        graph.edges.iter().map(show).collect()
    }

    const FUNCTION: &str = "define void @f(i8 %x, i1 %c) {
        entry: switch i8 %x, label %end [ i8 -1, label %test  i8 2, label %test  i8 3, label %end ]
        test: br i1 %c, label %test, label %end
        dead: br label %end
        end: ret void
    }";

    #[test]
    fn arrows_say_when_they_are_taken() {
        let module = whittle_ir::parse(FUNCTION).unwrap();
        assert_eq!(
            arrows(&Graph::cfg(&module.functions[0], Detail::Names)),
            [
                "entry>test -1, 2",
                "entry>end 3, default",
                "test>test true",
                "test>end false",
                "dead>end "
            ]
        );
    }

    #[test]
    fn an_unreachable_block_is_outside_the_tree() {
        let module = whittle_ir::parse(FUNCTION).unwrap();
        let tree = Graph::dominator_tree(&module.functions[0]);
        assert_eq!(arrows(&tree), ["entry>test ", "entry>end "]);
        let faint: Vec<_> = tree.nodes.iter().filter(|n| n.faint).map(|n| &n.name).collect();
        assert_eq!(faint, ["dead"]);
    }
}
