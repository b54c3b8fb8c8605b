//! The seed of the generated cases that count for marks.

use crate::{files, text};
use anyhow::{Context, Result};
use std::path::Path;

/// The `chosen` seed, else the one last used here, else a new one. It is kept, so that grading
/// again gives the same marks.
pub fn kept_in(folder: &Path, chosen: Option<u64>) -> Result<u64> {
    let path = folder.join("secret-seed");
    let seed = match (chosen, files::read_if_present(&path)?) {
        (Some(seed), _) => seed,
        (None, Some(kept)) => text::plain(&kept).trim().parse().with_context(|| {
            let path = files::shown(&path);
            format!("{path} does not hold a seed. Give one with --seed, or delete the file")
        })?,
        // Nine digits fit whatever integer type a lesson reads them into.
        (None, None) => {
            100_000_000
                + getrandom::u64().context("the system gives no random numbers")? % 900_000_000
        }
    };
    files::create_folder(folder)?;
    files::replace(&path, format!("{seed}\n").as_bytes())?;
    Ok(seed)
}
