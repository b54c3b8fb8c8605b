// Caught by: repeats_stay_home
// Right, but every repeat crosses between workers.

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(GroupByKey::create()).apply(Keys::create())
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
