#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([1.0, 3.0, 7.0, 9.0]));
    readings
        .apply(Combine::globally(task::VarianceFn))
        .apply(Log::of_elements());
    pipeline.run()
}
