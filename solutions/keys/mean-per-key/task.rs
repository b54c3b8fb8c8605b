use mini_pipeline::prelude::*;

use crate::model::{Message, Station};

/// The mean of each station's readings, leaving out the gaps.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, f64)> {
    // Each worker drops its own gaps, so only Mean's sums and counts cross. A station with
    // nothing but gaps never reaches Mean, and gets no row.
    //
    // Two steps can do the FlatMap's work, at the price of an `unwrap`:
    //     .apply(Filter::by(|(_, reading): &Message| reading.is_some()))
    //     .apply(Map::new(|(station, reading): Message| (station, reading.unwrap())))
    input
        .apply(FlatMap::new(|(station, reading): Message| {
            reading.map(|degrees| (station, degrees))
        }))
        .apply(Mean::per_key())
}
