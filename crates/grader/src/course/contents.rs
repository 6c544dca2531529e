//! The book's table of contents: `SUMMARY.md`, and the chapters that say for themselves where they go.
//!
//! A chapter with a line `<!-- after: FILE -->` needs no entry in `SUMMARY.md`, so adding it changes
//! no file that another branch may change too.

use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use super::reading::read_text;
use crate::terminal::slashed;

/// One chapter.
pub struct Entry {
    /// Its path among the book's sources.
    pub file: String,
    /// Whether it is one of the numbered chapters, and no preface or appendix.
    pub is_numbered: bool,
    /// Its title, if `SUMMARY.md` does not list it.
    pub own_title: Option<String>,
}

/// The line with which a chapter asks to follow the one in `file`.
pub(crate) fn placement(file: &str) -> String {
    format!("<!-- after: {file} -->")
}

/// The chapters of the book whose `sources` are in this folder, in order. One that is to follow a
/// chapter which is not there comes after the numbered ones.
pub fn read(sources: &Path) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> =
        read_text(&sources.join("SUMMARY.md"))?.lines().filter_map(listed).collect();

    let mut waiting = Vec::new();
    for found in WalkDir::new(sources).sort_by_file_name() {
        let path = found?.into_path();
        let file = slashed(path.strip_prefix(sources)?);
        let is_chapter = file.ends_with(".md") && !file.starts_with('.') && path.is_file();
        if is_chapter && entries.iter().all(|entry| entry.file != file) {
            waiting.extend(placed(file, &read_text(&path)?));
        }
    }
    // Each goes right behind the chapter that it names, so the last in the alphabet goes in first.
    while !waiting.is_empty() {
        let place_of = |file: &String| entries.iter().position(|entry| entry.file == *file);
        let ready = waiting.iter().rposition(|(after, _)| place_of(after).is_some());
        let is_first = |(after, _): &(String, Entry)| waiting.iter().all(|it| it.1.file != *after);
        let next = ready.or(waiting.iter().position(is_first)).unwrap_or(0);
        let (after, mut entry) = waiting.remove(next);
        let place = place_of(&after).or(entries.iter().rposition(|entry| entry.is_numbered));
        entry.is_numbered = place.is_some_and(|place| entries[place].is_numbered);
        entries.insert(place.map_or(entries.len(), |place| place + 1), entry);
    }
    Ok(entries)
}

fn listed(line: &str) -> Option<Entry> {
    let file = line.trim_end().strip_suffix(')')?.rsplit_once("](")?.1;
    let (file, is_numbered) = (file.trim_start_matches("./").into(), !line.starts_with('['));
    Some(Entry { file, is_numbered, own_title: None })
}

/// The entry of a chapter that says which one it follows, and that one.
fn placed(file: String, text: &str) -> Option<(String, Entry)> {
    let lines = || text.lines().map(str::trim);
    let after = lines().find_map(|line| line.strip_prefix("<!-- after:")?.strip_suffix("-->"))?;
    let title = lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(&file).to_string();
    Some((after.trim().to_string(), Entry { file, is_numbered: true, own_title: Some(title) }))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_chapter_follows_the_one_that_it_names() {
        let book = tempfile::tempdir().unwrap();
        let summary = "# Summary\n\n- [One](one.md)\n- [Two](two.md)\n\n[Index](index.md)\n";
        fs::write(book.path().join("SUMMARY.md"), summary).unwrap();
        let places = [("a", "z"), ("z", "one"), ("b", "one"), ("lost", "gone"), ("kin", "lost")];
        for (name, after) in places.into_iter().chain([("two", "index")]) {
            let text = format!("{}\r\n# {name}\r\n", placement(&format!("{after}.md")));
            fs::write(book.path().join(format!("{name}.md")), text).unwrap();
        }
        fs::write(book.path().join("draft.md"), "# A draft").unwrap();
        let files: Vec<String> = read(book.path()).unwrap().into_iter().map(|it| it.file).collect();
        assert_eq!(files.join(" "), "one.md b.md z.md a.md two.md lost.md kin.md index.md");
    }
}
