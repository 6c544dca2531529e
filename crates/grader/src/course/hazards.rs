//! What IR may hold that a pass is likely to get wrong. A test says which of these it is about.

use whittle_ir::Diagnostic;

use super::reading::comments;

/// The list, which the book shows too.
const TABLE: &str = include_str!("hazards.md");

/// One row of that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hazard {
    pub name: &'static str,
    /// What a pass must mind, for a student to read.
    pub danger: &'static str,
}

impl Hazard {
    /// A comment that starts so names the hazards of the function below it.
    pub const MARK: &'static str = "HAZARD:";

    pub fn all() -> impl Iterator<Item = Hazard> {
        TABLE.lines().filter_map(|row| {
            let (name, danger) = row.strip_prefix("| `")?.split_once("` | ")?;
            Some(Hazard { name, danger: danger.trim_end().trim_end_matches(" |") })
        })
    }

    pub fn named(name: &str) -> Option<Hazard> {
        Hazard::all().find(|hazard| hazard.name == name)
    }

    /// The names in the text of one comment.
    pub fn names_in(comment: &str) -> impl Iterator<Item = &str> {
        let names = comment.strip_prefix(Hazard::MARK).unwrap_or_default();
        names.split([',', ' ', '\t']).filter(|name| !name.is_empty())
    }

    /// Refuses a test that names a hazard which is not on the list.
    pub fn require_known(test: &str) -> Result<(), Diagnostic> {
        for (span, comment) in comments(test) {
            if let Some(name) = Hazard::names_in(comment).find(|it| Hazard::named(it).is_none()) {
                let message =
                    format!("there is no hazard `{name}`; book/src/hazards.md has the list");
                return Err(Diagnostic::new(span, message));
            }
        }
        Ok(())
    }
}
