//! Looks up what the program works out, if the compiler can work out every answer first.

mod linear;
mod switches;

use whittle_ir::{Linking, UnnamedAddr};
use whittle_pass::*;

pub fn run(module: &mut Module, cx: &ModuleContext) {
    let prefix = (0..).map(|number| format!("table{number}."));
    let symbols = module.globals.keys().chain(module.functions.keys()).chain(module.aliases.keys());
    let taken: Vec<&str> =
        symbols.map(|it| it.as_str()).filter(|it| it.starts_with("table")).collect();
    let mut free = prefix.filter(|prefix| !taken.iter().any(|name| name.starts_with(prefix)));
    let prefix = free.next().expect("the numbers do not end");

    let mut tables = Tables { prefix, names: OrderedMap::default() };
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
    names: OrderedMap<Const, Symbol>,
}

impl Tables {
    /// The one of `entries` that `index` names. That is an `i64`, and in range.
    fn look_up(&mut self, build: &mut Builder, entries: Vec<Const>, index: Value) -> Value {
        let (ty, name) = (entries[0].ty(), format!("{}{}", self.prefix, self.names.len()));
        let contents = Const::aggregate(Type::array(entries.len() as u64, ty), entries);
        let base = (*self.names.entry(contents).or_insert_with(|| Symbol::new(&name))).into();
        let address = build.insert(Op::Gep(Gep { source: ty, base, indices: vec![index] }));
        build.load(ty, address).into()
    }
}

/// The unsigned integer `value` as a `to`.
fn resize(build: &mut Builder, value: Value, to: Type) -> Value {
    match build.function().type_of(value).bits().cmp(&to.bits()) {
        std::cmp::Ordering::Less => build.cast(CastOp::ZExt, value, to).into(),
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Greater => build.cast(CastOp::Trunc, value, to).into(),
    }
}
