//! What is easily taken for what.

/// Each name may be written for any other on its line.
const NAMES: &[&str] = &[
    "Add Sub",
    "Mul Div",
    "Mul Shl",
    "And Or",
    "Or Xor",
    "Shl LShr",
    "LShr AShr",
    "UDiv SDiv",
    "URem SRem",
    "UDiv URem",
    "ZExt SExt",
    "ZExt Trunc",
    "UiToFp SiToFp",
    "FpToUi FpToSi",
    "Eq Ne",
    "Ult Ule",
    "Ugt Uge",
    "Slt Sle",
    "Sgt Sge",
    "Ult Slt",
    "Ule Sle",
    "Ugt Sgt",
    "Uge Sge",
    "Oeq Ueq",
    "One Une",
    "SMin SMax",
    "UMin UMax",
    "SMin UMin",
    "SMax UMax",
    "Signed Unsigned",
    "NSW NUW",
    "WILLRETURN NOUNWIND",
    "READONLY WRITEONLY",
    "Read Write ReadWrite",
    "Memcpy Memmove",
    "LifetimeStart LifetimeEnd",
    "Undef Poison",
    "May Never",
    "from_signed from_unsigned",
    "read_by written_by",
];

/// A method, and what may be written for a call of it. `#` is the receiver, and `$` the arguments.
const CALLS: &[(&str, &str)] = &[
    ("signed", "#.unsigned()"),
    ("signed", "(#.unsigned() as i128)"),
    ("unsigned", "#.signed()"),
    ("unsigned", "(#.signed() as u128)"),
    ("min", "#.max($)"),
    ("min", "#"),
    ("max", "#.min($)"),
    ("max", "#"),
    ("all", "#.any($)"),
    ("all", "#.take(1).all($)"),
    ("any", "#.all($)"),
    ("any", "#.take(1).any($)"),
    ("extend", "#.extend(($).into_iter().take(1))"),
    ("for_each", "#.take(1).for_each($)"),
    ("try_for_each", "#.take(1).try_for_each($)"),
    ("is_some_and", "#.is_none_or($)"),
    ("is_none_or", "#.is_some_and($)"),
    ("checked_add", "Some(#.wrapping_add($))"),
    ("checked_sub", "Some(#.wrapping_sub($))"),
    ("checked_mul", "Some(#.wrapping_mul($))"),
    ("wrapping_add", "#"),
    ("wrapping_sub", "#"),
    ("wrapping_neg", "#"),
    ("saturating_add", "#"),
    ("next_multiple_of", "#"),
    ("intersection", "#"),
    ("union", "#"),
    ("and", "#"),
    ("swapped", "#"),
    ("swapped", "#.negated()"),
    ("negated", "#"),
    ("negated", "#.swapped()"),
    ("lane", "#"),
    ("store_size", "#.size()"),
    ("size", "#.store_size()"),
    ("reads", "#.writes()"),
    ("writes", "#.reads()"),
    ("is_exact", "(!#.is_replaceable())"),
    ("is_local", "#.is_exact()"),
    ("is_plain", "(!#.volatile)"),
    ("is_plain", "#.atomic.is_none()"),
    ("reverse_postorder", "#.blocks()"),
];

/// The steps of a chain of iterators that may be left out.
pub const ADAPTERS: &[&str] = &["rev", "skip", "chain", "take"];

/// The methods whose last argument is a test.
pub const TAKE_A_TEST: &[&str] = &[
    "all",
    "any",
    "filter",
    "find",
    "is_none_or",
    "is_some_and",
    "partition",
    "pop_if",
    "position",
    "retain",
    "skip_while",
    "take_while",
];

/// The names that may be written for `name`.
pub fn of_name(name: &str) -> impl Iterator<Item = &'static str> {
    let lines = NAMES.iter().filter(move |line| line.split(' ').any(|it| it == name));
    lines.flat_map(|line| line.split(' ')).filter(move |&it| it != name)
}

/// What may be written for `receiver.method(arguments)`.
pub fn of_call(receiver: &str, method: &str, arguments: &str) -> Vec<String> {
    let fill = |form: &str| {
        let (start, rest) = form.split_once('#').unwrap_or_default();
        format!("{start}{receiver}{}", rest.replace('$', arguments))
    };
    CALLS.iter().filter(|call| call.0 == method).map(|call| fill(call.1)).collect()
}

/// Whether a function of this name is likely to give a `bool`.
pub fn asks_a_question(name: &str) -> bool {
    ["is_", "are_", "has_", "can_", "may_"].iter().any(|start| name.starts_with(start))
        || ["all", "any", "contains", "contains_key", "defines", "dominates"].contains(&name)
}
