//! From IR to assembly, with the reference solutions in the back end's slots.

use std::borrow::BorrowMut;

use whittle_codegen::{Effort, Options, Progress, compile, compile_watched};
use whittle_ir::{Diagnostic, Module};

use crate::{Pass, Pipeline};

/// The assembly for `module`, which must pass the verifier. With a `watch`, which hears of each
/// function and sees it after each stage of the back end, they are compiled one at a time.
pub fn assembly(
    mut module: impl BorrowMut<Module>,
    options: &Options,
    watch: Option<&(dyn Fn(Progress) + Sync)>,
) -> Result<String, Diagnostic> {
    let module = module.borrow_mut();
    let (slots, options) = (crate::slots(), &crate::student::backend(options));
    if options.effort > Effort::None {
        // Until now a division has been easier to reason about than what replaces it.
        let last = Pipeline { passes: vec![Pass::Transform("divconst")] };
        last.run(module, &slots, |_| {})?;
    }
    match watch {
        Some(watch) => compile_watched(module, options, &slots.steps(), watch),
        None => compile(module, options, &slots.steps()),
    }
}
