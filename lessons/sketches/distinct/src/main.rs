#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let faults = pipeline.apply(Create::of([("hut", 4), ("hut", 4), ("hut", 7), ("bay", 7)]));
    task::stations(faults.clone()).apply(Log::of_elements().with_prefix("station: "));
    task::codes(faults.clone()).apply(Log::of_elements().with_prefix("code: "));
    task::stations_per_code(faults).apply(Log::of_elements().with_prefix("stations per code: "));
    pipeline.run()
}
