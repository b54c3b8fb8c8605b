#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

use model::{Row, Station};

fn main() -> Result<(), Error> {
    let example = [
        (("hut", 1), 5),
        (("hut", 2), 20),
        (("pole", 9), 30),
        (("hut", 7), 70),
        (("bay", 20), 10),
        (("raft", 10), 15),
    ];
    let pipeline = Pipeline::new();
    let regions = pipeline.apply(Create::of([("hut", "north"), ("pole", "north")]));
    let readings = pipeline
        .apply(Create::of(example))
        .apply(WithTimestamps::of(|row: &((Station, i32), i64)| {
            Timestamp::from_seconds(row.1)
        }))
        .apply(Keys::create())
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(60))));
    task::report(readings, regions)
        .apply(Map::new(|row: Row| {
            format!("{},{},{}", row.start, row.region, row.mean)
        }))
        .apply(Log::of_elements());
    pipeline.run()
}
