//! Packs a learner's answers as one file to upload.

use super::survey::{Extent, survey};
use crate::course::{Course, Lesson};
use crate::files;
use crate::formats::zip;
use crate::grade::{Freshness, Standing};
use crate::terminal::Spelling;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Packed {
    pub bytes: usize,
    /// Where the file that had the same name has gone.
    pub replaced: Option<PathBuf>,
}

pub fn pack(course: &Course, lessons: &[&Lesson], out: &Path) -> Result<Packed> {
    ensure!(
        zip::has_zip_name(&files::name(out)) && !out.is_dir(),
        "{} is not the name of a zip. Give --out one such as answers.zip.",
        files::shown(out)
    );
    let answer = |lesson: &&Lesson| Ok((lesson.relative_task(), lesson.read_answer()?));
    let zip = zip::write(&lessons.iter().map(answer).collect::<Result<Vec<_>>>()?)?;
    let mut replaced = None;
    if out.exists() {
        let old = fs::read(out).with_context(|| files::cannot("read", out))?;
        if old != zip {
            super::create(course)?;
            let kept = course.backup_folder().join(files::name(out));
            files::write(&kept, old)?;
            replaced = Some(kept);
        }
    }
    files::replace(out, &zip)?;
    Ok(Packed {
        bytes: zip.len(),
        replaced,
    })
}

/// Grades the answers that changed since their last verdict. An untouched starter is not built.
pub fn standings<'a>(
    course: &'a Course,
    lessons: &[&'a Lesson],
    spelling: &Spelling,
) -> Result<Vec<Standing<'a>>> {
    let survey = |lessons, extent| survey(course, lessons, extent, None, spelling);
    let is_known =
        |each: &Standing| matches!(each.freshness, Freshness::Graded | Freshness::Untouched);
    let mut standings = survey(lessons, Extent::Nothing)?;
    let changed = Vec::from_iter(
        standings
            .iter()
            .filter(|each| !is_known(each))
            .map(|each| each.lesson),
    );
    let places = standings.iter_mut().filter(|each| !is_known(each));
    for (place, graded) in places.zip(survey(&changed, Extent::Everything)?) {
        *place = graded;
    }
    Ok(standings)
}
