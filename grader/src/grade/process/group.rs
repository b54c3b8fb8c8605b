//! Starts a child so that nothing of it outlives its run.

use super::Report;
use anyhow::Result;
use std::process::{Child, Command};
use std::sync::mpsc::SyncSender;
use std::thread;
#[cfg(not(unix))]
use std::{sync::Arc, sync::Mutex, time::Duration};

/// A process group, led by a shell that kills all of it once its input closes. The system closes
/// that input however the grader ends, so this holds for Ctrl-C and SIGKILL too.
#[cfg(unix)]
pub struct Group(Child);

#[cfg(unix)]
impl Group {
    /// Gives the child's process id too.
    pub(super) fn start(mut command: Command, sender: SyncSender<Report>) -> Result<(Self, u32)> {
        use anyhow::Context;
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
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
        let id = child.id();
        thread::spawn(move || sender.send(Report::Exited(child.wait())));
        Ok((group, id))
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
pub struct Group(Arc<Mutex<Child>>);

#[cfg(not(unix))]
impl Group {
    /// Gives the child's process id too.
    pub(super) fn start(mut command: Command, sender: SyncSender<Report>) -> Result<(Self, u32)> {
        let child = command.spawn()?;
        let id = child.id();
        let child = Arc::new(Mutex::new(child));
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
        Ok((group, id))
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
