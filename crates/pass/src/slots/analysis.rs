//! What an analysis is, and how its results are kept between passes.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::Function;

/// The result of an analysis. It borrows nothing, so a pass may hold it while changing the
/// function; it then describes the function as it was.
pub trait Analysis: Any {
    /// The name of the slot that computes it.
    fn slot() -> &'static str
    where
        Self: Sized;

    /// A number that changes whenever the result might. One that depends only on the blocks and
    /// edges gives [`Function::graph_version`], and so outlives changes to other instructions.
    fn version(f: &Function) -> u64
    where
        Self: Sized,
    {
        f.version()
    }

    /// The result as lines of text, for `print<…>` and for the grader.
    fn facts(&self, f: &Function) -> String;

    /// Rewrites `f` so that it behaves as before only if all of `facts` are true of it. They are
    /// lines of [`facts`](Self::facts), from any answer. Where an answer may know more than the
    /// solution does, the grader runs the result to see whether it is sound.
    fn assume(&self, facts: &[&str], f: &mut Function) {
        _ = (facts, f);
        panic!("an analysis with `facts = \"at-least\"` must implement `Analysis::assume`")
    }
}

impl dyn Analysis {
    /// The facts about `f`: a heading, and an indented line for each.
    pub fn listing(&self, f: &Function) -> String {
        let lines: String = self.facts(f).lines().map(|line| format!("  {line}\n")).collect();
        format!("{}:\n{lines}", f.name())
    }
}

/// `result`, as the type that its slot should give.
pub(crate) fn downcast<A: Analysis>(result: Rc<dyn Any>) -> Rc<A> {
    result.downcast().unwrap_or_else(|_| panic!("the slot `{}` holds another analysis", A::slot()))
}

/// The latest result of each analysis of one function. A result is used again only at the version
/// for which it was computed, so no pass has to say what it preserves.
#[derive(Default)]
pub struct Cache {
    results: RefCell<FxHashMap<&'static str, Versioned>>,
    /// The version at which the loops were last put in canonical form.
    pub(crate) canonical_at: Cell<Option<u64>>,
}

type Versioned = (u64, Rc<dyn Any>);

impl Cache {
    pub(crate) fn get<A: Analysis>(
        &self,
        f: &Function,
        compute: impl FnOnce() -> Rc<dyn Analysis>,
    ) -> Rc<A> {
        let version = A::version(f);
        let cached =
            self.results.borrow().get(A::slot()).filter(|(then, _)| *then == version).cloned();
        // Nothing stays borrowed during `compute`, which may ask for other analyses.
        let result = cached.map_or_else(|| compute() as Rc<dyn Any>, |(_, result)| result);
        self.results.borrow_mut().insert(A::slot(), (version, result.clone()));
        downcast(result)
    }
}
