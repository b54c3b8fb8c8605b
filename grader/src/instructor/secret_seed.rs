//! The seed of the generated cases that count for marks.

use crate::{files, text};
use anyhow::{Context, Result};
use std::path::Path;

/// The `chosen` seed, else the one last used here, else a new one. It is kept, so that grading
/// again gives the same marks, and so is any seed that it replaces.
pub fn kept_in(folder: &Path, chosen: Option<u64>) -> Result<u64> {
    let path = folder.join("secret-seed");
    let kept = files::read_if_present(&path)?.map(|kept| text::plain(&kept));
    let seed = match (chosen, &kept) {
        (Some(seed), _) => seed,
        (None, Some(kept)) => kept.trim().parse().with_context(|| {
            let path = files::shown(&path);
            format!("{path} does not hold a seed. Give one with --seed, or delete the file")
        })?,
        // Nine digits fit whatever integer type a lesson reads them into.
        (None, None) => {
            100_000_000
                + getrandom::u64().context("the system gives no random numbers")? % 900_000_000
        }
    };
    if let Some(old) = kept.filter(|kept| kept.trim().parse() != Ok(seed)) {
        let copy = files::first_unused(|number| path.with_extension(number.to_string()));
        files::replace(&copy, old.as_bytes())?;
        let copy = files::shown(&copy);
        eprintln!("The secret seed has changed, so marks may too. The old one is kept in {copy}.");
    }
    files::replace(&path, format!("{seed}\n").as_bytes())?;
    Ok(seed)
}
