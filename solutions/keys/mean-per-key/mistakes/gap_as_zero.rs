// Caught by: example
// Takes a failed sensor for a reading of 0 degrees.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    input
        .apply(Map::new(|(station, reading): Message| {
            (station, reading.unwrap_or(0))
        }))
        .apply(Mean::per_key())
}
