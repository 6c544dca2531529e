//! Operations that are calls in memory, so that no pass has to know them.
//!
//! Each calls a declared function whose name says what it is, and whose attributes say all that a
//! pass needs. The parser makes them, and the printer spells them as LLVM does.

use crate::intrinsic::{type_suffix, without_types};
use crate::{
    AtomicOrdering, Call, CalledIntrinsic, Const, Effect, FnAttrs, FnFlags, Function,
    MemoryEffects, Op, Signature, Symbol, Type,
};

/// An operation that is held as a call of a declared function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    /// Whether an exception came out of the [caught](crate::Catch) call before it. Its operands are
    /// constants: the personality, and then a `ptr` for each `catch` and an array for each `filter`.
    Caught,
    /// The exception that was caught last, and its selector: what `landingpad` gives.
    Exception,
    /// `resume`, which takes the personality and the exception, and throws that on. Inlining may
    /// leave one that is caught.
    Resume,
    /// The selector with which this function catches a type.
    TypeId,
    /// `atomicrmw`, on an address and a value. It gives what was there before.
    Update {
        /// How the new value is made.
        op: UpdateOp,
        /// How it is ordered.
        ordering: AtomicOrdering,
        /// Whether it is `volatile`.
        volatile: bool,
    },
    /// `cmpxchg`, on an address, the expected value and the new one. It is never `weak`.
    CompareExchange {
        /// How it is ordered if it writes.
        success: AtomicOrdering,
        /// How it is ordered if it does not.
        failure: AtomicOrdering,
        /// Whether it is `volatile`.
        volatile: bool,
    },
    /// The address of this thread's copy of a variable.
    ThreadLocal,
    /// x86's `cpuid`: from `eax` and `ecx` to `eax`, `ebx`, `ecx` and `edx`.
    Cpuid,
    /// x86's `xgetbv`, which says what registers the system saves.
    Xgetbv,
    /// x86's `rdtsc`, which counts cycles.
    Rdtsc,
    /// x86's `pause`, for a loop that waits.
    Pause,
    /// x86-64's `syscall`, on the six registers that hold its arguments and then its number.
    Syscall,
}

keywords! {
    /// What an `atomicrmw` makes of the value in memory and its operand.
    pub enum UpdateOp {
        Exchange = "xchg",
        Add = "add",
        Sub = "sub",
        And = "and",
        Nand = "nand",
        Or = "or",
        Xor = "xor",
        SMax = "max",
        SMin = "min",
        UMax = "umax",
        UMin = "umin",
        FAdd = "fadd",
        FSub = "fsub",
        FMax = "fmax",
        FMin = "fmin",
    }
}

const NAMES: &[(Builtin, &str)] = &[
    (Builtin::Caught, "caught"),
    (Builtin::Exception, "exception"),
    (Builtin::Resume, "resume"),
    (Builtin::TypeId, "eh.typeid.for"),
    (Builtin::ThreadLocal, "threadlocal.address"),
    (Builtin::Cpuid, "x86.cpuid"),
    (Builtin::Xgetbv, "x86.xgetbv"),
    (Builtin::Rdtsc, "x86.rdtsc"),
    (Builtin::Pause, "x86.sse2.pause"),
    (Builtin::Syscall, "x86.syscall"),
];

impl Builtin {
    /// The one that the function `name` stands for.
    pub fn of(name: &str) -> Option<Builtin> {
        let name = without_types(name.strip_prefix("llvm.")?);
        if let Some(&(builtin, _)) = NAMES.iter().find(|(_, known)| *known == name) {
            return Some(builtin);
        }
        let (mut words, volatile) = (name.split('.'), name.ends_with(".volatile"));
        let (kind, first) = (words.next()?, words.next()?);
        let ordering = AtomicOrdering::from_keyword(words.next()?)?;
        match kind {
            "atomicrmw" => {
                Some(Builtin::Update { op: UpdateOp::from_keyword(first)?, ordering, volatile })
            }
            "cmpxchg" => {
                let success = AtomicOrdering::from_keyword(first)?;
                Some(Builtin::CompareExchange { success, failure: ordering, volatile })
            }
            _ => None,
        }
    }

    /// The function that stands for it. `ty` is what an atomic operation works on, and means
    /// nothing to the others.
    pub fn declaration(self, ty: Type) -> Function {
        let mut f = Function::new(self.symbol(ty), self.signature(ty));
        f.attrs = self.attrs();
        f
    }

