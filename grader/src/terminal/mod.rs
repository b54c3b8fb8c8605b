//! Text for people to read in a terminal.

mod activity;
pub mod diff;
pub mod fit;
pub mod markdown;
pub mod screen;
mod spelling;
mod table;

pub use activity::{Activity, ERASE_LINE};
pub use spelling::Spelling;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use std::env;
use std::io::{self, IsTerminal, Write};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn takes_escapes(stream: &impl IsTerminal) -> bool {
    // Asking turns them on, which the old Windows console needs.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    stream.is_terminal()
        && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub fn paint(style: Style, text: &str) -> String {
    if takes_escapes(&io::stdout()) {
        format!("{style}{text}{style:#}")
    } else {
        text.to_owned()
    }
}

/// The columns that a page may fill: 80, or fewer in a narrower terminal.
pub fn width() -> usize {
    let window = io::stdout().is_terminal().then(crossterm::terminal::size);
    match window {
        Some(Ok((columns @ 1.., _))) => usize::from(columns).min(80),
        _ => 80,
    }
}

pub fn print(output: &str) -> Result<()> {
    match io::stdout().write_all(output.as_bytes()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot print the result"),
    }
}
