// Caught by: out_of_order
// Counts the silence from the last reading to arrive, which moves the timer back.

use mini_pipeline::prelude::*;

use crate::message::Message;

type Station = &'static str;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    waiting: Vec<i32>,
    newest: Option<Timestamp>,
}

mini_pipeline::coder!(Memory { waiting, newest });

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
        if state.waiting.is_empty() {
            timers.set("deadline", time + Duration::from_secs(10));
        }
        state.waiting.push(degrees);
        if state.waiting.len() == 3 {
            timers.clear("deadline");
            out.emit((station, Message::Batch(std::mem::take(&mut state.waiting))));
        }
        if Some(time) != state.newest {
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
            _ => Message::Silent,
        };
        out.emit((station, message));
    }
}
