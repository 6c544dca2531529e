//! Runs a function on bits that are not known.
//!
//! All paths are taken at once. Each block is visited with a bit, `here`, that says whether control
//! really is there, and whatever the block does counts only if that bit is true. Blocks are visited
//! in reverse postorder, and an edge that goes back leads into the next *round* over them.

mod attributes;
mod calls;
mod choices;
mod floats;
mod integers;
mod memory;
mod operations;
mod pointers;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use whittle_ir::{Block, Call, Const, Flags, Function, Id, Inst, Module, Op, Table, Value};

use crate::bits::{Bit, Circuit, Word, constant};
use crate::scalar::{Scalar, require_small, width};
use crate::world::World;
use crate::{Obstacle, Result};
pub use calls::OutsideCall;
pub use choices::{Choice, Chooser, Pick, Pin, Plan};
pub use memory::LARGEST_CONSTANT;
use memory::Memory;

/// How often control may go back to an earlier block, in one call of a function.
pub const ROUNDS: usize = 8;

/// What a run may do on trust differs between the two. To give `before` fewer behaviours than it has,
/// or `after` more, can only cost a proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Before,
    After,
}

/// One version of a function, on its way or at its end.
pub struct Run<'a> {
    world: &'a World<'a>,
    c: &'a Circuit,
    side: Side,
    module: &'a Module,
    /// Whether control is at the current place. At the end: whether the function returns.
    pub here: Bit,
    /// Whether there has been undefined behaviour.
    pub undefined: Bit,
    /// Whether the run has gone where the encoding cannot follow, for each reason.
    pub lost: Vec<(Bit, Obstacle)>,
    /// Whether all that was left open in it has been left open here too.
    pub is_exact: bool,
    pub has_looped: bool,
    pub has_loaded: bool,
    pub result: Vec<Scalar>,
    /// Each `ret` that may give that, with its operand and whether it does.
    pub returns: Vec<(Inst, Value, Bit)>,
    pub calls: Vec<OutsideCall>,
    /// How many of those have been made, not counting pure ones.
    pub call_count: Word,
    pub chooser: Chooser<'a>,
    /// Each scalar that it has computed.
    pub computed: Vec<Word>,
    memory: Memory,
    typed_accesses: Vec<attributes::TypedAccess>,
    frames: Vec<Frame<'a>>,
    /// How many instructions it has visited.
    steps: usize,
}

/// A call in progress.
struct Frame<'a> {
    f: &'a Function,
    args: Vec<Vec<Scalar>>,
    /// What each instruction gave when it last ran.
    values: FxHashMap<Inst, Vec<Scalar>>,
    promises: attributes::Promises,
}

/// The ways into a block in one round: whether any is taken, and what the phis then are.
type Arrival = (Bit, Vec<Vec<Scalar>>);

