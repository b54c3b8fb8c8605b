//! Finds the answers in what a student sent. It follows no link.

use crate::course::{Lesson, layout};
use crate::{files, text};
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const DEEPEST: usize = 12;
const MOST_ENTRIES: usize = 100_000;
const NEVER_SEARCHED: [&str; 3] = ["target", "node_modules", "__macosx"];

pub const NOT_SENT: &str = "No task.rs was found.";

pub enum Answer {
    Sent(Vec<u8>),
    /// Why there is nothing to grade.
    Lacking(String),
}

/// One answer for each lesson. An error is this submission's problem, for the instructor to settle.
pub fn answers(folder: &Path, lessons: &[&Lesson]) -> Result<Vec<Answer>> {
    ensure!(
        !folder.is_symlink(),
        "It is a link, and links are not followed. Put the folder itself there."
    );
    ensure!(
        folder.is_dir(),
        "It is a file. If it is an archive, unpack it into a folder named after the student."
    );
    let copies = search(folder, lessons)?;
    ensure!(
        copies.iter().any(|paths| !paths.is_empty()),
        "No answer was found. Each must be at LESSON/src/task.rs, not in an archive or behind a link."
    );
    lessons
        .iter()
        .zip(copies)
        .map(|(lesson, paths)| choose(lesson, paths))
        .collect()
}

/// For each lesson, every `ID/src/task.rs` below `top`, in any letter case.
fn search(top: &Path, lessons: &[&Lesson]) -> Result<Vec<Vec<PathBuf>>> {
    let mut copies = vec![Vec::new(); lessons.len()];
    let is_in_course = |name: &str| {
        let mut lessons = lessons.iter();
        lessons.any(|lesson| lesson.id == name || lesson.section_id == name)
    };
    let is_searched = |entry: &DirEntry| {
        let name = files::name(entry.path()).to_lowercase();
        !name.starts_with('.') && (!NEVER_SEARCHED.contains(&name.as_str()) || is_in_course(&name))
    };
    let walk = WalkDir::new(top)
        .min_depth(1)
        .max_depth(DEEPEST + 1)
        .into_iter();
    let searched = walk.filter_entry(|entry| !entry.file_type().is_dir() || is_searched(entry));
    for (seen, entry) in searched.enumerate() {
        ensure!(
            seen < MOST_ENTRIES,
            "It holds more than {MOST_ENTRIES} files. Remove those that are not answers."
        );
        let entry = entry.with_context(|| files::cannot("list", top))?;
        if !entry.file_type().is_dir() && entry.file_name().eq_ignore_ascii_case(layout::TASK_NAME)
        {
            let lower = PathBuf::from(entry.path().to_string_lossy().to_lowercase());
            let owns = |lesson: &&Lesson| lower.ends_with(Path::new(&lesson.id).join(layout::TASK));
            if let Some(index) = lessons.iter().position(owns) {
                copies[index].push(entry.into_path());
            }
        }
    }
    copies.iter_mut().for_each(|paths| paths.sort());
    Ok(copies)
}

fn choose(lesson: &Lesson, mut paths: Vec<PathBuf>) -> Result<Answer> {
    // A newer handout that was unpacked beside the work is no second answer.
    if paths.len() > 1 {
        let first = paths[0].clone();
        paths.retain(|path| !is_untouched(lesson, path));
        if paths.is_empty() {
            paths.push(first);
        }
    }
    let Some((first, others)) = paths.split_first() else {
        return Ok(Answer::Lacking(NOT_SENT.into()));
    };
    let answer = read(first);
    for other in others {
        if !matches!((&answer, read(other)), (Ok(one), Ok(two)) if text::same(one, &two)) {
            bail!(
                "It is ambiguous: {} and {} differ. Remove one of them.",
                files::shown(first),
                files::shown(other)
            );
        }
    }
    Ok(answer.map_or_else(|why| Answer::Lacking(format!("{why:#}")), Answer::Sent))
}

/// Whether the file is the course's starter, or the perhaps older one that was sent with it.
fn is_untouched(lesson: &Lesson, task: &Path) -> bool {
    let starters = [
        lesson.starter(),
        task.with_file_name("..").join(layout::STARTER),
    ];
    let mut starters = starters.iter().flat_map(|starter| read(starter));
    read(task).is_ok_and(|task| starters.any(|starter| text::same(&task, &starter)))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    ensure!(
        path.symlink_metadata().is_ok_and(|about| about.is_file()),
        "{} is a link or a special file, so it was not read.",
        files::shown(path)
    );
    let bytes = files::read(path)?;
    ensure!(
        str::from_utf8(&bytes).is_ok(),
        "{} is not UTF-8 text, which Rust needs. Save it as UTF-8.",
        files::shown(path)
    );
    Ok(bytes)
}
