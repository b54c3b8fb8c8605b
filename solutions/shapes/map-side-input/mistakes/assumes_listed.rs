// Caught by: station_not_listed
// Indexes the map, which panics for a station that has no correction.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let totals = corrections.apply(Sum::per_key()).apply(AsMap::view());

    readings.apply(Map::with_side_input(
        &totals,
        |(station, reading): (&'static str, i32), totals: &HashMap<&'static str, i32>| {
            (station, reading + totals[station])
        },
    ))
}
