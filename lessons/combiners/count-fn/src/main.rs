#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([4, 9, 1, 7, 7]));
    let result = readings.apply(Combine::globally(task::MyCount));
    println!("{}", result.explain()?);
    result.apply(Log::of_elements());
    pipeline.run()
}
