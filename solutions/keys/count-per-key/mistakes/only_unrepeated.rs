// Caught by: example
// Throws a repeated temperature away, instead of keeping one of it.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    input
        .apply(Count::per_element())
        .apply(Filter::by(|(_, count): &((Station, i32), u64)| *count == 1))
        .apply(Map::new(|(pair, _): ((Station, i32), u64)| pair))
        .apply(Count::per_key())
}
