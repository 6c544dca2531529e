//! Holds the given transforms to the interpreter.

mod counters;
mod loops;
mod pointers;
mod tuning;

use rayon::prelude::*;
use whittle::Pipeline;
use whittle_filecheck::{Checks, Options};
use whittle_fuzz::{Recipe, generate};
use whittle_interp::{CompareOptions, Comparison, compare};
use whittle_ir::{BinOp, Flags, Function, Inst, Int, IntPredicate, Module, Op, parse};

/// An example of each rule, with CHECK lines, after the passes that it is for.
const EXAMPLES: [(&str, &str); 22] = [
    ("peephole", include_str!("peephole/arithmetic.ll")),
    ("peephole", include_str!("peephole/bitwise.ll")),
    ("peephole", include_str!("peephole/bytes.ll")),
    ("peephole", include_str!("peephole/casts.ll")),
    ("peephole", include_str!("peephole/choices.ll")),
    ("peephole", include_str!("peephole/compares.ll")),
    ("peephole", include_str!("peephole/intrinsics.ll")),
    ("peephole", include_str!("peephole/memory.ll")),
    ("constraint-elimination", include_str!("constraints.ll")),
    ("vector-slots,split-copies,sroa", include_str!("slots.ll")),
    ("inferattrs,peephole", include_str!("library.ll")),
    ("devirtualize", include_str!("virtual.ll")),
    ("merge-arms", include_str!("arms.ll")),
    ("loop-sink", include_str!("motion.ll")),
    ("globalopt", include_str!("globals.ll")),
    ("lookup-tables,indvars,dce", include_str!("tables.ll")),
    ("inferattrs,inline,simplifycfg,licm,gvn", include_str!("types.ll")),
    ("loop-idiom,indvars", include_str!("idioms.ll")),
    ("loop-reverse", include_str!("reverse.ll")),
    ("loop-load-elim", include_str!("carry.ll")),
    ("narrow-lanes,dce", include_str!("narrow.ll")),
    ("loop-vectorize", include_str!("strides.ll")),
];

#[test]
fn each_rule_fires_and_keeps_the_meaning() {
    EXAMPLES.par_iter().for_each(|(passes, text)| {
        let before = parse(text).unwrap();
        let after = optimized(&before, passes);
        let checks = Checks::parse(text, &Options::default()).unwrap();
        if let Err(mismatch) = checks.run(&after.to_string()) {
            let line = mismatch.directive.clone().map(|directive| &text[directive]);
            panic!("{line:?} fails in:\n{}", &after.to_string()[mismatch.input]);
        }
        let comparison = refines(&before, &after);
        assert!(comparison.passed(), "{:?}", comparison.unchecked().collect::<Vec<_>>());
    });
}

/// A rule's conditions are tested by what nearly meets them.
#[test]
fn near_misses_keep_their_meaning() {
    let modules = EXAMPLES.map(|(passes, text)| (passes, parse(text).unwrap()));
    let functions: Vec<(&str, &Function)> = (modules.iter())
        .flat_map(|(passes, module)| module.definitions().map(move |f| (*passes, f)))
        .collect();
    let names_no_global =
        |text: String| text.matches('@').count() == text.matches("@llvm.").count() + 1;
    let stands_alone = |(_, f): &&(&str, &Function)| names_no_global(f.to_string());
    functions.par_iter().filter(stands_alone).for_each(|&(passes, f)| {
        for variant in f.insts().into_iter().flat_map(|inst| variants(f, inst)) {
            let mut before = Module::default();
            before.add_function(variant);
            let after = optimized(&before, passes);
            if after.to_string() != before.to_string() {
                refines(&before, &after);
            }
        }
    });
}

#[test]
fn generated_programs_keep_their_meaning() {
    programs().for_each(|before| {
        refines(&before, &optimized(&before, "peephole"));
        refines(&before, &optimized(&before, "mem2reg,instcombine,peephole,instcombine,peephole"));
        refines(&before, &optimized(&before, "mem2reg,lvn,constraint-elimination,drop-assumes"));
        let loops =
            "mem2reg,loop-rotate,simplifycfg,loop-idiom,loop-reverse,narrow-lanes,loop-load-elim,loop-sink";
        refines(
            &before,
            &optimized(&before, &format!("globalopt,{loops},merge-arms,lookup-tables")),
        );
    });
}

