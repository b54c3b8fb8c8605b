#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

mod archive;

use archive::{Archive, Reading};
use mini_pipeline::{Liberty, Schedule, prelude::*};

fn main() -> Result<(), Error> {
    let readings = [("hut", 1, -3), ("hut", 2, 0), ("bay", 1, 9)].map(Reading::from);
    let archive = Archive::default();
    let shared = archive.clone();
    let (result, trace) = Pipeline::new()
        .apply(Create::of(readings))
        .apply(ParDo::with_lifecycle(move || {
            task::Upload::new(shared.clone())
        }))
        .trace(Schedule::even(2).with(Liberty::Retry).with_seed(3));
    result?;
    println!("{trace}\n");
    for (name, reading) in archive.take().rows {
        println!("{name}: {reading:?}");
    }
    Ok(())
}
