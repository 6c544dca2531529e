//! Seeing one's own passes at work, with `try` and `build`.

use predicates::str::contains;

use crate::capstone::mark_finished;
use crate::sandbox::{Sandbox, assert_has, text};

const PROGRAM: &str = "
void scale(int *to, int *by, int n, int a, int b) {
    for (int i = 0; i < n; i++) to[i] += *by + a * b;
}
int main(void) { return 0; }
";

#[test]
fn try_and_build_show_the_students_passes_at_work() {
    if whittle_native::clang().is_err() {
        return eprintln!("skipped: clang is not installed");
    }
    let course = Sandbox::new();
    course.write("scale.c", PROGRAM);
    course.solve("licm");
    course.edit("exercises/licm/pass.rs", "and moves out", "says my own pass");
    mark_finished(&course, "licm");
    let run = |line: &str| text(course.xtask(line).success());

    let report = run("build scale.c -Rpass=.* -print-changed -- -Rpass");
    assert_has(&report, &["says my own pass [-Rpass=licm]", "After licm on @scale", "Built"]);
    let mut notes = report.lines().filter(|it| it.contains("[-R") || it.starts_with("***"));
    assert!(notes.all(|it| it.ends_with("[-Rpass=licm]") || it.contains("After licm")), "{report}");

    let report = run("build scale.c -S -Rpass-missed=licm");
    assert_has(&report, &["[-Rpass-missed=licm]", "Wrote"]);
    assert!(!report.contains("[-Rpass="), "{report}");
    assert_has(&course.read("target/programs/scale.s"), &["scale:"]);

    assert_has(&run("build scale.c -S -emit-llvm -Rpass=gvn"), &["No pass of yours whose name"]);
    let ir = course.read("target/programs/scale.ll");
    assert!(ir.contains("@scale(") && !ir.contains("alloca"), "{ir}");
    assert_eq!(run("build scale.c -emit-llvm -o -").trim_end(), ir.trim_end());
    let again = course.xtask("build target/programs/scale.ll -emit-llvm");
    again.failure().stderr(contains("would overwrite"));
    course.xtask("build scale.c -Rpass=(").failure().stderr(contains("--Rpass"));

    let report = run("try licm scale.c");
    assert_has(&report, &["First ran", "loop-rotate", "my own pass [-Rpass=licm]", "= mul"]);
    assert!(!report.contains("alloca"), "{report}");
    assert!(!run("try licm target/programs/scale.ll").contains("First ran"));
}
