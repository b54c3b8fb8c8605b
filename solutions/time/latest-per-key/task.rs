use mini_pipeline::prelude::*;

use crate::model::{Message, Reading, Station};

/// Each station's latest reading, with the time at which it was taken.
pub fn apply_transform(input: PCollection<Message>) -> PCollection<(Station, Reading)> {
    // All else comes before Latest. Afterwards a gap would already have beaten the reading before
    // it, and the timestamp would be the end of time.
    //
    // To settle ties the same way in every run, take `Max::per_key()` of
    // `(station, (time.millis(), celsius))`, and build the `Reading` from the result.
    input
        .apply(Reify::windows())
        .apply(FlatMap::new(|message: Windowed<Message>| {
            let (station, celsius) = message.value;
            let time = message.timestamp;
            celsius.map(|celsius| (station, Reading { celsius, time }))
        }))
        .apply(Latest::per_key())
}
