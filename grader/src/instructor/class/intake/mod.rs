//! Takes in a platform's download: who sent what, and which file answers which lesson.

mod answers;
mod names;
mod search;

pub use answers::{Answer, Catalogue, Submission};

use crate::course::{Course, layout};
use crate::formats::class::Platform;
use crate::formats::zip;
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use names::Label;
use search::{Source, Upload};
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

/// What file managers and archivers leave beside the students' files.
const CLUTTER: [&str; 3] = ["__macosx", "desktop.ini", "thumbs.db"];

#[derive(Default)]
pub struct Student {
    /// Unique in the class. It ends in the platform's id, if there is one.
    pub name: String,
    /// The name without that id.
    pub plain_name: String,
    pub account: Option<(Platform, String)>,
    /// As the roster spells it.
    pub full_name: Option<String>,
    pub is_late: bool,
    /// The name of the student's reports, without an extension.
    pub file_stem: String,
    uploads: Vec<Upload>,
}

impl Student {
    pub fn absent(name: String) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }

    pub fn sent_nothing(&self) -> bool {
        self.uploads.is_empty()
    }
}

/// A file or folder at the top of the download, or a file below one.
struct Entry {
    top: String,
    /// The path below `top`, which is empty for a whole folder. A file at the top has none.
    below: Option<String>,
    source: Source,
}

/// The students in a folder or a zip, by name. The `roster` may lie among them.
pub fn students(download: &Path, course: &Course, roster: Option<&Path>) -> Result<Vec<Student>> {
    let entries = match download.is_file() {
        true => in_zip(download, course).with_context(|| files::cannot("read", download))?,
        false => in_folder(download, roster).with_context(|| files::cannot("list", download))?,
    };
    let tops: HashSet<_> = entries.iter().map(|entry| entry.top.clone()).collect();
    let logins = names::blackboard_logins(&entries);
    let mut students = BTreeMap::<String, Student>::new();
    for Entry { top, below, source } in entries {
        // A zip that was unpacked where it lay belongs to the same student.
        let is_like_a_file = below.is_none() || tops.contains(&format!("{top}.zip"));
        let label = Label::of(&top, is_like_a_file, &logins);
        let student = students.entry(label.student()).or_default();
        student.name = label.student();
        student.is_late |= label.is_late;
        student.uploads.push(Upload {
            path: below.unwrap_or(label.file),
            attempt: label.attempt,
            source,
        });
        (student.plain_name, student.account) = (label.name, label.account);
    }
    ensure!(
        !students.is_empty(),
        "{} is empty. Name the platform's download, or a folder with a folder or a zip for each student.",
        files::shown(download)
    );
    Ok(students.into_values().collect())
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER.contains(&name.to_lowercase().as_str())
}

fn in_folder(folder: &Path, roster: Option<&Path>) -> Result<Vec<Entry>> {
    let roster = roster.and_then(|roster| roster.canonicalize().ok());
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder.canonicalize()?)? {
        let entry = entry?;
        let top = text::name_from(entry.file_name().as_encoded_bytes());
        if !is_clutter(&top) && Some(entry.path()) != roster {
            entries.push(Entry {
                top,
                below: entry.file_type()?.is_dir().then(String::new),
                source: Source::Disk(entry.path()),
            });
        }
    }
    entries.sort_by(|left, right| left.top.cmp(&right.top));
    Ok(entries)
}

fn in_zip(path: &Path, course: &Course) -> Result<Vec<Entry>> {
    let entry = |path: &str, source| {
        let (top, below) = match path.split_once('/') {
            Some((top, below)) => (top, Some(below.to_owned())),
            None => (path, None),
        };
        let top = top.to_owned();
        (!is_clutter(&top)).then_some(Entry { top, below, source })
    };
    let members = zip::members_of_file(path)?.into_iter();
    let entries: Vec<_> = members
        .filter_map(|member| entry(&member.path.clone(), Source::Packed(member)))
        .collect();

    // Only a student's own work has these at its top.
    let places = course
        .lessons
        .iter()
        .flat_map(|each| [each.id.clone(), each.place()]);
    let answers: HashSet<_> = places
        .map(|place| format!("{place}/{}", layout::TASK))
        .collect();
    let is_work = |path: &str| {
        let lower = path.to_lowercase();
        let top = lower.split('/').next().unwrap_or_default();
        [layout::LESSONS, layout::SRC, layout::TASK_NAME].contains(&top) || answers.contains(&lower)
    };
    let whole_path = |entry: &Entry| match &entry.below {
        Some(below) => format!("{}/{below}", entry.top),
        None => entry.top.clone(),
    };
    if entries.iter().any(|entry| is_work(&whole_path(entry))) {
        return Ok(Vec::from_iter(entry(
            &files::name(path),
            Source::Disk(path.canonicalize()?),
        )));
    }
    // Zipping a folder of students puts that folder at the top.
    let is_wrapped = entries.iter().all(|each| {
        each.top == entries[0].top && each.below.as_deref().is_some_and(|below| !is_work(below))
    });
    if is_wrapped && !entries.iter().any(|each| names::is_moodles(&each.top)) {
        let inside = |each: Entry| entry(&each.below?, each.source);
        return Ok(entries.into_iter().filter_map(inside).collect());
    }
    Ok(entries)
}
