//! Tests of the generator and the reducer.

mod bugs;
mod generator;
mod hazards;
mod reducer;

use whittle_ir::Module;

fn size(module: &Module) -> usize {
    module.definitions().map(|f| f.insts().len()).sum()
}
