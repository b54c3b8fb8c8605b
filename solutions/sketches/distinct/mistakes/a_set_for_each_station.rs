// Caught by: nobody_holds_every_code
// Right, but one worker holds all of a station's codes.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(Keys::create()).apply(Distinct::create())
}

pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Values::create()).apply(Distinct::create())
}

pub fn codes_per_station(faults: PCollection<Fault>) -> PCollection<(Station, u64)> {
    let union = |mut a: BTreeSet<Code>, b: BTreeSet<Code>| {
        a.extend(b);
        a
    };
    faults
        .apply(Map::new(|(station, code): Fault| {
            (station, BTreeSet::from([code]))
        }))
        .apply(Combine::per_key(BinaryFn::new(BTreeSet::new(), union)))
        .apply(Map::new(|(station, codes): (Station, BTreeSet<Code>)| {
            (station, codes.len() as u64)
        }))
}
