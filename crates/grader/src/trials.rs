//! The passes with which `check` tests an exercise: half-finished, wrong, and right in another way.

use anyhow::{Context, Result};
use serde::Deserialize;
use whittle_ir::Span;

use crate::course::{Exercise, error_at, parse_toml, stub};
use crate::subject::{Build, Runner, Scope};

/// A `pass.rs` that is made from the solution's folder.
pub struct Trial {
    /// What the runner calls it. What follows a colon there is for the code itself to read.
    pub variant: String,
    pub description: String,
    pub code: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MistakesFile {
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mistake {
    name: String,
    replace: toml::Spanned<String>,
    with: String,
}

/// The stub, and then the file of a student who has done each further step.
pub fn partial_answers(exercise: &Exercise) -> Result<Vec<Trial>> {
    let solution = exercise.course.read(&exercise.solution_file())?;
    let trial = |done| {
        let description = if done == 0 {
            "the stub".to_string()
        } else {
            format!("the answer up to step {done}")
        };
        Ok(Trial {
            variant: format!("steps_{done}"),
            description,
            code: stub::cut(&solution, done)?,
        })
    };
    (0..=exercise.manifest.steps.len()).map(trial).collect()
}

/// The answer in `second.rs`, by another algorithm than the solution's, if there is one.
pub fn second_answer(exercise: &Exercise) -> Result<Option<Trial>> {
    let file = exercise.solution_file().with_file_name("second.rs");
    let trial = |code| Trial { variant: "second".into(), description: "second.rs".into(), code };
    file.exists().then(|| Ok(trial(exercise.course.read(&file)?.text))).transpose()
}

/// The solution, with each of its `mistakes.toml` in turn.
pub fn mistakes(exercise: &Exercise) -> Result<Vec<Trial>> {
    let solution = stub::cut(&exercise.course.read(&exercise.solution_file())?, usize::MAX)?;
    let source = exercise.course.read(&exercise.solution_file().with_file_name("mistakes.toml"))?;
    let trial = |(Mistake { name, replace, with }, number): (Mistake, usize)| {
        let places = solution.matches(replace.get_ref()).count();
        if places != 1 {
            let message = format!("this must be in the solution once, and is there {places} times");
            return Err(error_at(&source, Span::from(replace.span()), message));
        }
        let code = solution.replace(replace.get_ref(), &with);
        Ok(Trial { variant: format!("mistake_{number}"), description: name, code })
    };
    parse_toml::<MistakesFile>(&source)?.mistakes.into_iter().zip(1..).map(trial).collect()
}

/// One runner that has all of `trials`. No file of the student's is touched.
pub fn build<'a>(exercise: &Exercise, trials: impl Iterator<Item = &'a Trial>) -> Result<Build> {
    let folder = exercise.course.state_folder(&format!("trials/{}", exercise.name))?;
    let (name, solutions) = (&exercise.name, exercise.course.solutions()?);
    let (mut modules, mut arms) = (String::new(), String::new());
    for Trial { variant, code, .. } in trials {
        let file = folder.join(format!("{variant}.rs"));
        whittle_files::update(&file, code)?;
        modules += &format!("#[path = {file:?}]\nmod {variant};\n");
        let fill = solutions.fill(name, variant);
        let fill = fill.with_context(|| format!("solutions/{name}/pass.rs is missing"))?;
        arms += &format!("        {variant:?} => {{ {fill} }}\n");
    }
    let index = folder.join("trials.rs");
    let table = format!(
        "{modules}
pub fn slots(variant: &str) -> whittle_pass::Slots {{
    let mut slots = whittle_pass::Slots::default();
    match variant.split(':').next().unwrap_or_default() {{
{arms}        _ => {{}}
    }}
    slots
}}
"
    );
    whittle_files::update(&index, &table)?;
    Runner::build_trials(&exercise.course, &index, Scope::of([exercise]))
}
