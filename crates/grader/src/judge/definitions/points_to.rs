//! A points-to analysis is sound if each load, store and call reaches an object that the set of its
//! pointer allows. So a copy of the module logs where each object lies, and looks up each address
//! before it is used. `compare` then searches for an input on which that copy stops.

use whittle_interp::{CompareOptions, compare};
use whittle_ir::{
    BinOp, Call, CastOp, Const, FnFlags, Function, Global, Inst, Int, Linkage, Module, Op,
    OrderedMap, OrderedSet, ParamAttrs, ParamFlags, Printer, Symbol, Tail, Type, Value,
};

use super::probes::false_claim;
use crate::judge::{Fault, Finding, facts_of};

/// The log has an entry for each symbol, and then for each object that a run makes. The number of
/// an object is its place in `Objects`, and 0 stands for all memory that is not in the log. Checks
/// end when the log is full or the fuel is spent, so that the copy never seems to run for ever.
const RUNTIME: &str = "
    %entry = type { ptr, ptr, i64 }
    @probe.log = external global %entry
    @probe.length = external global i64
    @probe.room = internal global i64 ROOM
    @probe.fuel = internal global i64 10000

    define internal void @probe.made(ptr %start, i64 %size, i64 %object) {
      %room = load i64, ptr @probe.room
      %is_full = icmp eq i64 %room, 0
      br i1 %is_full, label %full, label %add
    full:
      store i64 0, ptr @probe.fuel
      ret void
    add:
      %less = sub i64 %room, 1
      store i64 %less, ptr @probe.room
      %length = load i64, ptr @probe.length
      %longer = add i64 %length, 1
      store i64 %longer, ptr @probe.length
      %end = getelementptr i8, ptr %start, i64 %size
      %with_start = insertvalue %entry poison, ptr %start, 0
      %with_end = insertvalue %entry %with_start, ptr %end, 1
      %whole = insertvalue %entry %with_end, i64 %object, 2
      %place = getelementptr %entry, ptr @probe.log, i64 %length
      store %entry %whole, ptr %place
      ret void
    }

    define internal void @probe.check(ptr %address, ptr %allowed) {
    first:
      %fuel = load i64, ptr @probe.fuel
      %length = load i64, ptr @probe.length
      %has_fuel = icmp ugt i64 %fuel, %length
      br i1 %has_fuel, label %search, label %fine
    search:
      %left = phi i64 [ %length, %first ], [ %index, %look ]
      %index = sub i64 %left, 1
      %is_over = icmp eq i64 %left, 0
      br i1 %is_over, label %found, label %look
    look:
      %place = getelementptr %entry, ptr @probe.log, i64 %index
      %whole = load %entry, ptr %place
      %start = extractvalue %entry %whole, 0
      %end = extractvalue %entry %whole, 1
      %owner = extractvalue %entry %whole, 2
      %is_after = icmp uge ptr %address, %start
      %is_before = icmp ult ptr %address, %end
      %is_in = and i1 %is_after, %is_before
      br i1 %is_in, label %found, label %search
    found:
      %object = phi i64 [ 0, %search ], [ %owner, %look ]
      %spent = sub i64 %length, %index
      %rest = sub i64 %fuel, %spent
      store i64 %rest, ptr @probe.fuel
      %mark = getelementptr i8, ptr %allowed, i64 %object
      %byte = load i8, ptr %mark
      %is_allowed = icmp ne i8 %byte, 0
      br i1 %is_allowed, label %fine, label %wrong
    wrong:
      unreachable
    fine:
      ret void
    }";

/// How many objects a run may make before the checks end.
const ROOM: usize = 200;

/// The objects of a module, by the names that facts give them.
type Objects = OrderedMap<String, Object>;

enum Object {
    Outside,
    Symbol(Symbol),
    Made(Symbol, Value),
}

/// What one line, such as `%p -> {@a, outside}`, says of the instructions that use `%p` as an address.
struct Claim {
    fact: String,
    function: Symbol,
    users: Vec<Inst>,
    /// 1 for each object that they may reach, and otherwise 0.
    allowed: Vec<u8>,
}

