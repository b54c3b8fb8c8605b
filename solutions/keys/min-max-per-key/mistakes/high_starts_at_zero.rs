// Caught by: all_below_zero
// Starts each high from 0, which beats every frost.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    input
        .apply(Map::new(|(station, reading): (_, i32)| {
            (station, (reading, reading))
        }))
        .apply(Combine::per_key(BinaryFn::new(
            (i32::MAX, 0),
            |a: (i32, i32), b: (i32, i32)| (a.0.min(b.0), a.1.max(b.1)),
        )))
}
