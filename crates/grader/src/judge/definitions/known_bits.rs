//! Known bits are judged in two ways. What is said of a value must hold in every run that `compare`
//! tries. And a function that is one operation on a few bits shows the whole table of its rule, which
//! is held against what the interpreter computes from every input.

use whittle_interp::{End, Limits, call};
use whittle_ir::{
    BinOp, CastOp, Const, Function, Inst, Int, Module, Op, Printer, Signature, Type, Value,
};

use super::probes::{false_claim, report, tell_apart, versions};
use crate::judge::Fault;

/// The most bits that the operands of a rule with a table have in all.
const TABLE_BITS: u32 = 8;

/// A fact that is wrong, or a rule that finds too little.
pub fn fault(module: &Module, f: &Function, facts: &[String]) -> Option<Fault> {
    rule_fault(module, f, facts).or_else(|| value_fault(module, f, facts))
}

/// The percentage of the best rule's bits that the rule for `inst` must find.
fn demanded(f: &Function, inst: Inst) -> usize {
    use BinOp::*;
    let Signature { params, result, .. } = f.signature();
    let has_range = params.iter().chain([result]).any(|slot| slot.attrs.range.is_some());
    match f[inst] {
        // With a promise, the best rule knows more than the contract asks for.
        _ if has_range || !f.flags(inst).is_empty() => 0,
        Op::Cast(CastOp::Bitcast, ..) => 0,
        Op::Binary(And | Or | Xor | Add | Sub, ..) | Op::Cast(..) | Op::Select { .. } => 100,
        // At other widths the shifts that give poison are harder to leave out.
        _ if f.type_of(inst) != Type::Int(4) => 0,
        Op::Binary(Shl | LShr | AShr, ..) => 100,
        Op::Binary(Mul | UDiv, ..) => 80,
        Op::Binary(URem, ..) => 60,
        _ => 0,
    }
}

fn rule_fault(module: &Module, f: &Function, facts: &[String]) -> Option<Fault> {
    let [inst, _] = f.insts()[..] else { return None };
    let params: Vec<Value> = f.params().into_iter().map(Value::from).collect();
    let width_of = |value| if let Type::Int(width) = f.type_of(value) { Some(width) } else { None };
    let widths: Vec<u32> = params.iter().map(|&param| width_of(param)).collect::<Option<_>>()?;
    let (width, total) = (width_of(inst.into())?, widths.iter().sum::<u32>());
    let is_rule =
        f.operands(inst) == params && f[f.terminator(f.entry())] == Op::Return(Some(inst.into()));
    if !is_rule || !(1..=TABLE_BITS).contains(&total) {
        return None;
    }

    // The operands stand side by side in one word, the first at the top.
    let args = |word: u128| -> Vec<Int> {
        let mut below = total;
        let next = |&width: &u32| {
            below -= width;
            Int::new(width, word >> below)
        };
        widths.iter().map(next).collect()
    };
    let run = |word| {
        let args: Vec<Const> = args(word).into_iter().map(Const::from).collect();
        match call(module, f.name(), &args, Limits::default(), &mut Vec::new()).end {
            End::Returned(Some(Const::Int(result))) => Some(result.unsigned()),
            _ => None,
        }
    };
    let results: Vec<Option<u128>> = (0..1 << total).map(run).collect();

    let rows = facts.iter().filter_map(|fact| Some(fact.strip_prefix("rule")?.split_once(": ")?.1));
    let mut answers = rows.flat_map(|row| row.split(' ')).map(Pattern::parse);
    let (mut found, mut possible, mut worst) = (0, 0, (0, String::new()));
    for case in 0..3u32.pow(total) {
        let (operands, answer) = (Pattern::nth(case, total), answers.next().unwrap_or_default());
        let claim = |result: Pattern| {
            let [zeros, ones] = [operands.zeros, operands.ones].map(args);
            let show = |(zeros, ones): (Int, Int)| {
                Pattern { zeros: zeros.unsigned(), ones: ones.unsigned() }.show(ones.width())
            };
            let operands: Vec<String> = zeros.into_iter().zip(ones).map(show).collect();
            format!("{} {} is {}", f[inst].opcode(), operands.join(", "), result.show(width))
        };
        let mut best: Option<Pattern> = None;
        for word in (0..1 << total).filter(|&word| operands.allows(word)) {
            let Some(result) = results[word as usize] else { continue };
            if !answer.allows(result) {
                let args: Vec<String> =
                    args(word).iter().map(|it| it.unsigned().to_string()).collect();
                let input = format!(
                    "{}, which gives {result:0digits$b}",
                    args.join(", "),
                    digits = width as usize
                );
                let truth = "The result does not have the bits that the rule claims.";
                return Some(Fault::Refuted { fact: claim(answer), input, truth });
            }
            let (zeros, ones) = (Int::new(width, !result).unsigned(), result);
            let so_far = best.unwrap_or(Pattern { zeros, ones });
            best = Some(Pattern { zeros: so_far.zeros & zeros, ones: so_far.ones & ones });
        }
        let Some(best) = best else { continue };
        (found, possible) = (found + answer.count(), possible + best.count());
        let lost = best.count().saturating_sub(answer.count());
        if lost > worst.0 {
            worst = (lost, format!("{}, and the rule says {}", claim(best), answer.show(width)));
        }
    }
    let demanded = demanded(f, inst);
    (found * 100 < possible * demanded).then(|| {
        let score =
            format!("The rule finds {found} of {possible} bits, and must find {demanded}%.");
        Fault::Imprecise { missing: vec![worst.1, score] }
    })
}

