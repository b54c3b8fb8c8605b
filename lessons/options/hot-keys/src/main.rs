#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;
use mini_pipeline::{Schedule, Shuffle};

fn main() -> Result<(), Error> {
    let example = [("airport", 0), ("airport", 3), ("airport", 3), ("hut", -4)];
    let example = example.map(|(station, reading)| (station.to_owned(), reading));
    let pipeline = Pipeline::new();
    task::apply_transform(pipeline.apply(Create::of(example))).apply(Log::of_elements());
    pipeline.run()?;

    let hot = (0..100).map(|reading| ("airport".to_owned(), reading));
    let means = task::apply_transform(Pipeline::new().apply(Create::of(hot)));
    let (result, trace) = means.trace(Schedule::even(100));
    result?;
    let widest = trace.shuffles.iter().map(Shuffle::widest_merge).max();
    println!("Widest merge on 100 workers: {}", widest.unwrap_or(0));
    Ok(())
}
