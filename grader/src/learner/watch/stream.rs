//! Watching without a screen: each verdict is printed after the last, as JSON or plain text.

use super::Event;
use super::session::{Change, Session};
use crate::cli::Format;
use crate::formats::json;
use crate::terminal::screen;
use anyhow::{Context, Result, bail};
use std::io::{self, ErrorKind, Write};
use std::slice;
use std::sync::mpsc::Receiver;

pub fn run(format: Format, mut session: Session, events: &Receiver<Event>) -> Result<()> {
    let mut has_graded = false;
    let mut change = Change::Fault;
    loop {
        match (change, &session.fault) {
            // Later on, the next save may well mend it.
            (Change::Fault, Some(fault)) if has_graded => eprintln!("error: {fault}"),
            (Change::Fault, Some(fault)) => bail!("{fault}"),
            (Change::Verdict, _) => {
                has_graded = true;
                match writeln!(io::stdout(), "{}", verdict(format, &session)) {
                    Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
                    result => result.context("cannot print the verdict")?,
                }
            }
            _ => {}
        }
        change = match super::next(events) {
            Event::Work(number, news) => session.hear(number, news),
            _ => session.look_for_saves(),
        };
    }
}

fn verdict(format: Format, session: &Session) -> String {
    let standing = session.standing();
    match format {
        Format::Json => {
            let mut document = json::progress(slice::from_ref(standing));
            document["version"] = 1.into();
            document.to_string()
        }
        Format::Text => screen::failure(standing).unwrap_or_default(),
    }
}
