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
