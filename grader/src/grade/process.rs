//! Runs a child within limits, and leaves nothing of it behind.

use anyhow::{Context, Result};
use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(50);

/// A way to wake each run that is under way.
static RUNS: Mutex<Vec<Weak<SyncSender<Report>>>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub struct Bounds {
    pub time: Duration,
    pub output_bytes: usize,
}

impl Bounds {
    /// For tools that run none of a learner's code.
    pub const NONE: Self = Self {
        time: Duration::MAX,
        output_bytes: usize::MAX,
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
    OutputClosed,
    Exited(io::Result<ExitStatus>),
    Woken,
}

/// Has every run call its `tick` now, so that cancelling one takes no time.
pub fn tick_now() {
    let runs = RUNS.lock().expect("no holder of this lock panics");
    for run in runs.iter().filter_map(Weak::upgrade) {
        // A full queue wakes it just as well.
        run.try_send(Report::Woken).ok();
    }
}

/// Lets everything else go before this thread and the children that it starts. Only Linux keeps a
/// priority for each thread.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointer.
    unsafe {
        libc::nice(19);
    }
}

/// Limits the child's heap and thread stacks, and keeps it from dumping them. Only Unix can.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn limit_memory(command: &mut Command, bytes: u64) {
    #[cfg(unix)]
    for (resource, most) in [(libc::RLIMIT_DATA, bytes), (libc::RLIMIT_CORE, 0)] {
        limit(command, resource as _, most);
    }
}

#[cfg(unix)]
pub fn limit(command: &mut Command, resource: libc::c_int, most: u64) {
    use std::os::unix::process::CommandExt;
    let limit = libc::rlimit {
        rlim_cur: most,
        rlim_max: most,
    };
    // SAFETY: the closure only makes a system call, which is allowed after a fork.
    unsafe {
        command.pre_exec(move || {
            // This fails only if a lower limit holds.
            libc::setrlimit(resource as _, &limit);
            Ok(())
        });
    }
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
    let (sender, reports) = mpsc::sync_channel(4);
    let program = command.get_program().to_owned();
    let mut group = Group::start(command, sender.clone())
        .map(Some)
        .with_context(|| format!("cannot start {}", program.display()))?;
    let waker = Arc::new(sender.clone());
    thread::spawn(move || forward(reader, &sender));
    {
        let mut runs = RUNS.lock().expect("no holder of this lock panics");
        runs.retain(|run| run.strong_count() > 0);
        runs.push(Arc::downgrade(&waker));
    }

    let started = Instant::now();
    let mut output = Vec::new();
    let (mut exit, mut output_closed) = (None, false);
    let ending = loop {
        tick(&output)?;
        match reports.recv_timeout(TICK) {
            Ok(Report::Printed(bytes)) => output.extend_from_slice(&bytes),
            Ok(Report::OutputClosed) => output_closed = true,
            Ok(Report::Exited(status)) => {
                exit = Some(status?);
                drop(group.take()); // Whatever it left running holds the pipe open too.
            }
            Ok(Report::Woken) | Err(_) => {}
        }
        if let (Some(status), true) = (exit, output_closed) {
            break Ending::Exited(status);
        }
        if output.len() > bounds.output_bytes {
            break Ending::TooMuchOutput;
        }
        if started.elapsed() > bounds.time {
            break Ending::OutOfTime;
        }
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
            return;
        }
    }
    sender.send(Report::OutputClosed).ok();
}

/// A process group, led by a shell that kills all of it once its input closes. The system closes
/// that input however the grader ends, so this holds for Ctrl-C and SIGKILL too.
#[cfg(unix)]
struct Group(Child);

#[cfg(unix)]
impl Group {
    fn start(mut command: Command, sender: SyncSender<Report>) -> Result<Self> {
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
        let group = Self(leader);
        let mut child = command.spawn()?;
        thread::spawn(move || sender.send(Report::Exited(child.wait())));
        Ok(group)
    }
}

#[cfg(unix)]
impl Drop for Group {
    fn drop(&mut self) {
        // `wait` closes the leader's input first.
        self.0.wait().ok();
    }
}

/// Elsewhere only the child itself is killed.
#[cfg(not(unix))]
struct Group(Arc<Mutex<Child>>);

#[cfg(not(unix))]
impl Group {
    fn start(mut command: Command, sender: SyncSender<Report>) -> Result<Self> {
        let child = Arc::new(Mutex::new(command.spawn()?));
        let group = Self(Arc::clone(&child));
        // A blocking wait would hold the lock that killing needs.
        thread::spawn(move || {
            loop {
                let exit = child
                    .lock()
                    .expect("no holder of this lock panics")
                    .try_wait();
                match exit.transpose() {
                    Some(exit) => return sender.send(Report::Exited(exit)),
                    None => thread::sleep(Duration::from_millis(2)),
                }
            }
        });
        Ok(group)
    }
}

#[cfg(not(unix))]
impl Drop for Group {
    fn drop(&mut self) {
        let mut child = self.0.lock().expect("no holder of this lock panics");
        child.kill().ok();
        child.wait().ok();
    }
}
