// The lesson is in lessons/state/timers/README.md.
// Check your answer with: cargo test -p lesson-timers

use mini_pipeline::prelude::*;

use crate::message::Message;

type Station = &'static str;

/// What `Relay` remembers of one station.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    // Add the fields that you need.
}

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
        todo!("take in {degrees} from {station} at {time:?}, with {state:?} and {timers:?}")
    }

    fn on_timer(
        &mut self,
        station: Station,
        name: &str,
        state: &mut Memory,
        _timers: &mut Timers,
        out: &mut Emitter<(Station, Message)>,
    ) {
        let time = out.timestamp();
        todo!("act on the timer {name} of {station} at {time:?}, with {state:?}")
    }
}
