//! A place on disk for the lessons that read and write files.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::{env, fs};

/// A new folder for one case's files. Dropping it removes the folder and all that is in it.
///
/// ```
/// let folder = checks::TempFolder::create();
/// let input = folder.input_holding(vec!["ridge,4".into(), "hut,0".into()]);
/// assert_eq!(std::fs::read_to_string(&input).unwrap(), "ridge,4\nhut,0");
///
/// folder.input_holding(vec!["bay,9".into()]);
/// assert_eq!(std::fs::read_to_string(&input).unwrap(), "bay,9");
///
/// drop(folder);
/// assert!(!input.parent().unwrap().exists());
/// ```
#[derive(Debug)]
pub struct TempFolder {
    path: PathBuf,
    saved: RefCell<Option<Vec<String>>>,
}

impl TempFolder {
    /// Makes an empty folder in the system's temporary one, or panics.
    pub fn create() -> Self {
        let random = RandomState::new().hash_one(());
        let path = env::temp_dir().join(format!("kata-checks-{random:x}"));
        fs::create_dir(&path).expect("the checks need a temporary folder; set TMPDIR to one");
        Self {
            path,
            saved: RefCell::default(),
        }
    }

    /// Saves `lines` as the folder's one input file, and returns its path.
    ///
    /// An input runs under many schedules, so the same lines twice in a row are written only once.
    pub fn input_holding(&self, lines: Vec<String>) -> PathBuf {
        let path = self.path.join("input.txt");
        if self.saved.borrow().as_ref() != Some(&lines) {
            // Some file systems wait for the disk when a file is written over.
            _ = fs::remove_file(&path);
            fs::write(&path, lines.join("\n")).expect("the temporary folder needs room");
            self.saved.replace(Some(lines));
        }
        path
    }

    /// A path for an answer to write to. What an earlier run left there is removed.
    pub fn fresh_output(&self) -> PathBuf {
        let path = self.path.join("output.txt");
        _ = fs::remove_file(&path);
        path
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.path);
    }
}
