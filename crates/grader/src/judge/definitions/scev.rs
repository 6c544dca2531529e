//! A formula can be spelled in many ways, and "unknown" is never false, so there is no list of right
//! facts. Instead the function gets probes, in two versions. One reports what happens, the other
//! what the claims say will happen, and `compare` looks for an input that tells them apart.
//!
//! Poison in the first allows anything in the second, which is just what a formula promises.

use whittle_ir::{
    BinOp, Block, CastOp, Const, FnFlags, Function, Gep, Inst, Int, IntPredicate, Intrinsic,
    LoopHints, Module, Op, OrderedMap, Printer, Type, Value, verify,
};

use super::loops::Loop;
use super::probes::{false_claim, report, tell_apart, versions};
use crate::judge::Fault;

/// A loop that tests only bytes, and has gone round this often, has seen them all.
const ENDLESS: u128 = 260;

/// The first of `facts` that some run of `f` shows to be false.
pub fn fault(module: &Module, f: &Function, facts: &[String]) -> Option<Fault> {
    let claims = facts.iter().map(String::as_str).filter(|fact| !fact.ends_with("= unknown"));
    // Counts are tried by themselves, since fewer probes leave steps for more rounds.
    let (values, counts): (Vec<&str>, _) = claims.partition(|claim| claim.starts_with('%'));
    [values, counts].iter().find_map(|claims| {
        let (claim, input) = false_claim(claims, |claims| refute(module, f, claims))?;
        let truth = match claim.split('(').next() {
            _ if input.is_empty() => "The formula names a value that is not known at that point.",
            Some("count") => "The loop goes back to its header more often than that, or less.",
            Some("max") => "The loop goes back to its header more often than that.",
            _ => "In some round, the value is not what the formula says.",
        };
        Some(Fault::Refuted { fact: claim.to_string(), input, truth })
    })
}

/// An input on which one of `claims` is false; an empty one if a claim makes no sense.
fn refute(module: &Module, f: &Function, claims: &[&str]) -> Option<String> {
    let probed = versions(module, f, |copy, trusts| {
        let mut probes = Probes::new(module, f, copy, trusts);
        // A formula with `undef` or a constant expression in it is not read, and so not tested.
        claims.iter().for_each(|claim| _ = probes.add(claim));
        probes.finish()
    });
    if verify(&probed[1]).is_err() {
        return Some(String::new());
    }
    let input = tell_apart(&probed, f, 3)?;
    Some(if input.is_empty() { "none is needed".to_string() } else { input })
}

/// A function that is being fitted with probes.
struct Probes {
    f: Function,
    /// Whether it reports what the claims say, and not what happens.
    trusts: bool,
    values: OrderedMap<String, Value>,
    loops: OrderedMap<String, Loop>,
    /// "n choose k" in round n, by header, k and type.
    counters: OrderedMap<(Block, usize, Type), Value>,
    /// Where a loop that has turned out to be endless is cut short, and the test for that.
    escapes: OrderedMap<Block, (Inst, Value)>,
}

impl Probes {
    fn new(module: &Module, original: &Function, mut f: Function, trusts: bool) -> Probes {
        // Each edge out of a loop gets a block to itself.
        for (from, to) in Loop::all(&f).iter().flat_map(|l| l.exits(original)) {
            if f.edge_count(from, to) > 0 {
                f.split_edge(from, to, "left");
            }
        }
        let printer = Printer::new(original);
        let symbols = module.globals.keys().chain(module.functions.keys()).map(|&s| s.into());
        let locals = f.params().into_iter().map(Value::from);
        let values = (locals.chain(original.insts().into_iter().map(Value::from)))
            .filter(|&value| f.type_of(value) != Type::Void)
            .chain(symbols.chain([Const::Null.into()]))
            .map(|value| (printer.value(value).to_string(), value))
            .collect();
        let named = |l: Loop| (format!("%{}", printer.block_name(l.header)), l);
        let loops = Loop::all(&f).into_iter().map(named).collect();
        let (counters, escapes) = Default::default();
        Probes { f, trusts, values, loops, counters, escapes }
    }

