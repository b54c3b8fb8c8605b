//! The course that `build.rs` packed into this program.

use super::select::Tree;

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
