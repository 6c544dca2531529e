//! Random signatures, and code in IR and in C that calls across them, to try a calling convention.
//!
//! Argument `i` is always the constant `@sent_i`, and a callee stores what it receives in `@got_i`.
//! The result travels the other way, as one more argument would.

mod types;

use std::fmt::Write;

use fastrand::Rng;
use whittle_ir::Type;

pub use types::CType;
use types::Passing::{self, *};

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
    let member = |at| {
        let member = ty.element(at)?;
        Some(format!("{member} {}", sample(member, (number + 25 * at) % 127)))
    };
    let members = (0..).map_while(member).collect::<Vec<_>>().join(", ");
    match ty {
        Type::Int(..=32) => format!("-{number}"),
        Type::Int(..=64) => format!("{number}{number:012}"),
        Type::Int(_) => format!("{number}{number:030}"),
        Type::Ptr => format!("inttoptr (i64 {number}{number:012} to ptr)"),
        Type::Float | Type::Double => format!("{number}.5"),
        Type::Vector(_) => format!("<{members}>"),
        Type::Struct(_) => format!("{{ {members} }}"),
        _ => format!("[{members}]"),
    }
}
