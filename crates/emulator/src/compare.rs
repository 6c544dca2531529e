//! Whether assembly does what a module of IR does.

use rustc_hash::FxHashMap;
use whittle_interp::foreign::{Executor, Memory, Outside, Task};
use whittle_interp::libc::{self, Result, Stop};
use whittle_interp::{CompareOptions, Difference, compare_executor};
use whittle_ir::{Linkage, Module, Symbol};

use crate::machine::Machine;
use crate::routine::Routine;
use crate::{Limit, Limits, Place, Program};

/// More than a process has, so that whatever the interpreter can nest, plain code can too.
const STACK: u64 = 64 << 20;

/// What a comparison found.
pub type Comparison = whittle_interp::Comparison<Place>;

/// An input on which the assembly does something that the IR does not allow. A fault is
/// [`Difference::UndefinedBehaviour`].
pub type Counterexample = whittle_interp::Counterexample<Place>;

impl Program {
    /// Looks for an input on which this does something that `module` does not allow. The inputs,
    /// and what is observed, are those of [`whittle_interp::compare`]. The module must have passed
    /// the verifier.
    pub fn compare(&self, module: &Module, options: &CompareOptions) -> Comparison {
        let names = self.names_in(module);
        let missing = self.missing(module, &names, options.function);
        if let Some(missing) = missing.or_else(|| self.stranger(&names)) {
            return Comparison { functions: Vec::new(), counterexample: Some(missing) };
        }
        let machine = Machine::new(self, Limits::default(), STACK);
        let mut judged = Judged { program: self, machine, names, addresses: FxHashMap::default() };
        let found = compare_executor(module, &mut judged, options);
        let counterexample = found.counterexample.map(|found| Counterexample {
            function: found.function,
            kind: found.kind,
            input: found.input,
            expected: found.expected,
            actual: found.actual.replacen("undefined behaviour: ", "", 1),
            place: judged.machine.place(),
            poison: None,
        });
        Comparison { functions: found.functions, counterexample }
    }

    /// For each symbol of the assembly, what it is in `module`.
    fn names_in(&self, module: &Module) -> Vec<Option<Symbol>> {
        let mut unclaimed = FxHashMap::default();
        for &name in module.functions.keys().chain(module.globals.keys()) {
            if module.linking(name).is_some_and(|linking| linking.linkage.is_local()) {
                // As LLVM spells a private name, and as Whittle does.
                unclaimed.entry(format!(".L{}", spelling(name))).or_insert(name);
                unclaimed.insert(private_label(name), name);
            }
            unclaimed.insert(spelling(name).into(), name);
        }
        let symbols = self.symbols.iter().enumerate();
        let names = symbols.map(|(id, symbol)| match symbol.definition {
            _ if self.resolve(id).0 != id => None,
            // A local namesake in another file is something else.
            Some(_) if !symbol.global && self.globals.contains_key(&symbol.name) => None,
            Some(_) => unclaimed.remove(&symbol.name),
            None => unclaimed.get(&symbol.name).copied(),
        });
        names.collect()
    }

    /// A definition of `module` that is needed, and that the assembly lacks or hides.
    fn missing(
        &self,
        module: &Module,
        names: &[Option<Symbol>],
        only: Option<Symbol>,
    ) -> Option<Counterexample> {
        let is_defined: FxHashMap<Symbol, bool> = (names.iter().zip(&self.symbols))
            .filter_map(|(name, symbol)| Some(((*name)?, symbol.definition.is_some())))
            .collect();
        let variables = module.globals.iter().filter(|(_, global)| global.init.is_some());
        let variables = variables.map(|(&name, global)| (name, global.linking.linkage));
        let functions = module.definitions().map(|f| (f.name(), f.linking.linkage));
        functions.chain(variables).find_map(|(name, linkage)| {
            let is_wanted = only.map_or(linkage == Linkage::External, |only| only == name);
            let actual = match is_defined.get(&name) {
                _ if linkage == Linkage::AvailableExternally => return None,
                Some(false) => format!("uses {name}, but does not define it"),
                _ if !is_wanted || self.globals.contains_key(spelling(name)) => return None,
                None => format!("does not define {name}"),
                Some(true) if linkage.is_local() => return None,
                Some(true) => format!("does not make {name} `.globl`"),
            };
            Some(unlinkable(name, format!("defines {name}"), actual, None))
        })
    }

