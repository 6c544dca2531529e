//! Random programs that are defined for every argument.
//!
//! A function is written as a front end would write it: statement by statement, over a few
//! variables that become phis where control joins. Three habits make the programs useful:
//!
//! - **Nothing is left to luck.** Divisors, shift distances and indices are forced into range,
//!   loops count, memory is written before it is read, and a flag needs a proof ([`range`]).
//! - **Everything shows.** Each value is mixed into a variable, and each variable into the result.
//! - **There is one right answer.** No address and no bit of a NaN reaches a result.

mod arrays;
mod calls;
mod control;
mod counters;
mod dice;
mod exceptions;
mod floats;
mod integers;
mod loops;
mod memory;
mod program;
mod range;
mod statements;
mod values;
mod vectors;

use whittle_ir::{
    Block, Function, Inst, Linkage, Module, Op, ParamFlags, Signature, Slot, Symbol, Table, Type,
    Value,
};

use crate::Recipe;
use calls::Helper;
pub(crate) use dice::Dice;
use exceptions::THROWING;
use loops::Exits;
use memory::Place;
use range::Range;

/// One or two external functions, with the helpers and global variables that they use.
///
/// For all arguments that their attributes allow, they end without undefined behaviour or poison.
/// Pointer arguments may alias, and must point at initialized, writable memory. The same seed and
/// recipe give the same module on every machine.
pub fn generate(seed: u64, recipe: &Recipe) -> Module {
    Program::new(seed, recipe).module
}

/// What [`generate`] gives, made whole: the outside functions get bodies, and a `main` calls the
/// external functions on fixed arguments and prints their results with `printf`.
pub fn generate_program(seed: u64, recipe: &Recipe) -> Module {
    Program::new(seed, recipe).with_main()
}

/// What the functions of a module share while they are written.
struct Program {
    dice: Dice,
    recipe: Recipe,
    module: Module,
    globals: Vec<Place>,
    helpers: Vec<Helper>,
    /// Counts also the helpers that are still being written.
    helpers_begun: u32,
    /// The instructions written so far, in all functions.
    size: u32,
}

/// Writes one function.
struct Writer<'p> {
    program: &'p mut Program,
    f: Function,
    scope: Scope,
    /// The type that most values have, so that the function is not all casts.
    usual: Type,
    /// How many of the variables a statement may assign. Those after them belong to loops.
    assignable: usize,
    /// The loops around this point, outermost first.
    loops: Vec<Exits>,
    /// The most times that this point is reached in one call.
    trips: u32,
    /// The most instructions that one call runs.
    steps: u32,
    /// How many statements this point is inside.
    depth: u32,
    /// Whether the expression being written may use only what is known at compile time.
    constants_only: bool,
    facts: Table<Inst, Facts>,
}

/// A point in the function, and what can be used there.
#[derive(Clone)]
struct Scope {
    block: Block,
    variables: Vec<Value>,
    /// The numbers and vectors whose definitions dominate this point.
    values: Vec<Value>,
    places: Vec<Place>,
}

/// What is known of an instruction's result.
#[derive(Clone, Copy, Default)]
struct Facts {
    range: Option<Range>,
    is_constant: bool,
}

impl Program {
    fn new(seed: u64, recipe: &Recipe) -> Program {
        let mut program = Program {
            dice: Dice::new(seed),
            recipe: recipe.clone(),
            module: Module::default(),
            globals: Vec::new(),
            helpers: Vec::new(),
            helpers_begun: 0,
            size: 0,
        };
        if recipe.exceptions > 0 {
            program.module.globals.extend(THROWING.globals.clone());
            for f in THROWING.functions.values() {
                program.module.add_function(f.declaration());
            }
        }
        // The last statement runs over, and the result takes a few instructions more.
        let size = recipe.size.saturating_sub(12);
        if size >= 40 && program.dice.chance(15) {
            program.add_external("g", size / 3);
        }
        program.add_external("f", size.saturating_sub(program.size));
        program
    }

    fn add_external(&mut self, name: &str, size: u32) {
        let usual = self.int_type(8);
        let mut params = vec![usual];
        for _ in 0..self.dice.between(1, 2) {
            params.push(if self.dice.chance(50) { usual } else { self.scalar_type() });
        }
        let mut pointees = Vec::new();
        while pointees.len() < 2 && self.dice.chance(2 * self.recipe.memory) {
            pointees.push(self.object_type());
        }
        let result = match self.dice.chance(self.recipe.floats / 3) {
            true => self.float_type(),
            false => usual,
        };
        let mut signature = signature(result, &params, &pointees);
        // Poison is the one argument that a function with a branch cannot take.
        signature.params.iter_mut().for_each(|param| param.attrs.flags |= ParamFlags::NOUNDEF);
        self.add_function(Symbol::new(name), Linkage::External, signature, &pointees, size);
    }

