//! Arguments and results of the types that C lacks, for which LLVM's choices are the convention.

use std::process::Command;

use super::{levels, run_assembly, toolchain};
use crate::{assembly_with, output_of};

#[test]
fn both_ends_agree() {
    let [plain, optimized] = levels(true);
    check(&[assembly_with(&callers(), &plain), assembly_with(&callees(), &optimized)], |_| true);
    check(&[assembly_with(&callers(), &optimized), assembly_with(&callees(), &plain)], |_| true);
}

#[test]
#[ignore = "needs llc-22"]
fn llvm_agrees() {
    let [_, options] = levels(true);
    // On x86-64 LLVM has more registers for results than the convention does.
    let is_shared = |ty: &Odd| toolchain().machine() != "x86_64" || ty.has_short_result();
    let [callers, callees] = [callers_of(is_shared), callees()];
    check(&[assembly_with(&callers, &options), llc(&callees)], is_shared);
    check(&[llc(&callers), assembly_with(&callees, &options)], is_shared);
}

/// A scalar, if it has no lanes, or a vector.
#[derive(Clone, Copy)]
struct Odd {
    lanes: u32,
    lane: &'static str,
}

fn types() -> Vec<Odd> {
    let lanes = ["i1", "i8", "i16", "i24", "i32", "i64", "i96", "i128", "float", "double"];
    let shapes = [0, 1, 2, 3, 4, 6, 8, 16].into_iter();
    let all = shapes.flat_map(|count| lanes.map(|lane| Odd { lanes: count, lane }));
    // llc 22 crashes when one of these goes on the stack.
    all.filter(|it| (toolchain().machine(), it.lanes, it.lane) != ("aarch64", 3, "float")).collect()
}

/// How many integers and how many doubles come first: none, then about as many as have registers.
const CROWDS: [(usize, usize); 4] = [(0, 0), (5, 7), (7, 8), (9, 9)];

impl Odd {
    fn of(self, lane: &str) -> String {
        if self.lanes == 0 { lane.into() } else { format!("<{} x {lane}>", self.lanes) }
    }

    fn bits(self) -> u32 {
        self.lane[1..].parse().unwrap_or(if self.lane == "float" { 32 } else { 64 })
    }

    fn has_short_result(self) -> bool {
        let bits = self.bits() * self.lanes;
        self.lanes <= 1 || self.bits() <= 64 && self.lanes.is_power_of_two() && bits <= 128
    }

    /// A constant of this type, with unlike lanes.
    fn sample(self) -> String {
        let lane = |index: u32| match self.lane {
            "float" | "double" => format!("{index}.5"),
            "i1" => (1 - index % 3 % 2).to_string(),
            _ => ((u128::MAX / 7 - u128::from(index)) >> (128 - self.bits()) ^ u128::from(index))
                .to_string(),
        };
        let lanes = Vec::from_iter((0..self.lanes).map(|it| format!("{} {}", self.lane, lane(it))));
        if self.lanes == 0 { lane(0) } else { format!("<{}>", lanes.join(", ")) }
    }

    /// Code that sets `%same` to whether `%x` is the sample.
    fn test(self) -> String {
        let compare = if self.lane.starts_with('i') { "icmp eq" } else { "fcmp oeq" };
        let (ty, bools, bits) = (self.of(self.lane), self.of("i1"), self.lanes.max(1));
        format!(
            "%each = {compare} {ty} %x, {}
             %all = bitcast {bools} %each to i{bits}
             %same = icmp eq i{bits} %all, -1",
            self.sample()
        )
    }
}

fn callees() -> String {
    let mut text = String::new();
    for (number, odd) in types().into_iter().enumerate() {
        let (ty, test) = (odd.of(odd.lane), odd.test());
        text += &format!("define {ty} @give{number}() {{ ret {ty} {} }}\n", odd.sample());
        for (ints, floats) in CROWDS {
            let crowd = "i64, ".repeat(ints) + &"double, ".repeat(floats);
            text += &format!(
                "define i1 @take{number}.{ints}({crowd}{ty} %x, i64 %n, double %d) {{
                   {test}
                   %int = icmp eq i64 %n, 77
                   %float = fcmp oeq double %d, 7.0
                   %rest = and i1 %int, %float
                   %right = and i1 %same, %rest
                   ret i1 %right
                 }}\n"
            );
        }
    }
    text
}

fn callers() -> String {
    callers_of(|_| true)
}

/// Prints a digit for each call, which is 1 if all went well.
fn callers_of(wants_result: impl Fn(&Odd) -> bool) -> String {
    let mut main = String::new();
    let mut text = "declare i32 @putchar(i32)
        define void @show(i1 %right) {
          %digit = select i1 %right, i32 49, i32 48
          call i32 @putchar(i32 %digit)
          ret void
        }\n"
    .to_string();
    for (number, odd) in types().into_iter().enumerate() {
        let (ty, sample, test) = (odd.of(odd.lane), odd.sample(), odd.test());
        let mut body = String::new();
        for (ints, floats) in CROWDS {
            let crowd = "i64, ".repeat(ints) + &"double, ".repeat(floats);
            text += &format!("declare i1 @take{number}.{ints}({crowd}{ty}, i64, double)\n");
            let crowd = "i64 0, ".repeat(ints) + &"double 0.0, ".repeat(floats);
            body += &format!(
                "%r{ints} = call i1 @take{number}.{ints}({crowd}{ty} {sample}, i64 77, double 7.0)
                 call void @show(i1 %r{ints})\n"
            );
        }
        if wants_result(&odd) {
            text += &format!("declare {ty} @give{number}()\n");
            body += &format!("%x = call {ty} @give{number}()\n{test}\ncall void @show(i1 %same)\n");
        }
        text += &format!(
            "define void @try{number}() {{ {body} call i32 @putchar(i32 10) ret void }}\n"
        );
        main += &format!("call void @try{number}()\n");
    }
    text + &format!("define i32 @main() {{ {main} ret i32 0 }}")
}

#[track_caller]
fn check(units: &[String], has_result: impl Fn(&Odd) -> bool) {
    let printed = run_assembly("cc", units, "");
    assert_eq!(printed.lines().count(), types().len());
    let is_wrong = |(odd, line): &(Odd, &str)| {
        *line != "1".repeat(CROWDS.len() + usize::from(has_result(odd)))
    };
    let wrong = types().into_iter().zip(printed.lines()).filter(is_wrong);
    let wrong = Vec::from_iter(wrong.map(|(odd, line)| format!("{}: {line}", odd.of(odd.lane))));
    assert!(wrong.is_empty(), "{wrong:?}");
}

fn llc(text: &str) -> String {
    let mut llc = Command::new("llc-22");
    llc.arg(format!("-mtriple={}", toolchain())).args(["-relocation-model=pic", "-O1"]);
    if toolchain().machine() == "riscv64" {
        llc.args(["-mattr=+m,+d", "-target-abi=lp64d"]);
    }
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, text).unwrap();
    let assembly = output_of(llc.arg(input.path()).args(["-o", "-"]));
    // GNU as may be too old for the names of extensions in these.
    assembly.lines().filter(|line| !line.contains(".attribute")).flat_map(|it| [it, "\n"]).collect()
}
