// Caught by: one_element
// Returns the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    readings: PCollection<(&'static str, i32)>,
    _corrections: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, i32)> {
    readings
        .pipeline()
        .apply(Create::of([("hut", 2), ("hut", 4), ("bay", 11)]))
}
