// Caught by: example
// Never looks at the values, so a repeated temperature counts again.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    input.apply(Count::per_key())
}
