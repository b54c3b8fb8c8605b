#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([
        ("desert", 4),
        ("harbour", 10),
        ("desert", -5),
        ("desert", 25),
    ]));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()
}
