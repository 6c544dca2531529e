//! Looks up what the program works out, if the compiler can work out every answer first.

mod linear;
mod switches;

use whittle_ir::{Linking, UnnamedAddr};
use whittle_pass::*;

pub fn run(module: &mut Module, cx: &ModuleContext) {
    let is_free = |prefix: &String| !module.symbols().any(|it| it.as_str().starts_with(prefix));
    let prefix =
        (0..).map(|number| format!("table{number}.")).find(is_free).expect("some number is");
    let per_thread = module
        .symbols()
        .filter(|&it| module.linking(it).is_some_and(|it| it.thread_local))
        .collect();

    let mut tables = Tables { prefix, per_thread, names: OrderedMap::default() };
    for f in module.functions.values_mut() {
        for block in f.blocks() {
            if f.contains_block(block) {
                switches::replace(f, block, &mut tables, cx);
                linear::replace(f, block, &mut tables, cx);
            }
        }
    }
    let unnamed_addr = Some(UnnamedAddr::Global);
    let linking =
        Linking { linkage: Linkage::Private, dso_local: true, unnamed_addr, ..Linking::default() };
    for (contents, name) in tables.names {
        module.globals.insert(name, Global { constant: true, linking, ..Global::new(contents) });
    }
}

/// The constants that the module is to get, each once.
struct Tables {
    /// No symbol of the module starts so.
    prefix: String,
    /// The variables whose address is no constant to the linker.
    per_thread: OrderedSet<Symbol>,
    names: OrderedMap<Const, Symbol>,
}

impl Tables {
    /// Whether `constant` can be an entry.
    fn can_hold(&self, constant: Const) -> bool {
        match constant {
            Const::Address(symbol, _) => !self.per_thread.contains(&symbol),
            Const::Expr(_) => false,
            _ => constant.ty().is_scalar(),
        }
    }

    /// The one of `entries` that `index` names. That is an `i64`, and in range.
    fn look_up(&mut self, build: &mut Builder, entries: Vec<Const>, index: Value) -> Value {
        let (ty, name) = (entries[0].ty(), format!("{}{}", self.prefix, self.names.len()));
        let contents = Const::aggregate(Type::array(entries.len() as u64, ty), entries);
        let base = (*self.names.entry(contents).or_insert_with(|| Symbol::new(&name))).into();
        let address = build.insert(Op::Gep(Gep { source: ty, base, indices: vec![index] }));
        build.load(ty, address).into()
    }
}
