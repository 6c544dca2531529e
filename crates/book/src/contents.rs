//! Adds the chapters that say for themselves where they go, and are not in `SUMMARY.md`.

use std::path::Path;

use anyhow::Result;
use mdbook_preprocessor::book::{Book, BookItem, Chapter, SectionNumber};
use whittle_grader::{contents, read_text};

/// Puts each in `book`, whose `sources` are in this folder, and numbers the chapters again.
pub fn complete(book: &mut Book, sources: &Path) -> Result<()> {
    let mut place = 0;
    for entry in contents::read(sources)? {
        let Some(title) = entry.own_title else {
            let is_it = |item: &BookItem| matches!(item, BookItem::Chapter(it) if it.source_path == Some((&entry.file).into()));
            place = book.items.iter().position(is_it).map_or(place, |index| index + 1);
            continue;
        };
        let text = read_text(&sources.join(&entry.file))?;
        let mut chapter = Chapter::new(&title, text, entry.file, Vec::new());
        chapter.number = entry.is_numbered.then(|| SectionNumber::new([0]));
        book.items.insert(place, chapter.into());
        place += 1;
    }
    renumber(&mut book.items, &mut 0);
    Ok(())
}

/// `count` is the number of the last chapter at the top level.
fn renumber(items: &mut [BookItem], count: &mut u32) {
    for item in items {
        if let BookItem::Chapter(Chapter { number: Some(number), sub_items, .. }) = item {
            *count += u32::from(number.len() == 1);
            number[0] = *count;
            renumber(sub_items, count);
        }
    }
}
