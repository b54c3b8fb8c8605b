#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let messages = pipeline.apply(Create::of([
        ("hut", Some(1)),
        ("bay", Some(20)),
        ("hut", None),
        ("hut", Some(2)),
    ]));
    let means = task::apply_transform(messages);
    println!("{}\n", means.explain()?);
    means.apply(Log::of_elements());
    pipeline.run()
}
