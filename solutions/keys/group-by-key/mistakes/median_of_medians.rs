// Caught by: example
// Uses the median as a combiner, which is applied again to its own results.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    input
        .apply(Map::new(|(station, reading): (_, i32)| {
            (station, f64::from(reading))
        }))
        .apply(Combine::per_key(ListFn::new(median)))
}

fn median(mut all: Vec<f64>) -> f64 {
    if all.is_empty() {
        return f64::NAN;
    }
    all.sort_by(f64::total_cmp);
    all[(all.len() - 1) / 2].midpoint(all[all.len() / 2])
}
