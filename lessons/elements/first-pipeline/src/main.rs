#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    task::build(&pipeline, vec![4, 900]);
    println!("built");
    pipeline.run()
}
