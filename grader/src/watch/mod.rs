//! Grades a lesson each time that it is saved.
//!
//! Threads feed one [`Event`] enum and one loop. `session` holds what is known about the course and
//! `view` what the learner is looking at; `frame` turns both into text, and `terminal` prints it.

#![expect(dead_code, reason = "the screen, which uses the rest, comes next")]

mod saves;
mod session;
mod stream;
mod worker;

use crate::cli::Args;
use crate::course::{Course, Lesson};
use anyhow::Result;
use session::Session;
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Events borrow nothing, so that a thread which blocks for good can send them.
enum Event {
    /// A watched file may have changed.
    Touched,
    /// News of the job with this number.
    Work(u64, worker::News),
}

pub fn run(args: &Args, course: &Course, lessons: &[&Lesson]) -> Result<()> {
    let named = lessons
        .first()
        .copied()
        .filter(|_| !args.lessons.is_empty());
    let (sender, events) = mpsc::channel();
    thread::scope(|scope| {
        let worker = worker::Worker::start(scope, course, args.seed, &sender);
        let saves = saves::Saves::new(sender.clone());
        let session = Session::open(course, args.seed, named, worker, saves)?;
        stream::run(args.format, session, &events)
    })
}

/// Waits for the next event, or until it is time to look at the files anyway.
fn next(events: &Receiver<Event>) -> Event {
    events.recv_timeout(saves::POLL).unwrap_or(Event::Touched)
}
