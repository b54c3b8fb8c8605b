#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = [("hut", 1), ("hut", 2), ("beach", 9)];
    let example = example.map(|(station, reading)| (station.to_owned(), reading));
    let pipeline = Pipeline::new();
    task::apply_transform(pipeline.apply(Create::of(example))).apply(Log::of_elements());
    pipeline.run()
}
