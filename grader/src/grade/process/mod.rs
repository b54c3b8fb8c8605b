//! Runs a child within limits, and leaves nothing of it behind.

mod excerpt;
mod group;
mod meter;

pub use excerpt::Excerpt;
pub use meter::Overrun;

use anyhow::{Context, Result};
use group::Group;
use meter::Meter;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(50);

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

/// Runs a tool that handles none of a learner's code, and so needs no limits.
pub fn run(command: Command, tick: &dyn Fn(&[u8]) -> Result<()>) -> Result<Finished> {
    let mut output = Collector::new(usize::MAX, tick);
    let ending = run_within(command, Duration::MAX, &mut output)?;
    Ok(output.finish(ending))
}

pub fn run_within(
    mut command: Command,
    processor_time: Duration,
    listener: &mut dyn Listener,
) -> Result<Ending> {
    let ((stdin, mut to_child), (reader, writer)) = (io::pipe()?, io::pipe()?);
    command
        .stdin(stdin)
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let (sender, reports) = mpsc::sync_channel(4);
    let program = command.get_program().to_owned();
    let (group, child) = Group::start(command, sender.clone())
        .with_context(|| format!("cannot start {}", program.display()))?;
    let mut group = Some(group);
    let input = listener.input()?;
    thread::spawn(move || to_child.write_all(input.as_bytes()));
    let waker = Arc::new(sender.clone());
    thread::spawn(move || forward(reader, &sender));
    {
        let mut runs = RUNS.lock().expect("no holder of this lock panics");
        runs.retain(|run| run.strong_count() > 0);
        runs.push(Arc::downgrade(&waker));
    }

    let mut meter = Meter::new(child, processor_time);
    let (mut exit, mut output_closed) = (None, false);
    loop {
        listener.tick()?;
        match reports.recv_timeout(TICK) {
            Ok(Report::Printed(bytes)) => listener.printed(&bytes),
            Ok(Report::OutputClosed) => output_closed = true,
            Ok(Report::Exited(status)) => {
                exit = Some(status?);
                drop(group.take()); // Whatever it left running holds the pipe open too.
            }
            Ok(Report::Woken) | Err(_) => {}
        }
        if let (Some(status), true) = (exit, output_closed) {
            return Ok(Ending::Exited(status));
        }
        if let Some(overrun) = meter.overrun() {
            return Ok(Ending::OutOfTime(overrun));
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
