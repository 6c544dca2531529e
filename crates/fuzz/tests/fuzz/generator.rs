//! Generated programs are valid, defined, varied, and what their recipe asks for.

use std::process::Command;

use fastrand::Rng;
use whittle_fuzz::{Recipe, generate, generate_program};
use whittle_interp::{CompareOptions, End, Limits, RunOptions, call, compare, run};
use whittle_ir::{
    Const, Dominators, Function, Inst, Int, Module, Op, Slot, Symbol, Type, Value, parse, verify,
};

const WEIGHTS: [&str; 13] = [
    "constants",
    "dead-values",
    "unreachable-blocks",
    "repeats",
    "branches",
    "loops",
    "counters",
    "memory",
    "calls",
    "intrinsics",
    "odd-widths",
    "floats",
    "vectors",
];

fn recipe(table: &str) -> Recipe {
    toml::from_str(table).unwrap()
}

/// Every other recipe is the default, and the rest have weights at their extremes.
fn some_recipe(seed: u64) -> Recipe {
    let mut rng = Rng::with_seed(seed);
    let size = rng.choice([0, 20, 60, 150]).unwrap();
    let weights = WEIGHTS.map(|key| format!("{key} = {}\n", rng.choice([0, 10, 40, 100]).unwrap()));
    if seed.is_multiple_of(2) {
        Recipe::default()
    } else {
        recipe(&format!("size = {size}\n{}", weights.concat()))
    }
}

#[track_caller]
fn output(program: &Module) -> Vec<u8> {
    let mut output = Vec::new();
    let outcome = run(
        program,
        &RunOptions::default(),
        &mut std::io::empty(),
        &mut output,
        &mut std::io::sink(),
    );
    assert!(outcome.end == End::Exited(0), "{:?}\n{program}", outcome.end);
    output
}

#[test]
fn programs_are_valid_also_as_text() {
    for seed in 0..1000 {
        let module = generate(seed, &some_recipe(seed));
        assert_eq!(verify(&module), Ok(()), "{module}");
        let text = module.to_string();
        assert_eq!(parse(&text).unwrap().to_string(), text);
        assert!(!text.contains(" undef") && !text.contains("poison"), "{text}");
    }
}

#[test]
fn programs_are_defined_and_short_on_any_input() {
    for seed in 0..500 {
        let program = generate_program(seed, &some_recipe(seed));
        output(&program);
        let (f, mut rng) = (&program.functions[&Symbol::new("f")], Rng::with_seed(seed));
        for _ in 0..12 {
            let params = f.signature().params.iter();
            let args: Vec<Const> = params.map(|param| argument(&mut rng, *param)).collect();
            let outcome = call(&program, f.name(), &args, Limits::default(), &mut std::io::sink());
            let is_number =
                matches!(outcome.end, End::Returned(Some(Const::Int(_) | Const::Float(_))));
            assert!(is_number, "seed {seed}, {args:?}: {:?}\n{f}", outcome.end);
            assert!(outcome.stats.instructions() < 10_000, "seed {seed}");
        }
    }
}

/// Here pointers alias, and outside functions do all that their attributes allow.
#[test]
fn programs_are_defined_on_every_input_that_the_grader_tries() {
    // The larger programs take more steps than an input gets by default.
    let options = CompareOptions { effort: 4, ..CompareOptions::default() };
    for seed in 0..100 {
        let module = generate(seed, &some_recipe(seed));
        let comparison = compare(&module, &module, &options);
        assert!(comparison.passed(), "{comparison:?}\n{module}");
        for report in comparison.functions {
            // It also tries a few arguments that the attributes do not allow.
            let reason = report.first_undefined.filter(|why| !why.contains("is marked"));
            assert_eq!(reason, None, "seed {seed}\n{module}");
        }
    }
}

fn argument(rng: &mut Rng, Slot { ty, attrs }: Slot) -> Const {
    let sign = 1u128 << (ty.bits() - 1);
    let choices = [0, 1, u128::MAX, sign, sign - 1, rng.u128(..20), rng.u128(..), rng.u128(..)];
    let bits = rng.choice(choices).unwrap();
    match ty {
        Type::Int(width) => Int::new(width, bits).into(),
        Type::Float => f32::from_bits(bits as u32).into(),
        Type::Double => f64::from_bits(bits as u64).into(),
        // At the end of the 80 bytes, where an access past what is promised is caught.
        _ => Const::Address(Symbol::new("buffer"), 80 - attrs.dereferenceable as i64),
    }
}

