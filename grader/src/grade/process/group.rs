//! Starts a child so that nothing of it outlives its run, however the grader itself ends.

pub use system::Group;

#[cfg(unix)]
mod system {
    use anyhow::{Context, Result};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A process group, led by a shell that kills all of it once its input closes. A plain group
    /// would outlive a grader that got SIGKILL, but the system closes that input even then.
    pub struct Group(Child);

    impl Group {
        pub fn start(mut command: Command) -> Result<(Self, Child)> {
            let leader = Command::new("/bin/sh")
                .args(["-c", "read line; kill -s KILL 0"])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()
                .context("cannot start /bin/sh")?;
            command.process_group(leader.id().cast_signed());
            Ok((Self(leader), command.spawn()?))
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // `wait` closes the leader's input first.
            self.0.wait().ok();
        }
    }
}

#[cfg(windows)]
mod system {
    use anyhow::Result;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};
    use win32job::{ExtendedLimitInfo, Job};

    /// A job object, whose processes Windows kills once its handle closes.
    pub struct Group {
        _job: Job,
    }

    impl Group {
        pub fn start(mut command: Command) -> Result<(Self, Child)> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            // An answer starts nothing before it is in the job: its program first waits for input.
            let mut child = command.spawn()?;
            if let Err(error) = job.assign_process(child.as_raw_handle() as isize) {
                // A child that has ended already cannot join.
                if child.try_wait()?.is_none() {
                    child.kill().ok();
                    return Err(error.into());
                }
            }
            Ok((Self { _job: job }, child))
        }
    }
}
