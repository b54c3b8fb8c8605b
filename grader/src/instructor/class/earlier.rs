//! Keeps each gradebook that a run replaces, and notices what the new one no longer holds.

use crate::course::{Lesson, layout};
use crate::formats::class::{FEEDBACK, GRADEBOOK, INSTRUCTOR_ONLY, REPORT, sheet};
use crate::{files, text};
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

const EARLIER: &str = "earlier";

pub struct Earlier {
    out: PathBuf,
    /// Where this run puts what it replaces.
    folder: PathBuf,
    pub warnings: Vec<String>,
}

impl Earlier {
    /// If the last run graded lessons that this one does not, all of its reports are kept.
    pub fn open(out: &Path, lessons: &[&Lesson]) -> Result<Self> {
        let mut earlier = Self {
            out: out.to_owned(),
            folder: files::first_unused(|number| out.join(EARLIER).join(format!("{number:04}"))),
            warnings: Vec::new(),
        };
        let last =
            fs::read(earlier.as_written(GRADEBOOK)).or_else(|_| fs::read(out.join(GRADEBOOK)));
        let rows = sheet::read(&text::plain(&last.unwrap_or_default()));
        let columns = rows.first().into_iter().flatten().skip(1);
        let others: Vec<_> = (columns
            .map(String::as_str)
            .take_while(|name| *name != "total"))
        .filter(|id| lessons.iter().all(|lesson| lesson.id != *id))
        .collect();
        if !others.is_empty() {
            for path in files::entries(out)? {
                let name = files::name(&path);
                if [FEEDBACK, INSTRUCTOR_ONLY].contains(&name.as_str()) {
                    for file in files::entries(&path)?.iter().filter(|file| file.is_file()) {
                        earlier.keep(&format!("{name}/{}", files::name(file)))?;
                    }
                } else if name == REPORT || name.ends_with(".json") || name.ends_with(".csv") {
                    earlier.keep(&name)?;
                }
            }
            earlier.warnings.push(format!(
                "The last gradebook covered other lessons: {}. It is kept with its reports in {}.",
                text::some_of(&others),
                files::shown(&earlier.folder)
            ));
        }
        Ok(earlier)
    }

    pub fn replace(&mut self, name: &str, new: &str) -> Result<()> {
        let path = self.out.join(name);
        if path.exists() {
            let old = fs::read(&path).with_context(|| files::cannot("read", &path))?;
            if old != new.as_bytes() {
                self.keep(name)?;
                let kept = files::shown(&self.folder.join(name));
                self.warnings.extend(match fs::read(self.as_written(name)) {
                    Ok(written) if written == old => None,
                    Ok(written) => Some(format!(
                        "{name} had been edited{}, and the new one lacks those edits. Yours is kept as {kept}.",
                        edits(&written, &old)
                    )),
                    Err(_) => Some(format!("{name} may have been edited. It is kept as {kept}.")),
                });
            }
        }
        files::replace(&path, new.as_bytes())?;
        files::replace(&self.as_written(name), new.as_bytes())
    }

    /// Where this run has put what it replaced, if it replaced anything.
    pub fn folder(&self) -> Option<PathBuf> {
        self.folder.exists().then(|| self.folder.clone())
    }

    fn as_written(&self, name: &str) -> PathBuf {
        self.out
            .join(layout::CLASS_HISTORY)
            .join("written")
            .join(name)
    }

    fn keep(&self, name: &str) -> Result<()> {
        let path = self.out.join(name);
        let bytes = fs::read(&path).with_context(|| files::cannot("read", &path))?;
        files::write(&self.folder.join(name), bytes)
    }
}

/// The cells that were changed, as in ` (ada, mean: 7 → 9)`, even if the rows were sorted since.
fn edits(written: &[u8], edited: &[u8]) -> String {
    let cells = |bytes| {
        let rows = sheet::read(&text::plain(bytes));
        let mut cells = Vec::new();
        for row in rows.iter().skip(1) {
            let named = rows[0].iter().zip(row).skip(1);
            cells.extend(
                named.map(|(column, cell)| (format!("{}, {column}", row[0]), cell.clone())),
            );
        }
        cells
    };
    let before: HashMap<_, _> = cells(written).into_iter().collect();
    let changed = cells(edited).into_iter().filter_map(|(place, after)| {
        let before = before.get(&place).filter(|before| **before != after)?;
        Some(format!(
            "({place}: {} → {})",
            text::clip(before, 20),
            text::clip(&after, 20)
        ))
    });
    match Vec::from_iter(changed) {
        changed if changed.is_empty() => String::new(),
        changed => format!(" {}", text::some_of(&changed)),
    }
}
