#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = [
        ("hut", 3, 20),
        ("beach", 9, 40),
        ("hut", 5, 70),
        ("hut", 4, 80),
    ];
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
