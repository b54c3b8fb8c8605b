//! Runs a child within limits, and leaves nothing of it behind.

use anyhow::{Context, Result};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Bounds {
    pub time: Duration,
    pub output_bytes: usize,
    pub memory_bytes: Option<u64>,
}

impl Bounds {
    /// For tools that run none of a learner's code.
    pub const NONE: Self = Self {
        time: Duration::MAX,
        output_bytes: usize::MAX,
        memory_bytes: None,
    };
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Finished {
    pub ending: Ending,
    /// Standard output and error, in the order written.
    pub output: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

enum Report {
    Printed(Vec<u8>),
    Exited(io::Result<ExitStatus>),
}

/// Calls `tick` with the output so far, at least every 50 ms. An error from it cancels the run.
pub fn run(
    mut command: Command,
    bounds: Bounds,
    tick: &dyn Fn(&[u8]) -> Result<()>,
) -> Result<Finished> {
    let (reader, writer) = io::pipe()?;
    command
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let mut group = Some(Group::around(&mut command, bounds)?);
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    drop(command); // It holds the pipe open.

    let (sender, reports) = mpsc::sync_channel(4);
    let exit_sender = sender.clone();
    thread::spawn(move || forward(reader, &sender));
    thread::spawn(move || exit_sender.send(Report::Exited(child.wait())));

    let started = Instant::now();
    let mut output = Vec::new();
    let mut exit = None;
    let ending = loop {
        match (reports.recv_timeout(TICK), exit) {
            (Ok(Report::Printed(bytes)), _) => output.extend_from_slice(&bytes),
            (Ok(Report::Exited(status)), _) => {
                exit = Some(status?);
                drop(group.take()); // Whatever it left running holds the pipe open too.
            }
            (Err(mpsc::RecvTimeoutError::Disconnected), Some(status)) => {
                break Ending::Exited(status);
            }
            (Err(_), _) => {}
        }
        if output.len() > bounds.output_bytes {
            break Ending::TooMuchOutput;
        }
        if started.elapsed() > bounds.time {
            break Ending::OutOfTime;
        }
        tick(&output)?;
    };
    Ok(Finished {
        ending,
        output: String::from_utf8_lossy(&output).into_owned(),
    })
}

fn forward(mut reader: io::PipeReader, sender: &SyncSender<Report>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = reader.read(&mut buffer) {
        if sender
            .send(Report::Printed(buffer[..length].to_vec()))
            .is_err()
        {
            break;
        }
    }
}

/// A process group, led by a shell that kills all of it once its input closes. The system closes
/// that input however the grader ends, so this holds for Ctrl-C and SIGKILL too.
struct Group(std::process::Child);

impl Group {
    #[cfg(unix)]
    fn around(command: &mut Command, bounds: Bounds) -> Result<Self> {
        use std::os::unix::process::CommandExt;
        let leader = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .context("cannot start /bin/sh")?;
        command.process_group(leader.id().cast_signed());
        if let Some(bytes) = bounds.memory_bytes {
            let limit = |resource, bytes| {
                let limit = libc::rlimit {
                    rlim_cur: bytes,
                    rlim_max: bytes,
                };
                // SAFETY: `limit` outlives the call, which fails only if a lower limit holds.
                unsafe { libc::setrlimit(resource, &limit) };
            };
            // SAFETY: the closure only makes system calls, which is allowed after a fork.
            unsafe {
                command.pre_exec(move || {
                    limit(libc::RLIMIT_DATA, bytes);
                    limit(libc::RLIMIT_CORE, 0);
                    Ok(())
                });
            }
        }
        Ok(Self(leader))
    }

    #[cfg(not(unix))]
    fn around(_: &mut Command, _: Bounds) -> Result<Self> {
        anyhow::bail!(
            "the grader cannot limit an answer on this system. Use WSL, or `cargo test -p lesson-<id>`."
        )
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // `wait` closes the leader's input first.
        self.0.wait().ok();
    }
}
