//! What a handout says about itself, for later updates.

use super::course_file;
use super::select::{self, Tree};
use crate::course::{Course, Lesson, layout};
use crate::files::{self, Digest};
use crate::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;
use std::time::UNIX_EPOCH;

#[derive(Default, Deserialize, Serialize)]
pub struct Record {
    version: u32,
    /// `SECTION/ID` of each lesson in the whole course, which tells a retired lesson from one that
    /// is only left out.
    pub outline: Vec<String>,
    pub solutions: bool,
    /// The digest of each file, which tells the course's files from the learner's.
    pub files: BTreeMap<String, String>,
    /// Release 0.1.0 neither writes nor reads it, and `init` cannot know it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edition: Option<Edition>,
}

/// Which state of the course a handout was made from.
#[derive(Clone, Deserialize, Serialize)]
pub struct Edition {
    /// In milliseconds since 1970.
    pub exported: u64,
    /// The digest of the whole course, so that handouts of one state can come in any order.
    course: String,
}

impl Edition {
    pub fn now(course: &Course) -> Result<Self> {
        let places: Vec<_> = course.lessons.iter().map(Lesson::place).collect();
        let mut tree = select::gather(&course.root, &places, false)?;
        // The instructor's comments are in no handout, so they make no other edition.
        let listing = course_file::write(course, &Vec::from_iter(&course.lessons));
        tree.insert(layout::COURSE_FILE.into(), listing);
        let add = |all: Digest, (path, bytes): (_, &Vec<u8>)| all.with(path).with(digest(bytes));
        Ok(Self {
            exported: UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            course: tree.iter().fold(Digest::default(), add).hex(),
        })
    }

    pub fn is_older_than(&self, other: &Self) -> bool {
        self.exported < other.exported && self.course != other.course
    }
}

pub fn digest(bytes: &[u8]) -> String {
    Digest::default().with(text::plain(bytes)).hex()
}

impl Record {
    pub fn of(
        tree: &Tree,
        outline: Vec<String>,
        solutions: bool,
        edition: Option<Edition>,
    ) -> Self {
        let files = tree
            .iter()
            .map(|(path, bytes)| (path.clone(), digest(bytes)));
        Self {
            version: 1,
            outline,
            solutions,
            files: files.collect(),
            edition,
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

    /// Notes that the grader itself changed a file, so that no update blames the learner for that.
    pub fn follow(root: &Path, path: &str, before: &[u8], after: &[u8]) -> Result<()> {
        match Self::read(root) {
            Ok(Some(mut record)) if record.files.get(path) == Some(&digest(before)) => {
                record.files.insert(path.into(), digest(after));
                files::replace(&root.join(layout::HANDOUT_RECORD), &record.to_bytes())
            }
            _ => Ok(()),
        }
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
