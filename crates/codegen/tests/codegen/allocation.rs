//! The checker against the code that carries allocations out, and against wrong allocators.

use whittle_codegen::mir::MFunction;
use whittle_codegen::{Allocation, Effort, Liveness, Options, Segment, Step, compile};
use whittle_fuzz::{Recipe, generate};
use whittle_ir::Module;

use crate::{LINUX, assembly_with, module, options, steps_with};

type Allocator = fn(&mut MFunction, Liveness) -> Allocation;

fn checked(module: &Module, allocator: Allocator, registers: usize) -> Result<String, String> {
    let steps = steps_with("regalloc", Some(Step::Allocate(allocator)));
    let options = Options { registers: Some(registers), ..options(LINUX, Effort::Full) };
    compile(module, &options, &steps).map_err(|error| error.message)
}

/// Cuts every interval at random, and gives most of the parts a random register.
fn scatter(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut allocation = Allocation::new(f, liveness.intervals);
    let mut rng = fastrand::Rng::with_seed(f.insts().count() as u64);
    for vreg in f.vregs() {
        let pregs: Vec<_> = f.allocatable(f.class(vreg)).collect();
        for Segment { mut start, end } in allocation.interval(vreg).segments().to_vec() {
            while start < end {
                let cut = end.min((start / 2 + rng.u32(1..12)) * 2);
                let (part, preg) =
                    (Segment::new(start, cut).into(), pregs[rng.usize(..pregs.len())]);
                if rng.u8(..8) > 0 && allocation.is_free(preg, &part) {
                    allocation.assign_part(vreg, &part, preg);
                }
                start = cut;
            }
        }
    }
    allocation
}

#[test]
fn any_allocation_can_be_carried_out() {
    let recipe = Recipe { floats: 30, calls: 30, loops: 50, ..Recipe::default() };
    let allocators: [Allocator; 4] = [
        scatter,
        whittle_solutions::linear_scan::run,
        whittle_solutions::regalloc::run,
        whittle_solutions::graph_coloring::run,
    ];
    for seed in 0..150 {
        let module = generate(seed as u64, &recipe);
        if let Err(why) = checked(&module, allocators[seed % 4], [3, 4, 5, 16][seed / 4 % 4]) {
            panic!("seed {seed}: {why}\n{module}");
        }
    }
}

#[test]
fn a_loop_takes_the_register_of_a_value_that_is_idle_in_it() {
    // `%early` is the denser, so it keeps its register through the second loop.
    let text = "define i64 @f(ptr %p, i64 %early, i64 %late) {
         entry:
           br label %first
         first:
           store volatile i64 %early, ptr %p
           store volatile i64 %early, ptr %p
           store volatile i64 %early, ptr %p
           %x = load volatile i64, ptr %p
           %stay = icmp ult i64 %x, 99
           br i1 %stay, label %first, label %second
         second:
           %y = load volatile i64, ptr %p
           store volatile i64 %late, ptr %p
           %again = icmp ult i64 %y, 99
           br i1 %again, label %second, label %done
         done:
           %sum = add i64 %early, %late
           ret i64 %sum
         }";
    let uses_stack_in_second_loop = |keeps_allocation| {
        let options =
            Options { registers: Some(3), keeps_allocation, ..options(LINUX, Effort::Full) };
        let assembly = assembly_with(text, &options);
        let body = assembly.lines().skip_while(|line| !line.ends_with("# %second"));
        body.take_while(|line| !line.starts_with("\tj")).any(|line| line.contains("(%rsp)"))
    };
    assert!(uses_stack_in_second_loop(true));
    assert!(!uses_stack_in_second_loop(false));
}

/// Gives each value the first register that no other value is in, whatever the instructions need.
fn first_fit(f: &mut MFunction, liveness: Liveness) -> Allocation {
    let mut allocation = Allocation::new(f, liveness.intervals);
    for vreg in f.vregs() {
        let is_empty = |&preg: &_| allocation.tenants(preg, allocation.interval(vreg)).count() == 0;
        if let Some(preg) = f.allocatable(f.class(vreg)).find(is_empty) {
            allocation.assign(vreg, preg);
        }
    }
    allocation
}

#[test]
fn a_value_that_a_call_overwrites_is_missed() {
    let module = module(
        "declare void @g()
         define i64 @f(i64 %kept) { call void @g() ret i64 %kept }",
    );
    let why = checked(&module, first_fit, 16).unwrap_err();
    assert!(why.contains("in $rax, which may have been overwritten"), "{why}");
    assert!(checked(&module, scatter, 16).is_ok());
}

#[test]
fn a_value_that_is_lost_only_the_second_time_round_is_missed() {
    /// Ends each interval at its last mention, as if there were no loops.
    fn forgets_loops(f: &mut MFunction, mut liveness: Liveness) -> Allocation {
        let mentions = whittle_codegen::mentions(f);
        for vreg in f.vregs() {
            let last = mentions[vreg].last().map_or(0, |mention| mention.segment().end);
            let rest = Segment::new(last, u32::MAX).into();
            liveness.intervals[vreg] = liveness.intervals[vreg].without(&rest);
        }
        whittle_solutions::linear_scan::run(f, liveness)
    }
    let module = module(
        "define void @f(ptr %p) {
         entry:
           br label %loop
         loop:
           %x = load volatile i64, ptr %p
           %square = mul i64 %x, %x
           %again = icmp ult i64 %square, 99
           br i1 %again, label %loop, label %done
         done:
           ret void
         }",
    );
    let why = checked(&module, forgets_loops, 3).unwrap_err();
    assert!(why.contains("in bb1") && why.contains("looks for"), "{why}");
}
