// Caught by: example
// Takes one of Euclid's steps and stops, so the order of the intervals matters.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Combine::globally(BinaryFn::new(0, step)))
}

fn step(a: u32, b: u32) -> u32 {
    match a.checked_rem(b) {
        None => a,
        Some(0) => b,
        Some(rest) => rest,
    }
}
