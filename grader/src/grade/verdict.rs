//! What grading found, and the points that it earns.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A case whose name starts so holds everyday inputs, and an answer must pass it to earn anything.
pub const TYPICAL: &str = "typical";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Failed,
    Todo,
    CompileError,
    Timeout,
    Crashed,
    NotRun,
}

impl Status {
    /// The others can depend on how busy the machine was.
    pub const WORTH_REMEMBERING: [Self; 4] =
        [Self::Passed, Self::Failed, Self::Todo, Self::CompileError];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "some cases failed",
            Self::Todo => "not written yet",
            Self::CompileError => "does not compile",
            Self::Timeout => "timed out",
            Self::Crashed => "crashed",
            Self::NotRun => "no answer",
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub passed: bool,
    /// False when the run ended before this case began.
    pub ran: bool,
    pub message: String,
    /// The start and end of what the answer printed during a case that failed.
    pub output: String,
    /// It is not stored, so it is zero in a verdict that was remembered.
    #[serde(skip)]
    pub time: Duration,
}

impl Case {
    pub fn not_run(name: String) -> Self {
        Self {
            name,
            passed: false,
            ran: false,
            message: "The run ended before this case.".into(),
            output: String::new(),
            time: Duration::ZERO,
        }
    }

    /// Its failure, and what the answer printed before that.
    pub fn account(&self) -> String {
        match self.output.as_str() {
            "" => self.message.clone(),
            output => format!("{}\n\nIt printed:\n{output}", self.message),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub status: Status,
    /// Why the answer did not compile, or why its run first stopped early.
    pub message: String,
    pub cases: Vec<Case>,
    /// What the cases have to say about an answer that passes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
    /// Failures on hidden inputs, in full. They are in no report that a student may get.
    #[serde(skip)]
    pub instructor_notes: String,
}

impl Verdict {
    pub fn without_cases(status: Status, message: impl Into<String>) -> Self {
        Self {
            status,
            message: message.into(),
            cases: Vec::new(),
            remark: None,
            instructor_notes: String::new(),
        }
    }

    /// Turns `Failed` into what the cases show: a pass, an answer still to write, or a failure.
    pub(super) fn settled(mut self) -> Self {
        let is_unwritten = |case: &Case| case.message.starts_with("not yet implemented");
        if self.status == Status::Failed {
            if self.passed() == self.cases.len() {
                self.status = Status::Passed;
            } else if self.passed() == 0 && self.cases.iter().any(is_unwritten) {
                self.status = Status::Todo;
            }
        }
        self.remark.take_if(|_| self.status != Status::Passed);
        self
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.passed).count()
    }

    /// The typical cases are worth half, and without them an answer earns nothing. The other cases
    /// share the rest. It is rounded down, so that only a pass earns all.
    pub fn points(&self, most: u64) -> u64 {
        let (typical, others): (Vec<_>, Vec<_>) =
            (self.cases.iter()).partition(|case| case.name.starts_with(TYPICAL));
        let total = others.len() as u64;
        let passed = others.iter().filter(|case| case.passed).count() as u64;
        match self.status {
            Status::Passed => most,
            Status::Todo => 0,
            _ if total == 0 || typical.iter().any(|case| !case.passed) => 0,
            _ if typical.is_empty() => most * passed / total,
            _ => most * (total + passed) / (2 * total),
        }
    }

    /// The case that first ended the run, or else the first that failed.
    pub fn telling_case(&self) -> Option<&Case> {
        let mut failed = self.cases.iter().filter(|case| case.ran && !case.passed);
        failed.find(|case| self.message.is_empty() || case.message == self.message)
    }

    /// The one thing to tell the answer's author.
    pub fn explanation(&self) -> &str {
        match self.telling_case() {
            Some(case) => &case.message,
            None => &self.message,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Case, Status, Verdict};

    /// The points out of 10 for cases such as `typical+ edge-`.
    fn points(status: Status, cases: &str) -> u64 {
        let mut verdict = Verdict::without_cases(status, "");
        verdict.cases.extend(cases.split(' ').map(|case| Case {
            passed: case.ends_with('+'),
            ..Case::not_run(case.into())
        }));
        verdict.points(10)
    }

    #[test]
    fn typical_cases_are_worth_half_and_gate_the_rest() {
        assert_eq!(points(Status::Failed, "typical- a+ b+ c+"), 0);
        assert_eq!(points(Status::Failed, "typical+ typical_keys- a+"), 0);
        assert_eq!(points(Status::Failed, "typical+ a- b-"), 5);
        assert_eq!(points(Status::Timeout, "typical+ a+ b+ c+ d+ e-"), 9);
        assert_eq!(points(Status::Passed, "typical+"), 10);
    }

    #[test]
    fn without_a_typical_case_all_weigh_the_same() {
        assert_eq!(points(Status::Failed, "a+ b+ c-"), 6);
        assert_eq!(points(Status::Todo, "a+ b-"), 0);
    }
}