/// A fact in `text` that some run of `module` shows to be false.
pub fn finding(module: &Module, text: &str) -> Option<Finding> {
    let objects = objects(module);
    let private: OrderedSet<&str> =
        text.lines().filter_map(|line| line.trim_start().strip_suffix(" is private")).collect();
    // Another file may define a symbol, and its memory is then not where the log has it.
    let is_elsewhere = |name: &&str| match objects.get(*name) {
        Some(&Object::Symbol(symbol)) => {
            module.globals.get(&symbol).is_some_and(|global| global.init.is_none())
                || module.linking(symbol).is_some_and(|it| !it.linkage.is_exact())
        }
        _ => false,
    };

    let mut claims = Vec::new();
    for f in module.definitions() {
        let (printer, mut users) = (Printer::new(f), OrderedMap::<String, Vec<Inst>>::default());
        for inst in f.insts() {
            if let Some(address) = address_of(f, inst) {
                users.entry(printer.value(address).to_string()).or_default().push(inst);
            }
        }
        for fact in facts_of(text, f.name()) {
            let Some((pointer, set)) = fact.split_once(" -> {") else { continue };
            let Some(users) = users.swap_remove(pointer) else { continue };
            let set: Vec<&str> = set.trim_end_matches('}').split(", ").collect();
            let is_allowed = |name: &str| {
                set.contains(&name) || set.contains(&"outside") && !private.contains(name)
            };
            let mut allowed: Vec<u8> =
                objects.keys().map(|name| u8::from(is_allowed(name))).collect();
            allowed[0] |= u8::from(set.iter().any(is_elsewhere));
            claims.push(Claim { fact, function: f.name(), users, allowed });
        }
    }

    let options = CompareOptions { proves: false, ..CompareOptions::default() };
    let (claim, input) = false_claim(&claims, |claims| {
        Some(
            compare(module, &with_probes(module, &objects, claims), &options).counterexample?.input,
        )
    })?;
    let truth = match claim.fact.ends_with("outside}") {
        true => "It reaches an object that is not in the set, and that is said to be private.",
        false => "It reaches memory that is not in the set.",
    };
    Some((Fault::Refuted { fact: claim.fact.clone(), input, truth }, Some(claim.function)))
}

fn objects(module: &Module) -> Objects {
    let mut objects = Objects::from_iter([("outside".to_string(), Object::Outside)]);
    let symbols = module.globals.keys().chain(module.functions.keys());
    objects.extend(symbols.map(|&symbol| (symbol.to_string(), Object::Symbol(symbol))));
    for f in module.definitions() {
        let printer = Printer::new(f);
        let values =
            f.params().into_iter().map(Value::from).chain(f.insts().into_iter().map(Value::from));
        for value in values.filter(|&value| size_factors(module, f, value).is_some()) {
            let name = format!("{}:{}", f.name(), printer.value(value));
            objects.insert(name, Object::Made(f.name(), value));
        }
    }
    objects
}

/// If `value` is a new object, the numbers whose product is its size.
fn size_factors(module: &Module, f: &Function, value: Value) -> Option<Vec<Value>> {
    let size = |ty: Type| Int::new(64, ty.size().into()).into();
    if let Value::Param(param) = value {
        return Some(vec![size(f.param_attrs(param).byval?)]);
    }
    match f.op_of(value)? {
        &Op::Alloca { ty, count, .. } => Some(vec![size(ty), count]),
        Op::Call(call) if !call.is_caught() && call.tail != Some(Tail::Must) => {
            let name = module.callee(call).filter(|it| it.is_declaration())?.name();
            let allocates = matches!(name.as_str(), "malloc" | "calloc")
                && call.result.ty == Type::Ptr
                && !module.call_attrs(call).flags.contains(FnFlags::NOBUILTIN);
            allocates.then(|| call.args.iter().map(|arg| arg.value).collect())
        }
        _ => None,
    }
}

