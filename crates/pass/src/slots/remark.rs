use std::cell::RefCell;

use whittle_ir::{Function, Inst, Span, Symbol};

/// Something that a pass has to say about what it did, or could not do: see [`Context::remark`].
///
/// [`Context::remark`]: crate::Context::remark
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Whether this is about an optimization that was *not* made.
    pub missed: bool,
    /// One sentence.
    pub message: String,
    /// The function that it is about.
    pub function: Symbol,
    /// Where the text had the instruction that it is about, or else the function.
    pub span: Option<Span>,
}

/// The remarks of one run of a pass. They are worded only if somebody listens.
#[derive(Default)]
pub(super) struct Remarks(Option<RefCell<Vec<Remark>>>);

impl Remarks {
    pub fn listen(&mut self) {
        self.0.get_or_insert_default();
    }

    #[track_caller]
    pub fn add(
        &self,
        f: &Function,
        inst: Option<Inst>,
        missed: bool,
        message: impl FnOnce() -> String,
    ) {
        let Some(remarks) = &self.0 else { return };
        let span = match inst {
            Some(inst) => f.span_of(inst),
            None => f.span,
        };
        remarks.borrow_mut().push(Remark { missed, message: message(), function: f.name(), span });
    }

    pub fn into_list(self) -> Vec<Remark> {
        self.0.unwrap_or_default().into_inner()
    }
}
