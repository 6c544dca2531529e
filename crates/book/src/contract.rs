//! `{{#contract}}`, which stands for the contract of the exercise that a chapter is named for.

use std::path::Path;

use whittle_grader::{read_text, stub};

use crate::chapter::{Chapter, Problem};

const DIRECTIVE: &str = "\n{{#contract}}\n";

/// `content` with the contract in it. That stands in the solution or, in a handout, in its stub.
pub fn insert(
    content: String,
    chapter: &Chapter,
    book: &Path,
    problems: &mut Vec<Problem>,
) -> String {
    let Some(start) = chapter.text.find(DIRECTIVE) else { return content };
    let folder = Path::new("solutions").join(chapter.path.with_extension(""));
    let read = |file| read_text(&book.join("..").join(&folder).join(file));
    let code = read("pass.rs").or_else(|_| read("stub.rs")).unwrap_or_default();
    let Some(contract) = stub::contract(&code) else {
        let message = format!("there is no `//! # Contract` in {}/pass.rs", folder.display());
        problems.push(chapter.problem_at(start + 1, message));
        return content;
    };
    content.replace(
        DIRECTIVE,
        &format!("\n<div class=\"contract\">\n\n**The contract**\n\n{contract}\n\n</div>\n"),
    )
}
