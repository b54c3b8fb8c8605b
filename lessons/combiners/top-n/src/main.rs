#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([18, 31, 24, 12, 29]));
    readings
        .apply(Combine::globally(task::TopNFn { n: 3 }))
        .apply(Log::of_elements());
    pipeline.run()
}