    /// A use of a symbol that neither the assembly, the module nor the C library has.
    fn stranger(&self, names: &[Option<Symbol>]) -> Option<Counterexample> {
        self.fixups.iter().find_map(|fixup| {
            let id = self.resolve(fixup.plus).0;
            let symbol = &self.symbols[id];
            let is_known = symbol.definition.is_some()
                || symbol.weak
                || names[id].is_some()
                || libc::variable(&symbol.name).is_some()
                || !matches!(Routine::named(&symbol.name), Routine::Unknown(_));
            (!is_known).then(|| {
                let name = Symbol::new(&symbol.name);
                let actual = format!("uses {name}, which nothing defines");
                let place = Some(self.place(fixup.origin));
                unlinkable(name, format!("does not use {name}"), actual, place)
            })
        })
    }
}

fn unlinkable(
    function: Symbol,
    expected: String,
    actual: String,
    place: Option<Place>,
) -> Counterexample {
    let (kind, input) = (Difference::Missing, String::new());
    Counterexample { function, kind, input, expected, actual, place, poison: None }
}

/// The name that a linker sees.
fn spelling(name: Symbol) -> &'static str {
    name.as_str().trim_start_matches('\u{1}')
}

fn private_label(name: Symbol) -> String {
    let start = if name.as_str().starts_with('.') { ".L" } else { ".L_" };
    name.as_str().bytes().fold(start.into(), |label, byte| match byte {
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'.' => format!("{label}{}", byte as char),
        _ => format!("{label}${byte:02x}"),
    })
}

/// The machine, as the interpreter's comparison drives it.
struct Judged<'p> {
    program: &'p Program,
    machine: Machine<'p>,
    names: Vec<Option<Symbol>>,
    /// Where the functions and variables that the assembly defines are.
    addresses: FxHashMap<Symbol, u64>,
}

impl Executor for Judged<'_> {
    fn load(&mut self, memory: &mut Memory, address_of: &dyn Fn(Symbol) -> u64) -> Result<()> {
        for (name, symbol) in self.names.iter().zip(&self.program.symbols) {
            let name = name.filter(|_| symbol.definition.is_some());
            self.addresses.extend(name.map(|name| (name, address_of(name))));
        }
        std::mem::swap(memory, &mut self.machine.memory);
        let loaded = self.machine.load(&|symbol| self.names[symbol].map(address_of));
        std::mem::swap(memory, &mut self.machine.memory);
        loaded
    }

    fn reset(&mut self, seed: u64, steps: u64) {
        self.machine.reset(seed);
        self.machine.limits.steps = steps;
    }

    fn perform(
        &mut self,
        memory: &mut Memory,
        outside: &mut dyn Outside,
        task: Task,
    ) -> Result<Vec<u128>> {
        let machine = &mut self.machine;
        std::mem::swap(memory, &mut machine.memory);
        let result = match task {
            Task::Program => {
                machine.run_main(&[], outside).and_then(|status| Err(Stop::Exit(status).into()))
            }
            Task::Construct => machine.construct(outside).map(|()| Vec::new()),
            Task::Call(f, args) => {
                let known = self.addresses.get(&f.name()).copied();
                let address = known.map_or_else(|| machine.function(spelling(f.name())), Ok);
                address.and_then(|address| machine.invoke(address, f.signature(), args, outside))
            }
        };
        std::mem::swap(memory, &mut machine.memory);
        result.map_err(|stop| match *stop {
            Stop::Limit(Limit::Depth) => Stop::Undefined(machine.explain(Limit::Depth)).into(),
            _ => stop,
        })
    }

    fn cost(&self) -> (u64, u64) {
        (self.machine.steps, self.machine.stats.work)
    }
}
