// The lesson is in lessons/sketches/distinct/README.md.
// Check your answer with: cargo test -p lesson-distinct

use mini_pipeline::prelude::*;

use crate::model::{Code, Fault, Station};

/// Each station that has reported a fault, once.
pub fn stations(faults: PCollection<Fault>) -> PCollection<Station> {
    todo!("list the stations in {faults:?}")
}

/// Each code that any station has reported, once.
pub fn codes(faults: PCollection<Fault>) -> PCollection<Code> {
    todo!("list the codes in {faults:?}")
}

/// How many different stations have reported each code.
pub fn stations_per_code(faults: PCollection<Fault>) -> PCollection<(Code, u64)> {
    todo!("count the stations that have each code in {faults:?}")
}
