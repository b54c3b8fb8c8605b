//! What a handout says about itself, for later updates.

use super::select::{self, Tree};
use crate::course::{Course, Lesson, layout};
use crate::files::{self, Digest};
use crate::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

#[derive(Default, Deserialize, Serialize)]
pub struct Record {
    version: u32,
    /// `SECTION/ID` of each lesson in the whole course, which tells a retired lesson from one that
    /// is only left out.
    pub outline: Vec<String>,
    pub solutions: bool,
    /// The digest of each file, which tells the course's files from the learner's.
    pub files: BTreeMap<String, String>,
}

pub fn digest(bytes: &[u8]) -> String {
    Digest::default().with(text::plain(bytes)).hex()
}

impl Record {
    pub fn of(tree: &Tree, outline: Vec<String>, solutions: bool) -> Self {
        let files = tree
            .iter()
            .map(|(path, bytes)| (path.clone(), digest(bytes)));
        Self {
            version: 1,
            outline,
            solutions,
            files: files.collect(),
        }
    }

    /// The course's own lessons in its order, among those that its handouts left out.
    pub fn outline_of(course: &Course) -> Result<Vec<String>> {
        let own: Vec<_> = course.lessons.iter().map(Lesson::place).collect();
        let record = Self::read(&course.root)?.unwrap_or_default();
        let mut unplaced = own.iter().cloned();
        let mut outline = Vec::new();
        for place in &record.outline {
            if own.contains(place) {
                outline.extend(unplaced.next());
            } else if !record.was_given(place) {
                outline.push(place.clone());
            }
        }
        outline.extend(unplaced);
        Ok(outline)
    }

    /// Whether the lesson at `place` came in a handout.
    pub fn was_given(&self, place: &str) -> bool {
        self.files
            .contains_key(&layout::lesson_file(place, layout::STARTER))
    }

    pub fn read(root: &Path) -> Result<Option<Self>> {
        let path = root.join(layout::HANDOUT_RECORD);
        let parse = |bytes: Vec<u8>| {
            Self::parse(&text::plain(&bytes)).with_context(|| {
                format!(
                    "{} is damaged, or is from a newer grader. Run the handout's own grader, \
                     or bring the file back from the handout that it came with.",
                    files::shown(&path)
                )
            })
        };
        files::read_if_present(&path)?.map(parse).transpose()
    }

    fn parse(json: &str) -> Option<Self> {
        let mut record: Self = serde_json::from_str(json).ok()?;
        record
            .files
            .retain(|path, _| select::resolve("", path).as_ref() == Some(path));
        (record.version == 1).then_some(record)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{:#}\n", serde_json::json!(self)).into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::Record;

    #[test]
    fn a_record_names_no_file_outside_its_course_and_has_a_known_version() {
        let json = r#"{"version": 1, "outline": [], "solutions": false, "files": {"a/b": "", "../c": "", "/d": ""}}"#;
        assert!(Record::parse(json).unwrap().files.keys().eq(["a/b"]));
        assert!(Record::parse(&json.replace('1', "2")).is_none());
        assert!(Record::parse(&json[1..]).is_none());
    }
}
