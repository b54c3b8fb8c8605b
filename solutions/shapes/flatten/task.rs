use mini_pipeline::prelude::*;

/// Each station's mean in degrees, over the readings of all three feeds.
pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    notebook: PCollection<(&'static str, f64)>,
    logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    // Flatten needs one element type, and a mean needs one unit.
    let logger = logger.apply(Map::new(|(station, tenths): (&'static str, i32)| {
        (station, f64::from(tenths) / 10.0)
    }));

    // Pouring comes before the mean, so each reading weighs the same whichever feed it is from.
    // Two flattens in a row, with one collection each, do as well: neither moves any data.
    radio
        .apply(Flatten::with([&notebook, &logger]))
        .apply(Mean::per_key())
}
