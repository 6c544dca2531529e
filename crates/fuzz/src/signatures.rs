//! Random signatures, and code in IR and in C that calls across them, to try a calling convention.
//!
//! Argument `i` is always the constant `@sent_i`, and a callee stores what it receives in `@got_i`.
//! The result travels the other way, as one more argument would.

use std::fmt::Write;

use fastrand::Rng;
use whittle_ir::Type;

use Passing::*;

/// A type of C's, and what a front end makes of it.
#[derive(Clone, Copy, Debug)]
pub struct CType {
    /// What declares it in C, with `@` in place of the name.
    pub c: &'static str,
    /// Its type in IR.
    pub ir: &'static str,
    /// How the IR passes it.
    pub passing: Passing,
}

/// How a front end passes a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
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

    /// The type with these fields.
    pub const fn new(c: &'static str, ir: &'static str, passing: Passing) -> CType {
        CType { c, ir, passing }
    }

    fn argument(self, value: &str) -> String {
        match self.passing {
            Memory(align) => format!("ptr byval({}) align {align} {value}", self.ir),
            Address => format!("ptr {value}"),
            Narrow(attribute) | Array(attribute) => format!("{} {attribute} {value}", self.ir),
            _ => format!("{} {value}", self.ir),
        }
    }

    fn is_in_memory(self) -> bool {
        matches!(self.passing, Memory(_) | Address)
    }

    fn ty(self) -> Type {
        let module = whittle_ir::parse(&format!("@g = external global {}", self.ir));
        module.expect("it is a type").globals[0].ty
    }

    /// IR that puts `value`, or what it points at if this is passed in memory, at `place`.
    fn store(self, value: &str, place: &str) -> String {
        if !self.is_in_memory() {
            return format!("  store {} {value}, ptr {place}\n", self.ir);
        }
        let size = self.ty().size();
        format!("  call void @llvm.memcpy.p0.p0.i64(ptr {place}, ptr {value}, i64 {size}, i1 0)\n")
    }
}

/// The signature of a C function.
#[derive(Clone, Debug)]
pub struct CSignature {
    /// It ends each name in the code, so that the code of many signatures can be linked together.
    seed: u64,
    args: Vec<CType>,
    result: CType,
    /// How many of the arguments come before a `...`; all of them if there is none.
    fixed: usize,
    /// How many of those the relay is given. It makes up the rest.
    relayed: usize,
}

impl CSignature {
    /// A signature of up to 24 arguments, a third of the time with a `...`.
    pub fn generate(seed: u64, types: &[CType]) -> CSignature {
        let mut rng = Rng::with_seed(seed);
        let count = rng.usize(1..=24);
        let fixed = if rng.u8(..3) == 0 { rng.usize(1..=count) } else { count };
        let relayed = rng.usize(..=2 * fixed).min(fixed);
        // Registers of one kind run out only if the signature leans toward a few types.
        let favourites = [(); 2].map(|()| rng.usize(..types.len()));
        let mut pick = |fits: &dyn Fn(Passing) -> bool| loop {
            let any = rng.usize(..types.len());
            let picked = types[*favourites.get(rng.usize(..4)).unwrap_or(&any)];
            if fits(picked.passing) {
                return picked;
            }
        };
        // C's `va_start` needs the last named parameter not to be promoted either.
        let is_variadic = |index| fixed < count && index + 1 >= fixed;
        let arg =
            |index| pick(&|how| if is_variadic(index) { how == Value } else { how != Returned });
        let args = (0..count).map(arg).collect();
        CSignature { seed, args, result: pick(&|_| true), fixed, relayed }
    }

