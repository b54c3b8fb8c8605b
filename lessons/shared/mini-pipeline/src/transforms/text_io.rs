use std::path::Path;

use super::{ReadText, WriteText};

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
    /// A source of the file's lines, in no particular order. Each run reads the file afresh.
    ///
    /// Line endings (`\n`, `\r\n` or `\r`) and a byte-order mark are left out. The run fails if
    /// the file cannot be read, is a pipe, is not UTF-8, or goes on for over 1 MiB without a `\n`.
    pub fn read(path: impl AsRef<Path>) -> ReadText {
        ReadText(path.as_ref().to_owned())
    }

    /// Writes each `String` as a line, in no particular order. Its output is one element, the
    /// path, which appears when the file is complete.
    ///
    /// The file is replaced only after all of the input has arrived without an error, so it may
    /// be the file that the pipeline reads. An element with a line break in it is an error.
    pub fn write(path: impl AsRef<Path>) -> WriteText {
        WriteText(path.as_ref().to_owned())
    }
}
