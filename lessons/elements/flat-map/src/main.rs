#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let spells = pipeline.apply(Create::of([(Some(4), 3), (Some(-1), 1)]));
    task::apply_transform(spells).apply(Log::of_elements());
    pipeline.run()
}
