#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([21, -2, 21]));
    readings
        .apply(Combine::globally(task::SeenFn))
        .apply(Log::of_elements());
    pipeline.run()
}