impl<'a> Run<'a> {
    /// Runs `f`, which is of the module on that `side`, on `args`.
    pub fn of(
        world: &'a World<'a>,
        side: Side,
        f: &'a Function,
        args: &[Vec<Scalar>],
        chooser: Chooser<'a>,
    ) -> Result<Run<'a>> {
        let mut run = Run {
            world,
            c: world.c,
            side,
            module: if side == Side::Before { world.before } else { world.after },
            here: Bit::TRUE,
            undefined: Bit::FALSE,
            lost: Vec::new(),
            is_exact: true,
            has_looped: false,
            has_loaded: false,
            result: Vec::new(),
            returns: Vec::new(),
            calls: Vec::new(),
            call_count: constant(0, calls::COUNT_BITS),
            chooser,
            computed: Vec::new(),
            memory: Memory::default(),
            typed_accesses: Vec::new(),
            frames: Vec::new(),
            steps: 0,
        };
        run.fill_constants()?;
        run.result = run.function(f, None, args.to_vec())?;
        Ok(run)
    }

    /// Runs the body of `f`, and gives its result.
    fn function(
        &mut self,
        f: &'a Function,
        call: Option<&Call>,
        args: Vec<Vec<Scalar>>,
    ) -> Result<Vec<Scalar>> {
        let params = f.signature().params.iter().zip(args);
        let args =
            params.map(|(param, arg)| self.hold_to(&param.attrs, arg)).collect::<Result<_>>()?;
        let (promises, first_slot) = (self.promises(f, call), self.memory.slots.len());
        self.frames.push(Frame { f, args, values: FxHashMap::default(), promises });

        let order = f.reverse_postorder();
        let position: Table<Block, usize> = order.iter().copied().zip(0..).collect();
        let mut waiting = BTreeMap::from([((0, 0), (self.here, Vec::new()))]);
        let mut result = (Bit::FALSE, vec![self.constant(Const::Poison(f.result_type()))?]);
        let caller = self.chooser.site;
        while let Some(((round, index), (here, phis))) = waiting.pop_first() {
            let block = order[index];
            self.here = here;
            f.phis(block)
                .into_iter()
                .zip(phis)
                .try_for_each(|(phi, value)| self.define(phi, value))?;
            for inst in f.insts_in(block).into_iter().filter(|&inst| !f[inst].is_phi()) {
                self.chooser.site = caller.then(f.name(), inst, round);
                self.step(f, inst)?;
            }
            if let Op::Return(operand) = f[f.terminator(block)] {
                let value = self.result_of(f, operand)?;
                if self.frames.len() == 1 {
                    self.returns.extend(operand.map(|it| (f.terminator(block), it, self.here)));
                }
                result = self.join(result, (self.here, vec![value]));
            }
            let here = self.here;
            for (to, is_taken) in self.edges(f, block)? {
                self.here = self.c.and(here, is_taken);
                let round = round + usize::from(position[to] <= index);
                self.has_looped |= round > 0 && self.here != Bit::FALSE;
                self.lose_if((round > ROUNDS).into(), Obstacle::Loop);
                if self.here != Bit::FALSE {
                    let phis = f.phis(to).into_iter().map(|phi| self.value(f.incoming(phi, block)));
                    let phis = phis.collect::<Result<_>>()?;
                    let arrival = (self.here, phis);
                    let earlier = waiting.remove(&(round, position[to]));
                    let arrival = earlier.into_iter().fold(arrival, |a, b| self.join(b, a));
                    waiting.insert((round, position[to]), arrival);
                }
            }
        }
        self.frames.pop();
        (self.here, self.chooser.site) = (result.0, caller);
        self.memory.end_slots_from(first_slot);
        Ok(result.1.swap_remove(0))
    }

    fn step(&mut self, f: &'a Function, inst: Inst) -> Result<()> {
        // What folds to constants makes no gates, and takes time all the same.
        self.steps += 64;
        self.world.check_size(self.steps)?;
        if f[inst].is_terminator() {
            return Ok(());
        } else if self.here == Bit::FALSE {
            // Nothing comes here, but what follows must find a value.
            let nothing = self.constant(Const::Poison(f.type_of(inst)))?;
            return self.define(inst, nothing);
        }
        require_small(f.type_of(inst))?;
        let mut value = self.operation(&f[inst], f.flags(inst), f.type_of(inst))?;
        if let Some(claims) = f.claims(inst) {
            value = self.hold_to_claims(claims, &f[inst], value)?;
        }
        self.define(inst, value)
    }

    fn define(&mut self, inst: Inst, value: Vec<Scalar>) -> Result<()> {
        let f = self.frame().f;
        let value = self.apply_fast_math(f.flags(inst), f.type_of(inst), value)?;
        let is_settled = |bits: &&Word| !bits.iter().any(|&bit| self.c.wavers(bit));
        self.computed.extend(value.iter().map(|it| &it.bits).filter(is_settled).cloned());
        // After a loop, it is what the last round that came here made it.
        let old = self.frame().values.get(&inst);
        let value = old.map_or(value.clone(), |old| self.c.choose_value(self.here, &value, old));
        self.frames.last_mut().expect("a function is running").values.insert(inst, value);
        Ok(())
    }

    /// Where control may go from `block`, and under what condition.
    fn edges(&mut self, f: &Function, block: Block) -> Result<Vec<(Block, Bit)>> {
        Ok(match f[f.terminator(block)] {
            Op::Jump(to) => vec![(to, Bit::TRUE)],
            Op::Branch { condition, if_true, if_false } => {
                let holds = self.definite(condition)?.bits[0];
                vec![(if_true, holds), (if_false, !holds)]
            }
            Op::Switch { value, default, ref cases } => {
                let value = self.definite(value)?.bits;
                let cases =
                    cases.iter().map(|&(case, to)| (to, self.c.is(&value, case.unsigned())));
                let mut edges: Vec<(Block, Bit)> = cases.collect();
                edges.push((default, !self.c.any(edges.iter().map(|edge| edge.1))));
                edges
            }
            Op::Unreachable => {
                self.forbid(Bit::TRUE);
                Vec::new()
            }
            _ => Vec::new(),
        })
    }

    fn join(&self, (one, ones): Arrival, (other, others): Arrival) -> Arrival {
        let values = ones.iter().zip(&others).map(|(a, b)| match one {
            Bit::FALSE => b.clone(),
            _ => self.c.choose_value(other, b, a),
        });
        (self.c.or(one, other), values.collect())
    }

    /// One use of `value`. Each `undef` in it may be something else than at any other.
    fn value(&mut self, value: Value) -> Result<Vec<Scalar>> {
        let known = match value {
            Value::Const(constant) => return self.constant(constant),
            Value::Param(param) => &self.frame().args[param.index()],
            Value::Inst(inst) => &self.frame().values[&inst],
        };
        Ok(known.iter().map(|scalar| self.another_use(scalar)).collect())
    }

    fn another_use(&self, scalar: &Scalar) -> Scalar {
        scalar.rewired(&self.c.redraw(&scalar.wires(), |width| self.c.undef(width)))
    }

    fn constant(&mut self, value: Const) -> Result<Vec<Scalar>> {
        let ty = value.ty();
        require_small(ty)?;
        let each = |bits: &dyn Fn(usize) -> Word, poison: bool| {
            let scalar = |ty| Scalar::of_type(ty, bits(width(ty)), poison.into());
            Ok(ty.scalar_types().map(scalar).collect())
        };
        match value {
            Const::Int(int) => each(&|width| constant(int.unsigned(), width), false),
            Const::Float(float) => each(&|width| constant(float.to_bits().into(), width), false),
            Const::Null | Const::Zero(_) => each(&|width| constant(0, width), false),
            Const::Poison(_) => each(&|width| constant(0, width), true),
            Const::Undef(_) => each(&|width| self.c.undef(width), false),
            Const::Address(symbol, offset) => Ok(vec![self.address_of(symbol, offset)]),
            Const::Expr(op) => self.operation(&op, Flags::empty(), ty),
            Const::Bytes(_) | Const::Aggregate(_) => {
                let elements = (0..ty.element_count()).filter_map(|index| value.element(index));
                Ok(elements.map(|it| self.constant(it)).collect::<Result<Vec<_>>>()?.concat())
            }
        }
    }

    /// It is undefined behaviour to be here if `condition` holds.
    fn forbid(&mut self, condition: Bit) {
        let condition = self.settle_bits(&[condition], &[])[0];
        self.undefined = self.c.or(self.undefined, self.c.and(self.here, condition));
    }

    /// If `condition` holds here, the run is followed no further.
    fn lose_if(&mut self, condition: Bit, reason: Obstacle) {
        let condition = self.settle_bits(&[condition], &[])[0];
        let lost = self.c.and(self.here, condition);
        self.lost.extend((lost != Bit::FALSE).then_some((lost, reason)));
        self.here = self.c.and(self.here, !condition);
    }

    fn frame(&self) -> &Frame<'a> {
        self.frames.last().expect("a function is running")
    }
}
