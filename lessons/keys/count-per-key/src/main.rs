#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([("hut", 2), ("hut", 2), ("hut", 5), ("bay", 5)]));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()
}
