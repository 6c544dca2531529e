//! Makes the choices of a template.

use std::collections::BTreeMap;

use whittle_ir::Int;

use super::{LIBRARY, Template};
use crate::generate::Dice;

/// 2^32 over the golden ratio. Its multiples fall evenly round the circle, however many are taken.
const GOLDEN: u32 = 0x9E37_79B9;

/// The text of `template` in its `turn`th use. Four times in five, it takes one of its misses.
pub(super) fn instance(template: &'static Template, name: &str, turn: u64) -> String {
    let seed = name.bytes().fold(turn, |seed, byte| seed.wrapping_mul(257) ^ u64::from(byte));
    let run = |miss| {
        let (dice, variables) = (Dice::new(seed), BTreeMap::from([("F", name.to_string())]));
        let mut expansion = Expansion { dice, variables, miss, misses_seen: 0, uses: 0 };
        let text = expansion.text(&template.text, &Use { number: 0, argument: String::new() });
        (text + "\n", expansion.misses_seen)
    };
    // The same dice lead the second run past the same choices, as far as its miss.
    let (pattern, misses) = run(None);
    let miss = (u64::from((turn as u32).wrapping_mul(GOLDEN)) * (misses + misses / 4 + 1)) >> 32;
    if miss < misses { run(Some(miss)).0 } else { pattern }
}

struct Expansion {
    dice: Dice,
    variables: BTreeMap<&'static str, String>,
    /// Which miss to take, counting all that are met.
    miss: Option<u64>,
    misses_seen: u64,
    uses: u32,
}

/// One use of a rule: what `#` and `$_` stand for in it.
struct Use {
    number: u32,
    argument: String,
}

impl Expansion {
    fn text(&mut self, mut rest: &'static str, within: &Use) -> String {
        let mut text = String::new();
        while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'{' | b'$' | b'#')) {
            text += &rest[..at];
            rest = &rest[at..];
            text += &if skip(&mut rest, "#") {
                within.number.to_string()
            } else if skip(&mut rest, "$$") {
                "$".to_string()
            } else if skip(&mut rest, "$") {
                self.reference(&mut rest, within)
            } else {
                match self.group(&mut rest, within) {
                    (chosen, 2..) => chosen,
                    (only, _) => format!("{{ {only} }}"),
                }
            };
        }
        text + rest
    }

    /// What follows a `$`: a variable, a rule, a constant, or the setting of a variable.
    fn reference(&mut self, rest: &mut &'static str, within: &Use) -> String {
        let length = rest.bytes().take_while(|&c| c.is_ascii_alphabetic() || c == b'_').count();
        let name = &rest[..length];
        *rest = &rest[length..];
        if skip(rest, "=") {
            let (value, _) = self.group(rest, within);
            self.variables.insert(name, value);
            return String::new();
        } else if let Some(value) = self.variables.get(name) {
            return value.clone();
        }
        let argument = if rest.starts_with('{') { self.group(rest, within).0 } else { "".into() };
        match name {
            "" => self.constant(&argument),
            "_" => within.argument.clone(),
            _ => {
                let rule = LIBRARY.rules.get(name).unwrap_or_else(|| panic!("${name} is not set"));
                self.uses += 1;
                self.text(rule, &Use { number: self.uses, argument }).trim().to_string()
            }
        }
    }

    /// One alternative of the braces with which `rest` starts, and how many there were.
    fn group(&mut self, rest: &mut &'static str, within: &Use) -> (String, usize) {
        let (mut alternatives, mut fitting, mut depth, mut start) = (Vec::new(), None, 0, 1);
        for (at, byte) in rest.bytes().enumerate() {
            if depth == 1 && matches!(byte, b'|' | b'~' | b'}') {
                alternatives.push(&rest[start..at]);
                fitting = fitting.or((byte == b'~').then_some(alternatives.len()));
                start = at + 1;
            }
            depth += i32::from(byte == b'{') - i32::from(byte == b'}');
            if depth == 0 {
                break;
            }
        }
        assert!(depth == 0 && !alternatives.is_empty(), "expected a pair of braces: {rest}");
        *rest = &rest[start..];

        let (fits, misses) = alternatives.split_at(fitting.unwrap_or(alternatives.len()));
        let here = self.miss.and_then(|miss| miss.checked_sub(self.misses_seen));
        self.misses_seen += misses.len() as u64;
        let miss = here.and_then(|index| misses.get(index as usize).copied());
        let chosen = miss.unwrap_or_else(|| self.dice.pick(fits));
        (self.text(chosen, within).trim().to_string(), alternatives.len())
    }

    /// The constant of type `$T` that `words` describe, such as `power -1`.
    fn constant(&self, words: &str) -> String {
        let ty = &self.variables["T"];
        let width = ty.trim_end_matches('>').rsplit('i').next().and_then(|it| it.parse().ok());
        let width: u32 = width.unwrap_or_else(|| panic!("{ty} holds no integers"));
        let bits = words.split_whitespace().fold(0u128, |bits, word| match word {
            "any" => self.dice.int(width).unsigned(),
            "min" => 1 << (width - 1),
            "max" => (1 << (width - 1)) - 1,
            "width" => width.into(),
            "distance" => self.dice.between(0, width - 1).into(),
            "power" => 1 << self.dice.between(0, width - 1),
            "negated" => bits.wrapping_neg(),
            "nonzero" => Int::new(width, bits).unsigned().max(1),
            _ => bits.wrapping_add_signed(word.parse().expect("a word for a constant")),
        });
        let number = Int::new(width, bits).signed();
        if ty.starts_with('<') { format!("splat (i{width} {number})") } else { number.to_string() }
    }
}

fn skip(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}
