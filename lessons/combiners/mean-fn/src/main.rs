#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([0, 3, 3]));
    let result = readings.apply(Combine::globally(task::MyMean));
    println!("{}", result.explain()?);
    result.apply(Log::of_elements());
    pipeline.run()
}
