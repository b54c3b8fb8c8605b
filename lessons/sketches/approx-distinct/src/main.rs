#[cfg(test)]
mod grader;
mod hash;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    println!("different IDs   estimate    error");
    for different in [10, 100, 1_000, 10_000, 100_000_u64] {
        let each_twice = (0..different).chain(0..different);
        let ids = Pipeline::new().apply(Create::of(each_twice));
        let estimate = ids
            .apply(Combine::globally(task::ApproxDistinctFn))
            .collect()?[0];
        let error = 100.0 * (estimate as f64 / different as f64 - 1.0);
        println!("{different:13} {estimate:10} {error:+7.1}%");
    }
    Ok(())
}
