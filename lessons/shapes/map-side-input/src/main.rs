#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let example = [("hut", 3), ("hut", 5), ("bay", 9)];
    let corrections = [("hut", -1), ("bay", 2)];

    let pipeline = Pipeline::new();
    let table = pipeline.apply(Create::of(corrections));
    task::apply_transform(pipeline.apply(Create::of(example)), table.clone())
        .apply(Log::of_elements());
    pipeline.run()?;

    let many = pipeline.apply(Create::of(example.repeat(1_000)));
    let joined = many.apply(CoGroupByKey::with(&table)).explain()?;
    let yours = task::apply_transform(many, table).explain()?;
    println!("\nValues that cross between workers, for 3,000 readings:");
    println!("  CoGroupByKey  {}", joined.values_crossed());
    println!("  your answer   {}", yours.values_crossed());
    Ok(())
}
