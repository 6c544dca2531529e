//! From instructions to steps.

use rustc_hash::FxHashMap;
use whittle_ir::{
    BinOp, Block, Call, CastOp, Const, FBinOp, Flags, Function, Gep, GepStep, Id, Inst, Int,
    Intrinsic, Op, Table, Type, Value,
};

use super::weights::weight;
use super::{Action, Argument, Body, CallSite, Claim, Edge, Operand, Program, Reg, Step, Term};
use crate::Place;
use crate::ops::intrinsic::Lanewise;
use crate::scalar::lane_width;

/// Adds the steps of `f` to the program. `pool` says where each constant already is.
pub(super) fn function(
    program: &mut Program,
    pool: &mut FxHashMap<Const, Reg>,
    f: &Function,
) -> Body {
    let mut registers = 0usize;
    let mut reserve = |ty: Type| {
        let first = Reg::local(registers);
        registers = registers.saturating_add(ty.scalar_count());
        first
    };
    let params = f.signature().params.iter().map(|param| reserve(param.ty)).collect();
    let mut results = Table::new();
    for inst in f.insts() {
        results[inst] = reserve(f.type_of(inst));
    }

    let (entry, first_edge) = (program.steps.len(), program.edges.len());
    let mut lowering =
        Lowering { program, pool, f, params, results, targets: Vec::new(), pending: Vec::new() };
    let mut starts: Table<Block, usize> = Table::new();
    for block in f.blocks() {
        starts[block] = lowering.program.steps.len();
        f.insts_in(block).into_iter().for_each(|inst| lowering.instruction(inst));
    }
    for (edge, &target) in lowering.program.edges[first_edge..].iter_mut().zip(&lowering.targets) {
        edge.target = starts[target];
    }
    Body::Steps { entry, registers }
}

struct Lowering<'a, 'm> {
    program: &'a mut Program<'m>,
    pool: &'a mut FxHashMap<Const, Reg>,
    f: &'a Function,
    params: Vec<Reg>,
    results: Table<Inst, Reg>,
    /// The block that each of the function's edges leads to.
    targets: Vec<Block>,
    /// The steps of the current instruction, each with the register for its result.
    pending: Vec<(Reg, Action)>,
}

impl Lowering<'_, '_> {
    fn instruction(&mut self, inst: Inst) {
        let f = self.f;
        let (op, ty, flags, to) = (&f[inst], f.type_of(inst), f.flags(inst), self.results[inst]);
        if let Some(action) = self.whole(inst) {
            self.pending.push((to, action));
        } else {
            self.in_parts(inst);
        }
        if matches!(op, Op::Phi(_) | Op::Select { .. } | Op::Call(_)) && !flags.is_empty() {
            for (part, ty) in ty.scalar_types().enumerate() {
                self.pending
                    .push((to.plus(part), Action::FastMath { flags, width: lane_width(ty) }));
            }
        }
        for claim in self.claims(inst) {
            self.pending.push((to, Action::Check { claim: claim.into(), len: ty.scalar_count() }));
        }

        // The first step stands for the instruction. Phis are counted on their edges.
        let mut opcode =
            if op.is_phi() { 0 } else { self.program.opcodes.insert_full(op.opcode()).0 as u8 };
        let mut weight = weight(f, inst).min(u16::MAX.into()) as u16;
        for (to, action) in self.pending.drain(..) {
            self.program.steps.push(Step { action, to, opcode, weight });
            self.program.places.push(Place { function: f.name(), inst, span: f.span_of(inst) });
            (opcode, weight) = (0, 0);
        }
    }

    fn claims(&mut self, inst: Inst) -> Vec<Claim> {
        let (f, mut all) = (self.f, Vec::new());
        let Some(claims) = f.claims(inst) else { return all };
        let operands = f.operands(inst);
        if let (Some(tag), &[.., address]) = (claims.tag, &operands[..]) {
            let accessed = if operands.len() == 1 { inst.into() } else { operands[0] };
            all.push(Claim::Typed {
                tag,
                address: self.reg(address),
                size: f.type_of(accessed).store_size(),
            });
        }
        for (&attrs, &argument) in claims.args.iter().zip(&operands) {
            let length = (f.type_of(inst) == Type::Void).then(|| self.reg(operands[2]));
            all.push(Claim::Argument { attrs, argument: self.operand(argument), length });
        }
        if claims.result != Default::default() {
            all.push(Claim::Result(claims.result, self.operand(inst.into())));
        }
        all
    }

