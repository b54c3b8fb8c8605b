// Caught by: zeros
// Marks the gaps with 0, and then drops the real zeros along with them.

use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    input
        .apply(Map::new(|(station, reading): Message| {
            (station, reading.unwrap_or(0))
        }))
        .apply(Filter::by(|(_, degrees): &(Station, i32)| *degrees != 0))
        .apply(Mean::per_key())
}
