//! A verdict together with its lesson, as the screens and reports show it.

use super::verdict::{Status, Verdict};
use crate::course::Lesson;

pub struct Standing<'a> {
    pub lesson: &'a Lesson,
    pub verdict: Verdict,
    pub freshness: Freshness,
    /// The lesson's task.rs holds the course's solution.
    pub is_solution: bool,
}

/// Whether the verdict is about the files as they are now.
#[derive(Clone, Copy, PartialEq)]
pub enum Freshness {
    /// These very files were graded, now or earlier.
    Graded,
    /// The untouched starter is known to fail without a build.
    Untouched,
    /// Something changed after the last verdict.
    Stale,
    NeverGraded,
}

impl Standing<'_> {
    pub fn is_passed(&self) -> bool {
        self.verdict.status == Status::Passed
    }

    pub fn points(&self) -> u64 {
        self.verdict.points(self.lesson.points)
    }
}
