//! The code that is linked into a lesson's test program, so that a pass cannot be forged.
//!
//! The grader draws a random token for each case and sends them on standard input. The runtime
//! reads them before any of the answer runs, and prints a case's token once that case has returned.
//! The answer can print anything and end the process, but without `unsafe` it cannot reach a token.

// Compiled here only to be linted.
#[cfg(test)]
#[expect(dead_code)]
mod runtime;

use crate::files;
use anyhow::Result;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Put at the end of a lesson's `main.rs`, it replaces `#[test]` everywhere, rstest's included.
pub const IMPORT: &str = "\n#[cfg(test)] #[macro_use] extern crate grader_attribute;\n";

pub struct Crate {
    name: &'static str,
    kind: &'static str,
    /// What goes before and after the name in the built file's name.
    file: (&'static str, &'static str),
    pub source: &'static str,
}

pub const CRATES: [Crate; 2] = [
    Crate {
        name: "grader_attribute",
        kind: "proc-macro",
        file: (DLL_PREFIX, DLL_SUFFIX),
        source: include_str!("attribute.rs"),
    },
    Crate {
        name: "grader_runtime",
        kind: "rlib",
        file: ("lib", ".rlib"),
        source: include_str!("runtime.rs"),
    },
];

impl Crate {
    /// Writes the source into `folder`, and gives the command that builds it there.
    pub fn build_command(&self, rustc: &str, folder: &Path) -> Result<Command> {
        let source = folder.join(self.name).with_extension("rs");
        files::write(&source, self.source)?;
        let mut command = Command::new(rustc);
        command
            .args(["--edition=2024", "--cap-lints=allow", "-Copt-level=1"])
            .args(["--crate-type", self.kind, "-o"])
            .args([self.built_in(folder), source]);
        Ok(command)
    }

    /// The argument that lets a lesson use it.
    pub fn extern_argument(&self, folder: &Path) -> OsString {
        let mut argument = OsString::from(format!("--extern={}=", self.name));
        argument.push(self.built_in(folder));
        argument
    }

    fn built_in(&self, folder: &Path) -> PathBuf {
        let (prefix, suffix) = self.file;
        folder.join(format!("{prefix}{}{suffix}", self.name))
    }
}
