//! Replacing a file whole or not at all: a new one is written beside it, and then takes its name.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Linux follows no more than this.
const MOST_LINKS: usize = 40;

/// As [`fs::write`], but a failure leaves the file as it was. A symbolic link stays one, and a
/// device, a pipe or an open descriptor such as `/dev/stdout` is simply written to.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let Some(file) = plain_file(path.as_ref()) else {
        return stream(path.as_ref(), contents.as_ref());
    };
    let old = writable(&file)?;
    replace(&file, contents.as_ref(), old.map(|old| old.permissions()))
}

/// As [`write()`], but it makes any folder on the way, and leaves alone a file that is right already,
/// so that nothing that goes by its time wakes up. Says whether it wrote.
pub fn update(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<bool> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(false);
    }
    fs::create_dir_all(folder_of(path))?;
    write(path, contents).map(|()| true)
}

/// As [`fs::copy`], with the guarantee of [`write()`].
pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let contents = fs::read(from)?;
    match plain_file(to) {
        Some(file) => replace(&file, &contents, Some(from.metadata()?.permissions())),
        None => stream(to, &contents),
    }
}

/// Finds out early whether [`write()`] would be refused. It changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match plain_file(path) {
        Some(file) => writable(&file).and_then(|_| beside(&file)).map(drop),
        None if path.is_dir() => Err(ErrorKind::IsADirectory.into()),
        None => path.metadata().map(drop),
    }
}

/// Where `path` leads, if that is a plain file or nothing yet.
fn plain_file(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        // These stand for descriptors, which would not follow their file to a new one.
        let folder = folder_of(&path).canonicalize().unwrap_or_default();
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match path.symlink_metadata() {
            Ok(about) if about.is_symlink() => path = folder.join(path.read_link().ok()?),
            Ok(about) => return about.is_file().then_some(path),
            Err(error) => return (error.kind() == ErrorKind::NotFound).then_some(path),
        }
    }
    None
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Appends, since `/dev/stdout` may be a file that the shell has opened with `>>`.
fn stream(path: &Path, contents: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(contents)
}

/// What is known of `file`, if it exists. Renaming alone would replace even a read-only one.
fn writable(file: &Path) -> io::Result<Option<Metadata>> {
    match File::options().write(true).open(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened?.metadata().map(Some),
    }
}

fn beside(file: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder_of(file), |path| File::create_new(path))
}

fn replace(file: &Path, contents: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    // Past `ulimit -f` the system would kill the process, which could then not clear up.
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit};
        if getrlimit(Resource::Fsize).current.is_some_and(|most| contents.len() as u64 > most) {
            return Err(ErrorKind::FileTooLarge.into());
        }
    }
    let (new, old) = (beside(file)?, file.metadata().ok());
    // Both are refused on some file systems and to some users, and the contents matter more.
    #[cfg(unix)]
    if let Some(old) = &old {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(new.as_file(), Some(old.uid()), Some(old.gid()));
    }
    _ = permissions.map(|permissions| new.as_file().set_permissions(permissions));

    new.as_file().write_all(contents)?;
    // Some file systems say only now that they are full. That is worth a wait if a file is at stake.
    if old.is_some() {
        new.as_file().sync_all()?;
    }
    new.persist(file).map(drop).map_err(|failure| failure.error)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn links_and_permissions_stay() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        write(&link, "first").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        write(&link, "second").unwrap();

        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert!(link.is_symlink());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn a_descriptor_is_written_to_and_not_replaced() {
        let mut log = NamedTempFile::new().unwrap();
        log.write_all(b"first, ").unwrap();
        write(format!("/dev/fd/{}", log.as_raw_fd()), "second").unwrap();
        assert_eq!(fs::read_to_string(log.path()).unwrap(), "first, second");
    }

    #[test]
    fn a_check_makes_no_file() {
        let folder = tempfile::tempdir().unwrap();
        check_writable(&folder.path().join("file")).unwrap();
        assert!(check_writable(&folder.path().join("missing/file")).is_err());
        assert!(check_writable(folder.path()).is_err());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
