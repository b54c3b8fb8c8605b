//! Copies the finished site into a folder that may hold other people's files.

use crate::course::layout::BOOK_RECORD;
use crate::files::{self, Digest};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// Replaces or removes only those files in `out` that are still as an earlier book left them.
/// The record lists the files of the last book, each after its digest.
pub fn publish(site: &Path, out: &Path) -> Result<()> {
    let mut book = BTreeMap::new();
    for (name, path) in files::walk(site, files::is_clutter)? {
        let bytes = fs::read(&path).with_context(|| files::cannot("read", &path))?;
        book.insert(PathBuf::from(name), bytes);
    }
    let record = files::read_if_present(&out.join(BOOK_RECORD))?.unwrap_or_default();
    let record = crate::text::plain(&record);
    let ours: BTreeMap<_, _> = (record.lines())
        .filter_map(|line| line.split_once(' '))
        .map(|(digest, name)| (Path::new(name), digest))
        .filter(|(name, _)| (name.components()).all(|part| matches!(part, Component::Normal(_))))
        .collect();
    let holds = |name: &Path, wanted: &str| {
        fs::read(out.join(name)).is_ok_and(|bytes| digest(&bytes) == wanted)
    };

    for (name, bytes) in &book {
        ensure!(
            !out.join(name).exists()
                || ours.get(name.as_path()).is_some_and(|old| holds(name, old))
                || holds(name, &digest(bytes)),
            "the book would replace {}, which is not as the grader wrote it. \
             Move that file, or give --out another folder.",
            files::shown(&out.join(name))
        );
    }
    for (name, old) in ours {
        if !book.contains_key(name) && holds(name, old) {
            let path = out.join(name);
            fs::remove_file(&path).with_context(|| files::cannot("remove", &path))?;
        }
    }
    let mut record = String::new();
    for (name, bytes) in &book {
        files::write(&out.join(name), bytes)?;
        record += &format!("{} {}\n", digest(bytes), files::with_slashes(name));
    }
    files::write(&out.join(BOOK_RECORD), record)
}

fn digest(bytes: &[u8]) -> String {
    Digest::default().with(bytes).hex()
}
