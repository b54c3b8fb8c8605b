#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([
        ("hut", 2),
        ("bay", 12),
        ("hut", 3),
        ("pole", -40),
    ]));
    let rows = task::apply_transform(readings).collect()?;
    for line in task::report(rows) {
        println!("{line}");
    }
    Ok(())
}
