//! How the book shows an algorithm at work. No answer has to use this.

use std::cell::{Cell, RefCell};

use crate::backend::{MBlock, PReg, VReg};
use crate::{Block, Fact, Function, Inst, Value};

thread_local! {
    static WATCHED: Cell<Option<&'static str>> = const { Cell::new(None) };
    static FRAMES: RefCell<Vec<Frame>> = const { RefCell::new(Vec::new()) };
}

/// Tells the book of one step of `algorithm`. `frame` is called only if a reader is watching that.
///
/// ```
/// # use whittle_pass::*;
/// let count = || (0..2).for_each(|n| watch("count", || Frame::new(n, "precedes", [n + 1])));
/// count(); // nobody sees this
/// assert_eq!(Frame::record("count", count).len(), 2);
/// assert_eq!(Frame::record("other", count).len(), 0);
/// ```
#[inline]
pub fn watch(algorithm: &str, frame: impl FnOnce() -> Frame) {
    if WATCHED.get() == Some(algorithm) {
        keep(frame);
    }
}

#[cold]
fn keep(frame: impl FnOnce() -> Frame) {
    let frame = frame();
    FRAMES.with_borrow_mut(|frames| match frames.last_mut() {
        Some(last) if frame.subject.is_none() => last.lists.extend(frame.lists),
        _ => frames.push(frame),
    });
    if FRAMES.with_borrow(Vec::len) == Frame::MOST {
        WATCHED.set(None);
    }
}

/// One step of an algorithm, as a sentence about what it has just worked out. The default has no
/// subject, and only adds its lists to the frame before it.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Frame {
    /// What the step looked at.
    pub subject: Option<Shown>,
    /// The words between the subject and the objects.
    pub verb: &'static str,
    /// What is now known of the subject.
    pub objects: Vec<Shown>,
    /// The worklist and its like, each with its title.
    pub lists: Vec<(&'static str, Vec<Shown>)>,
    /// Where an algorithm that changes its function has got to, and the function as it is now.
    pub place: Option<(Block, Function)>,
}

impl Frame {
    /// The most frames that are recorded of one run.
    pub const MOST: usize = 1000;

    /// Says that `subject` `verb` `objects`.
    pub fn new<T: Into<Shown>>(
        subject: impl Into<Shown>,
        verb: &'static str,
        objects: impl IntoIterator<Item = T>,
    ) -> Frame {
        let objects = objects.into_iter().map(T::into).collect();
        Frame { subject: Some(subject.into()), verb, objects, ..Frame::default() }
    }

    /// Adds one of the [`lists`](Self::lists).
    pub fn list<T: Into<Shown>>(
        mut self,
        title: &'static str,
        items: impl IntoIterator<Item = T>,
    ) -> Frame {
        self.lists.push((title, items.into_iter().map(T::into).collect()));
        self
    }

    /// Sets the [`place`](Self::place).
    pub fn at(self, block: Block, f: &Function) -> Frame {
        Frame { place: Some((block, f.clone())), ..self }
    }

    /// Does `work`, and gives the frames of `algorithm` that it made on this thread.
    pub fn record(algorithm: &'static str, work: impl FnOnce()) -> Vec<Frame> {
        FRAMES.take();
        WATCHED.set(Some(algorithm));
        work();
        WATCHED.set(None);
        FRAMES.take()
    }
}

macro_rules! shown {
    ($($(#[$doc:meta])* $variant:ident($ty:ty),)*) => {
        /// Anything that a [`Frame`] can speak of.
        #[derive(Clone, Copy, PartialEq)]
        #[non_exhaustive]
        pub enum Shown {
            $($(#[$doc])* $variant($ty),)*
        }

        $(impl From<$ty> for Shown {
            fn from(it: $ty) -> Shown {
                Shown::$variant(it)
            }
        })*
    };
}

shown! {
    /// A block.
    Block(Block),
    /// An edge, from the first block to the second.
    Edge((Block, Block)),
    /// An instruction.
    Inst(Inst),
    /// An operand.
    Value(Value),
    /// What constant propagation supposes.
    Fact(Fact),
    /// A block of machine IR.
    MBlock(MBlock),
    /// A virtual register.
    VReg(VReg),
    /// A register of the machine.
    PReg(PReg),
    /// A count.
    Number(usize),
}

impl<T: Copy + Into<Shown>> From<&T> for Shown {
    fn from(it: &T) -> Shown {
        (*it).into()
    }
}
