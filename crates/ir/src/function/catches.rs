//! Calls whose exceptions are caught.

use std::iter::successors;

use super::Function;
use crate::{Block, Builtin, Call, Const, Dominators, FnFlags, Inst, Op, ParamFlags, Type, Value};

/// A call that is *caught*: it comes back even if an exception comes out of it, and its result is
/// then poison. The next call in its block is a [`Builtin::Caught`], which says whether one did.
///
/// ```text
/// %r = call i32 @f() caught
/// %threw = call i1 (ptr, ...) @llvm.caught(ptr @personality, ptr @type)
/// br i1 %threw, label %pad, label %next
/// ```
///
/// That is what the text spells as `invoke`. Passes may put code in between, or do without the branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    /// The call.
    pub call: Inst,
    /// The [`Builtin::Caught`].
    pub threw: Inst,
}

impl Catch {
    /// Whether every exception matches `clause`: it is `catch ptr null`, or an empty `filter`.
    pub fn takes_all(clause: Const) -> bool {
        clause == Const::Null || clause.ty().size() == 0
    }
}

impl Call {
    /// Whether it comes back even if an exception comes out of it: see [`Catch`].
    pub fn is_caught(&self) -> bool {
        self.attrs.flags.contains(FnFlags::CAUGHT)
    }

    /// Marks it as caught, and takes back what that makes untrue.
    pub fn catch(&mut self) {
        self.attrs.flags = (self.attrs.flags - FnFlags::NORETURN) | FnFlags::CAUGHT;
        self.result.attrs.flags -= ParamFlags::NOUNDEF;
        (self.result.attrs.dereferenceable, self.result.attrs.dereferenceable_or_null) = (0, 0);
        self.tail = None;
    }
}

/// # Exceptions
impl Function {
    /// Every call that is caught.
    pub fn catches(&self) -> Vec<Catch> {
        let calls = self.insts().into_iter().filter(|&inst| self.is_caught(inst));
        calls.filter_map(|call| self.catch_at(call)).collect()
    }

    fn is_caught(&self, inst: Inst) -> bool {
        matches!(&self[inst], Op::Call(call) if call.is_caught())
    }

    /// The catch that `inst` is either half of.
    pub fn catch_at(&self, inst: Inst) -> Option<Catch> {
        let is_reader = |inst| Op::builtin(&self[inst]) == Some(Builtin::Caught);
        let nearest_call = |step: fn(&Function, Inst) -> Option<Inst>| {
            successors(step(self, inst), |&it| step(self, it))
                .find(|&it| matches!(self[it], Op::Call(_)))
        };
        if self.is_caught(inst) {
            nearest_call(Function::next)
                .filter(|&it| is_reader(it))
                .map(|threw| Catch { call: inst, threw })
        } else if is_reader(inst) {
            nearest_call(Function::previous)
                .filter(|&it| self.is_caught(it))
                .map(|call| Catch { call, threw: inst })
        } else {
            None
        }
    }

    /// Where control goes if `threw` holds and where if not, if a branch on it comes next and
    /// nothing else uses it.
    pub fn ways_on(&self, threw: Inst) -> Option<(Block, Block)> {
        match self[self.next(threw)?] {
            Op::Branch { condition, if_true, if_false }
                if condition == threw.into()
                    && if_true != if_false
                    && self.use_count(threw) == 1 =>
            {
                Some((if_true, if_false))
            }
            _ => None,
        }
    }

    /// Gives each catch the shape of an `invoke`: the call, the question and the
    /// [branch](Self::ways_on) end a block, and the result is used only if nothing was thrown.
    pub fn tighten_catches(&mut self) -> Vec<Catch> {
        let catches = self.catches();
        if catches.is_empty() {
            return catches;
        }
        let dominators = Dominators::of(self);
        let is_loose = |catch: &&Catch| !self.is_tight(**catch, &dominators);
        for Catch { call, threw } in Vec::from_iter(catches.iter().filter(is_loose).copied()) {
            self.move_before(threw, self.next(call).expect("the question follows"));
            let head = self.block_of(call);
            let join = self.split_block(self.next(threw).expect("a call ends no block"), "called");
            let pad = self.split_edge(head, join, "unwound");
            let ty = self.type_of(call);
            for (inst, if_thrown, if_not) in [
                (threw, Value::from(true), false.into()),
                (call, Const::Poison(ty).into(), Value::from(call)),
            ] {
                let ty = self.type_of(inst);
                if ty != Type::Void && self.is_used(inst) {
                    let phi = self.at_start(join).phi(ty);
                    self.replace_all_uses(inst, phi);
                    self.set_incoming(phi, pad, if_thrown);
                    self.set_incoming(phi, head, if_not);
                }
            }
            self.set_terminator(
                head,
                Op::Branch { condition: threw.into(), if_true: pad, if_false: join },
            );
        }
        catches
    }

    fn is_tight(&self, Catch { call, threw }: Catch, dominators: &Dominators) -> bool {
        let Some((_, usual)) = self.ways_on(threw) else { return false };
        let head = self.block_of(call);
        let is_only_way_in = (self.predecessors(usual).into_iter())
            .all(|from| from == head || dominators.dominates(usual, from));
        let is_after = |block| {
            is_only_way_in
                && !dominators.dominates(usual, head)
                && dominators.dominates(usual, block)
        };
        self.next(call) == Some(threw)
            && self.uses(call).into_iter().all(|used| {
                let block = self.block_of(used.user);
                let Op::Phi(phi) = &self[used.user] else { return is_after(block) };
                phi.block_at(used.index())
                    .is_some_and(|from| if from == head { block == usual } else { is_after(from) })
            })
    }
}
