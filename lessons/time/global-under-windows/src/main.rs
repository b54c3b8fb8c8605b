#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = stamped(&pipeline, &[(3, 10), (5, 50), (4, 130)]);
    let visits = stamped(&pipeline, &[("hut", 30), ("beach", 90)]);
    task::per_minute(readings.clone()).apply(Log::of_elements().with_prefix("minute: "));
    task::at_visits(readings, visits).apply(Log::of_elements().with_prefix("visit: "));
    pipeline.run()
}

/// Each value, stamped with the second beside it.
fn stamped<T: Element>(pipeline: &Pipeline, rows: &[(T, i64)]) -> PCollection<T> {
    pipeline
        .apply(Create::of(rows.to_vec()))
        .apply(WithTimestamps::of(|row: &(T, i64)| {
            Timestamp::from_seconds(row.1)
        }))
        .apply(Map::new(|(value, _): (T, i64)| value))
}
