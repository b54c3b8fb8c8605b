// Caught by: example_codes
// Lists a code once for each station that has it.

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(Keys::create()).apply(Distinct::create())
}

pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Distinct::create()).apply(Values::create())
}

pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    faults
        .apply(Distinct::create())
        .apply(KvSwap::create())
        .apply(Count::per_key())
}
