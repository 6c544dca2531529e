//! Damaged input is read, or gets an error with a place. It never causes a panic.

use fastrand::Rng;
use whittle_ir::{Source, parallel};

use crate::{CONSTRUCTS, FRONT_ENDS, INTRINSICS, reprint, try_read};

#[test]
fn truncated_input() {
    let mut rng = Rng::with_seed(1);
    for text in FRONT_ENDS.into_iter().chain([CONSTRUCTS]) {
        for _ in 0..300 {
            is_read(&text[..rng.usize(..text.len())]);
        }
    }
}

#[test]
fn mutated_input() {
    let read = mutants(1, 3000).filter(|text| is_read(text)).count();
    assert!((300..1500).contains(&read), "{read} are valid, so one side is hardly tested");
}

#[test]
fn threads_change_neither_the_module_nor_the_error() {
    let outcome = |text: String| try_read(&text).map(|module| module.to_string());
    let alone: Vec<_> = mutants(2, 300).map(outcome).collect();
    parallel::enable(|_, job| {
        std::thread::scope(|scope| (0..3).for_each(|_| _ = scope.spawn(job)))
    });
    for (text, alone) in mutants(2, 300).zip(alone) {
        assert_eq!(outcome(text), alone);
    }
}

fn is_read(text: &str) -> bool {
    let source = Source::new("test.ll", text);
    let Err(error) = source.module() else {
        reprint(text);
        return true;
    };
    // What is wrong with a file of another kind is all of it.
    if error.to_string().contains("and not LLVM IR") {
        return false;
    }
    let span = error.span.unwrap_or_else(|| panic!("`{error}` has no place in\n{text}"));
    assert!(text.get(span.range()).is_some(), "`{error}` is outside\n{text}");
    let place = format!("test.ll:{}:", source.line_of(span));
    assert!(source.render(&error, false).contains(&place), "`{error}` is not at {place}\n{text}");
    false
}

/// The samples, each with a change or two to its words or lines.
pub fn mutants(seed: u64, count: usize) -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(seed);
    // Without metadata, changes land where they matter.
    let plain = FRONT_ENDS.map(reprint);
    let samples =
        [CONSTRUCTS, CONSTRUCTS, INTRINSICS, &plain[0], &plain[1], FRONT_ENDS[0], FRONT_ENDS[2]];
    let samples = samples.map(String::from);
    (0..count).map(move |index| {
        let once = mutate(&mut rng, &samples[index % samples.len()]);
        if rng.u8(..4) == 0 { mutate(&mut rng, &once) } else { once }
    })
}

fn mutate(rng: &mut Rng, text: &str) -> String {
    const ODD: &[&str] = &[
        "0",
        "-1",
        "4294967295",
        "18446744073709551616",
        "void",
        "i1",
        "i128",
        "{}",
        "%0",
        "%\"\"",
        "undef",
        "poison",
        "zeroinitializer",
        "*",
        "\"",
        "!",
        "#",
        "é",
        "\0",
        "<",
        "(",
        "...",
        ":",
    ];
    let by_line = rng.u8(..5) == 0;
    let mut parts: Vec<&str> = match by_line {
        true => text.split_inclusive('\n').collect(),
        false => words(text),
    };
    let (at, other) = (rng.usize(..parts.len()), rng.usize(..parts.len()));
    match rng.u8(..8) {
        0 => _ = parts.remove(at),
        1 => parts.insert(at, parts[other]),
        2 => parts.swap(at, other),
        3 => parts[at] = ODD[rng.usize(..ODD.len())],
        _ => {
            // One that follows the same word is likely to get past the parser.
            let before = |index: usize| parts[index.saturating_sub(1)];
            let alike =
                (0..parts.len()).filter(|&i| before(i) == before(at) && parts[i] != parts[at]);
            parts[at] = parts[rng.choice(alike.collect::<Vec<_>>()).unwrap_or(other)];
        }
    }
    parts.join(if by_line { "" } else { " " })
}

/// Words, brackets and commas, and the ends of lines.
fn words(text: &str) -> Vec<&str> {
    let mut in_string = false;
    let pieces = text.split_inclusive(|c| {
        in_string ^= c == '"';
        !in_string && " \n,()[]<>".contains(c)
    });
    let apart = pieces.flat_map(|piece| {
        let (word, mark) =
            piece.split_at(piece.trim_end_matches(|c| " \n,()[]<>".contains(c)).len());
        [word, mark]
    });
    apart.filter(|word| !matches!(*word, "" | " ")).collect()
}