#[test]
#[ignore = "needs opt-22 and lli-22"]
fn llvm_gets_the_same_output_with_and_without_optimizing() {
    let folder = tempfile::tempdir().unwrap();
    let tool = |name: &str, args: &[&str]| {
        let run = Command::new(name).args(args).current_dir(&folder).output().expect("it runs");
        assert!(run.status.success(), "{name}: {}", String::from_utf8_lossy(&run.stderr));
        run.stdout
    };
    for seed in 0..30 {
        let program = generate_program(seed, &some_recipe(seed));
        std::fs::write(folder.path().join("plain.ll"), program.to_string()).unwrap();
        tool("opt-22", &["-O2", "plain.ll", "-o", "optimized.bc"]);
        for file in ["plain.ll", "optimized.bc"] {
            assert!(tool("lli-22", &["-O0", file]) == output(&program), "seed {seed}, {file}");
        }
    }
}

/// A seed in a report must give the same program wherever it is repeated. A change to the
/// generator changes this number too; a change of machine or of a library must not.
#[test]
fn a_seed_always_gives_the_same_program() {
    let mut text = String::new();
    for seed in 0..100 {
        for f in generate(seed, &Recipe::default()).definitions() {
            text.extend(f.insts().into_iter().map(|inst| f[inst].opcode()));
        }
    }
    let hash =
        text.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(hash, 3494499211);
}

#[test]
fn programs_are_about_the_size_that_is_asked_for() {
    for (asked, expected) in [(60, 40..=80), (400, 380..=440)] {
        let recipe = Recipe { size: asked, ..Recipe::default() };
        let fitting =
            (0..100).filter(|&seed| expected.contains(&generate(seed, &recipe).inst_count()));
        assert!(fitting.count() >= 97);
    }
}

type Trait = fn(&Function, Inst) -> bool;

fn count(recipe: &Recipe, has: Trait) -> usize {
    let count_in = |f: &Function| f.insts().into_iter().filter(|&inst| has(f, inst)).count();
    (0..60).map(|seed| generate(seed, recipe).definitions().map(count_in).sum::<usize>()).sum()
}

#[test]
fn each_weight_steers() {
    let traits: [Trait; 13] = [
        |f, inst| matches!(f[inst], Op::ICmp(_, Value::Const(_), Value::Const(_))),
        |f, inst| !f.is_used(inst) && f.type_of(inst) != Type::Void,
        |f, inst| f.predecessor_count(f.block_of(inst)) == 0 && f.block_of(inst) != f.entry(),
        |f, inst| {
            f.type_of(inst).is_int()
                && f.insts().iter().any(|&other| other < inst && f[other] == f[inst])
        },
        |f, inst| f[inst].targets().any(|target| f.block_name(target) == "then".into()),
        |f, inst| f[inst].targets().any(|target| f.block_name(target) == "loop".into()),
        |f, inst| f[inst].targets().any(|target| f.block_name(target) == "count".into()),
        |f, inst| matches!(f[inst], Op::Load { .. } | Op::Store { .. }),
        |f, inst| matches!(f[inst], Op::Call(_)),
        |f, inst| matches!(f[inst], Op::Intrinsic { which, .. } if which.is_pure()),
        |f, inst| matches!(f.type_of(inst), Type::Int(width) if ![1, 8, 16, 32, 64].contains(&width)),
        |f, inst| f.type_of(inst).lane().is_float(),
        |f, inst| f.type_of(inst).lanes().is_some(),
    ];
    for (key, has) in WEIGHTS.into_iter().zip(traits) {
        let [none, full] = [0, 100].map(|weight| count(&recipe(&format!("{key} = {weight}")), has));
        // The first four also come about by accident.
        let most = if WEIGHTS[..4].contains(&key) { full / 3 } else { 0 };
        assert!(none <= most && full >= 30, "{key}: {none} at 0, and {full} at 100");
    }
}

#[test]
fn helpers_recurse_and_read_their_pointers_on_request() {
    let recurses: Trait =
        |f, inst| matches!(&f[inst], Op::Call(call) if call.callee == f.name().into());
    let is_helper_load: Trait =
        |f, inst| f.linking.linkage.is_local() && matches!(f[inst], Op::Load { .. });
    let with = |more: &str| recipe(&format!("calls = 100\nmemory = 50\n{more}"));
    assert_eq!(count(&with(""), recurses), 0);
    assert!(count(&with("recursion = 100"), recurses) > 0);
    assert!(count(&with("getters = 100"), is_helper_load) > count(&with(""), is_helper_load));
}