    /// Adds the probes for `%x = …`, `count(%loop) = i32 …` or `max(%loop) = 9`.
    fn add(&mut self, claim: &str) -> Option<()> {
        let (subject, text) = claim.split_once(" = ")?;
        if let Some(&value) = self.values.get(subject) {
            let marker = self.f.after(value.as_inst()?).insert(Op::Freeze(true.into()));
            let ty = self.f.type_of(value);
            let formula = Reader { probes: self, text, next: marker }.sum(ty)?;
            self.report(marker, value, formula);
            return Some(());
        }

        let (kind, name) = subject.strip_suffix(')')?.split_once('(')?;
        let l = self.loops.get(name)?;
        let (header, exits, is_narrow) = (l.header, l.exits(&self.f), tests_only_bytes(&self.f, l));
        let rounds = self.counter(name, 1, Type::I128)?;
        let marker = self.f.after(rounds.as_inst()?).insert(Op::Freeze(true.into()));
        let claimed = match kind {
            "max" => Int::new(128, text.parse().ok()?).into(),
            _ => Reader { probes: self, text, next: marker }.cast(CastOp::ZExt, Type::I128)?,
        };
        let is_within = self.f.before(marker).icmp(IntPredicate::Ule, rounds, claimed);
        self.report(marker, true.into(), is_within.into());
        for (_, to) in exits.into_iter().filter(|_| kind == "count") {
            self.report(self.f.terminator(to), rounds, claimed);
        }
        // `compare` sets aside a run that never ends, and a count is false of just such a run.
        if is_narrow && !self.escapes.contains_key(&header) {
            let test =
                self.f.before(marker).icmp(IntPredicate::Ugt, rounds, Int::new(128, ENDLESS));
            self.escapes.insert(header, (marker, test.into()));
        }
        Some(())
    }

    fn finish(mut self) -> Function {
        let f = &mut self.f;
        for (header, (marker, condition)) in self.escapes {
            let (if_false, if_true) = (f.split_block(marker, "rest"), f.add_block("endless"));
            let result =
                (f.result_type() != Type::Void).then(|| Const::zero(f.result_type()).into());
            f.set_terminator(if_true, Op::Return(result));
            f.set_terminator(header, Op::Branch { condition, if_true, if_false });
        }
        self.f
    }

    fn report(&mut self, next: Inst, actual: Value, claimed: Value) {
        report(&mut self.f, next, if self.trusts { claimed } else { actual });
    }

    /// "n choose k" in round n of the loop `name`, by Pascal's rule.
    fn counter(&mut self, name: &str, k: usize, ty: Type) -> Option<Value> {
        let header = self.loops.get(name)?.header;
        let known = self.counters.get(&(header, k, ty)).copied();
        if k == 0 || known.is_some() {
            return known.or(Some(Const::int(ty, 1).into()));
        }
        let step = self.counter(name, k - 1, ty)?;
        let phi = self.f.at_start(header).phi(ty);
        for from in self.f.predecessors(header) {
            let value: Value = match self.loops[name].latches.contains(&from) {
                true => self.f.at_end(from).binary(BinOp::Add, phi, step).into(),
                false => Const::zero(ty).into(),
            };
            self.f.set_incoming(phi, from, value);
        }
        self.counters.insert((header, k, ty), phi.into());
        Some(phi.into())
    }
}

/// Reads the `text` of a formula, and computes it just before `next`.
struct Reader<'a> {
    probes: &'a mut Probes,
    text: &'a str,
    next: Inst,
}

impl<'a> Reader<'a> {
    /// `{a,+,b}<%loop>`, or terms with signs between them. A pointer starts with its base.
    fn sum(&mut self, ty: Type) -> Option<Value> {
        let int = if ty == Type::Ptr { Type::I64 } else { ty };
        let (start, mut rest): (Value, Value);
        if self.eat("{") {
            (start, rest) = (self.sum(ty)?, Const::zero(int).into());
            let mut links = Vec::new();
            while self.eat(",+,") {
                links.push(self.sum(int)?);
            }
            let name = self.eat("}<").then(|| self.word())?;
            self.eat(">");
            for (link, k) in links.into_iter().zip(1..) {
                let ways = self.probes.counter(name, k, int)?;
                let term = self.emit(Op::Binary(BinOp::Mul, link, ways));
                rest = self.emit(Op::Binary(BinOp::Add, rest, term));
            }
        } else {
            rest = Const::zero(int).into();
            start = match ty {
                Type::Ptr => self.named()?,
                _ if self.text.starts_with('-') => rest,
                _ => self.product(int)?,
            };
            let signs = [(" + ", BinOp::Add), (" - ", BinOp::Sub), ("-", BinOp::Sub)];
            while let Some((_, op)) = signs.into_iter().find(|(sign, _)| self.eat(sign)) {
                let term = self.product(int)?;
                rest = self.emit(Op::Binary(op, rest, term));
            }
        }
        Some(self.emit(match ty {
            Type::Ptr => Op::Gep(Gep::bytes(start, rest)),
            _ => Op::Binary(BinOp::Add, start, rest),
        }))
    }

