#[cfg(test)]
mod grader;
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let lines = pipeline.apply(Create::of(["ice on mast", "more ice"].map(String::from)));
    let counts = task::apply_transform(lines);
    println!("{}\n", counts.explain()?);
    counts.apply(Log::of_elements());
    pipeline.run()
}
