#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let percents = vec![50, 99];
    pipeline
        .apply(Create::of([1, 2, 3, 1, 80, 90, 95]))
        .apply(Combine::globally(task::QuantilesFn { percents }))
        .apply(Log::of_elements());
    pipeline.run()
}
