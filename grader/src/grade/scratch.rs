//! Folders to build in.

use crate::files;
use anyhow::{Context, Result};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

/// A folder that no other grader uses until this is dropped.
pub struct Scratch {
    pub path: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Takes the first free folder under `parent`, so that rustc finds its earlier work there and
    /// one grader never waits for another.
    pub fn claim(parent: &Path) -> Result<Self> {
        let mut number = 0;
        loop {
            let path = parent.join(number.to_string());
            let lock = files::lock_file(&path)?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => number += 1,
                result => {
                    result.with_context(|| files::cannot("lock", &path))?;
                    return Ok(Self { path, _lock: lock });
                }
            }
        }
    }
}
