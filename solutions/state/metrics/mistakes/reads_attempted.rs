// Caught by: example
// Counts a reading again each time that its bundle is retried.

use mini_pipeline::prelude::*;

use crate::health::Health;

type Reading = (&'static str, i32);

pub struct Screen;

impl DoFn<Reading> for Screen {
    type Output = Reading;

    fn process_element(&self, reading: Reading, out: &mut Emitter<Reading>) {
        let (_, degrees) = reading;
        if degrees < -90 {
            out.counter("too_cold").inc();
        } else if degrees > 60 {
            out.counter("too_hot").inc();
        } else {
            out.distribution("degrees").update(i64::from(degrees));
            out.emit(reading);
        }
    }
}

pub fn health(metrics: &Metrics) -> Health {
    let values = &metrics.attempted;
    let dropped = values.counter("too_cold") + values.counter("too_hot");
    let kept = values.distribution("degrees");
    let all = dropped + kept.map_or(0, |it| it.count);
    Health {
        dropped_share: (all > 0).then(|| dropped as f64 / all as f64),
        mean_degrees: kept.map(|it| it.sum as f64 / it.count as f64),
    }
}
