//! Inlines what is marked `alwaysinline`, and nothing else.
//!
//! Even `-O0` must: such a function may have no other copy for a call to reach.

use whittle_pass::{FnFlags, Module, ModuleContext, Symbol};

use crate::{Pass, Pipeline};

pub fn run(module: &mut Module, _: &ModuleContext) {
    if !module.definitions().any(|f| f.attrs.flags.contains(FnFlags::ALWAYSINLINE)) {
        return;
    }
    // `inline` does the work, while all other functions are `noinline`.
    let decided = FnFlags::ALWAYSINLINE | FnFlags::NOINLINE;
    let others = module.definitions().filter(|f| !f.attrs.flags.intersects(decided));
    let others: Vec<Symbol> = others.map(|f| f.name()).collect();
    let forbid = |module: &mut Module, is_forbidden| {
        for name in &others {
            module.functions[name].attrs.flags.set(FnFlags::NOINLINE, is_forbidden);
        }
    };
    forbid(module, true);
    // It fails only in a handout that withholds an analysis, where it then inlines nothing.
    _ = Pipeline { passes: vec![Pass::Transform("inline")] }.run(
        module,
        &crate::lessons::slots(),
        |_| {},
    );
    forbid(module, false);
}
