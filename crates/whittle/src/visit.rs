//! Running one slot after another on one function, with no work done twice.

use whittle_ir::{FnAttrs, Function, Module, OrderedMap};
use whittle_pass::{Cache, CallGraph, Context, Remark, Slots};

use crate::pass::slot_and_variant;

/// What is remembered of one function while a group of slots runs on it.
#[derive(Default)]
pub(crate) struct Visit {
    analyses: Cache,
    /// The slots that have found nothing to do, each with the state that the function was in.
    idle: OrderedMap<&'static str, (u64, FnAttrs)>,
}

/// All that a slot may read besides its function.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub module: &'a Module,
    pub slots: &'a Slots,
    pub graph: Option<&'a CallGraph>,
}

#[derive(Default)]
pub(crate) struct Outcome {
    pub facts: Option<String>,
    pub changed: bool,
    pub remarks: Vec<Remark>,
}

impl Visit {
    /// A slot that found nothing to do would find nothing again, until the function changes.
    pub fn is_worth_running(&self, name: &str, f: &Function) -> bool {
        self.idle.get(name) != Some(&(f.version(), f.attrs))
    }

    pub fn run(
        &mut self,
        name: &'static str,
        f: &mut Function,
        world: World,
        remarks: bool,
    ) -> Outcome {
        let (slot, variant) = slot_and_variant(name);
        let Some(slot) = world.slots.get(slot) else { return Outcome::default() };
        if name == "instcombine" {
            crate::large::straighten(f);
        }
        if is_sparse(f) {
            f.renumber();
        }
        let mut cx = Context::new(world.module, world.slots, &self.analyses).with_variant(variant);
        if let Some(graph) = world.graph {
            cx = cx.with_call_graph(graph);
        }
        if remarks {
            cx.keep_remarks();
        }
        let before = (f.version(), f.attrs);
        let finished = world.slots.attempt(f, |f| {
            if !cx.admits(name, f) {
                return None;
            } else if name != "inline" {
                return slot.run(f, &cx);
            }
            whittle_pass::through_catches(f, world.module, |f| _ = slot.run(f, &cx));
            None
        });
        let (changed, remarks) = ((f.version(), f.attrs) != before, cx.into_remarks());
        if !changed {
            self.idle.insert(name, before);
        }
        if finished.is_none() {
            // The function is back at an older version.
            self.analyses = Cache::default();
        }
        Outcome { facts: finished.flatten(), changed, remarks }
    }

    /// Gives back the memory that the visit has taken, since all the other functions come first.
    pub fn leave(self, f: &mut Function) {
        if 8 * f.inst_capacity() > 9 * f.inst_count() {
            f.renumber();
        }
        if 8 * f.room() > 9 * f.inst_count() {
            f.shrink();
        }
    }
}

/// Whether so many ids are of erased instructions that renumbering pays.
fn is_sparse(f: &Function) -> bool {
    f.inst_capacity() > 2 * f.inst_count() + 32
}
