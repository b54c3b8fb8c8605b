//! Takes the terminal over, prints frames on it, and always gives it back.

use anyhow::{Context, Result};
use crossterm::terminal;
use std::io::{self, Write};
use std::{panic, process};

/// The alternate screen, with no cursor and no wrapping at the edge.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";

#[derive(Clone, Copy)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

pub struct Terminal {
    shown: Vec<String>,
}

/// Without escape codes, a new frame can only push the last one off the top.
pub fn redraws() -> bool {
    crate::terminal::takes_escapes(&io::stdout())
}

pub fn size() -> Size {
    let known = terminal::size()
        .ok()
        .filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known.unwrap_or((80, 24));
    Size {
        columns: columns.into(),
        rows: rows.into(),
    }
}

/// A panic on any thread ends the program, with its message on the ordinary screen.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        process::exit(101);
    }));
}

impl Terminal {
    pub fn take() -> Result<Self> {
        terminal::enable_raw_mode().context("cannot read single keys from this terminal")?;
        let taken = Self { shown: Vec::new() };
        print(if redraws() { ENTER } else { "" })?;
        Ok(taken)
    }

    pub fn forget(&mut self) {
        self.shown.clear();
    }

    pub fn show(&mut self, frame: Vec<String>) -> Result<()> {
        if frame == self.shown {
            return Ok(());
        }
        let line = |(row, line): (usize, &String)| match redraws() {
            true if self.shown.get(row) == Some(line) => String::new(),
            true => format!("\x1b[{}H\x1b[K{line}", row + 1),
            false => format!("\r\n{line}"),
        };
        print(&frame.iter().enumerate().map(line).collect::<String>())?;
        self.shown = frame;
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        print(if redraws() { LEAVE } else { "\r\n" }).ok();
        terminal::disable_raw_mode().ok();
    }
}

fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    let printed = stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush());
    printed.context("cannot draw on the terminal")
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use std::env;

    /// Starts itself again under util-linux's `script`, which gives it a terminal to panic on.
    #[test]
    fn a_panic_leaves_nothing_but_its_message() {
        if env::var_os("PROGRAM").is_some_and(|program| program == env::current_exe().unwrap()) {
            restore_on_panic();
            let _screen = Terminal::take().unwrap();
            std::thread::spawn(|| panic!("on purpose")).join().ok();
        }
        let line = r#""$PROGRAM" --nocapture a_panic_leaves; echo "status $?"; stty -a"#;
        let mut script = process::Command::new("script");
        script
            .args(["-qec", line, "/dev/null"])
            .env("PROGRAM", env::current_exe().unwrap());
        script.envs([("SHELL", "/bin/sh"), ("TERM", "xterm"), ("NO_COLOR", "")]);
        let printed = String::from_utf8(script.output().unwrap().stdout).unwrap();
        let (_, afterwards) = printed.split_once(LEAVE).expect(&printed);
        for words in ["panicked at", "status 101", " icanon", " echo "] {
            assert!(afterwards.contains(words), "{words}: {printed}");
        }
    }
}
