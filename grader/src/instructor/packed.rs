//! The course that `build.rs` packed into this program.

use crate::course::handout::{self, Tree, place_of};
use crate::course::layout::{self, COURSE_FILE, MANIFEST, SOLUTIONS};
use crate::course::workspace;
use anyhow::Result;
use std::path::Path;

static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/course.pack"));

pub fn course() -> Result<Tree> {
    // `build.rs` sets this for the builds whose pack it lets grow old.
    let folder = option_env!("COURSE_FOLDER").map(Path::new);
    match folder.filter(|folder| folder.join(COURSE_FILE).exists()) {
        Some(folder) => Ok(handout::whole_course(folder)?),
        None => Ok(unpack()),
    }
}

fn unpack() -> Tree {
    let mut rest = PACKED;
    let next = || {
        let (line, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')?);
        let (length, path) = str::from_utf8(line).ok()?.split_once(' ')?;
        let (bytes, after) = after[1..].split_at(length.parse().ok()?);
        rest = after;
        Some((path.to_owned(), bytes.to_vec()))
    };
    std::iter::from_fn(next).collect()
}

/// A workspace that builds this grader, and has no lessons.
pub fn grader_source() -> Result<Tree> {
    let mut tree = course()?;
    tree.retain(|path, _| place_of(path).is_none() && layout::below(SOLUTIONS, path).is_none());
    if let Some(manifest) = tree.get_mut(MANIFEST) {
        *manifest = workspace::with_lessons(manifest, [])?;
    }
    Ok(tree)
}
