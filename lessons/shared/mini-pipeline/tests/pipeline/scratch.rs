//! Files for tests to read and write.

use std::fs;
use std::path::{Path, PathBuf};

use mini_pipeline::prelude::*;

/// A file in a folder that is the running test's own.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let (process, thread) = (std::process::id(), std::thread::current().id());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{process}-{thread:?}"));
        fs::create_dir_all(&folder).unwrap();
        let scratch = Self(folder.join("notes.txt"));
        fs::write(&scratch.0, bytes).unwrap();
        scratch
    }

    pub fn folder(&self) -> &Path {
        self.0.parent().unwrap()
    }

    /// Another path in the same folder.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    #[track_caller]
    pub fn assert_holds_only(&self, text: &str) {
        assert_eq!(fs::read_to_string(&self.0).unwrap(), text);
        assert_eq!(fs::read_dir(self.folder()).unwrap().count(), 1);
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.folder());
    }
}

pub fn read(path: &Path) -> PCollection<String> {
    Pipeline::new().apply(TextIO::read(path))
}

pub fn sorted(mut lines: Vec<String>) -> Vec<String> {
    lines.sort();
    lines
}

#[track_caller]
pub fn assert_fails(output: &PCollection<String>, path: &Path, words: &str) {
    let message = output.collect().unwrap_err().message;
    assert!(message.contains(&format!("{path:?}")), "{message}");
    assert!(message.contains(words), "{message}");
}
