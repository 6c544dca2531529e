//! A record of when pointers escape.

use rustc_hash::FxHashMap;

use crate::{Block, Function, Inst, Module, Table, Value};

/// The pointers of a function that have *escaped*, so that unseen code may hold a copy, and from
/// which instruction on. The `alias` analysis decides which those are; this keeps the time.
///
/// Time never runs backward along a path, so all the instructions of a loop happen at once.
pub struct Escapes {
    /// An instruction that was added later has the last time of all.
    times: Table<Inst, u32>,
    order: Vec<Inst>,
    escaped_at: FxHashMap<Value, u32>,
    /// `longjmp` goes along edges that the graph does not show, so no time or secret holds.
    calls_setjmp: bool,
}

impl Escapes {
    /// A record for `f` in which nothing has escaped yet.
    pub fn new(f: &Function, module: &Module) -> Escapes {
        let blocks = f.reverse_postorder();
        let positions: Table<Block, Option<usize>> =
            blocks.iter().copied().zip((0..).map(Some)).collect();

        let (mut times, mut order) = (Table::filled_with(u32::MAX), Vec::new());
        // The last of the blocks that lead back to this one, or to one before it.
        let mut loop_end = None;
        let mut time = 0;
        for (position, &block) in blocks.iter().enumerate() {
            time += u32::from(loop_end < Some(position));
            loop_end = f
                .predecessors(block)
                .into_iter()
                .map(|from| positions[from])
                .fold(loop_end, Ord::max);
            for inst in f.insts_in(block) {
                time += u32::from(loop_end < Some(position));
                times[inst] = time;
                order.push(inst);
            }
        }
        let calls_setjmp = order.iter().any(|&inst| module.returns_twice(&f[inst]));
        Escapes { times, order, escaped_at: FxHashMap::default(), calls_setjmp }
    }

    /// The instructions that can run, earliest first.
    pub fn in_order(&self) -> Vec<Inst> {
        self.order.clone()
    }

    /// Records that `pointer` escapes at `inst`. Says whether that is news: it is not, if the
    /// pointer has escaped by then anyway.
    pub fn add(&mut self, pointer: Value, inst: Inst) -> bool {
        let is_news = self.escaped_at.get(&pointer).is_none_or(|&time| time > self.times[inst]);
        if is_news {
            self.escaped_at.insert(pointer, self.times[inst]);
        }
        is_news
    }

    /// Whether `pointer` may have escaped by the time that `inst` has run. In a function that
    /// calls `setjmp`, every pointer has.
    pub fn has_escaped(&self, pointer: Value, inst: Inst) -> bool {
        self.calls_setjmp
            || self.escaped_at.get(&pointer).is_some_and(|&time| time <= self.times[inst])
    }
}