#[test]
fn programs_throw_on_request_and_mean_the_same_as_text() {
    let (recipe, mut throwing) = (recipe("exceptions = 40\natomics = 20"), 0);
    for seed in 0..40 {
        let (program, mut rng) = (generate_program(seed, &recipe), Rng::with_seed(seed));
        assert_eq!(output(&parse(&program.to_string()).unwrap()), output(&program));
        let f = &program.functions[&Symbol::new("f")];
        let args = Vec::from_iter(f.signature().params.iter().map(|it| argument(&mut rng, *it)));
        match call(&program, f.name(), &args, Limits::default(), &mut std::io::sink()).end {
            End::Aborted(_) => throwing += 1,
            end => assert!(matches!(end, End::Returned(_)), "seed {seed}: {end}"),
        }
    }
    assert!((4..30).contains(&throwing), "{throwing} throw");
}

#[test]
fn default_programs_have_the_awkward_shapes() {
    let shapes: [(&str, Trait); 6] = [
        ("a phi that reads itself", |f, inst| f[inst].is_phi() && f.users(inst).contains(&inst)),
        ("an add that reads itself", |f, inst| !f[inst].is_phi() && f.users(inst).contains(&inst)),
        ("phis that swap", |f, inst| {
            let reads_back = |&user: &Inst| {
                user != inst
                    && f[user].is_phi()
                    && f.block_of(user) == f.block_of(inst)
                    && f.users(user).contains(&inst)
            };
            f[inst].is_phi() && f.users(inst).iter().any(reads_back)
        }),
        (
            "two arms to one block",
            |f, inst| matches!(f[inst], Op::Branch { if_true, if_false, .. } if if_true == if_false),
        ),
        ("two cases to one block", |f, inst| {
            matches!(f[inst], Op::Switch { .. })
                && f[inst].targets().any(|to| f.edge_count(f.block_of(inst), to) > 1)
        }),
        ("an irreducible loop", |f, inst| {
            let from = f.block_of(inst);
            let goes_back =
                |to| f.reverse_postorder().into_iter().skip_while(|&b| b != to).any(|b| b == from);
            f[inst].targets().any(|to| goes_back(to) && !Dominators::of(f).dominates(to, from))
        }),
    ];
    let modules: Vec<Module> = (0..300).map(|seed| generate(seed, &Recipe::default())).collect();
    for (shape, has) in shapes {
        let mut functions = modules.iter().flat_map(Module::definitions);
        assert!(functions.any(|f| f.insts().into_iter().any(|inst| has(f, inst))), "{shape}");
    }
    let text: String = modules.iter().map(Module::to_string).collect();
    for word in [
        " nsw ",
        " nuw ",
        " exact ",
        " disjoint ",
        " nneg ",
        " inbounds ",
        " volatile ",
        "i128",
        "memcpy",
        "memmove",
        "memset",
        "lifetime.end",
        "@poke(ptr %t",
        "fastcc",
        "shufflevector",
        "insertvalue",
        "freeze",
        "with.overflow",
        "  unreachable",
        "define i32 @g(",
    ] {
        assert!(text.contains(word), "{word}");
    }
}

/// A generator whose values die unseen would let most miscompiles through.
#[test]
fn a_wrong_value_usually_shows() {
    let (mut tried, mut seen) = (0, 0);
    for seed in 0..150 {
        let mut program =
            generate_program(seed, &recipe("dead-values = 0\nunreachable-blocks = 0"));
        let right = output(&program);
        let f = &mut program.functions[&Symbol::new("f")];
        let mut values = f.insts();
        values.retain(|&inst| f.type_of(inst).is_int() && f.is_used(inst));
        let Some(value) = Rng::with_seed(seed).choice(values) else { continue };
        let (uses, ones) = (f.uses(value), Const::int(f.type_of(value), -1));
        let wrong = f.after(value).binary(whittle_ir::BinOp::Xor, value, ones);
        uses.into_iter().for_each(|used| f.set_operand(used.user, used.index(), wrong));
        let (mut printed, limits) = (Vec::new(), Limits { steps: 100_000, ..Limits::default() });
        call(&program, Symbol::new("main"), &[], limits, &mut printed);
        (tried, seen) = (tried + 1, seen + usize::from(printed != right));
    }
    assert!(seen * 3 >= tried * 2, "{seen} of {tried}");
}

#[test]
fn a_recipe_has_defaults_and_refuses_what_it_does_not_know() {
    assert_eq!(recipe("dead-values = 3"), Recipe { dead_values: 3, ..Recipe::default() });
    let error = |table| toml::from_str::<Recipe>(table).unwrap_err().to_string();
    assert!(error("dead_values = 3").contains("unknown field `dead_values`"));
    assert!(error("loops = 101").contains("above the limit of 100"));
    assert!(error("size = 5001").contains("above the limit of 5000"));
    assert_eq!(verify(&generate(1, &recipe("size = 5000"))), Ok(()));
}
