// Caught by: total_too_high
// Reports the nearest i32 as if it were the total.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    input
        .apply(Map::new(|reading: i32| i64::from(reading)))
        .apply(Sum::globally())
        .apply(Map::new(|total: i64| {
            total.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        }))
}
