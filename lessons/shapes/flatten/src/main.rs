#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let radio = pipeline.apply(Create::of([("hut", 1.0), ("hut", 2.0)]));
    let notebook = pipeline.apply(Create::of([("bay", 9.0)]));
    let logger = pipeline.apply(Create::of([("hut", 60)]));
    task::apply_transform(radio, notebook, logger).apply(Log::of_elements());
    pipeline.run()
}
