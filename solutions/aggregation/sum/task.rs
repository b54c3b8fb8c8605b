use mini_pipeline::prelude::*;

/// The total of the readings.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    // Sum lets a partial total leave the range of i32 and come back, so the outcome depends on
    // the readings alone, and not on which worker got which.
    //
    // Where you may choose the result's type, widen first, and far larger totals fit:
    //     input.apply(Map::new(|reading: i32| i64::from(reading))).apply(Sum::globally())
    input.apply(Sum::globally())
}
