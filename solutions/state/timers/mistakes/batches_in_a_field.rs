// Caught by: example
// Keeps the waiting readings in a field, which is neither saved nor taken back.

use mini_pipeline::prelude::*;

use crate::message::Message;

type Station = &'static str;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    newest: Option<Timestamp>,
}

mini_pipeline::coder!(Memory { newest });

#[derive(Default)]
pub struct Relay(HashMap<Station, Vec<i32>>);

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
        let waiting = self.0.entry(station).or_default();
        if waiting.is_empty() {
            timers.set("deadline", time + Duration::from_secs(10));
        }
        waiting.push(degrees);
        if waiting.len() == 3 {
            timers.clear("deadline");
            out.emit((station, Message::Batch(std::mem::take(waiting))));
        }
        if Some(time) > state.newest {
            state.newest = Some(time);
            timers.set("silence", time + Duration::from_secs(60));
        }
    }

    fn on_timer(
        &mut self,
        station: Station,
        name: &str,
        _state: &mut Memory,
        _timers: &mut Timers,
        out: &mut Emitter<(Station, Message)>,
    ) {
        let message = match name {
            "deadline" => Message::Batch(self.0.remove(station).unwrap_or_default()),
            _ => Message::Silent,
        };
        out.emit((station, message));
    }
}
