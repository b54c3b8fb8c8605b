// Caught by: example
// Two different pairs can have the same key.

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(Distinct::create()).apply(Keys::create())
}

pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Values::create()).apply(Distinct::create())
}

pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    faults
        .apply(Distinct::create())
        .apply(KvSwap::create())
        .apply(Count::per_key())
}
