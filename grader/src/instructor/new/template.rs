//! The files of a new lesson: the course's own template, or else a plain one.

use crate::course::{Course, Lesson};
use crate::files;
use anyhow::{Result, ensure};
use std::path::Path;

/// Outside the workspace's `lessons/*/*`, which takes in hidden folders too.
const FOLDER: &str = "solutions/.template";
const STARTER: &str = "lesson/src/task.rs";
const NEEDED: [&str; 4] = [
    "lesson/Cargo.toml",
    "lesson/src/main.rs",
    STARTER,
    "solution/task.rs",
];

/// Each file follows a line with this and its path. As real files they would be a nested crate,
/// which `cargo package` leaves out.
const PLAIN: &str = include_str!("plain.txt");
const NEXT_FILE: &str = "==> ";

/// Writes the folders `lesson` and `solution` into `draft`.
pub fn write(course: &Course, lesson: &Lesson, draft: &Path) -> Result<()> {
    let own = course.root.join(FOLDER);
    let mut template = Vec::new();
    if own.exists() {
        for name in NEEDED {
            let path = own.join(name);
            ensure!(
                path.is_file(),
                "the template lacks {}. Write it, or remove {FOLDER} to use the plain one.",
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
        &draft.join("lesson/.starter.rs"),
        files::read(&draft.join(STARTER))?,
    )
}

fn fill(text: &str, lesson: &Lesson) -> String {
    text.replace("@ID@", &lesson.id)
        .replace("@SECTION@", &lesson.section_id)
        .replace("@TITLE@", &lesson.title)
}
