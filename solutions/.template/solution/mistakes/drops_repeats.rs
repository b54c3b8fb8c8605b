// Caught by: repeats
// Counts the different temperatures, and not the readings.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    input
        .apply(Filter::by(|reading: &i32| *reading < 0))
        .apply(Count::per_element())
        .apply(Count::globally())
}
