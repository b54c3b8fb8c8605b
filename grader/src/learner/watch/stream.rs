//! Watching without a screen: each verdict is printed after the last, as JSON or plain text.

use super::Event;
use super::session::{Change, Session};
use crate::grade::Standing;
use anyhow::{Context, Result, bail};
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::Receiver;

pub fn run(
    describe: fn(&Standing) -> String,
    mut session: Session,
    events: &Receiver<Event>,
) -> Result<()> {
    let mut has_graded = false;
    let mut change = Change::Fault;
    loop {
        match (change, &session.fault) {
            // Later on, the next save may well mend it.
            (Change::Fault, Some(fault)) if has_graded => eprintln!("error: {fault}"),
            (Change::Fault, Some(fault)) => bail!("{fault}"),
            (Change::Verdict, _) => {
                has_graded = true;
                match write!(io::stdout(), "{}", describe(session.standing())) {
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
