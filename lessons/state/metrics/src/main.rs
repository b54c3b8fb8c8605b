#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

mod health;

use mini_pipeline::{Liberty, Schedule, prelude::*};

fn main() -> Result<(), Error> {
    let readings = [("hut", 4), ("hut", -273), ("bay", 7), ("bay", 999)];
    let pipeline = Pipeline::new();
    let (kept, trace) = pipeline
        .apply(Create::of(readings))
        .apply(ParDo::of(task::Screen))
        .trace(Schedule::even(1).with(Liberty::Retry).with_seed(3));
    println!("{trace}\n\nkept {:?}", kept?);

    let metrics = pipeline.metrics()?;
    for name in ["too_cold", "too_hot"] {
        let committed = metrics.committed.counter(name);
        let attempted = metrics.attempted.counter(name);
        println!("{name}: {committed} committed, {attempted} attempted");
    }
    let health = task::health(&metrics);
    println!("dropped share {:?}", health.dropped_share);
    println!("mean degrees {:?}", health.mean_degrees);
    Ok(())
}
