//! Commands that the grader suggests, spelled as this user can type them.

use crate::files;
use std::env;
use std::path::{Path, PathBuf};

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
            Some(folder) => format!("{program} {command} --course {}", quoted(folder)),
            None => format!("{program} {command}"),
        }
    }
}

fn quoted(path: &Path) -> String {
    let path = files::with_slashes(path);
    if cfg!(unix) {
        format!("'{}'", path.replace('\'', r"'\''"))
    } else if path.contains(['$', '`']) {
        // PowerShell would expand these between double quotes, the only ones that cmd knows.
        format!("'{}'", path.replace('\'', "''"))
    } else {
        format!("\"{path}\"")
    }
}
