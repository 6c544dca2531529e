//! What functions and calls say about themselves: signatures and attributes.

use std::ops::{BitAnd, BitOr};

use crate::{Int, Intern, Type};

/// How a function is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The calling convention.
    pub conv: CallConv,
    /// What it returns.
    pub result: Slot,
    /// What it takes.
    pub params: Vec<Slot>,
    /// Whether it takes any number of further arguments, as `printf` does.
    pub variadic: bool,
}

impl Signature {
    /// A plain C function, with no attributes.
    pub fn new(result: Type, params: &[Type]) -> Signature {
        let params = params.iter().map(|&ty| ty.into()).collect();
        Signature { conv: CallConv::C, result: result.into(), params, variadic: false }
    }
}

/// A parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    /// Its type.
    pub ty: Type,
    /// What is known of it, and how it is passed.
    pub attrs: ParamAttrs,
}

impl From<Type> for Slot {
    fn from(ty: Type) -> Slot {
        Slot { ty, attrs: ParamAttrs::default() }
    }
}

keywords! {
    /// Where a call puts its arguments.
    #[derive(Default)]
    pub enum CallConv {
        /// Where the target's C compiler does.
        #[default]
        C = "ccc",
        /// Wherever the back end likes.
        Fast = "fastcc",
        /// As C does, and the callee keeps nearly every register. It is for Apple's `thread_local`.
        CxxFastTls = "cxx_fast_tlscc",
    }
}

keywords! {
    /// What a call says about reusing its caller's stack frame.
    pub enum Tail {
        /// The callee does not touch the caller's `alloca`s, so the frame may be reused.
        May = "tail",
        /// The frame must be reused.
        Must = "musttail",
        /// The frame must not be reused.
        Never = "notail",
    }
}

/// The numbers that an integer may be. Each range runs from its first number up to, and not
/// including, its second, and may wrap around on the way.
pub type Ranges = Intern<Vec<(Int, Int)>>;

/// The attributes of a parameter, argument or result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParamAttrs {
    /// The attributes that are one word.
    pub flags: ParamFlags,
    /// The callee gets its own copy of the value of this type that the pointer points at.
    pub byval: Option<Type>,
    /// The pointer is where the callee puts its result, of this type.
    pub sret: Option<Type>,
    /// The pointer is a multiple of this.
    pub align: Option<u64>,
    /// The alignment of the argument's place, if it is passed on the stack.
    pub stack_align: Option<u64>,
    /// This many bytes at the pointer can be read without a trap.
    pub dereferenceable: u64,
    /// The same, unless the pointer is null.
    pub dereferenceable_or_null: u64,
    /// An integer that is in none of these becomes poison.
    pub range: Option<Ranges>,
    /// So does a float of one of these classes, which are the bits of `llvm.is.fpclass`.
    pub no_float_classes: u16,
}

/// The words of `nofpclass`, each with its bits in the mask of `llvm.is.fpclass`. The wider come first.
pub(crate) const FLOAT_CLASSES: [(&str, u16); 16] = [
    ("all", 0x3FF),
    ("nan", 0x3),
    ("snan", 0x1),
    ("qnan", 0x2),
    ("inf", 0x204),
    ("ninf", 0x4),
    ("pinf", 0x200),
    ("zero", 0x60),
    ("nzero", 0x20),
    ("pzero", 0x40),
    ("sub", 0x90),
    ("nsub", 0x10),
    ("psub", 0x80),
    ("norm", 0x108),
    ("nnorm", 0x8),
    ("pnorm", 0x100),
];

keyword_flags! {
    /// The attributes of a parameter that are one word.
    pub struct ParamFlags: u32 {
        /// During the call, memory that is written is reached through this pointer alone or not
        /// through it at all: C's `restrict`.
        NOALIAS = 0, "noalias";
        /// Passing `undef` or poison is undefined behaviour.
        NOUNDEF = 1, "noundef";
        /// A null pointer becomes poison.
        NONNULL = 2, "nonnull";
        /// Nothing is read or written through the pointer.
        READNONE = 3, "readnone";
        /// Nothing is written through the pointer.
        READONLY = 4, "readonly";
        /// Nothing is read through the pointer.
        WRITEONLY = 5, "writeonly";
        /// A narrow integer is passed with its sign extended.
        SIGNEXT = 6, "signext";
        /// A narrow integer is passed with zeros on top.
        ZEROEXT = 7, "zeroext";
        /// The callee keeps no copy of the pointer.
        NOCAPTURE = 8, "captures(none)";
    }
}

/// The attributes of a function or call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FnAttrs {
    /// The attributes that are one word.
    pub flags: FnFlags,
    /// What memory it may touch.
    pub memory: MemoryEffects,
    /// The instruction sets that it may use, which also decide how wide vectors are passed.
    pub target_features: Option<Intern<String>>,
}

