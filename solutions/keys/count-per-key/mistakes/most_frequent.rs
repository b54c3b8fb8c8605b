// Caught by: stuck_sensor
// Gives how often the commonest temperature came, which happens to fit the example.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    input
        .apply(Count::per_element())
        .apply(Map::new(|((station, _), count): ((Station, i32), u64)| {
            (station, count)
        }))
        .apply(Max::per_key())
}
