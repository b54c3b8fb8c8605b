//! The grader on a pseudo-terminal, and the screen that a terminal would show.

use crate::fixture::{Fixture, eventually};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

pub struct Terminal {
    grader: Child,
    keyboard: File,
    /// The grader's end, kept open so that its modes can be read afterwards.
    device: File,
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
}

impl Terminal {
    pub fn open(course: &Fixture, args: &str) -> Self {
        Self::with(course, args, &[])
    }

    pub fn with(course: &Fixture, args: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = course.command(args);
        for variable in ["NO_COLOR", "VISUAL", "EDITOR"] {
            command.env_remove(variable);
        }
        command.env("TERM", "xterm").envs(variables.iter().copied());
        Self::start(command)
    }

    fn start(mut command: Command) -> Self {
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: openpty fills in two descriptors that nothing else owns.
        let (keyboard, device) = unsafe {
            assert_eq!(
                libc::openpty(
                    &mut ours,
                    &mut theirs,
                    ptr::null_mut(),
                    ptr::null_mut(),
                    ptr::null_mut()
                ),
                0
            );
            // Their copies are closed when another test starts a program.
            let own = |descriptor| File::from_raw_fd(descriptor).try_clone().unwrap();
            (own(ours), own(theirs))
        };
        set_size(&keyboard, 80, 24);
        let end = || device.try_clone().unwrap();
        command.stdin(end()).stdout(end()).stderr(end());
        // SAFETY: the closure only makes system calls.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let seen = Arc::new(Mutex::new((vt100::Parser::new(24, 80, 0), Vec::new())));
        let (mut output, record) = (keyboard.try_clone().unwrap(), Arc::clone(&seen));
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut bytes) {
                let (parser, all) = &mut *record.lock().unwrap();
                parser.process(&bytes[..length]);
                all.extend(&bytes[..length]);
            }
        });
        Self {
            grader: command.spawn().unwrap(),
            keyboard,
            device,
            seen,
        }
    }

    pub fn press(&self, keys: &str) -> &Self {
        (&self.keyboard).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.seen
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(rows, columns);
        set_size(&self.keyboard, columns, rows);
    }

    pub fn signal(&self, signal: i32) {
        // SAFETY: the call takes no pointer, and the process is our child.
        let result = unsafe { libc::kill(self.grader.id().cast_signed(), signal) };
        assert_eq!(result, 0);
    }

    pub fn screen(&self) -> String {
        self.seen.lock().unwrap().0.screen().contents()
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.seen.lock().unwrap().1.clone()
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        self.until(words, |screen| screen.contains(words))
    }

    #[track_caller]
    pub fn hides(&self, words: &str) -> &Self {
        self.until(words, |screen| !screen.contains(words))
    }

    #[track_caller]
    fn until(&self, words: &str, holds: impl Fn(&str) -> bool) -> &Self {
        let started = Instant::now();
        while !holds(&self.screen()) {
            assert!(
                started.elapsed().as_secs() < 60,
                "waited on `{words}` in:\n{}",
                self.screen()
            );
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn is_raw(&self) -> bool {
        // SAFETY: termios is plain numbers, which tcgetattr fills in.
        let modes = unsafe {
            let mut modes: libc::termios = mem::zeroed();
            assert_eq!(libc::tcgetattr(self.device.as_raw_fd(), &mut modes), 0);
            modes
        };
        modes.c_lflag & (libc::ICANON | libc::ECHO) != libc::ICANON | libc::ECHO
    }

    /// Waits for the grader to end, and demands that it left the terminal as it found it.
    #[track_caller]
    pub fn ends_with(&mut self, code: i32) {
        eventually(|| self.grader.try_wait().unwrap().is_some());
        assert_eq!(
            self.grader.wait().unwrap().code(),
            Some(code),
            "{}",
            self.screen()
        );
        assert!(!self.is_raw());
        eventually(|| {
            let seen = self.seen.lock().unwrap();
            !seen.0.screen().alternate_screen() && !seen.0.screen().hide_cursor()
        });
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.grader.kill().ok();
        self.grader.wait().ok();
    }
}

fn set_size(terminal: &File, ws_col: u16, ws_row: u16) {
    let size = libc::winsize {
        ws_row,
        ws_col,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    // SAFETY: `size` outlives the call.
    let result = unsafe { libc::ioctl(terminal.as_raw_fd(), libc::TIOCSWINSZ, &size) };
    assert_eq!(result, 0);
}
