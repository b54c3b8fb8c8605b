//! Compiles the cases' generic code while the learner reads the lesson.
//!
//! Most of the code in a lesson's program is generic code that its cases use, whatever the answer.
//! Rustc compiles it all again when an answer adds a little of its own, unless a library already
//! has it. So the untouched lesson is also built as a library. No case runs from that library.

use super::{Author, LessonGrader, harness};
use crate::{files, text};
use anyhow::Result;
use std::ffi::OsString;
use std::fs;

pub const CRATE: &str = "grader_precompiled";

impl LessonGrader<'_> {
    /// The argument that gives rustc the library, if there is one. It is built only for the
    /// starter, so that nobody waits for it after a save.
    pub(super) fn precompiled(&self, answer: &[u8]) -> Result<Option<OsString>> {
        if !matches!(self.author, Author::User) || self.dependencies.runner.is_some() {
            return Ok(None);
        }
        let library = harness::library(CRATE, self.scratch);
        let stamp = library.with_extension("stamp");
        let inputs = format!("{:?} {}", self.dependencies.built_at, self.sources.digest.0);
        if !fs::read_to_string(&stamp).is_ok_and(|stamp| stamp == inputs) {
            if !text::same(answer, &self.sources.starter) {
                return Ok(None);
            }
            fs::remove_file(&stamp).ok();
            self.lay_out(answer)?;
            let mut rustc = self.dependencies.tool("rustc", "rustc")?;
            harness::build_as_library(&mut rustc, &library);
            // Nothing calls the cases there, so they count as dead code.
            rustc.args(["--cfg=test", "-Clink-dead-code", "-Ccodegen-units=2"]);
            rustc.env(harness::CASES_ARE_NOT_TESTS, "1");
            if !self.run_compiler_as(Some(CRATE), rustc)?.succeeded() {
                return Ok(None);
            }
            files::write(&stamp, inputs)?;
        }
        Ok(Some(harness::extern_argument(CRATE, &library)))
    }
}
