//! What a function asks of the back end alone.

use std::fmt;

use crate::Intern;

/// An attribute or a module flag that changes how a function must be compiled, and not what its IR
/// means. The interpreter and the passes leave it alone, the printer writes it again, and the back
/// end meets it or refuses the function.
///
/// It displays as the IR spells it: `noredzone`, `"interrupt"="machine"` or
/// `!{i32 1, !"target-abi", !"lp64"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    name: Intern<String>,
    value: Intern<String>,
    spelling: Intern<String>,
}

impl Request {
    pub(crate) fn new(name: &str, value: &str, spelling: String) -> Request {
        let [name, value, spelling] = [name.into(), value.into(), spelling].map(Intern::new);
        Request { name, value, spelling }
    }

    /// Its name, without quotes.
    pub fn name(self) -> &'static str {
        self.name.as_ref()
    }

    /// Its value, without quotes or a type; empty if it has none.
    pub fn value(self) -> &'static str {
        self.value.as_ref()
    }

    /// Whether the text states it once, for all the functions of the module.
    pub fn is_module_flag(self) -> bool {
        self.spelling.starts_with('!')
    }

    /// Whether `list` has it. An entry is a `name`, a `name=value` or a `prefix*`.
    pub fn is_in(self, list: &[&str]) -> bool {
        is_listed(&self.name, &self.value, list)
    }
}

impl fmt::Display for Request {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.spelling)
    }
}

/// Whether an entry of `list` is `name`, or `name=value`, or a start of `name` and then `*`.
pub fn is_listed(name: &str, value: &str, list: &[&str]) -> bool {
    list.iter().any(|entry| match entry.strip_prefix(name) {
        Some(rest) => matches!(rest, "" | "*") || rest.strip_prefix('=') == Some(value),
        None => entry.strip_suffix('*').is_some_and(|start| name.starts_with(start)),
    })
}
