//! Everything that grades an answer, and its hash.

use crate::course::layout;
use crate::course::{Course, Lesson};
use crate::files::{self, Digest};
use crate::text;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::{env, fs};

/// How the path of a private case starts.
pub const PRIVATE_CASES: &str = "grader::private::";
/// Where they are put for compiling, below `src`.
const PRIVATE_FILE: &str = "grader/private.rs";

/// A lesson's `src` folder without the answer, read once so that what is hashed is what is compiled.
#[derive(Clone)]
pub struct Sources {
    /// Paths below `src`, and contents.
    pub files: Vec<(String, Vec<u8>)>,
    pub starter: Vec<u8>,
    pub digest: Digest,
}

impl Sources {
    pub fn read(lesson: &Lesson) -> Result<Self> {
        let files = read_tree(&lesson.src(), |name| !name.starts_with(layout::TASK_NAME))?;
        for needed in [layout::MAIN_NAME, layout::CASES_NAME] {
            ensure!(
                files.iter().any(|(name, _)| name == needed),
                files::missing(&lesson.src().join(needed))
            );
        }
        let starter = files::read(&lesson.starter())?;
        let digest = Digest::default()
            .with(files::read(&lesson.manifest())?)
            .with(&starter);
        Ok(Self {
            digest: with_files(digest, &files),
            files,
            starter,
        })
    }

    /// Adds the lesson's private cases, if it has any.
    pub fn with_private_cases(mut self, lesson: &Lesson) -> Result<Self> {
        if let Some(cases) = files::read_if_present(&lesson.private_cases())? {
            self.digest = self.digest.with(&cases);
            self.files.push((PRIVATE_FILE.into(), cases));
        }
        Ok(self)
    }

    pub(super) fn has_private_cases(&self) -> bool {
        self.files.iter().any(|(name, _)| name == PRIVATE_FILE)
    }

    pub(super) fn without_private_cases(&self) -> Self {
        let mut public = self.clone();
        public.files.retain(|(name, _)| name != PRIVATE_FILE);
        public
    }

    /// Macros reach the modules that are declared after them, so an answer that comes first could
    /// replace the `assert!` of its cases.
    pub fn declares_the_answer_first(&self) -> bool {
        let mut files = self.files.iter();
        let main = files.find(|(name, _)| name == layout::MAIN_NAME);
        let main = main
            .map(|(_, bytes)| text::plain(bytes))
            .unwrap_or_default();
        main.find("mod task;") < main.find("mod grader;")
    }
}

/// The hash of what all lessons are built with. It stays the same when the course is moved.
pub fn shared_digest(course: &Course) -> Result<Digest> {
    let optional = |digest: Digest, path: &Path| digest.with(fs::read(path).unwrap_or_default());
    let mut digest = Digest::default()
        .with(env!("CARGO_PKG_VERSION"))
        .with(env::var("RUSTFLAGS").unwrap_or_default())
        .with(files::read(&course.root.join(layout::MANIFEST))?);
    for name in layout::BUILD_SETTINGS {
        digest = optional(digest, &course.root.join(name));
    }
    for folder in files::entries(&course.root.join(layout::SHARED_CRATES))? {
        if !folder.join(layout::MANIFEST).exists() {
            continue;
        }
        for name in [layout::MANIFEST, layout::BUILD_SCRIPT] {
            digest = optional(digest, &folder.join(name));
        }
        digest = with_files(digest, &read_tree(&folder.join(layout::SRC), |_| true)?);
    }
    Ok(digest)
}

fn with_files(digest: Digest, files: &[(String, Vec<u8>)]) -> Digest {
    files.iter().fold(digest, |digest, (name, bytes)| {
        digest.with(name).with(bytes)
    })
}

fn read_tree(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<u8>)>> {
    let mut found = Vec::new();
    if folder.is_dir() {
        for (name, path) in files::walk(folder, files::is_clutter)? {
            if wanted(&name) {
                found.push((
                    name,
                    fs::read(&path).with_context(|| files::cannot("read", &path))?,
                ));
            }
        }
    }
    Ok(found)
}