    /// A module in which `@outside` is declared with this signature and `@inside` is defined with
    /// it. `@call_outside` and `@call_inside` call them, and `@relay` ends by calling `@outside`.
    pub fn ir(&self) -> String {
        let (seed, mut text) = (self.seed, String::new());
        for (index, kind) in self.args.iter().chain([&self.result]).enumerate() {
            let (ty, value) = (kind.ir, sample(kind.ty(), index as u64 + 1));
            writeln!(text, "{} = constant {ty} {value}, align 32", self.sent(index)).unwrap();
            writeln!(text, "{} = global {ty} zeroinitializer, align 32", self.got(index)).unwrap();
        }
        text += &format!("declare {}\n", self.header("outside", self.fixed, self.dots()));
        text += &self.inside();
        for callee in ["outside", "inside"] {
            let place = self.got(self.args.len());
            let mut body = self.call(callee, 0, &place);
            if !self.result.is_in_memory() {
                body += &self.result.store("%r", &place);
            }
            text += &format!("define void @call_{callee}{seed}() {{\n{body}  ret void\n}}\n");
        }
        let body = self.call("outside", self.relayed, "%result") + &self.ret();
        text + &format!("define {} {{\n{body}}}\n", self.header("relay", self.relayed, ""))
    }

    /// A C program to link with the [`ir`](Self::ir) of these signatures. It makes calls in every
    /// direction, prints a line for each value that does not arrive, and then prints `done`.
    pub fn c_program(signatures: &[CSignature]) -> String {
        let mut text = String::from(
            "#include <stdarg.h>\n#include <stdio.h>\n#include <string.h>
             static void expect(const void *sent, void *got, size_t size, const char *what, const char *how) {
                 if (memcmp(sent, got, size)) printf(\"%s is wrong %s\\n\", what, how), fflush(stdout);
                 memset(got, 0, size);
             }\n",
        );
        text.extend(signatures.iter().map(CSignature::c_side));
        let calls: String = signatures.iter().map(|it| format!("test{}();\n", it.seed)).collect();
        text + &format!("int main(void) {{ {calls} puts(\"done\"); }}\n")
    }

    fn inside(&self) -> String {
        let mut body = String::new();
        for (index, kind) in self.args.iter().enumerate() {
            if index == self.fixed {
                body += "  %list = alloca [4 x i64]\n  call void @llvm.va_start.p0(ptr %list)\n";
            }
            if index >= self.fixed {
                writeln!(body, "  %x{index} = va_arg ptr %list, {}", kind.ir).unwrap();
            }
            body += &kind.store(&format!("%x{index}"), &self.got(index));
        }
        let source = self.sent(self.args.len());
        body += &match self.result.is_in_memory() {
            true => self.result.store(&source, "%result"),
            false => format!("  %r = load {}, ptr {source}\n", self.result.ir),
        };
        let header = self.header("inside", self.fixed, self.dots());
        // A caller that knows only the signature would pass nothing for the `...`. C gets a pointer.
        let (seed, linkage) = (self.seed, if self.dots().is_empty() { "" } else { "internal " });
        let pointer = format!("@entry{seed} = constant ptr @inside{seed}");
        format!("{pointer}\ndefine {linkage}{header} {{\n{body}{}}}\n", self.ret())
    }

    /// A call that takes its first `given` arguments from parameters. The result goes in `%r`, or
    /// at `place` if it is returned in memory.
    fn call(&self, callee: &str, given: usize, place: &str) -> String {
        let (result, mut args) = self.returning(place);
        let (mut types, mut body) = (vec!["ptr"; args.len()], String::new());
        for (index, kind) in self.args.iter().enumerate() {
            let mut value = format!("%x{index}");
            if index >= given && kind.is_in_memory() {
                value = self.sent(index);
            } else if index >= given {
                writeln!(body, "  {value} = load {}, ptr {}", kind.ir, self.sent(index)).unwrap();
            }
            let ty = if kind.is_in_memory() { "ptr" } else { kind.ir };
            types.extend((index < self.fixed).then_some(ty));
            args.push(kind.argument(&value));
        }
        let name = if self.result.is_in_memory() { "" } else { "%r = " };
        let (types, args, seed) = (types.join(", ") + self.dots(), args.join(", "), self.seed);
        format!("{body}  {name}call {result} ({types}) @{callee}{seed}({args})\n")
    }

    fn ret(&self) -> String {
        match self.result.is_in_memory() {
            true => "  ret void\n".into(),
            false => format!("  ret {} %r\n", self.result.ir),
        }
    }

    fn header(&self, name: &str, count: usize, dots: &str) -> String {
        let (result, mut params) = self.returning("%result");
        params.extend((0..count).map(|index| self.args[index].argument(&format!("%x{index}"))));
        format!("{result} @{name}{}({}{dots})", self.seed, params.join(", "))
    }

    /// The type that is returned in registers, and the parameter for a result in memory.
    fn returning(&self, place: &str) -> (String, Vec<String>) {
        let ty = self.result.ir;
        match self.result.passing {
            Memory(_) | Address => ("void".into(), vec![format!("ptr sret({ty}) {place}")]),
            Narrow(attribute) => (format!("{attribute} {ty}"), vec![]),
            _ => (ty.into(), vec![]),
        }
    }

    /// The definition of `outside`, and a test that makes each call.
    fn c_side(&self) -> String {
        let (seed, last) = (self.seed, self.args.len());
        let (mut text, mut body, mut checks) = (String::new(), String::new(), String::new());
        let (mut params, mut args) = (Vec::new(), Vec::new());
        for (index, kind) in self.args.iter().chain([&self.result]).enumerate() {
            let [ty, sent, got] = ["type", "sent", "got"].map(|it| format!("{it}{seed}_{index}"));
            writeln!(text, "typedef {}; extern {ty} {sent}, {got};", kind.c.replace('@', &ty))
                .unwrap();
            let what = if index == last { "the result".into() } else { format!("%x{index}") };
            let what = format!("{what} of signature {seed}");
            writeln!(checks, "expect(&{sent}, &{got}, sizeof {got}, \"{what}\", how);").unwrap();
            if index == last {
                writeln!(body, "return {sent};").unwrap();
            } else if index < self.fixed {
                params.push(format!("{ty} x{index}"));
                writeln!(body, "{got} = x{index};").unwrap();
            } else {
                if index == self.fixed {
                    writeln!(body, "va_list list; va_start(list, x{});", index - 1).unwrap();
                }
                writeln!(body, "{got} = va_arg(list, {ty});").unwrap();
            }
            args.push(sent);
        }
        let (result, got) = (format!("type{seed}_{last}"), format!("got{seed}_{last}"));
        let (all_params, all_args) = (params.join(", ") + self.dots(), args[..last].join(", "));
        let (params, args) = (params[..self.relayed].join(", "), args[..self.relayed].join(", "));
        text + &format!(
            "extern {result} (*const entry{seed})({all_params}), relay{seed}({params});
             void call_outside{seed}(void), call_inside{seed}(void);
             {result} outside{seed}({all_params}) {{ {body} }}
             static void check{seed}(const char *how) {{ {checks} }}
             static void test{seed}(void) {{
                 {got} = entry{seed}({all_args}); check{seed}(\"when C calls the IR\");
                 call_outside{seed}(); check{seed}(\"when the IR calls C\");
                 call_inside{seed}(); check{seed}(\"when the IR calls itself\");
                 {got} = relay{seed}({args}); check{seed}(\"when the IR relays a call\");
             }}\n"
        )
    }

    fn dots(&self) -> &'static str {
        if self.fixed < self.args.len() { ", ..." } else { "" }
    }

    fn sent(&self, index: usize) -> String {
        format!("@sent{}_{index}", self.seed)
    }

    fn got(&self, index: usize) -> String {
        format!("@got{}_{index}", self.seed)
    }
}

/// A constant of a small type that shows `number` to a reader, and has bits set in every word.
fn sample(ty: Type, number: u64) -> String {
    let elements = |count, element: &dyn Fn(u64) -> Type| {
        let each =
            |at| format!("{} {}", element(at), sample(element(at), (number + 25 * at) % 127));
        (0..count).map(each).collect::<Vec<_>>().join(", ")
    };
    let members = || elements(ty.element_count(), &|at| ty.element(at).expect("it is in range"));
    match ty {
        Type::Int(..=32) => format!("-{number}"),
        Type::Int(..=64) => format!("{number}{number:012}"),
        Type::Int(_) => format!("{number}{number:030}"),
        Type::Ptr => format!("inttoptr (i64 {number}{number:012} to ptr)"),
        Type::Float | Type::Double => format!("{number}.5"),
        Type::Vector(_) => format!("<{}>", elements(ty.lanes().unwrap_or(0), &|_| ty.lane())),
        Type::Struct(_) => format!("{{ {} }}", members()),
        _ => format!("[{}]", members()),
    }
}
