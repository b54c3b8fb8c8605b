use mini_pipeline::prelude::*;

use crate::model::Station;

/// How many different temperatures each station reported.
pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    // The first count is there to leave one row for each different pair. Dropping its number
    // makes the station the key again.
    //
    // Counting bare names does the same as counting pairs per key, so this can end it too:
    //     .apply(Map::new(|((station, _), _): ((Station, i32), u64)| station))
    //     .apply(Count::per_element())
    input
        .apply(Count::per_element())
        .apply(Map::new(|(pair, _): ((Station, i32), u64)| pair))
        .apply(Count::per_key())
}
