//! What grading found, and its JSON form.

use serde_json::{Value, json};

#[derive(Clone, Copy, PartialEq)]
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

    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Todo => "todo",
            Self::CompileError => "compile_error",
            Self::Timeout => "timeout",
            Self::Crashed => "crashed",
            Self::NotRun => "not_run",
        }
    }
}

pub struct Case {
    pub name: String,
    pub passed: bool,
    /// False when the run ended before this case began.
    pub ran: bool,
    pub message: String,
    /// The end of what the answer printed during a case that failed.
    pub output: String,
}

impl Case {
    /// Its failure, and what the answer printed before that.
    pub fn account(&self) -> String {
        match self.output.as_str() {
            "" => self.message.clone(),
            output => format!("{}\n\nIt printed:\n{output}", self.message),
        }
    }
}

pub struct Verdict {
    pub status: Status,
    /// Why the answer did not compile, or its run did not finish.
    pub message: String,
    pub cases: Vec<Case>,
}

impl Verdict {
    pub fn without_cases(status: Status, message: impl Into<String>) -> Self {
        Self {
            status,
            message: message.into(),
            cases: Vec::new(),
        }
    }

    pub fn passed(&self) -> usize {
        self.cases.iter().filter(|case| case.passed).count()
    }

    /// Rounded down, so that only a pass earns them all.
    pub fn points(&self, most: u64) -> u64 {
        match self.status {
            Status::Passed | Status::Failed => (most * self.passed() as u64)
                .checked_div(self.cases.len() as u64)
                .unwrap_or(0),
            _ => 0,
        }
    }

    /// The case that ended the run, or else the first that failed.
    pub fn telling_case(&self) -> Option<&Case> {
        let mut failed = self.cases.iter().filter(|case| case.ran && !case.passed);
        match self.status {
            Status::Timeout | Status::Crashed => failed.next_back(),
            _ => failed.next(),
        }
    }

    /// The one thing to tell the answer's author.
    pub fn explanation(&self) -> &str {
        match self.telling_case() {
            Some(case) if self.message.is_empty() => &case.message,
            _ => &self.message,
        }
    }

    pub fn to_json(&self) -> Value {
        let case = |case: &Case| json!({"name": case.name, "passed": case.passed, "ran": case.ran, "message": case.message, "output": case.output});
        let cases: Value = self.cases.iter().map(case).collect();
        json!({"status": self.status.name(), "message": self.message, "cases": cases})
    }

    pub fn from_json(json: &Value) -> Option<Self> {
        let case = |case: &Value| {
            Some(Case {
                name: case["name"].as_str()?.into(),
                passed: case["passed"].as_bool()?,
                ran: case["ran"].as_bool()?,
                message: case["message"].as_str()?.into(),
                output: case["output"].as_str()?.into(),
            })
        };
        Some(Self {
            status: Status::WORTH_REMEMBERING
                .into_iter()
                .find(|status| json["status"] == status.name())?,
            message: json["message"].as_str()?.into(),
            cases: json["cases"]
                .as_array()?
                .iter()
                .map(case)
                .collect::<Option<_>>()?,
        })
    }
}
