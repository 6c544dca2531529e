//! The table in which a function's personality looks up the call that an exception came out of.
//!
//! It has the form that the personalities of C, C++ and Rust all read. Each range of code has a
//! landing pad and a chain of *actions*, which name types by counting back from the end of a list.

use whittle_ir::{Catch, Const, Symbol, Type};

use super::Text;
use crate::{Code, Handlers};

/// The encoding of an address as the distance, in 32 bits, to a word that holds it.
pub(super) const INDIRECT: u8 = 0x9b;
/// The encodings of a value that is left out, and of an unsigned one of 32 bits.
const OMITTED: u8 = 0xff;
const UNSIGNED: u8 = 0x03;

/// Writes the table for `code`, which goes from `{label}_start` to `{label}_end`. `word_for`
/// gives the label of a word that holds a symbol's address.
pub(super) fn table(
    out: &mut Text,
    code: &Code,
    label: &str,
    mut word_for: impl FnMut(Symbol) -> String,
) {
    let Actions { firsts, chains, filters } = Actions::of(&code.handlers);
    let [start, end] = ["start", "end"].map(|word| format!("{label}_{word}"));
    // An exception from a call that is in no range would end the program. A pad at 0 is none.
    let (mut ranges, mut last) = (Vec::new(), &start);
    for site in &code.sites {
        ranges.push((last, &site.start, &start, number(0)));
        ranges.push((&site.start, &site.end, &site.pad, number(firsts[site.clauses] as i64)));
        last = &site.end;
    }
    ranges.push((last, &end, &start, number(0)));
    // RISC-V's assembler cannot work these sizes out, since its linker moves labels.
    let ranges_size: usize = ranges.iter().map(|(.., action)| 12 + action.len()).sum();
    let header = [vec![UNSIGNED], number(ranges_size as i64)].concat();
    let to_types = header.len() + ranges_size + chains.len() + 4 * code.handlers.types.len();
    out.bytes(&[vec![OMITTED, INDIRECT], number(to_types as i64), header].concat());
    for (from, to, pad, action) in ranges {
        out.directive("long", format_args!("{from}-{start}, {to}-{from}, {pad}-{start}"));
        out.bytes(&action);
    }
    out.bytes(&chains);
    for ty in code.handlers.types.iter().rev() {
        match *ty {
            Const::Address(symbol, _) => out.directive("long", word_for(symbol) + "-."),
            _ => out.directive("long", 0),
        }
    }
    out.bytes(&filters);
}

#[derive(Default)]
struct Actions {
    /// For each list of clauses, one more than where its chain starts, or 0 for only a cleanup.
    firsts: Vec<usize>,
    /// Each action is a selector, and the distance to the next action.
    chains: Vec<u8>,
    /// The selectors of the types that each `filter` lets pass, and then a 0.
    filters: Vec<u8>,
}

impl Actions {
    fn of(handlers: &Handlers) -> Actions {
        let mut actions = Actions::default();
        let selector =
            |ty| handlers.types.get_index_of(&ty).expect("every type is listed") as i64 + 1;
        for clauses in &handlers.clauses {
            actions.firsts.push(if clauses.is_empty() { 0 } else { actions.chains.len() + 1 });
            let mut chain = Vec::new();
            for &clause in clauses {
                if clause.ty() == Type::Ptr {
                    chain.push(selector(clause));
                } else {
                    chain.push(-1 - actions.filters.len() as i64);
                    let types = (0..).map_while(|index| clause.element(index));
                    actions.filters.extend(types.map(selector).chain([0]).flat_map(number));
                }
            }
            // Whatever no clause takes still lands, as for a cleanup.
            chain.extend(
                (!clauses.is_empty() && !clauses.iter().copied().any(Catch::takes_all))
                    .then_some(0),
            );
            for (index, &selector) in chain.iter().enumerate() {
                actions.chains.extend(number(selector));
                actions.chains.push((index + 1 < chain.len()).into());
            }
        }
        actions
    }
}

/// `value` in signed LEB128, which for one that is not negative reads as unsigned too.
fn number(mut value: i64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while !(-64..64).contains(&value) {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8 & 0x7f);
    bytes
}
