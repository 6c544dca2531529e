//! Cutting one function out of a program.

use whittle_ir::{Const, Function, Linking, Module, OrderedSet, Symbol};

/// A module that defines `name`, as an external function, and has what that refers to. The functions
/// that it names are only declared, unless it is to go `with_callees`.
pub fn excerpt(module: &Module, name: Symbol, with_callees: bool) -> Module {
    let mut defined = OrderedSet::from_iter([name]);
    if with_callees {
        defined.extend(symbols_in(constants_of(&module.functions[&name])));
    }
    let (mut wanted, mut open) = (OrderedSet::default(), vec![name]);
    while let Some(symbol) = open.pop() {
        if !wanted.insert(symbol) {
            continue;
        }
        let body = module.functions.get(&symbol).filter(|_| defined.contains(&symbol));
        open.extend(symbols_in(body.into_iter().flat_map(constants_of)));
        open.extend(symbols_in(module.globals.get(&symbol).and_then(|global| global.init)));
        if let Some(alias) = module.aliases.get(&symbol) {
            // An alias cannot stand for a declaration, so its target is looked at again.
            if defined.insert(alias.target) {
                wanted.swap_remove(&alias.target);
            }
            open.push(alias.target);
        }
    }

    let mut part = module.clone();
    part.globals.retain(|symbol, _| wanted.contains(symbol));
    part.aliases.retain(|symbol, _| wanted.contains(symbol));
    part.functions.retain(|symbol, _| wanted.contains(symbol));
    for (symbol, f) in &mut part.functions {
        let loses_body = !defined.contains(symbol) && !f.is_declaration();
        if loses_body {
            *f = f.declaration();
        }
        if loses_body || *symbol == name {
            f.linking = Linking::default();
        }
    }
    part
}

fn constants_of(f: &Function) -> impl Iterator<Item = Const> {
    f.insts().into_iter().flat_map(|inst| f.operands(inst)).filter_map(|value| value.as_const())
}

fn symbols_in(constants: impl IntoIterator<Item = Const>) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for constant in constants {
        constant.for_each_symbol(|symbol| symbols.push(symbol));
    }
    symbols
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_has_just_what_its_function_needs() {
        let module = whittle_ir::parse(
            "@table = internal constant [1 x ptr] [ptr @listed]
             @unused = global i8 0
             @second = alias void (), ptr @aliased
             define internal void @listed() { call void @far()  ret void }
             define internal void @aliased() { ret void }
             define internal void @far() { ret void }
             define internal void @near(ptr %p) { call void @far()  ret void }
             define internal void @f() {
               call void @near(ptr @table)  call void @second()  call void @aliased()  ret void
             }",
        )
        .unwrap();
        let outline = |with_callees| {
            let part = excerpt(&module, Symbol::new("f"), with_callees);
            let part = whittle_ir::Source::new("part", part.to_string()).module().unwrap();
            assert!(part.globals.len() == 1 && part.to_string().contains("define void @f("));
            let mark =
                |f: &Function| format!("{}{}", f.name(), if f.is_declaration() { "?" } else { "" });
            let mut names: Vec<String> = part.functions.values().map(mark).collect();
            names.sort();
            names.join(" ")
        };
        assert_eq!(outline(false), "@aliased @f @listed? @near?");
        assert_eq!(outline(true), "@aliased @f @far? @listed? @near");
    }
}
