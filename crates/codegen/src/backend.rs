//! The stages of the back end, in order.

use whittle_ir::{Diagnostic, Function, Module};

use crate::mir::MFunction;
use crate::{Code, Step, Steps, Target, allocation, emit, legalize, object, phis};

/// How to compile.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The machine to compile for, in place of the module's `target triple`.
    pub triple: Option<String>,
    /// What the machine has beyond its base, as `-mattr` lists it: `+avx2`.
    pub features: Vec<String>,
    /// How hard to try.
    pub effort: Effort,
    /// Allocates only so many registers of each class, to make a small function short of them.
    pub registers: Option<usize>,
    /// Whether to check each register allocation.
    pub check: bool,
}

/// How hard the back end tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// `-O0`: every value lives on the stack.
    #[default]
    None,
    /// `-O1`: registers come from `linear-scan`.
    Quick,
    /// `-O2`: registers come from `regalloc`.
    Full,
}

/// The assembly for `module`, which must pass the verifier.
pub fn compile(module: &Module, options: &Options, steps: &Steps) -> Result<String, Diagnostic> {
    let backend = Backend::new(module, options, steps)?;
    let mut file = object::File::new(module, backend.target.format)?;
    for (number, f) in module.definitions().filter(|f| object::is_emitted(f.linking)).enumerate() {
        let mut code = backend.select(f)?;
        backend.leave_ssa(&mut code);
        backend.allocate(&mut code)?;
        file.function(f, &backend.finish(code, number)?)?;
    }
    file.finish()
}

/// Compiles the functions of one module. Each goes through the methods from top to bottom.
#[derive(Clone, Copy)]
pub struct Backend<'a> {
    module: &'a Module,
    options: &'a Options,
    steps: &'a Steps,
    target: &'static Target,
}

impl<'a> Backend<'a> {
    /// Fails if there is no back end for the machine.
    pub fn new(
        module: &'a Module,
        options: &'a Options,
        steps: &'a Steps,
    ) -> Result<Self, Diagnostic> {
        let target = Target::for_triple(options.triple.as_deref().or(module.triple.as_deref()))?;
        let target = target.with_features(&options.features)?;
        Ok(Backend { module, options, steps, target })
    }

    /// Machine instructions for `f`, on virtual registers and with phis.
    pub fn select(&self, f: &Function) -> Result<MFunction, Diagnostic> {
        let legal = legalize(f, self.module, &self.target.rules)?.function;
        (self.target.select)(&legal, self.module, self.steps)
    }

    /// Replaces the phis with copies.
    pub fn leave_ssa(&self, f: &mut MFunction) {
        match self.steps.get("out-of-ssa") {
            Some(Step::LeaveSsa(leave_ssa)) if self.options.effort > Effort::None => leave_ssa(f),
            _ => phis::copy_twice(f),
        }
    }

    /// Replaces the virtual registers with physical ones and stack slots.
    pub fn allocate(&self, f: &mut MFunction) -> Result<(), Diagnostic> {
        allocation::keep_on_stack(f);
        Ok(())
    }

    /// Lays out the frame, and writes assembly. No other function of the module has this `number`.
    pub fn finish(&self, mut f: MFunction, number: usize) -> Result<Code, Diagnostic> {
        if self.options.effort > Effort::None {
            (self.target.peephole)(&mut f);
        }
        (self.target.lay_out_frame)(&mut f)?;
        Ok(emit::emit(&f, self.module, self.target, number))
    }
}
