//! Who calls whom.

use whittle_ir::{
    Const, Function, Inst, Module, Op, OrderedMap, OrderedSet, Symbol, Value, parallel,
};

/// The direct calls between the functions of a module, as they were when it was made.
///
/// ```
/// # use whittle_pass::*;
/// let module = whittle_ir::parse(
///     "define void @main() { call void @helper() ret void }
///      define internal void @helper() { ret void }",
/// )?;
/// let (main, helper) = (Symbol::new("main"), Symbol::new("helper"));
/// let graph = CallGraph::new(&module);
/// assert_eq!(graph.bottom_up(), [helper, main]);
/// assert_eq!(graph.call_sites(helper)[0].caller, main);
/// assert!(graph.knows_all_calls(helper) && !graph.knows_all_calls(main));
/// # Ok::<(), whittle_ir::Diagnostic>(())
/// ```
///
/// A method that is given a name panics unless it is that of a function, declared or defined.
#[derive(Clone, Debug)]
pub struct CallGraph {
    nodes: OrderedMap<Symbol, Node>,
    components: Vec<Vec<Symbol>>,
}

/// One call of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallSite {
    /// The function that holds the call.
    pub caller: Symbol,
    /// The call.
    pub inst: Inst,
}

#[derive(Clone, Debug, Default)]
struct Node {
    callees: OrderedSet<Symbol>,
    call_sites: Vec<CallSite>,
    is_local: bool,
    is_address_taken: bool,
    calls_indirectly: bool,
    is_recursive: bool,
}

impl CallGraph {
    /// Reads every instruction and initializer of `module` once.
    pub fn new(module: &Module) -> CallGraph {
        let node =
            |f: &Function| Node { is_local: f.linking.linkage.is_local(), ..Node::default() };
        let nodes = module.functions.values().map(|f| (f.name(), node(f))).collect();
        let mut graph = CallGraph { nodes, components: Vec::new() };
        let found = parallel::map(module.definitions(), |f| (f.name(), mentions(module, f)));
        for (caller, mentions) in found {
            mentions.into_iter().for_each(|mention| graph.add(caller, mention));
        }
        let initializers = module.globals.values().filter_map(|global| global.init);
        let aliased = module.aliases.values().map(|alias| alias.target.into());
        initializers.chain(aliased).for_each(|constant| graph.take_addresses(constant));

        graph.components = graph.find_components();
        for component in &graph.components {
            for f in component {
                let node = &mut graph.nodes[f];
                node.is_recursive = component.len() > 1 || node.callees.contains(f);
            }
        }
        graph.components.retain(|component| !module.functions[&component[0]].is_declaration());
        graph
    }

    /// The functions that `f` calls by name, each once. Some may only be declared.
    pub fn callees(&self, f: Symbol) -> Vec<Symbol> {
        self.nodes[&f].callees.iter().copied().collect()
    }

    /// Whether `callee` is one of the [`callees`](Self::callees) of `f`.
    pub fn calls(&self, f: Symbol, callee: Symbol) -> bool {
        self.nodes[&f].callees.contains(&callee)
    }

    /// Whether `f` also calls something that is not a function's name, such as a loaded pointer.
    pub fn calls_indirectly(&self, f: Symbol) -> bool {
        self.nodes[&f].calls_indirectly
    }

    /// The calls that name `f` and [fit](crate::Call::fits) its signature, in the order of the text.
    pub fn call_sites(&self, f: Symbol) -> &[CallSite] {
        &self.nodes[&f].call_sites
    }

    /// Whether the module mentions `f` anywhere but at its [call sites](Self::call_sites): as an
    /// operand, in an initializer, in an alias, or in a call with the wrong signature.
    pub fn is_address_taken(&self, f: Symbol) -> bool {
        self.nodes[&f].is_address_taken
    }

    /// Whether nothing but its [call sites](Self::call_sites) can call `f`: no other file sees it,
    /// and its address is not taken.
    pub fn knows_all_calls(&self, f: Symbol) -> bool {
        self.nodes[&f].is_local && !self.is_address_taken(f)
    }

    /// Whether a chain of direct calls leads from `f` back to `f`.
    pub fn is_recursive(&self, f: Symbol) -> bool {
        self.nodes[&f].is_recursive
    }

    /// The defined functions, in strongly connected components: groups whose members all reach
    /// each other. A component comes after every other one that it calls.
    pub fn components(&self) -> &[Vec<Symbol>] {
        &self.components
    }

    /// The defined functions, callees first, as far as recursion allows.
    pub fn bottom_up(&self) -> Vec<Symbol> {
        self.components.concat()
    }

    fn add(&mut self, caller: Symbol, mention: Mention) {
        match mention {
            Mention::Call { callee, fitting } => {
                self.nodes[&caller].callees.insert(callee);
                self.nodes[&callee]
                    .call_sites
                    .extend(fitting.map(|inst| CallSite { caller, inst }));
            }
            Mention::IndirectCall => self.nodes[&caller].calls_indirectly = true,
            Mention::Constant(constant) => self.take_addresses(constant),
        }
    }

