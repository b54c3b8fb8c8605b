// Caught by: only_logger
// Divides as integers, which drops the tenths.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    notebook: PCollection<(&'static str, f64)>,
    logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let logger = logger.apply(Map::new(|(station, tenths): (&'static str, i32)| {
        (station, f64::from(tenths / 10))
    }));
    radio
        .apply(Flatten::with([&notebook, &logger]))
        .apply(Mean::per_key())
}
