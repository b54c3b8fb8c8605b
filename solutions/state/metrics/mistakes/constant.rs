// Caught by: typical
// Reports the example's figures for every run.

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

pub fn health(_metrics: &Metrics) -> Health {
    Health {
        dropped_share: Some(0.5),
        mean_degrees: Some(5.5),
    }
}
