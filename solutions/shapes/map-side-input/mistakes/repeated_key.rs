// Caught by: several_corrections
// Makes a map of a table in which a station can occur twice.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let totals = corrections.apply(AsMap::view());

    readings.apply(Map::with_side_input(
        &totals,
        |(station, reading): (&'static str, i32), totals: &HashMap<&'static str, i32>| {
            (station, reading + totals.get(station).copied().unwrap_or(0))
        },
    ))
}
