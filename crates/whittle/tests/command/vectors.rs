//! How the machine reaches the vectorizer, and what that reports.

use predicates::prelude::*;
use predicates::str::contains;

use crate::whittle;

/// A loop over `%i` with this `body`, which has `%x`, an element of `%a`.
fn over_floats(body: &str) -> String {
    format!(
        "target triple = \"x86_64-unknown-linux-gnu\"
         declare void @visit(float)
         define float @f(ptr %a, i64 %n) {{
         entry:
           br label %loop
         loop:
           %i = phi i64 [ 0, %entry ], [ %next, %latch ]
           %old = phi float [ 0.0, %entry ], [ %new, %latch ]
           %at = getelementptr float, ptr %a, i64 %i
           %x = load float, ptr %at
           {body}
           br label %latch
         latch:
           %next = add nsw i64 %i, 1
           %go = icmp slt i64 %next, %n
           br i1 %go, label %loop, label %done
         done:
           ret float %new
         }}"
    )
}

const SUM: &str = "%new = fadd reassoc float %old, %x";

#[test]
fn the_lanes_come_from_the_machine() {
    let opt = |options: &str| {
        whittle(&format!("opt {options}")).write_stdin(over_floats(SUM)).assert().success()
    };
    opt("-O2").stdout(contains("load <16 x float>"));
    opt("-O2 -mattr=+avx2").stdout(contains("load <32 x float>").and(contains("\"+avx2\"")));
    opt("-O2 -mtriple=aarch64-linux-gnu").stdout(contains("load <16 x float>"));
    opt("-O2 -mtriple=riscv64-linux-gnu").stdout(contains("x float>").not());
    opt("-Os").stdout(contains("x float>").not());
    whittle("opt -mattr=+avx9").write_stdin(over_floats(SUM)).assert().failure();
}

#[test]
fn the_optimizer_and_the_back_end_agree() {
    let cc = |options: &str| {
        let mut command = whittle(&format!("cc -O2 -S - -o - {options}"));
        command.write_stdin(over_floats(SUM)).assert().success()
    };
    cc("").stdout(contains("\taddps").and(contains("ymm").not()));
    cc("-mavx2").stdout(contains("vaddps\t96(").and(contains("vzeroupper")));
    cc("--target=aarch64-linux-gnu").stdout(contains(".4s"));
}

#[test]
fn a_remark_says_what_stopped_it() {
    let ahead = "%ahead = getelementptr float, ptr %at, i64 1\nstore float %x, ptr %ahead";
    let branch = "%is = fcmp olt float %x, 0.0
                  br i1 %is, label %clear, label %latch
                  clear: store float 0.0, ptr %at";
    for (body, said) in [
        (SUM.to_owned(), "vectorized with 16 lanes"),
        (SUM.replace("reassoc", ""), "float order"),
        (format!("{SUM}\ncall void @visit(float %x)"), "a call"),
        (format!("{SUM}\n{ahead}"), "a carried dependence"),
        (format!("{SUM}\n{branch}"), "control flow"),
    ] {
        let options = "-Rpass=loop-vectorize -Rpass-missed=loop-vectorize";
        let mut opt = whittle(&format!("opt -passes=simplifycfg,loop-vectorize {options}"));
        opt.write_stdin(over_floats(&body)).assert().success().stderr(contains(said));
    }
}
