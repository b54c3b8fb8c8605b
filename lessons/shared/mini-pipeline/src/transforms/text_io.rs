use std::path::Path;

use super::{ReadText, WriteText};
use crate::files::Shards;

/// Text files in UTF-8, with one element for each line.
///
/// ```
/// # use mini_pipeline::prelude::*;
/// # let path = std::env::temp_dir().join(format!("text-io-{}.txt", std::process::id()));
/// let writing = Pipeline::new();
/// let notes = writing.apply(Create::of(["fog", "ice"].map(String::from)));
/// notes.apply(TextIO::write(&path));
/// writing.run()?;
///
/// let lines = Pipeline::new().apply(TextIO::read(&path));
/// assert_eq!(lines.apply(Count::globally()).collect()?, [2]);
/// # std::fs::remove_file(path).unwrap();
/// # Ok::<(), Error>(())
/// ```
pub struct TextIO;

impl TextIO {
    /// A source of the lines of a file, or of all the files that match a pattern such as
    /// `logs/*.jsonl*`, in no particular order. Each run reads them afresh, and unpacks gzip.
    ///
    /// Line endings (`\n`, `\r\n` or `\r`) and a byte-order mark are left out. The run fails if no
    /// file matches, or if one cannot be read, is a pipe, is not UTF-8 or has a line of over 1 MiB.
    pub fn read(path: impl AsRef<Path>) -> ReadText {
        ReadText(path.as_ref().to_owned())
    }

    /// Writes each `String` as a line, in no particular order, with gzip if the name ends in `.gz`.
    /// Its output is the path, which appears when the file is complete, or a path for each shard.
    ///
    /// A run replaces all of its files or, if it fails, none. So this may be a file that the
    /// pipeline reads, unless a `collect` leaves out a step that needs the old lines. That is
    /// refused, as are two writes to one path. A branch that is applied after such a run, and
    /// collected on its own, still gets the old lines on Unix, and is refused elsewhere.
    ///
    /// An element with a line break in it is an error.
    pub fn write(path: impl AsRef<Path>) -> WriteText {
        WriteText(Shards {
            prefix: path.as_ref().to_owned(),
            count: None,
            suffix: String::new(),
        })
    }
}
