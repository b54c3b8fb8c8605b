// Caught by: example
// Drops the temperature from the key, which does not merge the rows.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, u64)> {
    input.apply(Count::per_element()).apply(Map::new(
        |((station, _), count): ((Station, i32), u64)| (station, count),
    ))
}
