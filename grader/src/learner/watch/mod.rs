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

use crate::course::{Course, Lesson};
use crate::formats::json;
use crate::grade::Standing;
use crate::terminal::{Spelling, screen};
use anyhow::Result;
use session::Session;
use std::slice;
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

pub enum Output<'a> {
    Screen(&'a Spelling),
    Text,
    Json,
}

pub fn run(
    course: &Course,
    named: Option<&Lesson>,
    seed: Option<u64>,
    output: Output,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    thread::scope(|scope| {
        let worker = worker::Worker::start(scope, course, seed, &sender);
        let saves = saves::Saves::new(sender.clone());
        let session = Session::open(course, seed, named, worker, saves)?;
        let describe: fn(&Standing) -> String = match output {
            Output::Screen(spelling) => {
                return interactive::run(spelling, session, &sender, events);
            }
            Output::Text => |standing| screen::failure(standing).unwrap_or_default() + "\n",
            Output::Json => |standing| json::line(json::progress(slice::from_ref(standing))),
        };
        stream::run(describe, session, &events)
    })
}

/// Waits for the next event, or until it is time to look at the files anyway.
fn next(events: &Receiver<Event>) -> Event {
    events.recv_timeout(saves::POLL).unwrap_or(Event::Touched)
}
