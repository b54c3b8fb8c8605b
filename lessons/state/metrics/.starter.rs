// The lesson is in lessons/state/metrics/README.md.
// Check your answer with: cargo test -p lesson-metrics

use mini_pipeline::prelude::*;

use crate::health::Health;

type Reading = (&'static str, i32);

/// Emits the readings from -90 to 60 degrees, and keeps metrics of all that it sees.
pub struct Screen;

impl DoFn<Reading> for Screen {
    type Output = Reading;

    fn process_element(&self, reading: Reading, out: &mut Emitter<Reading>) {
        let _ = out;
        todo!("keep or drop {reading:?}, and record which")
    }
}

/// What the metrics of a run of `Screen` say about its input.
pub fn health(metrics: &Metrics) -> Health {
    todo!("work out the share and the mean from {metrics:?}")
}
