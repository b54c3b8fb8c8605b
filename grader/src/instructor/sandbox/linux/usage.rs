//! Counts an answer's files and threads. The disk and the table of processes are shared with the
//! answers beside it, and the kernel has no limit on either that is for one child alone.

use anyhow::{Result, bail};
use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use walkdir::WalkDir;

const MOST_THREADS: usize = 512;
const MOST_FILES: usize = 4096;
const MOST_MIB: u64 = 512;
const INTERVAL: Duration = Duration::from_millis(20);

/// Watches a scratch folder, and the children that this thread starts from now on.
pub struct Usage {
    folder: PathBuf,
    /// The last answer's program may still be dying.
    earlier: Vec<PathBuf>,
    read_at: Mutex<Instant>,
    excess: OnceLock<String>,
}

impl Usage {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            earlier: children(),
            read_at: Instant::now().into(),
            excess: OnceLock::new(),
        }
    }

    /// Fails once the answer has taken too much. Call this many times a second.
    pub fn check(&self) -> Result<()> {
        let mut read_at = self.read_at.lock().expect("no holder of this lock panics");
        if read_at.elapsed() >= INTERVAL {
            if let Some(excess) = self.read() {
                self.excess.set(excess).ok();
            }
            *read_at = Instant::now();
        }
        match self.excess() {
            Some(excess) => bail!("{excess}"),
            None => Ok(()),
        }
    }

    /// What to tell the author of an answer that took too much.
    pub fn excess(&self) -> Option<&str> {
        self.excess.get().map(String::as_str)
    }

    fn read(&self) -> Option<String> {
        let mut files = Vec::new();
        for child in children().iter().filter(|id| !self.earlier.contains(id)) {
            let list = |name| {
                fs::read_dir(child.join(name))
                    .into_iter()
                    .flatten()
                    .flatten()
            };
            if list("task").nth(MOST_THREADS).is_some() {
                return Some(format!(
                    "The answer had more than {MOST_THREADS} threads at once. Look for a loop that starts them."
                ));
            }
            // A deleted file keeps its space for as long as it is open.
            let open = list("fd").flat_map(|file| file.path().metadata());
            files.extend(open.filter(|file| file.nlink() == 0));
        }
        let too_much = format!(
            "The answer kept more than {MOST_FILES} files, or more than {MOST_MIB} MiB in them. Look for a loop\nthat writes them."
        );
        for entry in WalkDir::new(&self.folder).into_iter().take(MOST_FILES + 1) {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => files.push(file),
                // What is nested too deep to be counted could be any size.
                Err(error)
                    if error
                        .io_error()
                        .is_some_and(|error| error.kind() == ErrorKind::InvalidFilename) =>
                {
                    return Some(too_much);
                }
                Err(_) => {}
            }
        }
        // An answer cannot link a file, so those with several names are the sandbox's own.
        let own = files.iter().filter(|file| file.nlink() <= 1);
        let bytes: u64 = own.map(Metadata::len).sum();
        (files.len() > MOST_FILES || bytes > MOST_MIB << 20).then_some(too_much)
    }
}

/// The folder in /proc of each child of this thread.
fn children() -> Vec<PathBuf> {
    let ids = fs::read_to_string("/proc/thread-self/children").unwrap_or_default();
    Vec::from_iter(ids.split_whitespace().map(|id| Path::new("/proc").join(id)))
}
