//! A lesson's known mistakes: wrong answers whose first comment says what is wrong with them.

use super::{Lesson, layout};
use crate::{files, text};
use anyhow::Result;
use std::path::PathBuf;

pub const CAUGHT_BY: &str = "// Caught by:";

pub struct Mistake {
    pub path: PathBuf,
    pub source: Vec<u8>,
    /// The case that its first line names.
    pub caught_by: Option<String>,
    /// The rest of its first comment.
    pub description: String,
}

impl Lesson {
    /// There are none in a copy without solutions.
    pub fn mistakes(&self) -> Result<Vec<Mistake>> {
        let mut paths = files::entries(&self.solution_folder.join(layout::MISTAKES))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
        let read = |path: PathBuf| Ok(Mistake::new(files::read(&path)?, path));
        paths.into_iter().map(read).collect()
    }
}

impl Mistake {
    fn new(source: Vec<u8>, path: PathBuf) -> Self {
        let text = text::plain(&source);
        let mut lines = text.lines();
        let caught_by = lines.next().and_then(|line| line.strip_prefix(CAUGHT_BY));
        let comment = Vec::from_iter(lines.map_while(|line| line.strip_prefix("// ")));
        Self {
            caught_by: caught_by.map(|name| name.trim().to_owned()),
            description: text::printable(&comment.join(" ")),
            path,
            source,
        }
    }
}
