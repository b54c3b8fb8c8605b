#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() {
    task::test_mean_per_station(|readings| readings.apply(Mean::per_key()));
    println!("Your test passes Mean::per_key().");
}
