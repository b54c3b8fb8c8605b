#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([4, 7, 4, 7, 9]));
    readings
        .apply(Combine::globally(task::DistinctCountFn))
        .apply(Log::of_elements());
    pipeline.run()
}
