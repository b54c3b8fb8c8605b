//! Commands that the grader suggests, spelled as this user can type them.

use std::env;
use std::path::PathBuf;

pub struct Spelling {
    /// What the user gave as `--course`.
    pub course: Option<PathBuf>,
}

impl Spelling {
    pub fn program() -> &'static str {
        if env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME")) {
            "cargo run --"
        } else {
            "grader"
        }
    }

    pub fn spell(&self, command: &str) -> String {
        let program = Self::program();
        match &self.course {
            Some(folder) => {
                let folder = folder.to_string_lossy().replace('\'', r"'\''");
                format!("{program} {command} --course '{folder}'")
            }
            None => format!("{program} {command}"),
        }
    }
}
