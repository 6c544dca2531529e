//! The types of C's that each calling convention is tried with.

use whittle_ir::Type;

use Passing::*;

/// A type of C's, and what a front end makes of it.
#[derive(Clone, Copy, Debug)]
pub struct CType {
    /// What declares it in C, with `@` in place of the name.
    pub(super) c: &'static str,
    /// Its type in IR.
    pub ir: &'static str,
    /// How the IR passes it.
    pub(super) passing: Passing,
}

/// How a front end passes a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Passing {
    /// As a value, with this attribute. A `...` would promote it.
    Narrow(&'static str),
    /// As a value.
    Value,
    /// A small struct, as an array, which has this attribute as an argument. It is not tried in a
    /// `...`, from which only a front end knows how to take it.
    Array(&'static str),
    /// A small struct: a value when it is returned, and not tried as an argument.
    Returned,
    /// By `byval` or `sret`, with this alignment.
    Memory(u32),
    /// As the address of a copy, which the front end has made, or by `sret`.
    Address,
}

const TWO_VECTORS: &str = "struct { float __attribute__((vector_size(16))) a, b; } @";

impl CType {
    /// The types of x86-64, as System V passes them.
    pub const SYSTEM_V: &[CType] = &[
        CType::new("signed char @", "i8", Narrow("signext")),
        CType::new("unsigned short @", "i16", Narrow("zeroext")),
        CType::new("float @", "float", Narrow("")),
        CType::new("int @", "i32", Value),
        CType::new("long @", "i64", Value),
        CType::new("void *@", "ptr", Value),
        CType::new("__int128 @", "i128", Value),
        CType::new("double @", "double", Value),
        CType::new("float @ __attribute__((vector_size(8)))", "double", Value),
        CType::new("float @ __attribute__((vector_size(16)))", "<4 x float>", Value),
        CType::new("short @ __attribute__((vector_size(16)))", "<8 x i16>", Value),
        CType::new("struct { long a, b; } @", "{ i64, i64 }", Returned),
        CType::new("struct { double a, b; } @", "{ double, double }", Returned),
        CType::new("struct { double a; long b; } @", "{ double, i64 }", Returned),
        CType::new("struct { float a, b, c; } @", "{ <2 x float>, float }", Returned),
        CType::new("struct { float a, b; int c, d; } @", "{ <2 x float>, i64 }", Returned),
        CType::new("struct { char bytes[23]; } @", "[23 x i8]", Memory(8)),
        CType::new("struct { long words[19]; } @", "[19 x i64]", Memory(8)),
        CType::new("struct { _Alignas(16) long words[4]; } @", "[4 x i64]", Memory(16)),
        CType::new("struct { _Alignas(32) long words[4]; } @", "[4 x i64]", Memory(32)),
    ];

    /// The types of AArch64 on Linux.
    pub const AAPCS64: &[CType] = &[
        CType::new("signed char @", "i8", Narrow("")),
        CType::new("unsigned short @", "i16", Narrow("")),
        CType::new("float @", "float", Narrow("")),
        CType::new("int @", "i32", Value),
        CType::new("void *@", "ptr", Value),
        CType::new("__int128 @", "i128", Value),
        CType::new("double @", "double", Value),
        CType::new("float @ __attribute__((vector_size(8)))", "<2 x float>", Value),
        CType::new("float @ __attribute__((vector_size(16)))", "<4 x float>", Value),
        CType::new("struct { int a; float b; } @", "i64", Value),
        CType::new("struct { __int128 a; } @", "i128", Value),
        CType::new("struct { double a; long b; } @", "[2 x i64]", Array("")),
        CType::new("struct { float a, b, c; } @", "[3 x float]", Array("alignstack(8)")),
        CType::new("struct { double a, b, c, d; } @", "[4 x double]", Array("alignstack(8)")),
        CType::new(TWO_VECTORS, "[2 x <4 x float>]", Array("alignstack(16)")),
        CType::new("struct { long words[19]; } @", "[19 x i64]", Address),
    ];

    /// The types of AArch64 on macOS.
    pub const APPLE_ARM64: &[CType] = &[
        CType::new("signed char @", "i8", Narrow("signext")),
        CType::new("unsigned short @", "i16", Narrow("zeroext")),
        CType::new("float @", "float", Narrow("")),
        CType::new("int @", "i32", Value),
        CType::new("void *@", "ptr", Value),
        CType::new("__int128 @", "i128", Value),
        CType::new("double @", "double", Value),
        CType::new("float @ __attribute__((vector_size(8)))", "<2 x float>", Value),
        CType::new("float @ __attribute__((vector_size(16)))", "<4 x float>", Value),
        CType::new("struct { int a; float b; } @", "i64", Value),
        CType::new("struct { double a; long b; } @", "[2 x i64]", Value),
        CType::new("struct { float a, b, c; } @", "[3 x float]", Array("")),
        CType::new("struct { double a, b, c, d; } @", "[4 x double]", Value),
        // In a `...`, clang 22 aligns this to 8 bytes in a call and to 16 in `va_arg`.
        CType::new(TWO_VECTORS, "[2 x <4 x float>]", Array("")),
        CType::new("struct { long words[19]; } @", "[19 x i64]", Address),
    ];

    /// The types of RISC-V.
    pub const LP64D: &[CType] = &[
        CType::new("signed char @", "i8", Narrow("signext")),
        CType::new("unsigned short @", "i16", Narrow("zeroext")),
        CType::new("unsigned @", "i32", Narrow("signext")),
        CType::new("float @", "float", Narrow("")),
        CType::new("int @", "i32", Value),
        CType::new("void *@", "ptr", Value),
        CType::new("__int128 @", "i128", Value),
        CType::new("double @", "double", Value),
        CType::new("struct { int a, b; } @", "i64", Value),
        CType::new("struct { __int128 a; } @", "i128", Value),
        CType::new("struct { long a, b; } @", "[2 x i64]", Value),
        CType::new("struct { double a, b; } @", "{ double, double }", Returned),
        CType::new("struct { float a, b; } @", "{ float, float }", Returned),
        CType::new("struct { int a; float b; } @", "{ i32, float }", Returned),
        CType::new("struct { long words[19]; } @", "[19 x i64]", Address),
    ];

    const fn new(c: &'static str, ir: &'static str, passing: Passing) -> CType {
        CType { c, ir, passing }
    }

    pub(super) fn argument(self, value: &str) -> String {
        match self.passing {
            Memory(align) => format!("ptr byval({}) align {align} {value}", self.ir),
            Address => format!("ptr {value}"),
            Narrow(attribute) | Array(attribute) => format!("{} {attribute} {value}", self.ir),
            _ => format!("{} {value}", self.ir),
        }
    }

    pub(super) fn is_in_memory(self) -> bool {
        matches!(self.passing, Memory(_) | Address)
    }

    pub(super) fn ty(self) -> Type {
        let module = whittle_ir::parse(&format!("@g = external global {}", self.ir));
        module.expect("it is a type").globals[0].ty
    }

    /// IR that puts `value`, or what it points at if this is passed in memory, at `place`.
    pub(super) fn store(self, value: &str, place: &str) -> String {
        if !self.is_in_memory() {
            return format!("  store {} {value}, ptr {place}\n", self.ir);
        }
        let size = self.ty().size();
        format!("  call void @llvm.memcpy.p0.p0.i64(ptr {place}, ptr {value}, i64 {size}, i1 0)\n")
    }
}
