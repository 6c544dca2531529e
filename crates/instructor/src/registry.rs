//! Edits to the `lib.rs` of `exercises` and of `solutions`, which list the passes.

/// `lib` without the module of the exercise `name`, and without the statements that use it.
pub fn without(lib: &str, name: &str) -> String {
    let kept = items(lib).into_iter().filter(|item| !declares(item, name) && !uses(item, name));
    kept.collect::<String>().replace("\n\n\n", "\n\n").trim_end().to_string() + "\n"
}

/// `exercises`, in which the student's `name` lends all that its solution does in `solutions`.
pub fn lending(exercises: &str, solutions: &str, name: &str) -> String {
    let lent = items(solutions).into_iter().filter(|it| uses(it, name) && !exercises.contains(it));
    // An assignment takes no attribute, and a block does.
    let guarded = |item: &str| {
        let statement = item.split_whitespace().collect::<Vec<_>>().join(" ");
        format!("    #[cfg(feature = {name:?})]\n    {{ {statement} }}\n")
    };
    let lent: String = lent.map(guarded).collect();
    exercises.replacen("\n    slots\n", &format!("\n{lent}    slots\n"), 1)
}

/// `solutions`, saying that its table has empty slots.
pub fn partial(solutions: &str) -> String {
    let solutions = solutions.replacen("\nuse ", "\n#![allow(unused_imports)]\n\nuse ", 1);
    solutions.replacen("\n    slots\n", "\n    slots.is_partial = true;\n    slots\n", 1)
}

/// Cuts `lib` after each statement and each line that stands alone, so that attributes stay with
/// what they are on.
fn items(lib: &str) -> Vec<&str> {
    let (mut items, mut start, mut end) = (Vec::new(), 0, 0);
    for line in lib.split_inclusive('\n') {
        end += line.len();
        let line = line.trim();
        if line.is_empty() || line.ends_with([';', '{', '}']) || end == lib.len() {
            items.push(&lib[start..end]);
            start = end;
        }
    }
    items
}

fn declares(item: &str, name: &str) -> bool {
    item.contains(&format!("#[path = \"{name}/pass.rs\"]"))
}

fn uses(item: &str, name: &str) -> bool {
    let path = format!("{}::", name.replace('-', "_"));
    let mut words = item.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
    words.any(|word| word.starts_with(&path))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTIONS: &str = r#"pub fn slots() -> Slots {
    slots.set("sccp", Slot::Transform(sccp::run));
    slots.solver = Some(sccp::solver);
    slots.set(
        "ip-sccp",
        Slot::Module(ip_sccp::run),
    );
    slots
}

#[path = "sccp/pass.rs"]
pub mod sccp;

#[path = "ip-sccp/pass.rs"]
pub mod ip_sccp;
"#;

    #[test]
    fn only_the_one_exercise_goes() {
        let rest = without(SOLUTIONS, "sccp");
        assert!(!rest.contains("\"sccp") && !rest.contains("solver") && !rest.contains("mod sccp"));
        assert!(rest.contains("ip_sccp::run") && rest.contains("mod ip_sccp"));
        assert_eq!(without(&rest, "ip-sccp"), "pub fn slots() -> Slots {\n    slots\n}\n");
    }

    #[test]
    fn the_student_lends_what_the_solution_did() {
        let exercises = SOLUTIONS.replace("    slots.solver = Some(sccp::solver);\n", "");
        let added = "    #[cfg(feature = \"sccp\")]\n    { slots.solver = Some(sccp::solver); }\n";
        assert_eq!(lending(&exercises, SOLUTIONS, "sccp").replace(added, ""), exercises);
        assert!(lending(&exercises, SOLUTIONS, "sccp").contains(added));
        assert!(!without(&lending(&exercises, SOLUTIONS, "sccp"), "sccp").contains("cfg"));
    }
}
