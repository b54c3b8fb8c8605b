//! The course that `build.rs` packed into this program.

use crate::course::handout::{Tree, place_of};

static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/course.pack"));

pub fn course() -> Tree {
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
pub fn grader_source() -> impl Iterator<Item = (String, Vec<u8>)> {
    let is_needed = |path: &str| place_of(path).is_none() && !path.starts_with("solutions/");
    (course().into_iter()).filter(move |(path, _)| is_needed(path))
}
