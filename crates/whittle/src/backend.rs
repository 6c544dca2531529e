//! From IR to assembly, with the reference solutions in the back end's slots.

use whittle_codegen::{Effort, Options, Progress, compile_watched};
use whittle_ir::{Diagnostic, Module};

use crate::{Pass, Pipeline};

/// The assembly for `module`, which must pass the verifier. `watch` hears of each function, and
/// sees it after each stage of the back end.
pub fn assembly(
    mut module: Module,
    options: &Options,
    watch: &(dyn Fn(Progress) + Sync),
) -> Result<String, Diagnostic> {
    let slots = crate::slots();
    if options.effort > Effort::None {
        // Until now a division has been easier to reason about than what replaces it.
        let last = Pipeline { passes: vec![Pass::Transform("divconst")] };
        last.run(&mut module, &slots, |_| {})?;
    }
    compile_watched(&module, options, &slots.steps(), watch)
}
