//! Ties servers and temporary files to the life of this process, however it ends.
//!
//! A shell waits on a pipe that only this process can write to. The system closes the pipe at
//! exit, on Ctrl-C and after `kill -9` alike, so a library needs no signal handler for it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

/// Becomes the command in its arguments, and kills it when standard input closes.
const RUN_UNTIL_CLOSED: &str =
    r#"exec 3<&0; (read _ <&3; kill -9 $$) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-"#;
/// The pause lets the servers and the workers go first.
const REMOVE_WHEN_CLOSED: &str = r#"read _; sleep 1; rm -rf -- "$1""#;

pub struct Tethered(Child);

impl Tethered {
    /// Runs the program and the arguments of `command`.
    pub fn spawn(command: &Command, log: File) -> io::Result<Self> {
        let mut shell = shell(RUN_UNTIL_CLOSED);
        shell.arg(command.get_program()).args(command.get_args());
        shell.stdout(log.try_clone()?).stderr(log).spawn().map(Self)
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.0.try_wait().ok()??.code()
    }
}

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, "sh"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    shell
}

/// This process's private folder for jobs and servers.
pub fn scratch() -> io::Result<&'static Path> {
    static SCRATCH: OnceLock<(PathBuf, Option<Child>)> = OnceLock::new();
    if SCRATCH.get().is_none() {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("mini-pipeline-").tempdir()?;
        SCRATCH.get_or_init(|| {
            let mut remover = shell(REMOVE_WHEN_CLOSED);
            // In a group of its own, it survives a signal to this process's group.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut remover, 0);
            let remover = remover.arg(folder.path()).spawn().ok();
            (folder.keep(), remover)
        });
    }
    Ok(&SCRATCH.wait().0)
}
