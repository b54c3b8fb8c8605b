// Caught by: example
// Takes a remainder before looking for 0, which is what an idle worker hands on.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input.apply(Combine::globally(BinaryFn::new(0, gcd)))
}

fn gcd(a: u32, b: u32) -> u32 {
    match a % b {
        0 => b,
        rest => gcd(b, rest),
    }
}
