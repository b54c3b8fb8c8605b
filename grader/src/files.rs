//! Reading, writing and hashing files, with errors that name them.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use walkdir::WalkDir;
use xxhash_rust::xxh64::xxh64;

const LARGEST_INPUT: u64 = 1 << 20;

pub fn cannot(action: &str, path: &Path) -> String {
    format!("cannot {action} {}", shown(path))
}

/// A path as the user can open it from the working folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = dunce::simplified(path);
    crate::text::printable(&with_slashes(path.strip_prefix(here).unwrap_or(path)))
}

/// A path with `/` between its parts, which every system accepts.
pub fn with_slashes(path: impl AsRef<Path>) -> String {
    path.as_ref().to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Reads a file that people edit, or gives `None` if there is none.
pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST_INPUT + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        result => result.with_context(|| cannot("read", path))?,
    };
    ensure!(
        bytes.len() as u64 <= LARGEST_INPUT,
        "{} is larger than 1 MiB. Make it smaller, then try again.",
        shown(path)
    );
    Ok(Some(bytes))
}

/// Reads a file that the course must have.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_if_present(path)?.with_context(|| missing(path))
}

pub fn missing(path: &Path) -> String {
    format!(
        "{} is missing. Bring it back from a fresh copy of the course.",
        shown(path)
    )
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| cannot("create", path))
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), create_folder)?;
    fs::write(path, bytes).with_context(|| cannot("write", path))
}

/// Writes all of `bytes` or none, even if the grader is killed. The caller holds a lock.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    path.parent().map_or(Ok(()), create_folder)?;
    // A link stays a link.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(".grader-draft");
    let attempt = || {
        fs::remove_file(&draft).ok();
        let mut file = File::create_new(&draft)?;
        file.write_all(bytes)?;
        if let Ok(old) = path.metadata() {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()?;
        fs::rename(&draft, &path)
    };
    let written = attempt().inspect_err(|_| _ = fs::remove_file(&draft));
    written.with_context(|| cannot("write", &path))
}

/// Makes the folder that `to` needs, and leaves no empty one behind.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    to.parent().map_or(Ok(()), create_folder)?;
    fs::rename(from, to).with_context(|| format!("{} to {}", cannot("move", from), shown(to)))?;
    // This succeeds only on a folder that the move has emptied.
    from.parent().map(fs::remove_dir);
    Ok(())
}

/// The first of `path(1)`, `path(2)`.. that is free.
pub fn first_unused(path: impl Fn(u64) -> PathBuf) -> PathBuf {
    (1..)
        .map(path)
        .find(|path| !path.exists())
        .expect("the numbers never end")
}

/// Leaves an empty folder at `path`.
pub fn empty_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).with_context(|| cannot("remove", path))?;
    }
    create_folder(path)
}

/// Opens the file that stands for a folder's lock. The system frees it when its holder dies.
pub fn lock_file(folder: &Path) -> Result<File> {
    create_folder(folder)?;
    let path = folder.join("lock");
    File::create(&path).with_context(|| cannot("create", &path))
}

pub fn wait_for_lock(folder: &Path) -> Result<File> {
    let file = lock_file(folder)?;
    file.lock().with_context(|| cannot("lock", folder))?;
    Ok(file)
}

/// What a folder holds, sorted, without hidden files and editors' backups. No folder holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| cannot("list", folder))? {
        let path = entry.with_context(|| cannot("list", folder))?.path();
        if !is_clutter(&name(&path)) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether a name is that of a hidden file, or of an editor's backup.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

/// Every file below `folder` in order, with its path from there, passing over the files and
/// folders whose names `skip` picks. Links are followed.
pub fn walk(folder: &Path, skip: impl Fn(&str) -> bool) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk
        .follow_links(true)
        .into_iter()
        .filter_entry(|entry| !skip(&name(entry.path())))
    {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            // Emacs locks a file with a hidden link that leads nowhere.
            Err(error)
                if error.depth() > 0 && error.path().is_some_and(|path| skip(&name(path))) =>
            {
                continue;
            }
            Err(error) => return Err(error).with_context(|| cannot("list", folder)),
        };
        found.push((with_slashes(path.strip_prefix(folder)?), path));
    }
    Ok(found)
}

pub fn name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// A running hash that notices changes. It is no defence against forgery.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Digest(pub u64);

impl Digest {
    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }

    #[must_use]
    pub fn with(self, bytes: impl AsRef<[u8]>) -> Self {
        Self(xxh64(bytes.as_ref(), self.0))
    }
}
