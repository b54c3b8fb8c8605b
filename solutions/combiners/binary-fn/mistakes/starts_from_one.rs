// Caught by: example
// 1 is the identity of multiplication. Here it swallows every interval.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Combine::globally(BinaryFn::new(1, gcd)))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