#[test]
fn peephole_and_instcombine_come_to_rest() {
    let examples = EXAMPLES.par_iter().map(|(_, text)| parse(text).unwrap());
    examples.chain(programs()).for_each(|module| {
        let settled = optimized(&module, &["instcombine,peephole"; 5].join(","));
        for pass in ["instcombine", "peephole"] {
            assert_eq!(optimized(&settled, pass).to_string(), settled.to_string(), "{pass}");
        }
    });
}

/// To `compare`, the operators are outside functions, whose calls must stay.
#[test]
fn an_object_that_is_only_made_and_deleted_goes() {
    let text = "declare ptr @_Znwm(i64) nobuiltin
                declare void @_ZdlPv(ptr) nobuiltin
                define void @f() {
                  %object = call ptr @_Znwm(i64 4) builtin
                  store i32 1, ptr %object
                  call void @_ZdlPv(ptr %object) builtin
                  ret void
                }";
    assert_eq!(optimized(&parse(text).unwrap(), "peephole").functions[2].inst_count(), 1);
}

/// As in a handout that withholds it.
#[test]
fn the_peephole_does_without_known_bits() {
    let mut slots = whittle_pass::Slots::default();
    slots.take(&whittle::slots(), |name| name != "known-bits");
    let text = "define i8 @f(i8 %x) {
                  %first = and i8 %x, 7
                  %second = and i8 %first, 12
                  ret i8 %second
                }";
    let mut module = parse(text).unwrap();
    Pipeline::parse("peephole", &slots).unwrap().run(&mut module, &slots, |_| {}).unwrap();
    assert!(module.to_string().contains("and i8 %x, 4"), "{module}");
}

fn programs() -> impl ParallelIterator<Item = Module> {
    let recipe = Recipe { intrinsics: 30, constants: 25, calls: 5, ..Recipe::default() };
    (0..200).into_par_iter().map(move |seed| generate(seed, &recipe))
}

fn optimized(module: &Module, passes: &str) -> Module {
    let (mut module, slots) = (module.clone(), whittle::slots());
    let pipeline = Pipeline::parse(&format!("{passes},verify"), &slots).unwrap();
    pipeline.run(&mut module, &slots, |_| {}).unwrap();
    module
}

/// Panics if there is a counterexample.
fn refines(before: &Module, after: &Module) -> Comparison {
    let comparison = compare(before, after, &CompareOptions::default());
    if let Some(counterexample) = &comparison.counterexample {
        let name = counterexample.function;
        panic!("{counterexample}\n{}\n{}", before.functions[&name], after.functions[&name]);
    }
    comparison
}

/// Copies of `f` in which `inst` has lost its flags, or has another operation or constant.
fn variants(f: &Function, inst: Inst) -> Vec<Function> {
    let op = &f[inst];
    let mut ops: Vec<(Op, Flags)> = vec![(op.clone(), Flags::empty())];
    let others: Vec<Op> = match *op {
        Op::Binary(_, x, y) => BinOp::ALL.iter().map(|&op| Op::Binary(op, x, y)).collect(),
        Op::ICmp(_, x, y) => IntPredicate::ALL.iter().map(|&test| Op::ICmp(test, x, y)).collect(),
        _ => Vec::new(),
    };
    ops.extend(others.into_iter().map(|op| (op, Flags::empty())));
    for c in op.operands().filter_map(|operand| operand.as_int()) {
        let (n, max) = (c.signed(), Int::signed_max(c.width()).signed());
        for number in [n - 1, n + 1, -n, 0, -1, max, max + 1] {
            let other = Int::from_signed(c.width(), number).into();
            ops.push((op.map_operands(|x| if x == c.into() { other } else { x }), f.flags(inst)));
        }
    }
    let variant = |(op, flags)| {
        let mut f = f.clone();
        f.set_op(inst, op);
        f.set_flags(inst, flags);
        f
    };
    ops.into_iter().map(variant).collect()
}
