#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = [
        ("hut", 0),
        ("hut", 1),
        ("hut", 2),
        ("hut", 13),
        ("hut", 44),
        ("bay", 30),
    ];
    let pipeline = Pipeline::new();
    task::apply_transform(pipeline.apply(Create::of(example))).apply(Log::of_elements());
    println!("{}\n", pipeline.graph());
    pipeline.run()
}
