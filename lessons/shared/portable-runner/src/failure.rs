//! The two ways in which a job can go wrong.

/// Why a job has no result.
#[derive(Debug)]
pub enum Failure {
    /// The [`Program`](crate::Program) failed in a worker, and described it with these bytes.
    Program(Vec<u8>),
    /// The runner is missing, has died or refuses the job. This says nothing about the pipeline's
    /// results. The text names the cause and the next step.
    SetUp(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::SetUp(message)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Self::SetUp(format!(
            "cannot use the temporary folder: {error}; set TMPDIR to a folder with room"
        ))
    }
}

impl From<crate::coders::Malformed> for Failure {
    fn from(_: crate::coders::Malformed) -> Self {
        Self::SetUp("the runner sent bytes that are not in Beam's format".to_owned())
    }
}
