use mini_pipeline::prelude::*;

use crate::message::Message;

type Station = &'static str;

/// What `Relay` remembers of one station.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    waiting: Vec<i32>,
    // Not a plain number: a default of 0 would be newer than any negative time.
    newest: Option<Timestamp>,
}

// Only a real runner needs this line, since it keeps the state as bytes.
mini_pipeline::coder!(Memory { waiting, newest });

/// Sends each station's readings on in batches, and says when a station falls silent.
#[derive(Default)]
pub struct Relay;

impl StatefulDoFn<Station, i32> for Relay {
    type State = Memory;
    type Output = (Station, Message);

    fn process_element(
        &mut self,
        (station, degrees): (Station, i32),
        state: &mut Memory,
        timers: &mut Timers,
        out: &mut Emitter<(Station, Message)>,
    ) {
        let time = out.timestamp();
        // Setting a timer moves it, so only the first reading of a batch may do so.
        if state.waiting.is_empty() {
            timers.set("deadline", time + Duration::from_secs(10));
        }
        state.waiting.push(degrees);
        if state.waiting.len() == 3 {
            // Or leave the timer, and have `on_timer` skip an empty batch.
            timers.clear("deadline");
            out.emit((station, Message::Batch(std::mem::take(&mut state.waiting))));
        }
        // A timer moves back as readily as forward, so an old reading must leave this one alone.
        if Some(time) > state.newest {
            state.newest = Some(time);
            timers.set("silence", time + Duration::from_secs(60));
        }
    }

    fn on_timer(
        &mut self,
        station: Station,
        name: &str,
        state: &mut Memory,
        _timers: &mut Timers,
        out: &mut Emitter<(Station, Message)>,
    ) {
        let message = match name {
            "deadline" => Message::Batch(std::mem::take(&mut state.waiting)),
            // `newest` stays, so that a straggler is not taken for a sign of life.
            _ => Message::Silent,
        };
        out.emit((station, message));
    }
}