    fn product(&mut self, ty: Type) -> Option<Value> {
        let mut product = self.factor(ty)?;
        while self.eat("*") {
            let factor = self.factor(ty)?;
            product = self.emit(Op::Binary(BinOp::Mul, product, factor));
        }
        Some(product)
    }

    fn factor(&mut self, ty: Type) -> Option<Value> {
        let word = self.word();
        if let Ok(number) = word.parse() {
            return Some(Int::new(ty.bits() as u32, number).into());
        } else if !self.eat("(") {
            // Poison that the value does not depend on must not spoil the formula.
            let value = self.emit(Op::Freeze(*self.probes.values.get(word)?));
            let is_pointer = self.probes.f.type_of(value) == Type::Ptr;
            return Some(if is_pointer {
                self.emit(Op::Cast(CastOp::PtrToInt, value, ty))
            } else {
                value
            });
        }
        let result = match CastOp::ALL.iter().find(|cast| cast.keyword() == word) {
            Some(&cast) => self.cast(cast, ty)?,
            None => {
                let (a, b) = (self.sum(ty)?, self.eat(", ").then(|| self.sum(ty))??);
                let extreme = |which| Op::Intrinsic { which, ty, args: vec![a, b] };
                self.emit(match word {
                    "udiv" => Op::Binary(BinOp::UDiv, a, b),
                    "smax" => extreme(Intrinsic::SMax),
                    "smin" => extreme(Intrinsic::SMin),
                    "umax" => extreme(Intrinsic::UMax),
                    "umin" => extreme(Intrinsic::UMin),
                    _ => return None,
                })
            }
        };
        self.eat(")").then_some(result)
    }

    /// A type and a sum, converted to `to`.
    fn cast(&mut self, cast: CastOp, to: Type) -> Option<Value> {
        let from = Type::Int(self.word().strip_prefix('i')?.parse().ok()?);
        let value = self.eat(" ").then(|| self.sum(from))??;
        Some(if from == to { value } else { self.emit(Op::Cast(cast, value, to)) })
    }

    fn named(&mut self) -> Option<Value> {
        let name = self.word();
        self.probes.values.get(name).copied()
    }

    fn word(&mut self) -> &'a str {
        let end = self.text.find([' ', ',', '*', '(', ')', '}', '>']).unwrap_or(self.text.len());
        let word;
        (word, self.text) = self.text.split_at(end);
        word
    }

    fn eat(&mut self, token: &str) -> bool {
        self.text.strip_prefix(token).map(|rest| self.text = rest).is_some()
    }

    fn emit(&mut self, op: Op) -> Value {
        self.probes.f.before(self.next).insert(op).into()
    }
}

/// Whether `l` compares nothing wider than a byte, and has not promised to end.
fn tests_only_bytes(f: &Function, l: &Loop) -> bool {
    let promises = |&latch: &Block| f.edge_hints(latch, l.header).contains(LoopHints::MUSTPROGRESS);
    let is_narrow = |(from, _)| match f[f.terminator(from)] {
        Op::Branch { condition, .. } => {
            matches!(f.op_of(condition), Some(&Op::ICmp(_, left, _)) if f.type_of(left).bits() <= 8)
        }
        _ => false,
    };
    !f.attrs.flags.contains(FnFlags::MUSTPROGRESS)
        && !l.latches.iter().any(promises)
        && l.exits(f).into_iter().all(is_narrow)
}
