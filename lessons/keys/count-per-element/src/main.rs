#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let messages = pipeline.apply(Create::of([
        ("hut", 6, -2.0),
        ("hut", 7, 1.0),
        ("hut", 6, -2.0),
    ]));
    task::apply_transform(messages).apply(Log::of_elements());
    pipeline.run()
}
