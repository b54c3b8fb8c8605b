//! Beam's job server for Flink. It runs each job on a small cluster inside its own process, or
//! hands it to the cluster that `--flink_master` names.

use std::fs;
use std::net::{TcpStream, ToSocketAddrs};
use std::path::Path;
use std::process::Command;

use super::{Launch, cached, fetch_with};
use crate::rpc::CONNECT_TIMEOUT;
use crate::{Failure, Options};

/// The versions are in `flink.xml`. Change this name when they change.
const CACHE: &str = "flink-1.20-beam-2.77.0";
const DRIVER: &str = "org.apache.beam.runners.flink.FlinkJobServerDriver";
const NO_MAVEN: &str = "Flink is fetched with Maven, which is not installed. Install it from \
    https://maven.apache.org, or name Beam's job server with --flink_job_server_jar=FILE.";

pub(super) fn launch(
    options: &Options,
    port: u16,
    web_port: u16,
    folder: &Path,
) -> Result<Launch, Failure> {
    let master = options
        .get("flink_master")
        .filter(|master| !master.starts_with('['));
    let master = master.map(|master| master.trim_start_matches("http://"));
    if let Some(master) = master.filter(|master| !is_reachable(master)) {
        return Err(format!(
            "cannot reach Flink at {master}; start the cluster, or check --flink_master"
        )
        .into());
    }
    let class_path = match options.get("flink_job_server_jar") {
        Some(jar) => jar.into(),
        None => cached(CACHE, fetch)?.join("lib/*"),
    };
    let settings = format!("{}rest.bind-port: {web_port}\n", include_str!("flink.yaml"));
    fs::write(folder.join("config.yaml"), settings)?;

    let (folder, mut command) = (folder.display(), Command::new("java"));
    command.args([
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
    ]);
    command.args(
        ["java.lang", "java.util"].map(|it| format!("--add-opens=java.base/{it}=ALL-UNNAMED")),
    );
    command.arg(format!("-Djava.io.tmpdir={folder}"));
    command.arg("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    command.arg("-cp").arg(class_path).arg(DRIVER);
    command.args([
        "--job-host=localhost",
        "--artifact-port=0",
        "--expansion-port=0",
    ]);
    command.arg(format!("--job-port={port}"));
    command.arg(format!("--artifacts-dir={folder}/artifacts"));
    command.arg(format!("--flink-conf-dir={folder}"));
    command.arg(format!("--flink-master={}", master.unwrap_or("[local]")));
    Ok(Launch {
        command,
        web: format!(
            "http://{}",
            master.unwrap_or(&format!("localhost:{web_port}"))
        ),
        advice: "Java is not installed. Install Java 17 from https://adoptium.net, and try again.",
    })
}

fn fetch(folder: &Path) -> Result<(), Failure> {
    fs::write(folder.join("pom.xml"), include_str!("flink.xml"))?;
    let mut maven = Command::new("mvn");
    maven.args([
        "--batch-mode",
        "--quiet",
        "dependency:copy-dependencies",
        "-DoutputDirectory=lib",
    ]);
    fetch_with(maven.current_dir(folder), NO_MAVEN)
}

/// Flink's own client would try for minutes.
fn is_reachable(address: &str) -> bool {
    let mut candidates = address.to_socket_addrs().into_iter().flatten();
    candidates.any(|candidate| TcpStream::connect_timeout(&candidate, CONNECT_TIMEOUT).is_ok())
}
