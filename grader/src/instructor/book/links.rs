//! Where a link between the course's files leads in the book.

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

/// The place in the book of each file that it shows.
#[derive(Default)]
pub struct Places(HashMap<PathBuf, String>);

impl Places {
    pub fn add(&mut self, file: PathBuf, place: String) {
        self.0.insert(file, place);
    }

    /// `target` as written in `file`, or `None` if the book does not show what it names.
    pub fn relink(&self, file: &Path, target: &str) -> Option<String> {
        if target.starts_with('#') {
            return Some(target.into());
        }
        let place = self.0.get(&resolve(file, target))?;
        let fragment = match target.find('#') {
            Some(start) if !place.contains('#') => &target[start..],
            _ => "",
        };
        let to_root = "../".repeat(self.0[file].matches('/').count());
        Some(format!("{to_root}{place}{fragment}"))
    }
}

/// The file that `target` names, when written in `file`.
pub fn resolve(file: &Path, target: &str) -> PathBuf {
    let name = target.split('#').next().unwrap_or_default();
    let mut path = PathBuf::new();
    for part in file.with_file_name("").join(name).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path
}
