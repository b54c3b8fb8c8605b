// Caught by: report_example
// Trusts the order in which the rows arrive.

use mini_pipeline::prelude::*;

use crate::model::Station;

pub fn apply_transform(input: PCollection<(Station, i32)>) -> PCollection<(Station, i32)> {
    input.apply(Sum::per_key())
}

pub fn report(rows: Vec<(Station, i32)>) -> Vec<String> {
    rows.iter()
        .map(|(station, total)| format!("{station}: {total}"))
        .collect()
}
