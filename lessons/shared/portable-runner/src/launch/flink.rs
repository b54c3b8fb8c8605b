//! Beam's job server for Flink. It runs each job on a small cluster inside its own process, or
//! hands it to the cluster that `--flink_master` names.

use std::fs;
use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::path::Path;
use std::process::Command;

use super::{Launch, cached, fetch_with};
use crate::client::PATIENCE;
use crate::rpc::CONNECT_TIMEOUT;
use crate::{Failure, Options};

/// The versions are in `flink.xml`. Change this name when they change.
const CACHE: &str = "flink-1.20-loopback-2.77.0";
const DRIVER: &str = "org.apache.beam.runners.flink.FlinkJobServerDriver";
const ON_LOOPBACK: &str = include_str!("OnLoopback.java");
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
    let master = master.map(|master| master.trim_start_matches("http://").trim_end_matches('/'));
    if let Some(master) = master {
        check_cluster(master, options.parallelism)?;
    }
    let (jar, main) = match options.get("flink_job_server_jar") {
        Some(path) => {
            // Only our own jar has the class, but Java can run its source.
            let source = folder.join("OnLoopback.java");
            fs::write(&source, ON_LOOPBACK)?;
            (path.into(), source)
        }
        None => (
            cached(CACHE, fetch)?.join("job-server.jar"),
            "OnLoopback".into(),
        ),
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
        ["java.lang", "java.net", "java.util"]
            .map(|it| format!("--add-opens=java.base/{it}=ALL-UNNAMED")),
    );
    command.arg(format!("-Djava.io.tmpdir={folder}"));
    command.arg("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    command.arg("-cp").arg(jar).arg(main).arg(DRIVER);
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
    fs::create_dir_all(folder.join("src/main/java"))?;
    fs::write(folder.join("src/main/java/OnLoopback.java"), ON_LOOPBACK)?;
    let mut maven = Command::new("mvn");
    maven.args(["--batch-mode", "--quiet", "package"]);
    fetch_with(maven.current_dir(folder), NO_MAVEN)
}

/// Flink itself would wait for minutes, both for a cluster and for its slots.
fn check_cluster(master: &str, parallelism: usize) -> Result<(), String> {
    let overview = overview(master).map_err(|error| {
        format!(
            "cannot reach Flink at {master}: {error}; start the cluster, or check --flink_master"
        )
    })?;
    Err(match slots_in(&overview) {
        Some(slots) if slots >= parallelism => return Ok(()),
        Some(0) => format!("Flink at {master} has no task manager yet; start one, and try again"),
        Some(slots) => format!(
            "the job needs {parallelism} slots, and Flink at {master} has {slots}; pass \
            --parallelism={slots}, or raise the cluster's taskmanager.numberOfTaskSlots"
        ),
        None => format!(
            "{master} does not answer as a Flink cluster; give --flink_master the address of \
            the cluster's web page"
        ),
    })
}

/// The answer of Flink's REST API. One plain request is not worth an HTTP client.
fn overview(master: &str) -> io::Result<String> {
    let mut stream = Err(io::Error::other("it has no address"));
    for address in master.to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let (mut stream, mut answer) = (stream?, Vec::new());
    stream.set_read_timeout(Some(PATIENCE))?;
    let request = format!("GET /overview HTTP/1.1\r\nHost: {master}\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes())?;
    // Whatever has come by a timeout is judged like any other answer.
    _ = stream.take(1 << 16).read_to_end(&mut answer);
    Ok(String::from_utf8_lossy(&answer).into_owned())
}

fn slots_in(overview: &str) -> Option<usize> {
    let (_, rest) = overview.split_once("\"slots-total\":")?;
    rest.split([',', '}']).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    fn verdict(answer: &'static str, parallelism: usize) -> Result<(), String> {
        let server = TcpListener::bind("127.0.0.1:0").unwrap();
        let master = server.local_addr().unwrap().to_string();
        std::thread::spawn(move || {
            let (mut client, _) = server.accept().unwrap();
            _ = client.read(&mut [0; 1024]);
            client.write_all(answer.as_bytes()).unwrap();
        });
        check_cluster(&master, parallelism)
    }

    #[test]
    fn a_cluster_must_be_flink_and_have_the_slots() {
        let one = r#"{"taskmanagers":1,"slots-total":1,"slots-available":0}"#;
        assert_eq!(verdict(one, 1), Ok(()));
        for (answer, advice) in [
            (one, "--parallelism=1"),
            (r#"{"slots-total":0}"#, "no task manager"),
            ("HTTP/1.1 404 Not Found", "does not answer as a Flink"),
        ] {
            assert!(verdict(answer, 2).unwrap_err().contains(advice), "{answer}");
        }
    }
}
