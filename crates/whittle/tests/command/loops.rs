//! What `-O2` makes of loops, as a front end emits them.

use std::sync::LazyLock;

use whittle::{Level, Pipeline};
use whittle_interp::{CompareOptions, compare};
use whittle_ir::{Function, Module, Op, Symbol, parse, verify};

static BEFORE: LazyLock<Module> =
    LazyLock::new(|| parse(include_str!("loops/results.ll")).unwrap());

static AFTER: LazyLock<Module> = LazyLock::new(|| {
    let mut module = BEFORE.clone();
    Pipeline::from(Level::O2).run(&mut module, &whittle::slots(), |_| {}).unwrap();
    verify(&module).unwrap();
    module
});

fn optimized(name: &str) -> &'static Function {
    &AFTER.functions[&Symbol::new(name)]
}

/// The instructions that are left of the function `name`.
fn left_of(name: &str) -> Vec<String> {
    let f = optimized(name);
    f.insts().into_iter().map(|inst| f.show(inst)).collect()
}

fn calls_in(f: &Function) -> usize {
    f.insts().into_iter().filter(|&inst| matches!(f[inst], Op::Call(_))).count()
}

#[test]
fn every_function_keeps_its_meaning() {
    let comparison = compare(&BEFORE, &AFTER, &CompareOptions::default());
    if let Some(counterexample) = &comparison.counterexample {
        panic!("{counterexample}\n{}", AFTER.functions[&counterexample.function]);
    }
    assert!(comparison.passed(), "{:?}", comparison.unchecked().collect::<Vec<_>>());
}

#[test]
fn calls_with_constants_become_their_results() {
    assert_eq!(left_of("tenth_fibonacci"), ["ret i32 55"]);
    assert_eq!(left_of("sign_of_constant"), ["ret i32 -1"]);
}

#[test]
fn three_sums_need_no_loop() {
    for name in ["sum_of_numbers", "sum_of_odd_numbers", "sum_of_squares"] {
        assert!(optimized(name).back_edges().is_empty(), "{}", optimized(name));
    }
}

#[test]
fn multiples_of_x_add_up_to_one_multiply_and_one_add() {
    let left = left_of("multiples");
    assert_eq!(left.len(), 3, "{left:?}");
    assert!(left[0].contains("mul") && left[0].ends_with("%x, 20"), "{left:?}");
    assert!(left[1].contains("add") && left[1].ends_with(", 25"), "{left:?}");
}

#[test]
fn a_square_below_10000_is_a_counter_below_100() {
    let left = left_of("below_the_root");
    assert!(left.iter().any(|inst| inst.contains("icmp") && inst.ends_with(", 100")), "{left:?}");
    assert!(!left.iter().any(|inst| inst.contains("mul")), "{left:?}");
}

#[test]
fn eight_calls_are_unrolled_and_a_hundred_are_not() {
    let (eight, hundred) = (optimized("eight_calls"), optimized("hundred_calls"));
    assert_eq!((calls_in(eight), eight.inst_count()), (8, 9), "{eight}");
    assert_eq!((calls_in(hundred), hundred.back_edges().len()), (1, 1), "{hundred}");
}

#[test]
fn a_c_loop_that_does_nothing_goes_although_it_cannot_be_counted() {
    assert_eq!(left_of("idle"), ["ret void"]);
}

#[test]
fn a_loop_that_stays_gets_no_costly_closed_form() {
    let text = "
        define ptr @back_up(ptr %p, ptr %floor) {
        entry:
          br label %loop
        loop:
          %at = phi ptr [ %p, %entry ], [ %before, %look ]
          %before = getelementptr inbounds i8, ptr %at, i64 -1
          %is_above = icmp ugt ptr %before, %floor
          br i1 %is_above, label %look, label %done
        look:
          %byte = load i8, ptr %before
          %goes_on = icmp ne i8 %byte, 0
          br i1 %goes_on, label %loop, label %done
        done:
          ret ptr %before
        }";
    let (mut module, slots) = (parse(text).unwrap(), whittle::slots());
    Pipeline::parse("indvars", &slots).unwrap().run(&mut module, &slots, |_| {}).unwrap();
    assert!(!module.to_string().contains("ptrtoint"), "{module}");
}

#[test]
fn a_known_count_leaves_only_the_vector_loop() {
    let text = "
        define void @fill(ptr %p) {
        entry:
          br label %loop
        loop:
          %i = phi i64 [ 0, %entry ], [ %next, %loop ]
          %at = getelementptr i16, ptr %p, i64 %i
          store i16 1, ptr %at
          %next = add nsw i64 %i, 1
          %go = icmp slt i64 %next, 4096
          br i1 %go, label %loop, label %done
        done:
          ret void
        }";
    let mut module = parse(text).unwrap();
    Pipeline::from(Level::O2).run(&mut module, &whittle::slots(), |_| {}).unwrap();
    let text = module.to_string();
    assert_eq!([text.matches("store <").count(), text.matches("br i1").count()], [1, 1], "{text}");
}
