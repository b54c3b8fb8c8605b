#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([12.5, 21.25, 18.0]));
    readings
        .apply(Combine::globally(task::FloatMax))
        .apply(Log::of_elements());
    pipeline.run()
}
