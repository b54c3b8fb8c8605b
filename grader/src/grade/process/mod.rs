//! Runs a child within limits, and leaves nothing of it behind.

mod excerpt;
mod group;
mod meter;

pub use excerpt::Excerpt;
pub use meter::{Allowance, Overrun};

use crate::files;
use anyhow::{Context, Result};
use group::Group;
use meter::Meter;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(50);
const TIME_TO_DIE: Duration = Duration::from_secs(2);

/// A way to wake each run that is under way.
static RUNS: Mutex<Vec<Weak<SyncSender<Report>>>> = Mutex::new(Vec::new());

/// The other end of a child's input and output.
pub trait Listener {
    /// Its standard input. This is called once the child has started.
    fn input(&mut self) -> Result<String> {
        Ok(String::new())
    }

    /// Standard output and error, in the order written.
    fn printed(&mut self, bytes: &[u8]);

    /// Called at least every 50 ms. An error from it cancels the run.
    fn tick(&self) -> Result<()>;
}

/// Keeps a child's output, and shows what has come so far to `tick`.
pub struct Collector<'a> {
    output: Excerpt,
    tick: &'a dyn Fn(&[u8]) -> Result<()>,
}

impl<'a> Collector<'a> {
    pub fn new(limit: usize, tick: &'a dyn Fn(&[u8]) -> Result<()>) -> Self {
        let output = Excerpt::new(limit);
        Self { output, tick }
    }

    pub fn finish(self, ending: Ending) -> Finished {
        let output = self.output.text();
        Finished { ending, output }
    }
}

impl Listener for Collector<'_> {
    fn printed(&mut self, bytes: &[u8]) {
        self.output.push(bytes);
    }

    fn tick(&self) -> Result<()> {
        (self.tick)(self.output.bytes())
    }
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime(Overrun),
    OutOfMemory,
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

/// A child that is killed, with all that it started, when this is dropped.
struct Running {
    group: Option<Group>,
    ended: Receiver<()>,
}

impl Running {
    fn new(group: Group, mut child: Child, reports: SyncSender<Report>) -> Self {
        let (announce_end, ended) = mpsc::channel();
        thread::spawn(move || {
            let exit = child.wait();
            drop((child, announce_end));
            reports.send(Report::Exited(exit))
        });
        let group = Some(group);
        Self { group, ended }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.group = None;
        // Windows lets nobody replace a program until its process is gone.
        if cfg!(windows) {
            self.ended.recv_timeout(TIME_TO_DIE).ok();
        }
    }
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

/// The meter sees memory only once it is used, and only now and then. Linux can also refuse the
/// allocation itself. macOS rejects this limit, and Windows has none like it.
#[cfg(target_os = "linux")]
pub fn refuse_memory_beyond(command: &mut Command, bytes: u64) {
    limit(command, libc::RLIMIT_DATA as _, bytes);
    // A refusal aborts the child, which must not dump all that memory.
    limit(command, libc::RLIMIT_CORE as _, 0);
}

#[cfg(target_os = "linux")]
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

/// Runs a tool that handles none of a learner's code, and so needs no limits.
pub fn run(command: Command, tick: &dyn Fn(&[u8]) -> Result<()>) -> Result<Finished> {
    let mut output = Collector::new(usize::MAX, tick);
    let unlimited = Allowance {
        processor_time: Duration::MAX,
        memory_bytes: u64::MAX,
    };
    let ending = run_within(command, unlimited, &mut output)?;
    Ok(output.finish(ending))
}

pub fn run_within(
    mut command: Command,
    allowance: Allowance,
    listener: &mut dyn Listener,
) -> Result<Ending> {
    let ((stdin, mut to_child), (reader, writer)) = (io::pipe()?, io::pipe()?);
    command
        .stdin(stdin)
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let (sender, reports) = mpsc::sync_channel(4);
    let program = command.get_program().to_owned();
    let (group, child) =
        Group::start(command).with_context(|| files::cannot("start", program.as_ref()))?;
    let mut meter = Meter::new(child.id(), allowance);
    let mut running = Some(Running::new(group, child, sender.clone()));
    let input = listener.input()?;
    thread::spawn(move || to_child.write_all(input.as_bytes()));
    let waker = Arc::new(sender.clone());
    thread::spawn(move || forward(reader, &sender));
    {
        let mut runs = RUNS.lock().expect("no holder of this lock panics");
        runs.retain(|run| run.strong_count() > 0);
        runs.push(Arc::downgrade(&waker));
    }

    let (mut exit, mut output_closed) = (None, false);
    loop {
        listener.tick()?;
        match reports.recv_timeout(TICK) {
            Ok(Report::Printed(bytes)) => listener.printed(&bytes),
            Ok(Report::OutputClosed) => output_closed = true,
            Ok(Report::Exited(status)) => {
                exit = Some(status?);
                drop(running.take()); // Whatever it left running holds the pipe open too.
            }
            Ok(Report::Woken) | Err(_) => {}
        }
        if let (Some(status), true) = (exit, output_closed) {
            return Ok(Ending::Exited(status));
        }
        if let Some(ending) = meter.ending() {
            return Ok(ending);
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "the test below runs this"]
    fn hoard() {
        let mut held = Vec::new();
        for _ in 0..96 {
            held.push(std::hint::black_box(vec![1_u8; 1 << 20]));
            // Windows does this by itself when memory is short.
            #[cfg(windows)]
            {
                unsafe extern "system" {
                    safe fn K32EmptyWorkingSet(process: isize) -> i32;
                }
                const THIS_PROCESS: isize = -1;
                assert_ne!(K32EmptyWorkingSet(THIS_PROCESS), 0);
            }
        }
        thread::sleep(Duration::from_secs(20));
    }

    /// Without `refuse_memory_beyond`, so this is how it works on macOS and Windows.
    #[test]
    fn the_meter_alone_stops_a_child_that_holds_too_much() {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "::hoard"]);
        let allowance = Allowance {
            processor_time: Duration::MAX,
            memory_bytes: 64 << 20,
        };
        let ending = run_within(command, allowance, &mut Collector::new(0, &|_| Ok(())));
        assert!(matches!(ending, Ok(Ending::OutOfMemory)));
    }
}