fn address_of(f: &Function, inst: Inst) -> Option<Value> {
    match f[inst] {
        Op::Load { ty, address, .. } if ty.size() > 0 => Some(address),
        Op::Store { value, address, .. } if f.type_of(value).size() > 0 => Some(address),
        Op::Call(ref call) => Some(call.callee),
        _ => None,
    }
}

/// A copy of `module` that comes to an `unreachable` where one of `claims` is false.
fn with_probes(module: &Module, objects: &Objects, claims: &[Claim]) -> Module {
    let runtime = whittle_ir::parse(&RUNTIME.replace("ROOM", &ROOM.to_string()));
    let (mut probed, runtime) = (module.clone(), runtime.expect("the probes are well formed"));
    let probe = |name: &str, args: &[Value]| {
        let name = Symbol::new(name);
        Call::new(name, runtime.functions[&name].signature(), args)
    };
    let number = |number: usize| Const::from(Int::new(64, number as u128));
    let define = |probed: &mut Module, name: &str, init: Const| {
        let mut global = Global::new(init);
        global.linking.linkage = Linkage::Internal;
        probed.globals.insert(Symbol::new(name), global);
    };

    // The probes write memory, wherever they are.
    for f in probed.functions.values_mut().filter(|f| !f.is_declaration()) {
        f.attrs.memory = Default::default();
        for inst in f.insts() {
            if let Op::Call(mut call) = f[inst].clone()
                && module.callee(&call).is_none_or(|callee| !callee.is_declaration())
            {
                call.attrs.memory = Default::default();
                f.set_op(inst, Op::Call(call));
            }
        }
    }
    probed.globals.extend(runtime.globals.clone());
    probed.functions.extend(runtime.functions.clone());

    let (entry, mut log) = (runtime.globals[&Symbol::new("probe.log")].ty, Vec::new());
    for (index, object) in objects.values().enumerate() {
        match *object {
            Object::Outside => {}
            Object::Symbol(symbol) if symbol.as_str().starts_with("llvm.") => {}
            Object::Symbol(symbol) => {
                let size = module.globals.get(&symbol).map_or(1, |global| global.ty.size());
                let end = Const::Address(symbol, size as i64);
                log.push(Const::aggregate(entry, vec![symbol.into(), end, number(index)]));
            }
            Object::Made(function, value) => {
                let factors = size_factors(module, &module.functions[&function], value);
                let f = &mut probed.functions[&function];
                if let Value::Param(param) = value {
                    let flags = ParamFlags::empty(); // the log captures it
                    f.set_param_attrs(param, ParamAttrs { flags, ..f.param_attrs(param) });
                }
                let first = f.entry();
                let mut build = match value {
                    Value::Inst(inst) => f.after(inst),
                    _ => f.at_start(first),
                };
                let mut size: Value = number(1).into();
                for factor in factors.into_iter().flatten() {
                    let factor = match build.function().type_of(factor) {
                        Type::Int(64) => factor,
                        Type::Int(..64) => build.cast(CastOp::ZExt, factor, Type::I64).into(),
                        _ => continue,
                    };
                    size = build.binary(BinOp::Mul, size, factor).into();
                }
                build.call(probe("probe.made", &[value, size, number(index).into()]));
            }
        }
    }
    define(&mut probed, "probe.length", number(log.len()));
    log.extend([Const::zero(entry); ROOM]);
    define(&mut probed, "probe.log", Const::aggregate(Type::array(log.len() as u64, entry), log));

    for (index, claim) in claims.iter().enumerate() {
        let allowed = format!("probe.allowed.{index}");
        define(&mut probed, &allowed, Const::bytes(claim.allowed.clone()));
        let f = &mut probed.functions[&claim.function];
        for &user in &claim.users {
            let address = address_of(f, user).expect("it was chosen for its address");
            f.before(user).call(probe("probe.check", &[address, Symbol::new(&allowed).into()]));
        }
    }
    probed
}
