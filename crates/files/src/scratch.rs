//! Temporary folders that a later run clears away, if their owner was killed before it could.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = "whittle-scratch-";

/// A file in each folder, locked for as long as the owner lives.
const LOCK: &str = ".lock";

/// A folder that is removed when this is dropped, or else by the next [`sweep`](Self::sweep).
pub struct Scratch {
    // It is dropped first, since Windows removes no file that is open.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Sweeps `parent`, and makes a new folder in it.
    pub fn new_in(parent: &Path) -> io::Result<Scratch> {
        Scratch::sweep(parent);
        let folder = TempDir::with_prefix_in(PREFIX, parent)?;
        // It gets its name only once it is locked, or another process could sweep the folder away.
        let unnamed = folder.path().join(".unlocked");
        let lock = File::create(&unnamed)?;
        if lock.lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Scratch { _lock: lock, folder })
    }

    /// Makes a folder that takes all the temporary files of this process, and must outlive them.
    pub fn for_process() -> io::Result<Scratch> {
        let scratch = Scratch::new_in(&std::env::temp_dir())?;
        _ = tempfile::env::override_temp_dir(scratch.path());
        Ok(scratch)
    }

    /// Removes those folders in `parent` whose owners have ended.
    pub fn sweep(parent: &Path) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            let lock = entry.path().join(LOCK);
            if entry.file_name().to_string_lossy().starts_with(PREFIX)
                && lock.is_file()
                && File::options().write(true).open(lock).is_ok_and(|it| it.try_lock().is_ok())
            {
                _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_without_an_owner_is_swept() {
        let parent = tempfile::tempdir().unwrap();
        let living = Scratch::new_in(parent.path()).unwrap();
        let Scratch { _lock: lock, folder } = Scratch::new_in(parent.path()).unwrap();
        let (left, other) = (folder.keep(), parent.path().join("other"));
        drop(lock);
        fs::create_dir(&other).unwrap();
        fs::write(other.join(LOCK), "").unwrap();

        Scratch::sweep(parent.path());
        assert!(living.path().exists() && other.exists() && !left.exists());
    }
}
