//! Liveness by its definition: a search for a path from each read back to the writes before it.

use std::collections::BTreeMap;

use crate::judge::failure::Misjudged;

/// What is wrong with the answer in `table`, which the runner wrote.
pub fn fault(table: &str) -> Option<Misjudged> {
    let Some(function) = Function::parse(table) else {
        let (claim, expected) = ("nothing that can be read".into(), "sets and intervals".into());
        return Some(Misjudged { claim, expected, cause: String::new(), line: String::new() });
    };
    let truths = || (0..function.values.len()).map(|value| (value, function.next_reads(value)));
    // Intervals are made from the sets, so a wrong set is the first thing to mend.
    let wrong_set = truths().find_map(|(value, reads)| function.wrong_set(value, &reads));
    wrong_set.or_else(|| truths().find_map(|(value, reads)| function.wrong_interval(value, &reads)))
}

#[derive(Default)]
struct Function {
    blocks: Vec<Block>,
    insts: Vec<Inst>,
    values: Vec<Value>,
}

struct Block {
    number: usize,
    /// The index of its first instruction.
    start: usize,
    successors: Vec<usize>,
    claimed_live_in: Vec<usize>,
}

struct Inst {
    reads: Vec<usize>,
    writes: Vec<usize>,
    /// The instructions that can run just before it.
    previous: Vec<usize>,
}

struct Value {
    name: String,
    claimed: Vec<(usize, usize)>,
}

/// For each position at which a value is live, the position of a read that it is kept for.
type NextReads = BTreeMap<usize, usize>;

impl Function {
    fn parse(table: &str) -> Option<Function> {
        let numbers = |field: &str| -> Option<Vec<usize>> {
            field.split_whitespace().map(|number| number.parse().ok()).collect()
        };
        let mut f = Function::default();
        for line in table.lines() {
            let start = f.insts.len();
            match line.split('\t').collect::<Vec<_>>()[..] {
                ["block", number, successors, live_in] => f.blocks.push(Block {
                    number: number.parse().ok()?,
                    start,
                    successors: numbers(successors)?,
                    claimed_live_in: numbers(live_in)?,
                }),
                ["inst", reads, writes] => {
                    let previous =
                        Vec::from_iter((start > f.blocks.last()?.start).then(|| start - 1));
                    f.insts.push(Inst {
                        reads: numbers(reads)?,
                        writes: numbers(writes)?,
                        previous,
                    });
                }
                ["value", name, bounds] => {
                    let claimed =
                        numbers(bounds)?.chunks_exact(2).map(|it| (it[0], it[1])).collect();
                    f.values.push(Value { name: name.to_string(), claimed });
                }
                _ => return None,
            }
        }
        let starts: BTreeMap<usize, usize> =
            f.blocks.iter().map(|it| (it.number, it.start)).collect();
        for (index, block) in f.blocks.iter().enumerate() {
            let end = f.blocks.get(index + 1).map_or(f.insts.len(), |next| next.start);
            for successor in &block.successors {
                f.insts.get_mut(*starts.get(successor)?)?.previous.push(end.checked_sub(1)?);
            }
        }
        Some(f)
    }

    /// Instruction `i` reads at position `2 * i`, and writes at the next.
    fn next_reads(&self, value: usize) -> NextReads {
        let readers =
            (0..self.insts.len()).filter(|&index| self.insts[index].reads.contains(&value));
        let mut pending: std::collections::VecDeque<_> = readers.map(|it| (it, 2 * it)).collect();
        let mut live: NextReads = pending.iter().map(|&(_, read)| (read, read)).collect();
        while let Some((index, read)) = pending.pop_front() {
            for &earlier in &self.insts[index].previous {
                live.entry(2 * earlier + 1).or_insert(read);
                if !self.insts[earlier].writes.contains(&value)
                    && !live.contains_key(&(2 * earlier))
                {
                    live.insert(2 * earlier, read);
                    pending.push_back((earlier, read));
                }
            }
        }
        live
    }

