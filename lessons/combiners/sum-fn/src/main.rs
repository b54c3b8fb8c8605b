#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let charges = pipeline.apply(Create::of([40_i64, -15, 5, 5]));
    charges
        .apply(Combine::globally(task::ExactSum))
        .apply(Log::of_elements());
    pipeline.run()
}
