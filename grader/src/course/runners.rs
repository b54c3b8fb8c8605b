//! How a course's programs are told to use another runner. The grader only passes the name on.

use super::Course;
use super::layout::MANIFEST;
use crate::{files, text};
use anyhow::{Context, Result};
use toml_edit::DocumentMut;

/// The runner that needs no set-up.
pub const LOCAL: &str = "local";
/// With this exit status a program says that its runner failed it, and so that it has no result.
pub const SET_UP_FAULT: i32 = 2;

/// The table `[workspace.metadata.runners]` of the course's manifest.
pub struct Runners {
    /// The environment variable that gives an example the runner's name.
    pub variable: String,
    /// What to give cargo's `--features`, for an example and for the cases.
    pub example_features: String,
    pub case_features: String,
}

impl Runners {
    pub fn of(course: &Course) -> Result<Self> {
        let manifest: DocumentMut = (text::plain(&files::read(&course.root.join(MANIFEST))?)
            .parse())
        .with_context(|| format!("the course's {MANIFEST} is not valid TOML"))?;
        let setting = |key: &str| {
            let path = ["workspace", "metadata", "runners", key];
            let item = path
                .iter()
                .try_fold(manifest.as_item(), |item, key| item.get(key));
            item.and_then(|item| item.as_str()).map(String::from).with_context(|| {
                format!("this course has only the local runner: its {MANIFEST} has no `{}`. Leave out --runner.", path.join("."))
            })
        };
        Ok(Self {
            variable: setting("variable")?,
            example_features: setting("example-features")?,
            case_features: setting("case-features")?,
        })
    }
}
