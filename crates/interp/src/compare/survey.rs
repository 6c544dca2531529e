//! Reads a function, and those that it calls, for what its inputs should hold.

use std::rc::Rc;

use whittle_ir::{
    BinOp, CastOp, Const, Function, GepStep, Id, Int, IntPredicate, Module, Op, OrderedSet,
    ParamFlags, Symbol, Type, Value,
};

use super::values::{Numbers, Pools};
use crate::libc;
use crate::memory::{Kind, Object};
use crate::program::{Body, Program};

/// How many symbols are followed from one function, and how many of each finding are kept.
const MOST: usize = 128;

/// What is known of one function under test.
#[derive(Clone)]
pub(super) struct Survey<'m> {
    pub name: Symbol,
    pub whole_program: bool,
    /// The function itself, then those that share hidden state with it. Calling one of those first
    /// or afterwards shows what it does with that state.
    pub entries: Vec<Entry<'m>>,
    pub has_state: bool,
    pub calls_outside: bool,
    /// Whether it tests pointers for equality, and never makes one from a number, which LLVM takes
    /// to be the very pointer that the number came from.
    pub equates_pointers: bool,
    /// The functions and variables that it names, even through others.
    pub symbols: OrderedSet<Symbol>,
    /// The slots of the external variables that it uses.
    pub globals: Vec<usize>,
    /// Those of them that its caller may have changed, with their types.
    pub variables: Vec<(usize, Type)>,
    /// How it reads memory that it is given.
    pub fields: Vec<Field>,
    /// Whether it may get a pointer from anywhere but its arguments.
    pub follows_pointers: bool,
    /// The slot of the first buffer.
    pub first_buffer: usize,
    pub pools: Rc<Pools>,
    /// The numbers that only `after` has.
    new_numbers: Numbers,
}

/// A function that an input may call.
#[derive(Clone)]
pub(super) struct Entry<'m> {
    pub function: &'m Function,
    pub knobs: Vec<Knob>,
}

/// One scalar of the arguments.
#[derive(Clone, Copy)]
pub(super) struct Knob {
    pub ty: Type,
    pub param: usize,
    pub may_be_poison: bool,
    /// For a pointer: the number of its own buffer.
    pub buffer: usize,
    pub may_be_null: bool,
    /// Whether no other pointer may reach what it points at.
    pub exclusive: bool,
    /// How many bytes it must have.
    pub bytes: u64,
    pub align: u64,
}

/// A scalar that is read at `offset` in an object, and every `stride` bytes after if that is not 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Field {
    /// The parameter that points at the object, if one is known to.
    pub param: Option<usize>,
    pub offset: u64,
    pub stride: u64,
    pub ty: Type,
}

/// What is found in a function and in all that it names.
#[derive(Default)]
struct Findings {
    symbols: OrderedSet<Symbol>,
    numbers: Numbers,
    fields: OrderedSet<Field>,
    calls_outside: bool,
    equates_pointers: bool,
    forges_pointers: bool,
    follows_pointers: bool,
}

