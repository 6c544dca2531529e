//! The kit's [`Effects`] against the interpreter: whatever they allow must keep the meaning.

use fastrand::Rng;
use whittle_interp::{CompareOptions, compare};
use whittle_ir::{parse, verify};
use whittle_pass::*;

const DECLARATIONS: &str = "
    declare i8 @anything(i8)
    declare i8 @pure(i8) memory(none) nounwind willreturn
    declare i8 @spins(i8) memory(none) nounwind
    declare i8 @throws(i8) memory(none) willreturn
    declare i8 @peeks(ptr) memory(argmem: read) nounwind willreturn
    declare i8 @pokes(ptr) memory(argmem: write) nounwind willreturn
    declare i8 @copies(ptr byval(i8)) memory(none) nounwind willreturn";

const PARAMS: &str = "ptr %p, ptr %q, i8 %x, i8 %y, i1 %c, i16 %h, double %d, \
                      <2 x i8> %v, <2 x double> %w";

/// A `#` is a random `i8`.
const OPERATIONS: &str = "
    fadd double %d, %d | frem double %d, %d | fneg double %d | fcmp olt double %d, %d
    icmp slt i8 %x, # | fptosi double %d to i8 | select i1 %c, i8 %x, i8 # | freeze i8 #
    getelementptr inbounds i8, ptr %p, i8 # | alloca i8 | alloca i8, i8 %x
    extractvalue { i8 } { i8 1 }, 0 | insertvalue { i8 } poison, i8 #, 0
    extractelement <2 x i8> %v, i8 # | insertelement <2 x i8> %v, i8 %x, i8 #
    shufflevector <2 x i8> %v, <2 x i8> %v, <2 x i32> <i32 3, i32 poison>
    udiv <2 x i8> %v, <i8 1, i8 0> | sdiv i8 %x, -1 | udiv i8 %x, -1 | srem i8 %x, -1
    load i8, ptr %p | load volatile i8, ptr %p | load atomic i8, ptr %p acquire, align 1
    store i8 #, ptr %p | store volatile i8 #, ptr %p | store atomic i8 #, ptr %p release, align 1
    fence seq_cst | va_arg ptr %p, i8
    call i8 @anything(i8 #) | call i8 @pure(i8 #) | call i8 @pure(i8 noundef %x)
    call i8 @spins(i8 #) | call i8 @throws(i8 #) | call i8 @peeks(ptr %p)
    call i8 @pokes(ptr %p) | call i8 @copies(ptr byval(i8) %p)";

const BINARY: &str = "add sub mul udiv sdiv urem srem shl lshr ashr and or xor";

/// Two bodies, of which the second refines the first if the effects of each `$` `allow` it.
struct Law {
    allows: fn(Effects) -> bool,
    before: &'static str,
    after: &'static str,
}

const LAWS: [Law; 6] = [
    Law { allows: Effects::can_delete, before: "$ | ret i8 0", after: "ret i8 0" },
    Law { allows: Effects::can_speculate, before: "ret i8 0", after: "$ | ret i8 0" },
    Law {
        allows: |effects| !effects.may_stop(),
        before: "$ | %r = udiv i8 1, %y | ret i8 %r",
        after: "%r = udiv i8 1, %y | $ | ret i8 %r",
    },
    Law {
        allows: |effects| !effects.changes_memory(),
        before: "store i8 7, ptr %p | $ | %r = load i8, ptr %p | ret i8 %r",
        after: "store i8 7, ptr %p | $ | ret i8 7",
    },
    Law {
        allows: |effects| !(effects.reads || effects.synchronizes || effects.may_stop()),
        before: "store i8 0, ptr %p | $ | store i8 9, ptr %p | ret i8 0",
        after: "$ | store i8 9, ptr %p | ret i8 0",
    },
    Law {
        allows: Effects::is_expression,
        before: "$ | store i8 7, ptr %p | $ | ret i8 0",
        after: "$ | store i8 7, ptr %p | ret i8 0",
    },
];

#[test]
fn what_the_effects_allow_keeps_the_meaning() {
    let rng = &mut Rng::with_seed(1);
    let mut ops: Vec<Op> = Intrinsic::ALL.iter().map(|&which| intrinsic(which, rng)).collect();
    let written = OPERATIONS.split(['|', '\n']).skip(1).map(String::from);
    let binary = BINARY.split(' ').flat_map(|op| vec![format!("{op} i8 %x, #"); 3]);
    for text in written.chain(binary) {
        let text = text.replace('#', rng.choice(["%y", "0", "1", "-1", "9", "poison"]).unwrap());
        let module = module(&format!("{text} | ret i8 0"));
        let f = module.definitions().next().unwrap();
        ops.push(f[f.insts()[1]].clone());
    }

    let context = module("ret i8 0");
    for Law { allows, before, after } in LAWS {
        let refutation = |op: &Op| {
            let [before, after] = [before, after].map(|body| with(body, op));
            compare(&before, &after, &CompareOptions::default()).counterexample
        };
        let (allowed, forbidden): (Vec<&Op>, Vec<&Op>) =
            ops.iter().partition(|op| allows(Effects::of(op, &context)));
        // Most operations only compute, and for those one law in three will do.
        let computes = |op: &Op| Effects::of(op, &context).can_speculate();
        for op in allowed.into_iter().filter(|op| !computes(op) || rng.u8(..3) == 0) {
            assert_eq!(refutation(op), None, "{op:?} in `{after}`");
        }
        assert!(forbidden.into_iter().any(|op| refutation(op).is_some()), "`{after}` is no test");
    }
}

fn module(body: &str) -> Module {
    parse(&format!(
        "{DECLARATIONS} define i8 @f({PARAMS}, ...) {{ %slot = alloca i8\n{}\n}}",
        body.replace('|', "\n")
    ))
    .unwrap()
}

/// `body` with `op` for each `$`. If a store follows one, the caller gets to see the last result.
fn with(body: &str, op: &Op) -> Module {
    let is_seen = body.contains("$ | store");
    let mut module = module(&body.replace('$', "fence acquire"));
    let f = &mut module.functions[&Symbol::new("f")];
    let mut last = None;
    for inst in f.insts() {
        if let Op::Fence(_) = f[inst] {
            last = Some(f.before(inst).insert(op.clone()));
            f.erase(inst);
        }
    }
    if let Some(last) = last.filter(|&last| is_seen && f.type_of(last) != Type::Void) {
        let (value, address) = (last.into(), f.params()[1].into());
        f.at_end(f.entry()).insert(Op::Store { value, address, access: Access::aligned(1) });
    }
    module
}

/// A use of `which` that the verifier accepts.
fn intrinsic(which: Intrinsic, rng: &mut Rng) -> Op {
    let mut module = module("ret i8 0");
    let name = Symbol::new("f");
    let params = module.functions[&name].params();
    let [p, q, x, y, c, h, d, v, w] = std::array::from_fn(|index| Value::Param(params[index]));
    let slot = module.functions[&name].insts()[0].into();
    let (flag, mask) = (rng.bool().into(), Int::new(32, 3).into());
    #[rustfmt::skip]
    let shapes: [&[Value]; 23] = [
        &[], &[p], &[c], &[x], &[h], &[d], &[v], &[w], &[x, y], &[x, flag], &[d, d], &[d, x],
        &[d, mask], &[d, w], &[p, q], &[p, x], &[p, Int::new(64, 3).into()], &[x, y, x], &[d, d, d],
        &[p, q, x, flag], &[p, y, x, flag], &[p, flag, flag, flag], &[slot],
    ];
    let pairs = [[Type::I8, Type::I1], [Type::Double, Type::I32], [Type::Double, Type::Double]];
    let scalars = [Type::Void, Type::I1, Type::I8, Type::I16, Type::Double, Type::Ptr];
    let types: Vec<Type> =
        scalars.into_iter().chain(pairs.map(|pair| Type::structure(pair.into()))).collect();
    let mut uses = shapes.into_iter().flat_map(|args| {
        types.iter().map(move |&ty| Op::Intrinsic { which, ty, args: args.into() })
    });
    let is_accepted = |op: &Op| {
        let f = &mut module.functions[&name];
        let inst = f.at_end(f.entry()).insert(op.clone());
        let is_valid = verify(&module).is_ok();
        module.functions[&name].erase(inst);
        is_valid
    };
    uses.find(is_accepted).unwrap_or_else(|| panic!("no shape fits `llvm.{which}`"))
}
