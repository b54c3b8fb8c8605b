#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([21.5, 3.0, 28.0]));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()
}
