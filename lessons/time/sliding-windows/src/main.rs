#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = [("hut", 2, 25), ("hut", 6, 35)];
    let pipeline = Pipeline::new();
    let readings = pipeline
        .apply(Create::of(example))
        .apply(WithTimestamps::of(|row: &(&str, i32, i64)| {
            Timestamp::from_seconds(row.2)
        }))
        .apply(Map::new(
            |(station, celsius, _): (&'static str, i32, i64)| (station, celsius),
        ));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()
}
