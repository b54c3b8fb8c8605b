//! The files of a new lesson: the course's own template, or else a plain one.

use crate::course::layout::{self, TEMPLATE};
use crate::course::{Course, Lesson};
use crate::files;
use anyhow::{Result, ensure};
use std::path::Path;

/// Each file follows a line with this and its path. As real files they would be a nested crate,
/// which `cargo package` leaves out.
const PLAIN: &str = include_str!("plain.txt");
const NEXT_FILE: &str = "==> ";

/// Writes the folders `lesson` and `solution` into `draft`.
pub fn write(course: &Course, lesson: &Lesson, draft: &Path) -> Result<()> {
    let own = course.root.join(TEMPLATE);
    let mut template = Vec::new();
    if own.exists() {
        let lesson = [layout::MANIFEST, layout::MAIN, layout::TASK]
            .map(|name| own.join("lesson").join(name));
        for path in lesson
            .into_iter()
            .chain([own.join("solution").join(layout::TASK_NAME)])
        {
            ensure!(
                path.is_file(),
                "the template lacks {}. Write it, or remove {TEMPLATE} to use the plain one.",
                files::shown(&path)
            );
        }
        for (name, path) in files::walk(&own, |_| false)? {
            template.push((name, files::read(&path)?));
        }
    } else {
        let parts = PLAIN
            .split(NEXT_FILE)
            .filter_map(|part| part.split_once('\n'));
        template.extend(parts.map(|(name, text)| (name.trim().into(), text.into())));
    }
    for (name, bytes) in template {
        let bytes = match String::from_utf8(bytes) {
            Ok(text) => fill(&text, lesson).into_bytes(),
            Err(data) => data.into_bytes(),
        };
        files::write(&draft.join(name), bytes)?;
    }
    files::write(
        &draft.join("lesson").join(layout::STARTER),
        files::read(&draft.join("lesson").join(layout::TASK))?,
    )
}

fn fill(text: &str, lesson: &Lesson) -> String {
    text.replace("@ID@", &lesson.id)
        .replace("@SECTION@", &lesson.section_id)
        .replace("@TITLE@", &lesson.title)
}
