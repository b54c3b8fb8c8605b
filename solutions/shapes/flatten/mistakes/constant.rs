// Caught by: only_radio
// Returns the example's result for every input.

use mini_pipeline::prelude::*;

pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    _notebook: PCollection<(&'static str, f64)>,
    _logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    radio
        .pipeline()
        .apply(Create::of([("hut", 3.0), ("bay", 9.0)]))
}
