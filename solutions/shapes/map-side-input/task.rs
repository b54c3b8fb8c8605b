use mini_pipeline::prelude::*;

/// Each reading with all of its station's corrections added.
pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    // A map holds one value for each key, so a station's corrections are added up first.
    let totals = corrections.apply(Sum::per_key()).apply(AsMap::view());

    // Only the small table travels. Each reading is corrected on the worker that read it.
    readings.apply(Map::with_side_input(
        &totals,
        |(station, reading): (&'static str, i32), totals: &HashMap<&'static str, i32>| {
            // A `match` on `Some(total)` and `None` says the same at more length.
            (station, reading + totals.get(station).copied().unwrap_or(0))
        },
    ))
}