    /// The action of an instruction that is always one step.
    fn whole(&mut self, inst: Inst) -> Option<Action> {
        let f = self.f;
        let (ty, block) = (f.type_of(inst), f.block_of(inst));
        Some(match f[inst] {
            Op::Cast(CastOp::Bitcast, a, _) if self.width(a) == lane_width(ty) => self.copy(a),
            Op::Cast(CastOp::Bitcast, a, _) => {
                Action::Regroup { a: self.operand(a).into(), width: lane_width(ty) }
            }
            Op::Alloca { ty, count, align } => {
                let starts = |&user: &Inst| {
                    matches!(f[user], Op::Intrinsic { which: Intrinsic::LifetimeStart, .. })
                };
                let dormant = f.users(inst).iter().any(starts);
                Action::Alloca { size: ty.size(), count: self.reg(count), align, dormant }
            }
            Op::Load { ty, address, access } if ty.is_scalar() => {
                let (width, is_pointer) = (lane_width(ty), ty == Type::Ptr);
                Action::Load { width, is_pointer, address: self.reg(address), access }
            }
            Op::Load { ty, address, access } => {
                Action::LoadValue { ty, address: self.reg(address), access }
            }
            Op::Store { value, address, access } => {
                let (value, address) = (self.operand(value), self.reg(address));
                match value.ty.is_scalar() {
                    true => Action::Store {
                        width: lane_width(value.ty),
                        value: value.reg,
                        address,
                        access,
                    },
                    false => Action::StoreValue { value: value.into(), address, access },
                }
            }
            Op::Fence(_) => Action::Fence,
            Op::ExtractValue { aggregate, ref path } => {
                let from = self.reg(aggregate).plus(f.type_of(aggregate).scalars_at(path).start);
                Action::Copy { from, len: ty.scalar_count() }
            }
            Op::ExtractElement { vector, index } => {
                let Operand { reg: vector, len: lanes, .. } = self.operand(vector);
                Action::ExtractLane { vector, lanes, index: self.reg(index) }
            }
            Op::Call(ref call) => Action::Call(self.call(call).into()),
            Op::Intrinsic { which, ref args, .. }
                if !which.is_pure()
                    || matches!(which, Intrinsic::StackSave | Intrinsic::LoadRelative) =>
            {
                Action::Effect { which, args: args.iter().map(|&arg| self.operand(arg)).collect() }
            }
            Op::VaArg { list, ty } => Action::VaArg { ty, list: self.reg(list) },
            Op::Return(None) => Action::Return { value: Reg::default(), len: 0 },
            Op::Return(Some(value)) => {
                let Operand { reg: value, len, .. } = self.operand(value);
                Action::Return { value, len }
            }
            Op::Jump(target) => Action::Jump(self.edge(block, target)),
            Op::Branch { condition, if_true, if_false } => Action::Branch {
                condition: self.reg(condition),
                if_true: self.edge(block, if_true),
                if_false: self.edge(block, if_false),
            },
            Op::Switch { value, default, ref cases } => {
                let targets = f.successors(block).into_iter();
                let edges: FxHashMap<_, _> = targets.map(|to| (to, self.edge(block, to))).collect();
                let mut cases: Box<[_]> =
                    cases.iter().map(|(case, to)| (case.unsigned(), edges[to])).collect();
                cases.sort_unstable();
                Action::Switch { value: self.reg(value), default: edges[&default], cases }
            }
            Op::Unreachable => Action::Unreachable,
            _ => return None,
        })
    }

    /// Adds the steps of an instruction that may take several.
    fn in_parts(&mut self, inst: Inst) {
        let f = self.f;
        let (ty, to) = (f.type_of(inst), self.results[inst]);
        match f[inst] {
            Op::Phi(_) => {}
            Op::InsertValue { aggregate, element, ref path } => {
                let part = to.plus(ty.scalars_at(path).start);
                let steps = [(to, self.copy(aggregate)), (part, self.copy(element))];
                self.pending.extend(steps);
            }
            Op::InsertElement { vector, element, index } => {
                let (element, lanes, index) =
                    (self.reg(element), ty.scalar_count(), self.reg(index));
                let steps =
                    [(to, self.copy(vector)), (to, Action::InsertLane { element, lanes, index })];
                self.pending.extend(steps);
            }
            Op::Intrinsic { which, ref args, .. } if which >= Intrinsic::ReduceAdd => {
                self.reduction(inst, which, args);
            }
            _ => {
                for (part, part_ty) in ty.scalar_types().enumerate() {
                    let action = self.part(inst, part, lane_width(part_ty));
                    self.pending.push((to.plus(part), action));
                }
            }
        }
    }

