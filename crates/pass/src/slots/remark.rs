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

impl Remark {
    #[track_caller]
    pub(crate) fn new(f: &Function, inst: Option<Inst>, missed: bool, message: String) -> Remark {
        let span = match inst {
            Some(inst) => f.span_of(inst),
            None => f.span,
        };
        Remark { missed, message, function: f.name(), span }
    }
}
