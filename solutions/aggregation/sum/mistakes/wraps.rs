// Caught by: total_too_high
// Adds safely in i64, but `as` then wraps a total that does not fit.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Map::new(|reading: i32| i64::from(reading)))
        .apply(Sum::globally())
        .apply(Map::new(|total: i64| total as i32))
}