impl<'m> Survey<'m> {
    /// A survey of each function in `names`.
    pub fn all(before: &Program<'m>, after: &Module, names: &[Symbol]) -> Vec<Survey<'m>> {
        let module = before.module;
        let findings: Vec<Findings> =
            names.iter().map(|&name| Findings::of(module, name)).collect();
        let is_state = |name: &&Symbol| {
            module
                .globals
                .get(*name)
                .is_some_and(|global| !global.constant && global.linking.linkage.is_local())
        };
        let survey = |(&name, found): (&Symbol, &Findings)| {
            let mut survey = Survey::new(before, name, found);
            survey.whole_program = is_whole_program(module, name);
            survey.entries.push(Entry::new(&module.functions[&name]));
            let state: Vec<&Symbol> = found.symbols.iter().filter(is_state).collect();
            // A pointer that one call keeps would break the `noalias` of the next.
            let can_repeat = |entry: &Entry| !entry.knobs.iter().any(|knob| knob.exclusive);
            survey.has_state =
                !state.is_empty() && !survey.whole_program && can_repeat(&survey.entries[0]);
            if survey.has_state {
                let peers = names.iter().zip(&findings).filter(|&(&other, found)| {
                    other != name
                        && other.as_str() != "main"
                        && state.iter().any(|&name| found.symbols.contains(name))
                });
                let peers = peers.map(|(other, _)| Entry::new(&module.functions[other]));
                survey.entries.extend(peers.filter(can_repeat).take(8));
            }
            let Numbers { constants, divisors } = Findings::of(after, name).numbers;
            survey.new_numbers = Numbers {
                constants: constants.difference(&found.numbers.constants).copied().collect(),
                divisors: divisors.difference(&found.numbers.divisors).copied().collect(),
            };
            survey
        };
        names.iter().zip(&findings).map(survey).collect()
    }

    /// For an input that calls nothing, and only looks at a variable.
    pub fn of_variable(before: &Program<'m>, name: Symbol) -> Survey<'m> {
        let globals = before.image.slot_at(before.address(name)).into_iter().collect();
        Survey { globals, ..Survey::new(before, name, &Findings::default()) }
    }

    fn new(before: &Program<'m>, name: Symbol, found: &Findings) -> Survey<'m> {
        let (mut globals, mut variables, mut follows_pointers) =
            (Vec::new(), Vec::new(), found.follows_pointers);
        for (name, global) in
            found.symbols.iter().filter_map(|name| before.module.globals.get_key_value(name))
        {
            let slot = before.image.slot_at(before.address(*name));
            let Some(slot) = slot.filter(|&slot| slot < before.shared_slots) else { continue };
            if libc::variable(name.as_str()).is_none()
                && (!global.constant || global.init.is_none())
            {
                globals.push(slot);
                variables.push((slot, global.ty));
                follows_pointers |= global.ty == Type::Ptr;
            }
        }
        let is_buffer = |object: &Object| matches!(object.kind, Kind::Buffer(_));
        Survey {
            name,
            whole_program: false,
            entries: Vec::new(),
            has_state: false,
            calls_outside: found.calls_outside,
            equates_pointers: found.equates_pointers && !found.forges_pointers,
            symbols: found.symbols.clone(),
            globals,
            variables,
            fields: found.fields.iter().copied().collect(),
            follows_pointers,
            first_buffer: before.image.objects.iter().position(is_buffer).unwrap_or_default(),
            pools: Pools::new(found.numbers.clone()).into(),
            new_numbers: Numbers::default(),
        }
    }

    /// Whether one input can differ from another.
    pub fn takes_input(&self) -> bool {
        let takes_arguments = self.entries.iter().any(|entry| !entry.knobs.is_empty());
        !self.whole_program
            && (takes_arguments
                || self.has_state
                || self.calls_outside
                || !self.variables.is_empty())
    }

    /// The same, with the constants that only `after` has in the place of those of `before`.
    pub fn with_new_constants(&self) -> Option<Survey<'m>> {
        (self.takes_input() && !self.new_numbers.constants.is_empty())
            .then(|| Survey { pools: Pools::new(self.new_numbers.clone()).into(), ..self.clone() })
    }

    /// The fields of the object that `param` points at.
    pub fn fields_of(&self, param: Option<usize>) -> impl Iterator<Item = &Field> {
        let param = param.filter(|_| self.fields.iter().any(|field| field.param == param));
        let any = param.is_none() && self.fields.iter().all(|field| field.param.is_some());
        self.fields.iter().filter(move |field| any || field.param == param)
    }
}

fn is_whole_program(module: &Module, name: Symbol) -> bool {
    let is_unknown = |name: &Symbol| {
        module.functions.get(name).is_some_and(Function::is_declaration) && Body::is_outside(*name)
    };
    let calls_unknown = |f: &Function| {
        let operands = f.insts().into_iter().flat_map(|inst| f[inst].operands());
        operands.filter_map(Value::as_symbol).any(|name| is_unknown(&name))
    };
    name.as_str() == "main"
        && module.functions[&name].params().is_empty()
        && !module.definitions().any(calls_unknown)
}

impl<'m> Entry<'m> {
    fn new(function: &'m Function) -> Entry<'m> {
        let (mut knobs, mut buffer) = (Vec::new(), 0);
        for (param, slot) in function.signature().params.iter().enumerate() {
            let (flags, pointee) = (slot.attrs.flags, slot.attrs.byval.or(slot.attrs.sret));
            let bytes = slot.attrs.dereferenceable.max(pointee.map_or(0, Type::size));
            for ty in slot.ty.scalar_types() {
                knobs.push(Knob {
                    ty,
                    param,
                    may_be_poison: !flags.contains(ParamFlags::NOUNDEF) && bytes == 0,
                    buffer,
                    may_be_null: !flags.contains(ParamFlags::NONNULL) && bytes == 0,
                    exclusive: flags.contains(ParamFlags::NOALIAS) || pointee.is_some(),
                    bytes,
                    align: slot.attrs.align.or(pointee.map(Type::align)).unwrap_or(1),
                });
                buffer += usize::from(ty == Type::Ptr);
            }
        }
        Entry { function, knobs }
    }
}

impl Findings {
    fn of(module: &Module, name: Symbol) -> Findings {
        let mut found = Findings::default();
        found.symbols.insert(name);
        for index in 0..MOST {
            let Some(&name) = found.symbols.get_index(index) else { break };
            if let Some(f) = module.functions.get(&name) {
                found.read_function(f, index == 0);
            } else if let Some(alias) = module.aliases.get(&name) {
                found.symbols.insert(alias.target);
            } else if let Some(init) = module.globals.get(&name).and_then(|global| global.init) {
                init.for_each_symbol(|symbol| _ = found.symbols.insert(symbol));
            }
        }
        found
    }

    fn read_function(&mut self, f: &Function, is_tested: bool) {
        if f.is_declaration() {
            if Body::is_outside(f.name()) {
                self.note_outside_call(f.result_type());
            } else if f.name().as_str().starts_with("str") {
                // The C library reads strings.
                self.fields.insert(Field { param: None, offset: 0, stride: 1, ty: Type::I8 });
            }
        }
        for inst in f.insts() {
            match f[inst] {
                Op::Binary(op, _, divisor) if op.is_division() => {
                    self.numbers.divisors.extend(divisor.as_lane_int());
                }
                // What a shift right compares with or leaves behind changes at a power of two.
                Op::Binary(BinOp::LShr | BinOp::AShr, _, Value::Const(Const::Int(by)))
                    if by.unsigned() < 128 =>
                {
                    self.note_number(Int::new(by.width(), 1 << by.unsigned()).into());
                }
                Op::ICmp(_, left, Value::Const(Const::Int(bound))) => {
                    self.note_bound(f, left, bound)
                }
                Op::ICmp(IntPredicate::Eq | IntPredicate::Ne, left, right) => {
                    let is_null = [left, right].contains(&Const::Null.into());
                    self.equates_pointers |= f.type_of(left) == Type::Ptr && !is_null;
                }
                Op::Cast(CastOp::IntToPtr, ..) => self.forges_pointers = true,
                Op::Switch { ref cases, .. } => {
                    cases.iter().for_each(|&(case, _)| self.note_number(case.into()))
                }
                Op::Load { ty, address, .. } => self.note_load(f, ty, address, is_tested),
                Op::Call(ref call) if call.callee.as_symbol().is_none() => {
                    self.note_outside_call(call.result.ty)
                }
                _ => {}
            }
            for constant in f[inst].operands().filter_map(Value::as_const) {
                constant.for_each_symbol(|symbol| _ = self.symbols.insert(symbol));
                constant.walk(&mut |part| self.note_number(part));
            }
        }
    }

    fn note_outside_call(&mut self, result: Type) {
        self.calls_outside = true;
        self.follows_pointers |= result == Type::Ptr;
    }

    fn note_number(&mut self, constant: Const) {
        if matches!(constant, Const::Int(_) | Const::Float(_))
            && self.numbers.constants.len() < MOST
        {
            self.numbers.constants.insert(constant);
        }
    }

    /// Works back from `value`, which is compared with `bound`, to the number that makes them equal.
    fn note_bound(&mut self, f: &Function, mut value: Value, mut bound: Int) {
        for _ in 0..4 {
            let Some(&Op::Binary(op, operand, Value::Const(Const::Int(other)))) = f.op_of(value)
            else {
                return;
            };
            let (result, other) = (bound.signed(), other.signed());
            let solution = match op {
                BinOp::Add => result.wrapping_sub(other),
                BinOp::Sub => result.wrapping_add(other),
                BinOp::Xor => result ^ other,
                BinOp::Mul => result.checked_div(other).unwrap_or(0),
                BinOp::SDiv | BinOp::UDiv => result.wrapping_mul(other),
                BinOp::Shl => result.wrapping_shr(other as u32),
                BinOp::LShr | BinOp::AShr => result.wrapping_shl(other as u32),
                _ => result,
            };
            (value, bound) = (operand, Int::from_signed(bound.width(), solution));
            self.note_number(bound.into());
        }
    }

    fn note_load(&mut self, f: &Function, ty: Type, mut address: Value, is_tested: bool) {
        let (mut offset, mut stride) = (0u64, 0);
        for _ in 0..8 {
            match f.op_of(address) {
                Some(Op::Gep(gep)) => {
                    for step in gep.steps() {
                        match step {
                            GepStep::Field(bytes) => offset = offset.wrapping_add(bytes),
                            GepStep::Element { index, stride: size } => match index.as_int() {
                                Some(index) => {
                                    offset = offset
                                        .wrapping_add(size.wrapping_mul(index.signed() as u64))
                                }
                                None => stride = size,
                            },
                        }
                    }
                    address = gep.base;
                }
                Some(Op::Alloca { .. }) => return,
                _ => break,
            }
        }
        let param = match address {
            Value::Param(param) if is_tested => Some(param.index()),
            Value::Const(_) => return self.follows_pointers |= ty == Type::Ptr,
            _ => None,
        };
        for (at, leaf) in ty.leaves() {
            self.follows_pointers |= leaf.lane() == Type::Ptr;
            if self.fields.len() < MOST / 4 {
                let offset = offset.wrapping_add(at);
                let offset = offset.checked_rem(stride).unwrap_or(offset);
                self.fields.insert(Field { param, offset, stride, ty: leaf.lane() });
            }
        }
    }
}
