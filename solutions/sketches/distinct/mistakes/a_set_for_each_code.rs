// Caught by: nobody_holds_every_station
// Right, but one worker holds all of a code's stations.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    faults.apply(Keys::create()).apply(Distinct::create())
}

pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    faults.apply(Values::create()).apply(Distinct::create())
}

pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    let union = |mut a: BTreeSet<Station>, b: BTreeSet<Station>| {
        a.extend(b);
        a
    };
    faults
        .apply(Map::new(|(station, code): Fault| {
            (code, BTreeSet::from([station]))
        }))
        .apply(Combine::per_key(BinaryFn::new(BTreeSet::new(), union)))
        .apply(Map::new(|(code, stations): (Code, BTreeSet<Station>)| {
            (code, stations.len() as u64)
        }))
}
