#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let intervals = pipeline.apply(Create::of([12, 18, 30]));
    let result = task::apply_transform(intervals);
    println!("{}", result.explain()?);
    result.apply(Log::of_elements());
    pipeline.run()
}