fn value_fault(module: &Module, f: &Function, facts: &[String]) -> Option<Fault> {
    let printer = Printer::new(f);
    let claim = |inst: Inst| {
        let start = format!("{} = ", f.type_of(inst).is_int().then(|| printer.value(inst))?);
        let fact = facts.iter().find(|fact| fact.starts_with(&start))?;
        let pattern = Pattern::parse(&fact[start.len()..]);
        // Nothing may come between some calls and what follows them.
        let is_open =
            !matches!(&f[inst], Op::Call(call) if call.tail.is_some() || call.is_caught());
        (pattern.count() > 0 && is_open).then_some((inst, pattern, fact))
    };
    let claims: Vec<_> = f.insts().into_iter().filter_map(claim).collect();
    let (&(.., fact), input) = false_claim(&claims, |claims| {
        let probed = versions(module, f, |mut f, trusts| {
            for &(inst, Pattern { zeros, ones }, _) in claims {
                let width = f.type_of(inst).bits() as u32;
                let (zeros, ones) = if trusts { (zeros, ones) } else { (0, 0) };
                let mut build = f.after(inst);
                let cleared = build.binary(BinOp::And, inst, Int::new(width, !zeros));
                let forced = build.binary(BinOp::Or, cleared, Int::new(width, ones));
                let next = f.next(forced).expect("a value does not end a block");
                report(&mut f, next, forced.into());
            }
            f
        });
        tell_apart(&probed, f, 1)
    })?;
    let truth = "On this input the value is not poison, and has other bits.";
    Some(Fault::Refuted { fact: fact.clone(), input, truth })
}

/// Bits as they are written in a fact: `0`, `1`, `?` for either, and `!` for neither.
#[derive(Clone, Copy, Default)]
struct Pattern {
    zeros: u128,
    ones: u128,
}

impl Pattern {
    fn parse(text: &str) -> Pattern {
        let mask =
            |digit| text.chars().fold(0, |mask, c| mask << 1 | u128::from(c == digit || c == '!'));
        Pattern { zeros: mask('0'), ones: mask('1') }
    }

    /// The pattern at `index`, counting with the digits `0`, `1` and `?`.
    fn nth(index: u32, width: u32) -> Pattern {
        let mask = |digit| {
            (0..width).map(|bit| u128::from(index / 3u32.pow(bit) % 3 == digit) << bit).sum()
        };
        Pattern { zeros: mask(0), ones: mask(1) }
    }

    fn show(self, width: u32) -> String {
        let digit = |bit: u32| {
            ['?', '0', '1', '!'][((self.zeros >> bit & 1) + 2 * (self.ones >> bit & 1)) as usize]
        };
        (0..width).rev().map(digit).collect()
    }

    fn allows(self, number: u128) -> bool {
        number & self.zeros == 0 && !number & self.ones == 0
    }

    fn count(self) -> usize {
        (self.zeros | self.ones).count_ones() as usize
    }
}