    fn take_addresses(&mut self, constant: Const) {
        constant.for_each_symbol(|symbol| {
            if let Some(node) = self.nodes.get_mut(&symbol) {
                node.is_address_taken = true;
            }
        });
    }

    /// Tarjan's algorithm, with a stack of its own. A function waits in `open` until the search
    /// leaves the first member of its component.
    fn find_components(&self) -> Vec<Vec<Symbol>> {
        const CLOSED: usize = usize::MAX;
        // For each function that was seen, the lowest place in `open` that it is known to reach.
        let mut lowest: OrderedMap<Symbol, usize> = OrderedMap::default();
        let (mut components, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
        for &root in self.nodes.keys() {
            let mut next = Some(root).filter(|root| !lowest.contains_key(root));
            loop {
                if let Some(f) = next.take() {
                    lowest.insert(f, open.len());
                    path.push((f, open.len(), self.nodes[&f].callees.iter().peekable()));
                    open.push(f);
                }
                let Some((f, place, callees)) = path.last_mut() else { break };
                if let Some(&&callee) = callees.peek() {
                    match lowest.get(&callee) {
                        None => next = Some(callee),
                        Some(&reached) => {
                            lowest[&*f] = lowest[&*f].min(reached);
                            callees.next();
                        }
                    }
                    continue;
                }
                if lowest[&*f] == *place {
                    let component: Vec<Symbol> = open.drain(*place..).rev().collect();
                    component.iter().for_each(|member| lowest[member] = CLOSED);
                    components.push(component);
                }
                path.pop();
            }
        }
        components
    }
}

/// What an instruction adds to the graph.
enum Mention {
    Call { callee: Symbol, fitting: Option<Inst> },
    IndirectCall,
    Constant(Const),
}

fn mentions(module: &Module, f: &Function) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for inst in f.insts() {
        let mut operands = f[inst].operands();
        if let Op::Call(call) = &f[inst] {
            mentions.push(module.callee(call).map_or(Mention::IndirectCall, |callee| {
                let fitting = call.fits(f, callee).then_some(inst);
                if fitting.is_some() {
                    operands.next(); // the callee
                }
                Mention::Call { callee: callee.name(), fitting }
            }));
        }
        let constants = operands.filter_map(Value::as_const);
        mentions.extend(constants.filter(|it| it.as_int().is_none()).map(Mention::Constant));
    }
    mentions
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The graph of functions `@f0`, `@f1`, …, each of which calls those that its list numbers.
    fn graph_of(calls: &[Vec<usize>]) -> CallGraph {
        let define = |(f, callees): (usize, &Vec<usize>)| {
            let body: String = callees.iter().map(|g| format!("call void @f{g}()\n")).collect();
            format!("define void @f{f}() {{\n{body}ret void\n}}\n")
        };
        let text: String = calls.iter().enumerate().map(define).collect();
        CallGraph::new(&whittle_ir::parse(&text).unwrap())
    }

    fn name(number: usize) -> Symbol {
        Symbol::new(&format!("f{number}"))
    }

    #[test]
    fn components_meet_their_definition_on_small_graphs() {
        for edges in (0..1 << 16).step_by(61) {
            let edge = |f: usize, g: usize| edges >> (4 * f + g) & 1 == 1;
            let calls = [0, 1, 2, 3].map(|f| (0..4).filter(|&g| edge(f, g)).collect());
            let graph = graph_of(&calls);
            let mut reaches = [0, 1, 2, 3].map(|f| [0, 1, 2, 3].map(|g| edge(f, g)));
            for (via, f, g) in (0..64).map(|n| (n / 16, n / 4 % 4, n % 4)) {
                reaches[f][g] |= reaches[f][via] && reaches[via][g];
            }
            let place = |f| graph.components().iter().position(|c| c.contains(&name(f))).unwrap();
            for (f, g) in (0..16).map(|n| (n / 4, n % 4)) {
                assert_eq!(place(f) == place(g), f == g || (reaches[f][g] && reaches[g][f]));
                assert!(!reaches[f][g] || place(g) <= place(f));
                assert_eq!(graph.is_recursive(name(f)), reaches[f][f]);
            }
        }
    }

    #[test]
    fn a_long_ring_needs_no_deep_stack() {
        let ring: Vec<Vec<usize>> = (0..20_000).map(|f| vec![(f + 1) % 20_000]).collect();
        assert_eq!(graph_of(&ring).components().len(), 1);
    }

    #[test]
    fn every_mention_but_a_fitting_call_takes_the_address() {
        let text = "
            @table = global [1 x ptr] [ptr @f1]
            @other = alias void (ptr), ptr @f2
            declare void @f0(ptr)
            declare void @f1(ptr)
            define void @f2(ptr %p) { ret void }
            declare void @f3(ptr)
            declare void @f4(ptr)
            define void @main() {
              call void @f0(ptr @f3)
              call void @f4(i32 1)
              ret void
            }";
        let graph = CallGraph::new(&whittle_ir::parse(text).unwrap());
        let taken = [0, 1, 2, 3, 4].map(|f| graph.is_address_taken(name(f)));
        assert_eq!(taken, [false, true, true, true, true]);
        assert!(graph.call_sites(name(4)).is_empty());
    }
}
