// Caught by: readings_stay_put
// Fetches the table with a run of its own, while the pipeline is being built.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    let totals = corrections.apply(Sum::per_key()).collect().unwrap();
    let totals: HashMap<_, _> = totals.into_iter().collect();
    readings.apply(Map::new(move |(station, reading): (&'static str, i32)| {
        (station, reading + totals.get(station).copied().unwrap_or(0))
    }))
}