    /// The action that computes one scalar of the result, which has `width` bits.
    fn part(&mut self, inst: Inst, part: usize, width: u32) -> Action {
        let f = self.f;
        let flags = f.flags(inst);
        match f[inst] {
            Op::Binary(op, a, b) if op.is_division() => {
                Action::Divide { op, flags, width, a: self.lane(a, part), b: self.lane(b, part) }
            }
            Op::Binary(op, a, b) => {
                Action::Binary { op, flags, width, a: self.lane(a, part), b: self.lane(b, part) }
            }
            Op::FBinary(op, a, b) => Action::FloatBinary {
                op,
                flags,
                width,
                a: self.lane(a, part),
                b: self.lane(b, part),
            },
            Op::FNeg(a) => Action::Negate { flags, width, a: self.lane(a, part) },
            Op::ICmp(predicate, left, right) => {
                let (a, b) = (self.lane(left, part), self.lane(right, part));
                match f.type_of(left).lane() {
                    Type::Int(width) => Action::Compare { predicate, flags, width, a, b },
                    _ => Action::ComparePointers { predicate, flags, a, b },
                }
            }
            Op::FCmp(predicate, left, right) => {
                let (a, b) = (self.lane(left, part), self.lane(right, part));
                Action::FloatCompare { predicate, flags, width: self.width(left), a, b }
            }
            Op::Cast(CastOp::PtrToInt, a, _) => {
                Action::PointerToInt { width, a: self.lane(a, part) }
            }
            Op::Cast(op, a, _) => {
                Action::Cast { op, flags, from: self.width(a), to: width, a: self.lane(a, part) }
            }
            Op::Select { condition, if_true, if_false } => Action::Select {
                condition: self.lane(condition, part),
                if_true: self.lane(if_true, part),
                if_false: self.lane(if_false, part),
            },
            Op::Freeze(a) => Action::Freeze { width, a: self.lane(a, part) },
            Op::Gep(ref gep) => {
                Action::Gep { flags, base: self.lane(gep.base, part), terms: self.terms(gep, part) }
            }
            Op::Shuffle { left, right, ref mask } => {
                let Some(lane) = mask[part].map(|lane| lane as usize) else {
                    return Action::Poison;
                };
                let lanes = f.type_of(left).scalar_count();
                let from = self.lane(if lane < lanes { left } else { right }, lane % lanes);
                Action::Copy { from, len: 1 }
            }
            Op::Intrinsic { which, ref args, .. } => {
                let first = f.type_of(args[0]);
                let lanes = first.scalar_count();
                let intrinsic = Lanewise {
                    which,
                    flags,
                    width: lane_width(first),
                    last_width: self.width(args[args.len() - 1]),
                    result_width: width,
                    on_floats: first.lane().is_float(),
                    is_manifest: args[0].as_const().is_some_and(|it| it.is_manifest()),
                    second: part >= lanes,
                };
                let args = args.iter().map(|&arg| self.lane(arg, part % lanes)).collect();
                Action::Lanewise { intrinsic: intrinsic.into(), args }
            }
            ref op => unreachable!("`{}` is lowered as a whole", op.opcode()),
        }
    }

