#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let forecasts = pipeline.apply(Create::of([("hut", 2), ("hut", 5), ("bay", 9)]));
    let readings = pipeline.apply(Create::of([("hut", 1), ("hut", 6), ("pole", -40)]));
    task::apply_transform(forecasts, readings).apply(Log::of_elements());
    pipeline.run()
}
