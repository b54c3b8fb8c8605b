#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([
        ("hut", 3),
        ("bay", 8),
        ("hut", 900),
        ("hut", 1),
        ("bay", 9),
    ]));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()?;

    let busy_day = Pipeline::new().apply(Create::of((0..1000).map(|n| ("hut", n % 10))));
    println!("\n{}", busy_day.apply(Mean::per_key()).explain()?);
    println!("\n{}", task::apply_transform(busy_day).explain()?);
    Ok(())
}
