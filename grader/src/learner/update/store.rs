//! The steps by which an update changes a learner's folder. Each is whole or not taken, and none
//! loses a byte.

use crate::course::handout::Tree;
use crate::course::handout::record::digest;
use crate::course::{Course, layout};
use crate::files;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Store<'a> {
    root: &'a Path,
    /// The digests of the course's files before this update.
    pub known: BTreeMap<String, String>,
    /// Where replaced files are kept.
    pub backups: PathBuf,
    /// Files that the learner had changed or added, and that were replaced.
    pub edited: Vec<String>,
    pub changed: Vec<String>,
}

impl<'a> Store<'a> {
    pub fn new(course: &'a Course, known: BTreeMap<String, String>) -> Self {
        Self {
            root: &course.root,
            known,
            backups: course.backup_folder(),
            edited: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub fn holds(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    pub fn put(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let file = self.root.join(path);
        if file.exists() {
            let old = fs::read(&file).with_context(|| files::cannot("read", &file))?;
            if digest(&old) == digest(bytes) && (old == bytes || str::from_utf8(bytes).is_ok()) {
                return Ok(());
            }
            files::replace(&self.backups.join(path), &old)?;
            if self
                .known
                .get(path)
                .is_some_and(|known| *known != digest(&old))
                || !self.known.is_empty() && !self.known.contains_key(path)
            {
                self.edited.push(path.into());
            }
        }
        self.changed.push(path.into());
        files::replace(&file, bytes)
    }

    /// Cargo refuses a whole workspace if one member is half there, so a new one comes by a rename.
    pub fn add_crate(&mut self, home: &str, tree: &Tree) -> Result<()> {
        let draft = self.root.join(layout::STATE).join("draft");
        files::empty_folder(&draft)?;
        let prefix = format!("{home}/");
        for (path, bytes) in tree {
            if let Some(name) = path.strip_prefix(&prefix) {
                files::write(&draft.join(name), bytes)?;
                self.changed.push(path.clone());
            }
        }
        files::rename(&draft, &self.root.join(home))
    }

    /// Takes away a file that the course no longer has, unless the learner has changed it.
    pub fn withdraw(&mut self, path: &str) -> Result<()> {
        let file = self.root.join(path);
        if fs::read(&file).is_ok_and(|bytes| self.known.get(path) == Some(&digest(&bytes))) {
            files::rename(&file, &self.backups.join(path))?;
            self.changed.push(path.into());
        }
        Ok(())
    }

    /// Moves a folder if it is still there, with whatever the learner put in it.
    pub fn relocate(&mut self, from: &str, to: &str) -> Result<()> {
        let prefix = format!("{from}/");
        let inside = self
            .known
            .extract_if(.., |path, _| path.starts_with(&prefix));
        let moved: Vec<_> = inside
            .map(|(path, digest)| (path.replacen(from, to, 1), digest))
            .collect();
        self.known.extend(moved);
        let from = self.root.join(from);
        if from.exists() {
            files::rename(&from, &self.root.join(to))?;
        }
        Ok(())
    }
}
