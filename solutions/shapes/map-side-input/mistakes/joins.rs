// Caught by: readings_stay_put
// Gets the right numbers by shuffling every reading.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    readings
        .apply(CoGroupByKey::with(&corrections))
        .apply(FlatMap::new(
            |(station, (readings, corrections)): (&'static str, (Vec<i32>, Vec<i32>))| {
                let total: i32 = corrections.iter().sum();
                Vec::from_iter(readings.iter().map(|reading| (station, reading + total)))
            },
        ))
}
