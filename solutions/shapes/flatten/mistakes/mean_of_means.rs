// Caught by: example
// Averages each feed first, so a feed with one reading weighs as much as one with many.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    notebook: PCollection<(&'static str, f64)>,
    logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let logger = logger.apply(Map::new(|(station, tenths): (&'static str, i32)| {
        (station, f64::from(tenths) / 10.0)
    }));
    let [radio, notebook, logger] =
        [radio, notebook, logger].map(|feed| feed.apply(Mean::per_key()));
    radio
        .apply(Flatten::with([&notebook, &logger]))
        .apply(Mean::per_key())
}
