//! Grades a lesson each time that it is saved.
//!
//! Threads feed one [`Event`] enum and one loop. `session` holds what is known about the course and
//! `view` what the learner is looking at; `frame` turns both into text, and `terminal` prints it.

mod editor;
mod frame;
mod input;
mod interactive;
mod list;
mod pages;
mod saves;
mod session;
mod stream;
mod terminal;
mod view;
mod worker;

use crate::cli::{Args, Format};
use crate::course::{Course, Lesson};
use anyhow::Result;
use session::Session;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Events borrow nothing, so that a thread which blocks for good can send them.
enum Event {
    /// A watched file may have changed.
    Touched,
    /// News of the job with this number.
    Work(u64, worker::News),
    Key(crossterm::event::KeyEvent),
    Resized,
    /// With a complaint, if it failed.
    EditorClosed(Option<String>),
    /// The user or the system wants the program gone, or the terminal is.
    Stop(input::Stop),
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
        match args.format {
            Format::Text if io::stdin().is_terminal() && io::stdout().is_terminal() => {
                interactive::run(args, session, &sender, events)
            }
            format => stream::run(format, session, &events),
        }
    })
}

/// Waits for the next event, or until it is time to look at the files anyway.
fn next(events: &Receiver<Event>) -> Event {
    events.recv_timeout(saves::POLL).unwrap_or(Event::Touched)
}
