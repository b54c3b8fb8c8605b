#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = ["hut,3", "hut,1O", "bay,9"].map(String::from);
    let pipeline = Pipeline::new();
    let (readings, dead_letters) = task::apply_transform(pipeline.apply(Create::of(example)));
    readings.apply(Log::of_elements());
    dead_letters.apply(Log::of_elements().with_prefix("set aside: "));
    pipeline.run()
}
