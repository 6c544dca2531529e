//! Operations that take several instructions in a fixed order, on fixed registers.
//!
//! Each is selected as a call, which already says where its operands are and what it may change.
//! Only when the call is written out do the instructions take its place.

use whittle_ir::{Builtin, Module, Symbol};

/// What stands in place of a call. Its arguments and result are where a C function's are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    /// Gives the address of this thread's copy of a variable. The call names the variable.
    ThreadLocal(Symbol),
    /// If so many bytes at an address hold the second argument, writes the third there. Gives what
    /// they held, all in one step that is ordered as `seq_cst`.
    Swap(u64),
    /// As that, but it adds the second argument, to 4 or 8 bytes.
    Add(u64),
    /// A question to an x86 processor, `pause` or `syscall`.
    Processor(Builtin),
    /// Arithmetic on `x86_fp80`, which libgcc has names for but leaves to the x87: its instructions.
    X87(&'static str),
}

/// The names of the atomic routines, which their size follows.
pub(crate) const SWAP: &str = "llvm.atomic.swap.";
pub(crate) const ADD: &str = "llvm.atomic.add.";

impl Routine {
    /// What a call of `callee` in a legal function stands for, if it is no real call.
    pub(crate) fn of(callee: Symbol, module: &Module) -> Option<Routine> {
        let is_undefined = || module.functions.get(&callee).is_none_or(|f| f.is_declaration());
        let sized = |name| callee.as_str().strip_prefix(name)?.parse().ok();
        (is_thread_local(module, callee).then_some(Routine::ThreadLocal(callee)))
            .or_else(|| sized(SWAP).map(Routine::Swap))
            .or_else(|| sized(ADD).map(Routine::Add))
            .or_else(|| Builtin::of(callee.as_str()).map(Routine::Processor))
            .or_else(|| x87_routine(callee.as_str()).filter(|_| is_undefined()).map(Routine::X87))
    }
}

pub(crate) fn is_thread_local(module: &Module, symbol: Symbol) -> bool {
    module.linking(symbol).is_some_and(|linking| linking.thread_local)
}

/// The instructions for the function `name`, if the x87 does its work. With no return address
/// pushed, arguments in memory start at `rsp`.
fn x87_routine(name: &str) -> Option<&'static str> {
    macro_rules! on_both {
        ($text:literal) => {
            concat!("fldt 16(%rsp); fldt (%rsp); ", $text)
        };
    }
    Some(match name {
        "llvm.x87.push" => "fldt (%rdi)",
        "llvm.x87.pop" => "fstpt (%rdi)",
        "__addxf3" => on_both!("fadd %st(1), %st; fstp %st(1)"),
        "__subxf3" => on_both!("fsub %st(1), %st; fstp %st(1)"),
        "__mulxf3" => on_both!("fmul %st(1), %st; fstp %st(1)"),
        "__divxf3" => on_both!("fdiv %st(1), %st; fstp %st(1)"),
        "__lexf2" => {
            on_both!("xorl %eax, %eax; fucomip %st(1), %st; fstp %st(0); seta %al; sbbl $0, %eax")
        }
        "__unordxf2" => on_both!("xorl %eax, %eax; fucomip %st(1), %st; fstp %st(0); setp %al"),
        "__extendsfxf2" => "movss %xmm0, -8(%rsp); flds -8(%rsp)",
        "__extenddfxf2" => "movsd %xmm0, -8(%rsp); fldl -8(%rsp)",
        "__truncxfsf2" => "fldt (%rsp); fstps (%rsp); movss (%rsp), %xmm0",
        "__truncxfdf2" => "fldt (%rsp); fstpl (%rsp); movsd (%rsp), %xmm0",
        _ => return None,
    })
}
