use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

/// Each station that has reported a fault, once.
pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    // Keys comes first: ("hut", 4) and ("hut", 7) are repeats only once their codes are gone.
    faults.apply(Keys::create()).apply(Distinct::create())
}

/// Each code that any station has reported, once.
pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Values::create()).apply(Distinct::create())
}

/// How many different stations have reported each code.
pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    // Here the whole pair is what repeats. Each pair that is left stands for one station
    // with one code, so no worker needs a set of them.
    //
    // Distinct is itself a combine per key. `Count::per_element()` and then `Keys` do the same.
    faults
        .apply(Distinct::create())
        .apply(KvSwap::create())
        .apply(Count::per_key())
}
