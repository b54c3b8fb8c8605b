//! Keeps the workspace's `members` in step with `course.yaml`.
//!
//! With the pattern `lessons/*/*`, cargo would take any stray folder for a member, and refuse to
//! build anything. So the manifest names each lesson. A manifest that has a pattern keeps it.

use super::handout::record::Record;
use super::layout::{self, LESSONS, MANIFEST, SHARED};
use super::{Course, Lesson};
use crate::{files, text};
use anyhow::{Context, Result};
use std::fs;
use toml_edit::{DocumentMut, Value};

/// `manifest` with the lessons at `places` as its members, beside those that are not lessons.
pub fn with_lessons(manifest: &[u8], places: impl IntoIterator<Item = String>) -> Result<Vec<u8>> {
    let mut document: DocumentMut = (text::plain(manifest).parse())
        .with_context(|| format!("the course's {MANIFEST} is not valid TOML"))?;
    let workspace = document
        .get_mut("workspace")
        .and_then(|item| item.as_table_like_mut());
    let Some(members) = workspace.and_then(|table| table.get_mut("members")?.as_array_mut()) else {
        return Ok(manifest.into());
    };
    let wanted: Vec<_> = places
        .into_iter()
        .map(|place| layout::lesson(&place))
        .collect();
    let listed: Vec<_> = members.iter().filter_map(lesson_path).collect();
    if listed == wanted || listed.iter().any(|path| path.contains('*')) {
        return Ok(manifest.into());
    }
    members.retain(|member| lesson_path(member).is_none());
    for path in wanted {
        members.push_formatted(Value::from(path).decorated("\n    ", ""));
    }
    members.set_trailing_comma(true);
    members.set_trailing("\n");
    Ok(text::with_line_ends_of(manifest, &document.to_string()))
}

fn lesson_path(member: &Value) -> Option<&str> {
    let path = member.as_str()?;
    let (section, _) = layout::below(LESSONS, path)?.split_once('/')?;
    (section != SHARED).then_some(path)
}

/// A quick look, since every command takes it.
pub fn may_lack_a_lesson(course: &Course) -> bool {
    let manifest = fs::read_to_string(course.root.join(MANIFEST)).unwrap_or_default();
    let is_named =
        |lesson: &Lesson| manifest.contains(&format!("\"{LESSONS}/{}\"", lesson.place()));
    !course.lessons.iter().all(is_named)
}

/// Makes members of the course's lessons that have their folder. Says whether anything changed.
pub fn mend(course: &Course) -> Result<bool> {
    let path = course.root.join(MANIFEST);
    let Some(manifest) = files::read_if_present(&path)? else {
        return Ok(false);
    };
    let present = course
        .lessons
        .iter()
        .filter(|lesson| lesson.manifest().exists());
    let mended = with_lessons(&manifest, present.map(Lesson::place))?;
    if mended != manifest {
        let _lock = files::wait_for_lock(&course.root.join(layout::STATE))?;
        files::replace(&path, &mended)?;
        Record::follow(&course.root, MANIFEST, &manifest, &mended)?;
    }
    Ok(mended != manifest)
}

#[cfg(test)]
mod tests {
    use super::with_lessons;

    fn fitted(manifest: &str) -> String {
        let places = ["a/new".to_owned()];
        String::from_utf8(with_lessons(manifest.as_bytes(), places).unwrap()).unwrap()
    }

    #[test]
    fn only_the_lessons_change() {
        let before = "# Mine\n[workspace]\nmembers = [\n    \"lessons/shared/x\", # Why\n    \"tool\",\n    \"lessons/a/old\",\n]\n";
        for before in [before.to_owned(), before.replace('\n', "\r\n")] {
            assert_eq!(fitted(&before), before.replace("old", "new"));
        }
    }

    #[test]
    fn a_pattern_stays() {
        let manifest = "[workspace]\nmembers = [\"lessons/*/*\"]\n";
        assert_eq!(fitted(manifest), manifest);
    }
}
