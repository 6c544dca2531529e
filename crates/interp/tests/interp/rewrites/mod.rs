//! Wrong rewrites are refuted, each for the right reason, and their right versions are accepted.

mod calls;
mod loops;
mod memory;
mod values;

use whittle_interp::{CompareOptions, Comparison, Difference, compare};

use crate::module;

const DECLARATIONS: &str = "
    @g = global i32 0
    declare void @effect()
    declare void @use(i32)
    declare void @keep(ptr)
    declare void @look(ptr captures(none)) memory(argmem: read, inaccessiblemem: readwrite)
    declare i32 @pure(i32) memory(none) willreturn nounwind
    declare i32 @peek(ptr) memory(read) willreturn nounwind
    declare i32 @spin(i32) memory(none) nounwind
    declare void @die() noreturn
    declare noalias ptr @malloc(i64)
    declare void @free(ptr)
    declare i32 @printf(ptr, ...)
    declare i32 @puts(ptr)
    @line = private constant [4 x i8] c\"hi\\0A\\00\"
    @word = private constant [3 x i8] c\"hi\\00\"
";

/// The header of a function, or a whole module with a `$` in it; and the body, or what takes the
/// place of the `$`, in `before`. A `|` starts a new line.
struct Case<'a>(&'a str, &'a str);

impl Case<'_> {
    fn compare(&self, after: &str, seed: u64) -> Comparison {
        let text = |body: &str| match self.0.contains('$') {
            true => format!("{DECLARATIONS} {}", self.0.replace('$', body)),
            false => format!("{DECLARATIONS} define {} {{\n{body}\n}}", self.0),
        };
        let [before, after] = [self.1, after].map(|body| module(&text(body).replace('|', "\n")));
        compare(&before, &after, &CompareOptions { seed, ..CompareOptions::default() })
    }

    #[track_caller]
    fn refutes(self, kind: Difference, after: &str) -> Self {
        for seed in 0..8 {
            let found = self.compare(after, seed).counterexample;
            assert_eq!(
                found.as_ref().map(|found| found.kind),
                Some(kind),
                "seed {seed}: {found:#?}"
            );
        }
        self
    }

    #[track_caller]
    fn accepts(self, after: &str) -> Self {
        for seed in 0..4 {
            let comparison = self.compare(after, seed);
            assert!(comparison.passed(), "seed {seed}: {comparison:#?}");
        }
        self
    }
}