impl FnAttrs {
    /// Each of its `"target-features"`, such as `+avx2`.
    pub fn features(self) -> impl Iterator<Item = &'static str> {
        self.target_features.into_iter().flat_map(|list| list.as_ref().split_terminator(','))
    }

    /// What is known when both `self` and `other` hold.
    pub fn and(self, other: FnAttrs) -> FnAttrs {
        FnAttrs {
            flags: self.flags | other.flags,
            memory: self.memory & other.memory,
            target_features: self.target_features.or(other.target_features),
        }
    }

    /// Whether a call does nothing but give a result: it writes no memory and always comes back.
    pub fn is_pure(self) -> bool {
        !self.memory.any().writes() && self.flags.contains(FnFlags::WILLRETURN | FnFlags::NOUNWIND)
    }
}

keyword_flags! {
    /// The attributes of a function that are one word.
    pub struct FnFlags: u32 {
        /// Inline it wherever that is possible.
        ALWAYSINLINE = 0, "alwaysinline";
        /// It is seldom called.
        COLD = 1, "cold";
        /// It is often called.
        HOT = 2, "hot";
        /// The source asked for it to be inlined.
        INLINEHINT = 3, "inlinehint";
        /// Make it as small as possible.
        MINSIZE = 4, "minsize";
        /// Running for ever without any effect is undefined behaviour.
        MUSTPROGRESS = 5, "mustprogress";
        /// It is not the library function of the same name.
        NOBUILTIN = 6, "nobuiltin";
        /// A call of it may be moved, but not copied.
        NODUPLICATE = 7, "noduplicate";
        /// It frees no memory.
        NOFREE = 8, "nofree";
        /// Never inline it.
        NOINLINE = 9, "noinline";
        /// It does not call itself, even through other functions.
        NORECURSE = 10, "norecurse";
        /// It never returns.
        NORETURN = 11, "noreturn";
        /// It does not communicate with other threads.
        NOSYNC = 12, "nosync";
        /// It throws no exception.
        NOUNWIND = 13, "nounwind";
        /// Prefer size to speed.
        OPTSIZE = 14, "optsize";
        /// It may return more than once, as `setjmp` does.
        RETURNS_TWICE = 15, "returns_twice";
        /// It has no effect and no undefined behaviour, so it may be called for nothing.
        SPECULATABLE = 16, "speculatable";
        /// It does not run for ever or end the program.
        WILLRETURN = 17, "willreturn";
        /// Its code must not be turned into calls of library functions: it may be one of them.
        NO_BUILTINS = 18, "\"no-builtins\"";
        /// Of a call: it comes back even if an exception comes out of it, as that of an `invoke` does.
        CAUGHT = 19, "caught";
        /// Of a call: it is of the library function, even if that is `nobuiltin`, as `new` is.
        BUILTIN = 20, "builtin";
        /// Of the memory that a program can reach, it writes nothing but `errno`.
        ERRNO_ONLY = 21, "\"errno-only\"";
    }
}

keywords! {
    /// What may happen to some memory. `a | b` allows what either does, `a & b` what both do.
    #[derive(Default)]
    pub enum Effect {
        /// Nothing.
        None = "none",
        /// It may be read.
        Read = "read",
        /// It may be written.
        Write = "write",
        /// It may be read and written.
        #[default]
        ReadWrite = "readwrite",
    }
}

impl Effect {
    /// Whether the memory may be read.
    pub fn reads(self) -> bool {
        matches!(self, Effect::Read | Effect::ReadWrite)
    }

    /// Whether the memory may be written.
    pub fn writes(self) -> bool {
        matches!(self, Effect::Write | Effect::ReadWrite)
    }
}

impl BitOr for Effect {
    type Output = Effect;

    fn bitor(self, other: Effect) -> Effect {
        Effect::ALL[self as usize | other as usize]
    }
}

impl BitAnd for Effect {
    type Output = Effect;

    fn bitand(self, other: Effect) -> Effect {
        Effect::ALL[self as usize & other as usize]
    }
}

/// The attribute `memory(…)`. By default a function may do anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryEffects {
    /// On what the pointer arguments point at.
    pub args: Effect,
    /// On what no code in the module can reach, such as the allocator's own state.
    pub inaccessible: Effect,
    /// On everything else.
    pub other: Effect,
}

impl MemoryEffects {
    /// The same effect on all memory.
    pub fn everywhere(effect: Effect) -> MemoryEffects {
        MemoryEffects { args: effect, inaccessible: effect, other: effect }
    }

    /// What may happen to any memory at all.
    pub fn any(self) -> Effect {
        self.args | self.inaccessible | self.other
    }
}

impl BitAnd for MemoryEffects {
    type Output = MemoryEffects;

    fn bitand(self, rhs: MemoryEffects) -> MemoryEffects {
        MemoryEffects {
            args: self.args & rhs.args,
            inaccessible: self.inaccessible & rhs.inaccessible,
            other: self.other & rhs.other,
        }
    }
}
