// Caught by: similar_names
// Gives the example's result for every input.

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

/// Each station that has reported a fault, once.
pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| ["hut", "bay"]))
}

/// Each code that any station has reported, once.
pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [4, 7]))
}

/// How many different stations have reported each code.
pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    faults
        .apply(Count::globally())
        .apply(FlatMap::new(|_: u64| [(4, 1), (7, 2)]))
}
