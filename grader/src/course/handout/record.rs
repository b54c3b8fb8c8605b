//! What a handout says about itself, for later updates.

use super::place;
use super::select::{self, Tree};
use crate::course::Course;
use crate::files::{self, Digest};
use crate::text;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

pub const FILE: &str = ".handout.json";

#[derive(Default)]
pub struct Record {
    /// `SECTION/ID` of each lesson in the whole course, which tells a retired lesson from one that
    /// is only left out.
    pub outline: Vec<String>,
    pub solutions: bool,
    /// The digest of each file, which tells the course's files from the learner's.
    pub files: BTreeMap<String, String>,
}

pub fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", Digest::default().with(text::plain(bytes)).0)
}

impl Record {
    pub fn of(tree: &Tree, outline: Vec<String>, solutions: bool) -> Self {
        let files = tree
            .iter()
            .map(|(path, bytes)| (path.clone(), digest(bytes)));
        Self {
            outline,
            solutions,
            files: files.collect(),
        }
    }

    /// The course's own lessons in its order, among those that its handouts left out.
    pub fn outline_of(course: &Course) -> Result<Vec<String>> {
        let own: Vec<_> = course.lessons.iter().map(place).collect();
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
            .contains_key(&format!("lessons/{place}/.starter.rs"))
    }

    pub fn read(root: &Path) -> Result<Option<Self>> {
        let path = root.join(FILE);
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
        let record: Value = serde_json::from_str(json).ok()?;
        let record = (record["version"] == 1).then_some(record)?;
        let mut files: BTreeMap<String, String> =
            serde_json::from_value(record["files"].clone()).ok()?;
        files.retain(|path, _| select::resolve("", path).as_ref() == Some(path));
        Some(Self {
            outline: serde_json::from_value(record["outline"].clone()).ok()?,
            solutions: record["solutions"].as_bool()?,
            files,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let record = json!({
            "version": 1, "outline": self.outline, "solutions": self.solutions, "files": self.files,
        });
        format!("{record:#}\n").into_bytes()
    }
}
