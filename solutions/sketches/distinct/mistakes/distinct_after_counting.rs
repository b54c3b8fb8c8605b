// Caught by: example_counts
// By then the repeats have been counted.

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(Keys::create()).apply(Distinct::create())
}

pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Values::create()).apply(Distinct::create())
}

pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    faults
        .apply(KvSwap::create())
        .apply(Count::per_key())
        .apply(Distinct::create())
}
