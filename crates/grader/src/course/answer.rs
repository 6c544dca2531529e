//! What a student hands in for one exercise: `pass.rs`, and the modules in its folder.
//!
//! `grade` and official grading both lay an [`Answer`] out in an empty folder and show it to rustc
//! there, so they cannot disagree on what is allowed.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::Course;
use crate::terminal::slashed;

/// The root of the crate of answers.
pub(crate) const LIB: &str = "exercises/lib.rs";

/// The extension of the note that says what is wrong with a file.
pub(crate) const NOTE: &str = "flaw";

/// The file that every answer has.
const PASS: &str = "pass.rs";

const MOST_FILES: usize = 100;
const FILE_KIB: u64 = 1024;

/// The text of a file, or what is wrong with it.
pub type Contents = Result<String, String>;

/// The Rust files of an answer.
#[derive(Clone, Hash, PartialEq, Eq)]
pub struct Answer {
    /// Each by its path in the folder.
    files: BTreeMap<String, Contents>,
}

impl Answer {
    /// An answer of `pass`, whatever that was called, and `modules`, each by its path in the folder.
    pub fn new(pass: Contents, modules: impl Iterator<Item = (String, Contents)>) -> Answer {
        let mut files = BTreeMap::from([(PASS.to_string(), pass)]);
        for (path, contents) in modules {
            files.entry(path).or_insert(contents);
            if files.len() > MOST_FILES {
                let flaw = format!("is in a folder of more than {MOST_FILES} Rust files");
                return Answer { files: BTreeMap::from([(PASS.to_string(), Err(flaw))]) };
            }
        }
        Answer { files }
    }

    /// `pass`, and the Rust files beside and below it. No link is followed: it could lead to a
    /// solution.
    pub fn around(pass: &Path) -> Answer {
        let folder = pass.with_file_name("");
        let is_litter = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            name.starts_with('.') || name.starts_with("pass.old-") || name == "target"
        };
        let is_rust = |entry: &DirEntry| {
            entry.path().extension() == Some("rs".as_ref()) && !entry.file_type().is_dir()
        };
        let module = |entry: DirEntry| {
            let path = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
            (slashed(path), read(entry.path()))
        };
        let entries = WalkDir::new(&folder).min_depth(1).into_iter();
        let entries = entries.filter_entry(|entry| !is_litter(entry)).flatten();
        Answer::new(read(pass), entries.filter(is_rust).map(module))
    }

    /// The text of each file but `pass.rs`. Its lines end in `\n`, however it was saved.
    pub(crate) fn modules(&self) -> BTreeMap<String, String> {
        let modules = self.files.iter().filter(|(path, _)| *path != PASS);
        let text = |file: &Result<String, _>| file.as_deref().unwrap_or("").replace("\r\n", "\n");
        modules.map(|(path, file)| (path.clone(), text(file))).collect()
    }

    /// Makes `scratch` a crate whose root is that of `course`, and whose only exercise is this. A
    /// flawed file is left empty, with a note beside it, since it matters only if it is used.
    pub fn lay_out(&self, exercise: &str, course: &Course, scratch: &Path) -> io::Result<()> {
        for (path, contents) in &self.files {
            let file = scratch.join("exercises").join(exercise).join(path);
            fs::create_dir_all(file.with_file_name(""))?;
            fs::write(&file, contents.as_deref().unwrap_or_default())?;
            if let Err(flaw) = contents {
                fs::write(file.with_extension(NOTE), format!("{exercise}/{path} {flaw}"))?;
            }
        }
        let table = course.solutions()?.answers(|name| name == exercise);
        let lib = fs::read_to_string(course.path(LIB))?;
        fs::write(scratch.join(LIB), whittle_table::inline(&lib, &table))
    }
}

fn read(file: &Path) -> Contents {
    let is_plain = file.symlink_metadata().map_or(true, |about| about.is_file());
    contents(is_plain, || fs::File::open(file))
}

/// Reads one file of an answer. It is opened only if it `is_plain`, and so no link.
pub fn contents<R: Read>(is_plain: bool, open: impl FnOnce() -> io::Result<R>) -> Contents {
    if !is_plain {
        return Err("is a link, or otherwise no plain file".to_string());
    }
    let (mut bytes, limit) = (Vec::new(), FILE_KIB << 10);
    let read = open().and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("cannot be read: {error}"))? as u64 > limit {
        return Err(format!("is larger than {FILE_KIB} KiB"));
    }
    decode(bytes)
        .map_err(|cause| format!("{cause}. Rust reads only UTF-8, so save it in that encoding"))
}

fn decode(bytes: Vec<u8>) -> Result<String, String> {
    match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err("is saved as UTF-32".into()),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, ..] | [_, 0, ..] => {
            Err("is saved as UTF-16".into())
        }
        _ => String::from_utf8(bytes).map_err(|error| {
            let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = before.split(|&byte| byte == b'\n').count();
            format!("is saved as Latin-1 or another older encoding, as line {line} shows")
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_encoding_is_named() {
        let text = "// One\n// Caf\u{e9}\n";
        let marked = format!("\u{FEFF}{text}");
        assert_eq!(decode(marked.clone().into()).unwrap(), marked);
        for text in [text, &marked] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(bytes).unwrap_err(), "is saved as UTF-16");
            }
        }
        let cause = decode(text.chars().map(|c| c as u8).collect()).unwrap_err();
        assert!(cause.contains("Latin-1") && cause.contains("line 2"), "{cause}");
    }
}
