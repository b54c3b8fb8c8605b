//! Starts Prism or Flink's job server on first use. It then serves all of this process's jobs.

mod flink;
mod prism;
mod tether;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use tether::scratch;

use crate::options::{Runner, say};
use crate::{Failure, Options};

const START_TIMEOUT: Duration = Duration::from_secs(120);

/// How to start a job service.
struct Launch {
    command: Command,
    /// Where its web pages are.
    web: String,
    /// The next step if its program is missing.
    advice: &'static str,
}

/// The address of the job service that `options` choose.
pub fn job_service(options: &Options) -> Result<String, Failure> {
    static STARTED: Mutex<Vec<(String, u16, tether::Tethered)>> = Mutex::new(Vec::new());
    let prepare = match &options.runner {
        Runner::At(address) => return Ok(address.clone()),
        Runner::Prism => prism::launch,
        Runner::Flink => flink::launch,
    };
    let key = format!("{:?} {:?}", options.runner, options.get("flink_master"));
    let mut started = STARTED.lock().unwrap_or_else(PoisonError::into_inner);
    started.retain_mut(|(_, _, server)| server.is_running());
    if let Some((_, port, _)) = started.iter().find(|(known, ..)| *known == key) {
        return Ok(format!("localhost:{port}"));
    }
    if !cfg!(unix) {
        let name = options.name();
        return Err(format!(
            "on this system, start {name} yourself and give its HOST:PORT as the runner"
        )
        .into());
    }
    let [port, web_port] = free_ports()?;
    let folder = scratch()?.join(format!("runner-{port}"));
    fs::create_dir(&folder)?;
    let server = start(
        prepare(options, port, web_port, &folder)?,
        port,
        &folder,
        options,
    )?;
    started.push((key, port, server));
    Ok(format!("localhost:{port}"))
}

fn start(
    launch: Launch,
    port: u16,
    folder: &Path,
    options: &Options,
) -> Result<tether::Tethered, Failure> {
    const NOT_FOUND: i32 = 127;
    let (name, log) = (options.name(), folder.join("log"));
    let mut server = tether::Tethered::spawn(&launch.command, File::create(&log)?)?;
    let started = Instant::now();
    while TcpStream::connect(("localhost", port)).is_err() {
        if server.exit_code() == Some(NOT_FOUND) {
            return Err(format!("cannot start {name}: {}", launch.advice).into());
        }
        if !server.is_running() || started.elapsed() > START_TIMEOUT {
            return Err(format!(
                "{name} did not start. It said:\n{}",
                last_lines(&fs::read(&log)?)
            )
            .into());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    options.progress(&format!(
        "Started {name}. While the job runs, it shows at {}",
        launch.web
    ));
    Ok(server)
}

fn free_ports() -> io::Result<[u16; 2]> {
    let bind = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0));
    let (first, second) = (bind()?, bind()?);
    Ok([first.local_addr()?.port(), second.local_addr()?.port()])
}

/// The folder `name` in the user's cache. If it is not there yet, `fetch` fills it.
fn cached(
    name: &str,
    fetch: impl FnOnce(&Path) -> Result<(), Failure>,
) -> Result<PathBuf, Failure> {
    let cache = dirs::cache_dir()
        .ok_or("there is no home folder to keep a runner in; set HOME".to_owned())?;
    let (cache, folder) = (
        cache.join("mini-pipeline"),
        cache.join("mini-pipeline").join(name),
    );
    let fault = |error| format!("cannot keep a runner in {}: {error}", cache.display());
    fs::create_dir_all(&cache).map_err(fault)?;
    // Another process may be fetching the same. The mark is made last, in case this is cut short.
    let lock = File::create(cache.join(format!("{name}.lock"))).map_err(fault)?;
    lock.lock().map_err(fault)?;
    if !folder.join("complete").exists() {
        say(&format!(
            "note: fetching {name} into {}. This takes a few minutes, once.",
            cache.display()
        ));
        fs::create_dir_all(&folder).map_err(fault)?;
        fetch(&folder)?;
        File::create(folder.join("complete")).map_err(fault)?;
    }
    Ok(folder)
}

/// Runs a package manager. `advice` says what to do if it is not installed.
fn fetch_with(command: &mut Command, advice: &str) -> Result<(), Failure> {
    let tool = command.get_program().display().to_string();
    Err(Failure::SetUp(
        match command.stdin(Stdio::null()).output() {
            Ok(output) if output.status.success() => return Ok(()),
            Ok(output) => {
                let said = last_lines(&[output.stdout, output.stderr].concat());
                format!(
                    "{tool} could not fetch the runner. Check the network and try again. It said:\n{said}"
                )
            }
            Err(error) if error.kind() == ErrorKind::NotFound => advice.to_owned(),
            Err(error) => format!("cannot run {tool}: {error}"),
        },
    ))
}

fn last_lines(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    let lines = Vec::from_iter(text.lines());
    lines[lines.len().saturating_sub(12)..].join("\n")
}
