// Caught by: readings_stay_put
// Joins the feeds, which sends every reading to another worker.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    notebook: PCollection<(&'static str, f64)>,
    logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let logger = logger.apply(Map::new(|(station, tenths): (&'static str, i32)| {
        (station, f64::from(tenths) / 10.0)
    }));
    radio
        .apply(Flatten::with([&notebook]))
        .apply(CoGroupByKey::with(&logger))
        .apply(Map::new(
            |(station, (a, b)): (&'static str, (Vec<f64>, Vec<f64>))| {
                let all = [a, b].concat();
                (station, all.iter().sum::<f64>() / all.len() as f64)
            },
        ))
}
