//! Learns cargo's rustc line for each lesson.
//!
//! Cargo calls the grader as its wrapper around rustc. Shared crates go through to rustc. A lesson
//! is only written down, so that its answer cannot break the build.

use crate::files;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const DESTINATION: &str = "GRADER_RECORD_RUSTC_IN";

#[derive(Serialize, Deserialize)]
pub struct RustcLine {
    pub rustc: String,
    /// Without those that say where output goes, what it looks like, or that warnings are errors.
    pub args: Vec<String>,
    pub env: BTreeMap<String, String>,
}

pub fn install(cargo: &mut Command, destination: &Path) -> Result<()> {
    let grader = env::current_exe().context("cannot find the grader's own program")?;
    cargo
        .env("RUSTC_WORKSPACE_WRAPPER", grader)
        .env(DESTINATION, destination);
    Ok(())
}

/// Where to record, if cargo started this process.
pub fn destination() -> Option<PathBuf> {
    env::var_os(DESTINATION).map(PathBuf::from)
}

pub fn stand_in_for_rustc(destination: &Path) -> Result<ExitCode> {
    let mut args = env::args().skip(1);
    let rustc = args.next().context("cargo named no compiler")?;
    let args: Vec<_> = args.collect();
    if !args.iter().any(|arg| arg == "--test") {
        let status = Command::new(&rustc)
            .args(args)
            .status()
            .with_context(|| format!("cannot start {rustc}"))?;
        return Ok(ExitCode::from(u8::from(!status.success())));
    }
    // Other CARGO_ variables may hold a registry's token.
    let wanted = [
        "CARGO_PKG_",
        "CARGO_MANIFEST_",
        "CARGO_CRATE_NAME",
        "CARGO_BIN_NAME",
    ];
    let variables: BTreeMap<_, _> = env::vars_os()
        .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
        .filter(|(name, _)| wanted.iter().any(|prefix| name.starts_with(prefix)))
        .collect();
    let line = RustcLine {
        rustc,
        args: for_grading(&args),
        env: variables,
    };
    files::write(
        &destination.join(env::var("CARGO_PKG_NAME")?),
        serde_json::to_vec(&line)?,
    )?;
    Ok(ExitCode::SUCCESS)
}

fn for_grading(args: &[String]) -> Vec<String> {
    let among =
        |arg: &str, prefixes: &[&str]| prefixes.iter().any(|prefix| arg.starts_with(prefix));
    let output = [
        "--test",
        "--emit=",
        "--error-format=",
        "--json=",
        "--diagnostic-width=",
    ];
    // These two would outrank the ban on `unsafe`.
    let overrides = ["--cap-lints", "--force-warn"];
    let mut args = args.iter().peekable();
    let mut kept = Vec::new();
    while let Some(arg) = args.next() {
        let is_of_this_build = |value: &&String| among(value, &["incremental=", "extra-filename="]);
        let is_dropped = match arg.as_str() {
            "--out-dir" | "--cap-lints" | "--force-warn" => args.next().is_some(),
            "-C" => args.next_if(is_of_this_build).is_some(),
            _ => among(arg, &output) || among(arg, &overrides),
        };
        if !is_dropped {
            kept.push(as_a_warning(arg));
        }
    }
    kept
}

/// A strict `RUSTFLAGS` must not turn an unused import into no points.
fn as_a_warning(arg: &str) -> String {
    let levels = [
        ("-D", "-W"),
        ("-F", "-W"),
        ("--deny", "--warn"),
        ("--forbid", "--warn"),
    ];
    let soften = |(strict, mild): (&str, &str)| Some(mild.to_owned() + arg.strip_prefix(strict)?);
    levels.into_iter().find_map(soften).unwrap_or(arg.into())
}

impl RustcLine {
    pub fn load(destination: &Path, package: &str) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(destination.join(package)).ok()?).ok()
    }

    /// Whether the libraries that it names are still there.
    pub fn is_usable(&self) -> bool {
        self.libraries().all(|(_, path)| Path::new(path).exists())
    }

    /// The name and the path of each crate that the lesson uses.
    pub fn libraries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values_of("--extern")
            .filter_map(|value| value.split_once('='))
    }

    pub fn values_of(&self, flag: &str) -> impl Iterator<Item = &str> {
        let pairs = self.args.windows(2).filter(move |pair| pair[0] == flag);
        pairs.map(|pair| pair[1].as_str())
    }

    /// Those that choose the linker and its options, as the user's settings for cargo may.
    pub fn linker_arguments(&self) -> impl Iterator<Item = String> {
        let joined =
            self.args
                .iter()
                .zip(&self.args[1..])
                .map(|(before, arg)| match before.as_str() {
                    "-C" => format!("-C{arg}"),
                    _ => arg.clone(),
                });
        joined.filter(|arg| arg.starts_with("-Clink"))
    }

    pub fn rename(&mut self, name: &str) {
        let mut from_the_flag = self
            .args
            .iter_mut()
            .skip_while(|arg| *arg != "--crate-name");
        if let Some(value) = from_the_flag.nth(1) {
            name.clone_into(value);
        }
    }

    pub fn edition(&self) -> Option<&String> {
        self.args.iter().find(|arg| arg.starts_with("--edition="))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn output_flags_go_and_lints_only_warn() {
        let line = "main.rs --test --out-dir out -C incremental=x -C opt-level=1 --emit=link \
                    -D warnings --forbid=unused --cap-lints allow --force-warn=unsafe_code";
        let args: Vec<_> = line.split(' ').map(String::from).collect();
        assert_eq!(
            super::for_grading(&args).join(" "),
            "main.rs -C opt-level=1 -W warnings --warn=unused"
        );
    }
}
