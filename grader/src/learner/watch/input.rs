//! Turns keys and signals into events.

use super::Event;
use anyhow::Result;
use crossterm::event::{self, Event as Input, KeyEventKind};
use std::sync::mpsc::{self, Sender};
use std::thread;

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// Ctrl-C. An editor that has the terminal shares it with us.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal means this"))]
    Interrupt,
    Terminate,
}

/// Reads one key, and then no more until asked, so that an editor gets all of its own.
pub struct Keys(Sender<()>);

impl Keys {
    pub fn listen(events: Sender<Event>) -> Self {
        let (ask, asked) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let event = match event::read() {
                    Ok(Input::Key(key)) if key.kind != KeyEventKind::Release => Event::Key(key),
                    Ok(Input::Resize(..)) => Event::Resized,
                    Ok(_) => continue,
                    Err(_) => return events.send(Event::Stop(Stop::Terminate)).unwrap_or(()),
                };
                let is_key = matches!(event, Event::Key(_));
                if events.send(event).is_err() || is_key && asked.recv().is_err() {
                    return;
                }
            }
        });
        Self(ask)
    }

    pub fn ask_for_next(&self) {
        self.0.send(()).ok();
    }
}

#[cfg(unix)]
pub fn listen_for_signals(events: Sender<Event>) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM, SIGHUP])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let stop = match signal {
                SIGINT | SIGQUIT => Stop::Interrupt,
                _ => Stop::Terminate,
            };
            if events.send(Event::Stop(stop)).is_err() {
                // The loop has ended, so the terminal is as it was.
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: Sender<Event>) -> Result<()> {
    Ok(())
}
