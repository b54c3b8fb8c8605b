//! Learns cargo's rustc line for each lesson.
//!
//! Cargo calls the grader as its wrapper around rustc. Shared crates go through to rustc. A lesson
//! is only written down, so that its answer cannot break the build.

use crate::files;
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const DESTINATION: &str = "GRADER_RECORD_RUSTC_IN";

pub struct RustcLine {
    pub rustc: String,
    /// Without those that say where output goes and what it looks like.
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
    let line = json!({"rustc": rustc, "args": without_output_flags(&args), "env": variables});
    files::write(
        &destination.join(env::var("CARGO_PKG_NAME")?),
        line.to_string(),
    )?;
    Ok(ExitCode::SUCCESS)
}

fn without_output_flags(mut args: &[String]) -> Vec<&String> {
    let among =
        |arg: &str, prefixes: &[&str]| prefixes.iter().any(|prefix| arg.starts_with(prefix));
    let mut kept = Vec::new();
    loop {
        args = match args {
            [] => return kept,
            [flag, _, rest @ ..] if flag == "--out-dir" => rest,
            [flag, value, rest @ ..]
                if flag == "-C" && among(value, &["incremental=", "extra-filename="]) =>
            {
                rest
            }
            [flag, rest @ ..]
                if among(
                    flag,
                    &[
                        "--test",
                        "--emit=",
                        "--error-format=",
                        "--json=",
                        "--diagnostic-width=",
                    ],
                ) =>
            {
                rest
            }
            [other, rest @ ..] => {
                kept.push(other);
                rest
            }
        };
    }
}

impl RustcLine {
    pub fn load(destination: &Path, package: &str) -> Option<Self> {
        let mut line: Value =
            serde_json::from_slice(&std::fs::read(destination.join(package)).ok()?).ok()?;
        Some(Self {
            rustc: line.get("rustc")?.as_str()?.into(),
            args: serde_json::from_value(line["args"].take()).ok()?,
            env: serde_json::from_value(line["env"].take()).ok()?,
        })
    }

    /// Whether the libraries that it names are still there.
    pub fn is_usable(&self) -> bool {
        let mut libraries = self
            .args
            .windows(2)
            .filter(|pair| pair[0] == "--extern")
            .filter_map(|pair| pair[1].split_once('='));
        libraries.all(|(_, path)| Path::new(path).exists())
    }

    pub fn edition(&self) -> Option<&String> {
        self.args.iter().find(|arg| arg.starts_with("--edition="))
    }
}
