//! Holding back the chapters of later weeks.

use std::collections::BTreeSet;

use anyhow::Result;
use regex_lite::{Captures, Regex};
use whittle_grader::Course;

use crate::tree::Tree;

/// Leaves only the title of each chapter whose exercise is neither `chosen` nor needed by one that
/// is. The page stays, so that the book keeps its numbers and every link leads somewhere.
pub fn hold_back(tree: &mut Tree, course: &Course, chosen: &[String]) -> Result<()> {
    let chapters = course.names()?.into_iter().map(|name| course.chapter_of(&name));
    let mut held = chapters.collect::<Result<BTreeSet<String>>>()?;
    for name in chosen {
        for name in course.declared_needs(name)?.iter().flatten().chain([name]) {
            held.remove(&course.chapter_of(name)?);
        }
    }

    let link_to_heading = Regex::new(r"([\w.-]+)\.(md|html)#[\w%-]+")?;
    let is_held =
        |stem: &str| held.iter().any(|it| it.rsplit('/').next() == Some(&format!("{stem}.md")));
    for path in tree.chapters() {
        let text = tree.text(&path)?;
        if path.strip_prefix("book/src/").is_some_and(|page| held.contains(page)) {
            let line = |start| text.lines().find(|it| it.trim_start().starts_with(start));
            let top: String = ["<!-- after:", "# "]
                .into_iter()
                .filter_map(line)
                .map(|it| format!("{it}\n\n"))
                .collect();
            tree.set(&path, top + "This chapter comes with its exercise, in a later handout.\n");
        } else {
            let to_page = |link: &Captures| match is_held(&link[1]) {
                true => format!("{}.{}", &link[1], &link[2]),
                false => link[0].to_string(),
            };
            tree.set(&path, link_to_heading.replace_all(&text, to_page).into_owned());
        }
    }
    Ok(())
}
