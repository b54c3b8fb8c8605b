//! Prism, Beam's own runner for one machine. It listens on loopback only.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Launch, cached, fetch_with};
use crate::{Failure, Options};

const VERSION: &str = "v2.79.0";
const MODULE: &str = "github.com/apache/beam/sdks/v2/go/cmd/prism";
const NO_GO: &str = "Prism is built with Go, which is not installed. Install it from \
    https://go.dev/dl, or put a prism program from a Beam release on your PATH.";

pub(super) fn launch(
    options: &Options,
    port: u16,
    web_port: u16,
    _: &Path,
) -> Result<Launch, Failure> {
    let mut command = Command::new(program(options)?);
    command.args([
        format!("--job_port={port}"),
        format!("--web_port={web_port}"),
    ]);
    command.args(["--log_kind=text", "--log_level=warn"]);
    Ok(Launch {
        command,
        web: format!("http://localhost:{web_port}"),
        advice: "its program is missing; check --prism_location",
    })
}

fn program(options: &Options) -> Result<PathBuf, Failure> {
    if let Some(path) = options.get("prism_location") {
        return Ok(path.into());
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let mut on_path = env::split_paths(&path).map(|folder| folder.join("prism"));
    if let Some(installed) = on_path.find(|program| is_beams(program)) {
        return Ok(installed);
    }
    let folder = cached(&format!("prism-{VERSION}"), |folder| {
        let mut go = Command::new("go");
        go.args(["install", &format!("{MODULE}@{VERSION}")]);
        fetch_with(go.env("GOBIN", folder).current_dir(folder), NO_GO)
    })?;
    Ok(folder.join("prism"))
}

/// Other programs are called prism too.
fn is_beams(program: &Path) -> bool {
    let help = Command::new(program).arg("--help").output();
    help.is_ok_and(|help| String::from_utf8_lossy(&help.stderr).contains("job_port"))
}
