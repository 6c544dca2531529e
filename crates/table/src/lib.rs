//! Writes the table of slots from the folders in `solutions`, so that no list of them is kept.
//!
//! Each table is a macro, which a `lib.rs` includes and expands. The paths of its modules then
//! start from that `lib.rs`, so messages name them as a user would, and a checkout can be moved.

mod entry;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The variable that names the exercises to build, with commas between them.
pub const CHOSEN: &str = "WHITTLE_EXERCISES";

/// How a `lib.rs` takes in its table.
const INCLUDE: &str = r#"include!(concat!(env!("OUT_DIR"), "/table.rs"));"#;

/// The folders in `solutions`, in alphabetical order.
pub struct Solutions {
    root: PathBuf,
    folders: Vec<Folder>,
}

struct Folder {
    name: String,
    /// Its `pass.rs` or, if a handout withholds that, its `stub.rs`.
    code: String,
    is_withheld: bool,
}

impl Solutions {
    /// Reads those in `root`. A crate that is built outside the checkout may find none.
    pub fn read(root: impl AsRef<Path>) -> io::Result<Solutions> {
        let (root, mut folders) = (root.as_ref().to_path_buf(), Vec::new());
        for entry in root.exists().then(|| fs::read_dir(&root)).transpose()?.into_iter().flatten() {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let (pass, stub) = (root.join(&name).join("pass.rs"), root.join(&name).join("stub.rs"));
            let is_withheld = !pass.is_file();
            if is_name(&name) && (!is_withheld || stub.is_file()) {
                let code = fs::read(if is_withheld { stub } else { pass })?;
                folders.push(Folder {
                    name,
                    code: String::from_utf8_lossy(&code).into(),
                    is_withheld,
                });
            }
        }
        folders.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Solutions { root, folders })
    }

    /// The table of `solutions`, perhaps `without` one of them.
    pub fn table(&self, without: Option<&str>) -> String {
        let is_in = |it: &&Folder| !it.is_withheld && Some(&*it.name) != without;
        let is_partial = self.folders.iter().any(|it| it.is_withheld);
        // A package that stands alone has its own copy of what it would share.
        let shared = match self.root.join("../crates/shared").exists() {
            true => "pub use whittle_shared as shared;".to_string(),
            false => format!(
                "/// Each `shared.rs`.\n#[path = \".\"]\npub mod shared {{\n{}}}",
                self.shared_modules(".")
            ),
        };
        slots(self.folders.iter().filter(is_in), &shared, is_partial, |_| true)
    }

    /// The table of `exercises`, with those that are chosen. An answer lends its solver only in
    /// place of one that is withheld.
    pub fn answers(&self, is_chosen: impl Fn(&str) -> bool) -> String {
        let chosen = self.folders.iter().filter(|it| is_chosen(&it.name));
        slots(chosen, "pub use whittle_shared as shared;", false, |it| it.is_withheld)
    }

    /// The table of `whittle-shared`, which reaches `solutions` by this `path`.
    pub fn shared(&self, path: &str) -> String {
        as_macro(&self.shared_modules(path))
    }

    /// The statement that fills the slot `name` from `module`, which is an answer to it.
    pub fn fill(&self, name: &str, module: &str) -> Option<String> {
        let folder = self.folders.iter().find(|it| it.name == name)?;
        Some(entry::fill(name, &folder.code, module))
    }

    fn shared_modules(&self, path: &str) -> String {
        let shares = |it: &&Folder| self.root.join(&it.name).join("shared.rs").is_file();
        let declare = |it: &Folder| declaration(&it.name, &format!("{path}/{}/shared.rs", it.name));
        self.folders.iter().filter(shares).map(declare).collect()
    }
}

/// For a build script: writes `table`, and has Cargo run the script again if one of `watched` changes.
pub fn emit(table: &str, watched: impl IntoIterator<Item = impl AsRef<Path>>) -> io::Result<()> {
    for path in watched.into_iter().filter(|path| path.as_ref().exists()) {
        println!("cargo::rerun-if-changed={}", path.as_ref().display());
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::Error::other("Cargo sets OUT_DIR"))?;
    fs::write(Path::new(&folder).join("table.rs"), table)
}

/// The text of a `lib.rs` with its `table` in it, for rustc to compile without Cargo.
pub fn inline(lib: &str, table: &str) -> String {
    lib.replace(INCLUDE, table)
}

/// Whether `name` is lower-case words with dashes between. No other folder is an exercise.
pub fn is_name(name: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    name.starts_with(|c: char| c.is_ascii_lowercase()) && name.split('-').all(is_word)
}

/// What Rust calls the module of the exercise `name`.
pub fn module_name(name: &str) -> String {
    const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum extern \
        false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return static \
        struct trait true try type typeof unsafe unsized use virtual where while yield";
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    if is_keyword { format!("r#{name}") } else { name.replace('-', "_") }
}

fn slots<'a>(
    folders: impl Iterator<Item = &'a Folder>,
    shared: &str,
    is_partial: bool,
    lends: impl Fn(&Folder) -> bool,
) -> String {
    let (mut modules, mut statements) = (String::new(), String::new());
    for folder @ Folder { name, code, .. } in folders {
        let module = module_name(name);
        modules += &declaration(name, &format!("{name}/pass.rs"));
        statements += &format!("    {}\n", entry::fill(name, code, &module));
        if lends(folder) && entry::signature(code, "solver").is_some() {
            statements += &format!("    slots.lend({name:?}, {module}::solver);\n");
        }
    }
    as_macro(&format!(
        "{shared}
{modules}
/// The table, with a slot for each pass of this crate.
pub fn slots() -> whittle_pass::Slots {{
    let mut slots = whittle_pass::Slots::default();
    slots.is_partial = {is_partial};
{statements}    slots
}}
"
    ))
}

fn declaration(name: &str, path: &str) -> String {
    // rustc's messages would otherwise mix the two separators of Windows.
    let path = path.replace('/', std::path::MAIN_SEPARATOR_STR);
    format!("#[path = {path:?}]\npub mod {};\n", module_name(name))
}

fn as_macro(items: &str) -> String {
    format!("macro_rules! table {{ () => {{\n{items}}} }}\n")
}