    /// Folds the lanes of a vector into the result, one at a time.
    fn reduction(&mut self, inst: Inst, which: Intrinsic, args: &[Value]) {
        use Intrinsic::*;
        let (a, flags, ty) = (self.results[inst], self.f.flags(inst), self.f.type_of(inst));
        let width = lane_width(ty);
        let combine = |b: Reg| {
            let binary = |op| Action::Binary { op, flags: Flags::empty(), width, a, b };
            let pick = |which| {
                let intrinsic = Lanewise::binary(which, flags, ty);
                Action::Lanewise { intrinsic: intrinsic.into(), args: [a, b].into() }
            };
            match which {
                ReduceAdd => binary(BinOp::Add),
                ReduceMul => binary(BinOp::Mul),
                ReduceAnd => binary(BinOp::And),
                ReduceOr => binary(BinOp::Or),
                ReduceXor => binary(BinOp::Xor),
                ReduceFAdd => Action::FloatBinary { op: FBinOp::Add, flags, width, a, b },
                ReduceFMul => Action::FloatBinary { op: FBinOp::Mul, flags, width, a, b },
                ReduceSMax => pick(SMax),
                ReduceSMin => pick(SMin),
                ReduceUMax => pick(UMax),
                ReduceUMin => pick(UMin),
                ReduceFMax => pick(MaxNum),
                ReduceFMin => pick(MinNum),
                ReduceFMaximum => pick(Maximum),
                ReduceFMinimum => pick(Minimum),
                _ => unreachable!("`llvm.{which}` is no reduction"),
            }
        };
        for &arg in args {
            let Operand { reg, len, .. } = self.operand(arg);
            for from in (0..len).map(|lane| reg.plus(lane)) {
                let action = if self.pending.is_empty() {
                    Action::Copy { from, len: 1 }
                } else {
                    combine(from)
                };
                self.pending.push((a, action));
            }
        }
    }

    fn terms(&mut self, gep: &Gep, lane: usize) -> Box<[Term]> {
        let term = |step| match step {
            GepStep::Field(0) => None,
            GepStep::Field(stride) => {
                Some(Term { index: self.reg(Int::new(64, 1).into()), width: 64, stride })
            }
            GepStep::Element { index: Value::Const(index), .. } if index.is_zero() => None,
            GepStep::Element { index, stride } => {
                Some(Term { index: self.lane(index, lane), width: self.width(index), stride })
            }
        };
        gep.steps().filter_map(term).collect()
    }

    fn call(&mut self, call: &Call) -> CallSite {
        let args = call
            .args
            .iter()
            .map(|arg| Argument { value: self.operand(arg.value), attrs: arg.attrs });
        CallSite {
            args: args.collect(),
            callee: self.reg(call.callee),
            fixed_args: call.fixed_args.unwrap_or(call.args.len()),
            result: call.result,
            conv: call.conv,
            tail: call.tail,
            attrs: call.attrs,
        }
    }

    fn edge(&mut self, from: Block, target: Block) -> usize {
        let phis = self.f.phis(target);
        let mut moves = Vec::new();
        for &inst in &phis {
            let value = self.operand(self.f.incoming(inst, from));
            moves.extend(
                (0..value.len).map(|part| (self.results[inst].plus(part), value.reg.plus(part))),
            );
        }
        // The phis of a block have consecutive registers.
        let overlapping = moves.iter().any(|&(to, from)| (moves[0].0..to).contains(&from));
        self.targets.push(target);
        self.program.edges.push(Edge { target: 0, moves, overlapping, phis: phis.len() as u64 });
        self.program.edges.len() - 1
    }

    fn copy(&mut self, value: Value) -> Action {
        let Operand { reg: from, len, .. } = self.operand(value);
        Action::Copy { from, len }
    }

    fn operand(&mut self, value: Value) -> Operand {
        let ty = self.f.type_of(value);
        Operand { reg: self.reg(value), len: ty.scalar_count(), ty }
    }

    /// The register for one lane of `value`. A scalar goes with every lane.
    fn lane(&mut self, value: Value, lane: usize) -> Reg {
        self.reg(value).plus(if self.f.type_of(value).is_scalar() { 0 } else { lane })
    }

    fn width(&self, value: Value) -> u32 {
        lane_width(self.f.type_of(value))
    }

    fn reg(&mut self, value: Value) -> Reg {
        match value {
            Value::Inst(inst) => self.results[inst],
            Value::Param(param) => self.params[param.index()],
            Value::Const(constant) => {
                *self.pool.entry(constant).or_insert_with(|| add_constant(self.program, constant))
            }
        }
    }
}

fn add_constant(program: &mut Program, constant: Const) -> Reg {
    let first = program.constants.len();
    program.constants.extend(program.evaluate(constant));
    let added = first..program.constants.len();
    program
        .undefined_constants
        .extend(added.clone().filter(|&at| program.constants[at].undef != 0));
    if program.depends_on_layout(constant) {
        program.layout_constants.extend(added.zip(constant.ty().scalar_types().map(lane_width)));
    }
    Reg::constant(first)
}
