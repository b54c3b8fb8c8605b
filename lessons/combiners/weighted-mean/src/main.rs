#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([(10.0, 50), (22.0, 10)]));
    readings
        .apply(Combine::globally(task::WeightedMeanFn))
        .apply(Log::of_elements());
    pipeline.run()
}