    fn wrong_set(&self, value: usize, reads: &NextReads) -> Option<Misjudged> {
        let is_live = |block: &Block| reads.contains_key(&(2 * block.start));
        // Facts flow upward, so the lowest block is the nearest to the cause.
        let mut blocks = self.blocks.iter().rev();
        let block = blocks.find(|it| it.claimed_live_in.contains(&value) != is_live(it))?;
        let (name, label) = (&self.values[value].name, format!("bb{}", block.number));
        let [claim, expected] = [!is_live(block), is_live(block)].map(|is_live| {
            format!("{name} is {} `live_in` of {label}", if is_live { "in" } else { "not in" })
        });
        let cause = self.reason(value, 2 * block.start, reads);
        Some(Misjudged { claim, expected, cause, line: label + ":" })
    }

    fn wrong_interval(&self, value: usize, reads: &NextReads) -> Option<Misjudged> {
        let mut expected: Vec<(usize, usize)> = Vec::new();
        let is_written = |at: usize| at % 2 == 1 && self.insts[at / 2].writes.contains(&value);
        let positions = 0..2 * self.insts.len();
        for at in positions.clone().filter(|&at| reads.contains_key(&at) || is_written(at)) {
            match expected.last_mut() {
                Some((_, end)) if *end == at => *end += 1,
                _ => expected.push((at, at + 1)),
            }
        }
        let Value { name, claimed } = &self.values[value];
        if *claimed == expected {
            return None;
        }
        let has =
            |segments: &[(usize, usize)], at| segments.iter().any(|it| it.0 <= at && at < it.1);
        let wrong = positions.into_iter().find(|&at| has(claimed, at) != has(&expected, at));
        let cause = match wrong {
            None => "The function has no such position.".to_string(),
            Some(at) if is_written(at) => format!("It is written at {at}, which takes a register."),
            Some(at) => self.reason(value, at, reads),
        };
        let [claim, expected] = [claimed, &expected].map(|segments| {
            let shown: String =
                segments.iter().map(|(from, to)| format!(" [{from}, {to})")).collect();
            format!("{name}:{}", if shown.is_empty() { " no position" } else { &shown })
        });
        let line = wrong.map(|at| format!("{:4} ", at - at % 2)).unwrap_or_default();
        Some(Misjudged { claim, expected, cause, line })
    }

    /// Why `value` is live at a position, or why not.
    fn reason(&self, value: usize, at: usize, reads: &NextReads) -> String {
        let name = &self.values[value].name;
        match reads.get(&at) {
            Some(&read) if read == at => format!("The instruction at {at} reads {name}."),
            Some(read) => format!(
                "From position {at}, a path leads to the read of {name} at {read} without writing it."
            ),
            None => format!("From position {at}, no path reads {name} without first writing it."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `%0` is written, read in a loop of one block, and dead after it.
    fn table(live_in_loop: &str, interval: &str) -> String {
        format!(
            "block\t0\t1\t\ninst\t\t0\ninst\t\t\n\
             block\t1\t1 2\t{live_in_loop}\ninst\t0\t\ninst\t\t\n\
             block\t2\t\t\ninst\t\t\nvalue\t%0\t{interval}\n"
        )
    }

    #[test]
    fn a_value_that_a_loop_reads_is_live_all_round_it() {
        assert!(fault(&table("0", "1 8")).is_none());
        let short = fault(&table("0", "1 5")).unwrap();
        assert_eq!([short.claim, short.expected], ["%0: [1, 5)", "%0: [1, 8)"]);
        assert!(short.cause.contains("From position 5, a path leads to the read of %0 at 4"));
        assert!(fault(&table("0", "1 9")).unwrap().cause.contains("From position 8, no path"));
        assert_eq!(fault(&table("", "1 8")).unwrap().expected, "%0 is in `live_in` of bb1");
    }
}