    /// Writes a function whose first parameter is an integer and whose last ones point at
    /// `pointees`. Gives the most steps that a call of it takes.
    fn add_function(
        &mut self,
        name: Symbol,
        linkage: Linkage,
        signature: Signature,
        pointees: &[Type],
        size: u32,
    ) -> u32 {
        let usual = signature.params[0].ty;
        let mut writer = Writer::new(self, Function::new(name, signature), usual);
        writer.f.linking.linkage = linkage;
        writer.take_params(pointees);
        let pointee = writer.scope.places.first().copied().filter(|_| linkage.is_local());
        writer.statements(size);
        if let Some(place) = pointee.filter(|_| writer.opts_for(writer.recipe().getters)) {
            writer.keep_part_of(place);
        }
        writer.return_checksum();
        let Writer { f, steps, .. } = writer;
        self.module.add_function(f);
        steps
    }
}

fn signature(result: Type, numbers: &[Type], pointees: &[Type]) -> Signature {
    let mut signature = Signature::new(result, numbers);
    for pointee in pointees {
        let mut slot = Slot::from(Type::Ptr);
        (slot.attrs.dereferenceable, slot.attrs.align) = (pointee.size(), Some(pointee.align()));
        signature.params.push(slot);
    }
    signature
}

/// The instruction that a value is known to be.
fn inst(value: Value) -> Inst {
    value.as_inst().expect("it was emitted")
}

/// The bits in one lane of `ty`.
fn width(ty: Type) -> u32 {
    ty.lane().bits() as u32
}

impl<'p> Writer<'p> {
    fn new(program: &'p mut Program, mut f: Function, usual: Type) -> Writer<'p> {
        let block = f.add_block("entry");
        Writer {
            program,
            f,
            scope: Scope { block, variables: Vec::new(), values: Vec::new(), places: Vec::new() },
            usual,
            assignable: 0,
            loops: Vec::new(),
            trips: 1,
            steps: 0,
            depth: 0,
            constants_only: false,
            facts: Table::new(),
        }
    }

    /// Numbers become the variables, and pointers become places.
    fn take_params(&mut self, pointees: &[Type]) {
        let params = self.f.params();
        let (numbers, pointers) = params.split_at(params.len() - pointees.len());
        for (&param, name) in numbers.iter().zip(["a", "b", "c"]) {
            self.f.set_name(param, name);
            self.scope.values.push(param.into());
            self.scope.variables.push(param.into());
        }
        for ((&param, &ty), name) in pointers.iter().zip(pointees).zip(["p", "q"]) {
            self.f.set_name(param, name);
            self.scope.places.push(Place::behind(param.into(), ty));
        }
        if self.chance(self.recipe().vectors) {
            let ty = self.program.vector_type();
            let vector = self.expression(ty, 1);
            self.scope.variables.push(vector);
        }
        self.assignable = self.scope.variables.len();
    }

    /// Adds an instruction at the current point, with some of the flags that provably hold.
    fn emit(&mut self, op: Op) -> Value {
        let computes = !matches!(op, Op::Load { .. } | Op::Call(_) | Op::Phi(_));
        let is_constant = computes && op.operands().all(|operand| self.is_constant(operand));
        let inst = self.f.at_end(self.scope.block).insert(op);
        let (range, provable) = self.analyze(inst);
        let flags = provable.iter().filter(|_| self.chance(65)).collect();
        self.f.set_flags(inst, flags);
        self.facts[inst] = Facts { range, is_constant };
        let lane = self.f.type_of(inst).lane();
        if lane.is_int() || lane.is_float() {
            self.scope.values.push(inst.into());
        }
        self.count_instruction();
        inst.into()
    }

    fn count_instruction(&mut self) {
        self.program.size += 1;
        self.steps += self.trips;
    }

    fn is_constant(&self, value: Value) -> bool {
        value.as_inst().map_or(value.as_const().is_some(), |inst| self.facts[inst].is_constant)
    }

    fn recipe(&self) -> &Recipe {
        &self.program.recipe
    }

    fn dice(&self) -> &Dice {
        &self.program.dice
    }

    fn chance(&self, percent: u32) -> bool {
        self.dice().chance(percent)
    }

    /// As `chance`, but at 0 it rolls no dice, and so leaves the rest of the program as it would be.
    fn opts_for(&self, percent: u32) -> bool {
        percent > 0 && self.chance(percent)
    }
}