    /// A call of it, which needs the [`declaration`](Self::declaration) to be in the module.
    pub fn call(self, ty: Type, args: &[crate::Value]) -> Call {
        Call::new(Const::from(self.symbol(ty)), &self.signature(ty), args)
    }

    /// The type of an exception with its selector.
    pub fn exception_type() -> Type {
        Type::structure(vec![Type::Ptr, Type::I32])
    }

    /// Whether LLVM too has it as an intrinsic, of the same name.
    pub(crate) fn is_intrinsic(self) -> bool {
        use Builtin::*;
        matches!(self, TypeId | ThreadLocal | Xgetbv | Rdtsc | Pause)
    }

    fn symbol(self, ty: Type) -> Symbol {
        let atomic = |kind, first: &str, second, volatile| {
            let volatile = if volatile { ".volatile" } else { "" };
            format!("llvm.{kind}.{first}.{second}{volatile}{}", type_suffix(ty))
        };
        Symbol::new(&match self {
            Builtin::Update { op, ordering, volatile } => {
                atomic("atomicrmw", op.keyword(), ordering, volatile)
            }
            Builtin::CompareExchange { success, failure, volatile } => {
                atomic("cmpxchg", success.keyword(), failure, volatile)
            }
            _ => {
                let (_, name) = NAMES.iter().find(|it| it.0 == self).expect("all others are named");
                let is_overloaded = matches!(self, Builtin::TypeId | Builtin::ThreadLocal);
                format!("llvm.{name}{}", if is_overloaded { ".p0" } else { "" })
            }
        })
    }

    fn signature(self, ty: Type) -> Signature {
        use Type::{Ptr, Void};
        match self {
            Builtin::Caught => Signature { variadic: true, ..Signature::new(Type::I1, &[Ptr]) },
            Builtin::Exception => Signature::new(Builtin::exception_type(), &[]),
            Builtin::Resume => Signature::new(Void, &[Ptr, Builtin::exception_type()]),
            Builtin::TypeId => Signature::new(Type::I32, &[Ptr]),
            Builtin::Update { .. } => Signature::new(ty, &[Ptr, ty]),
            Builtin::CompareExchange { .. } => {
                Signature::new(Type::structure(vec![ty, Type::I1]), &[Ptr, ty, ty])
            }
            Builtin::ThreadLocal => Signature::new(Ptr, &[Ptr]),
            Builtin::Cpuid => Signature::new(Type::structure(vec![Type::I32; 4]), &[Type::I32; 2]),
            Builtin::Xgetbv => Signature::new(Type::I64, &[Type::I32]),
            Builtin::Rdtsc => Signature::new(Type::I64, &[]),
            Builtin::Pause => Signature::new(Void, &[]),
            Builtin::Syscall => Signature::new(Type::I64, &[Type::I64; 7]),
        }
    }

    fn attrs(self) -> FnAttrs {
        use Builtin::*;
        let returns =
            FnFlags::NOUNWIND | FnFlags::WILLRETURN | FnFlags::NOFREE | FnFlags::NORECURSE;
        let none = MemoryEffects::everywhere(Effect::None);
        let hidden = MemoryEffects { inaccessible: Effect::ReadWrite, ..none };
        let (flags, memory) = match self {
            Resume => (FnFlags::NORETURN | FnFlags::COLD | FnFlags::NOSYNC, hidden),
            Syscall => (FnFlags::NOUNWIND, MemoryEffects::default()),
            TypeId | ThreadLocal => (returns | FnFlags::NOSYNC, none),
            Caught | Exception | Xgetbv | Rdtsc => (returns | FnFlags::NOSYNC, hidden),
            Update { .. } | CompareExchange { .. } | Cpuid | Pause => {
                (returns, MemoryEffects::default())
            }
        };
        FnAttrs { flags, memory, target_features: None }
    }
}

/// Whether a call of `name` is an operation, and no real call.
pub(crate) fn names_an_operation(name: Symbol) -> bool {
    Builtin::of(name.as_str()).is_some() || CalledIntrinsic::of(name.as_str()).is_some()
}

impl Call {
    /// The operation that this stands for, if it is no real call.
    pub fn builtin(&self) -> Option<Builtin> {
        Builtin::of(self.callee.as_symbol()?.as_str())
    }
}

impl Op {
    /// The operation that this stands for, if it only looks like a call.
    pub fn builtin(&self) -> Option<Builtin> {
        if let Op::Call(call) = self { call.builtin() } else { None }
    }
}
