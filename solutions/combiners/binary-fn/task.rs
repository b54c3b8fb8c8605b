use mini_pipeline::prelude::*;

/// The greatest common divisor of the intervals.
pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    // Every number divides 0, so 0 rules out no divisor: it is the identity.
    //
    // The same with a function of a list, which is safe to apply to its own results:
    //     ListFn::new(|intervals: Vec<u32>| intervals.into_iter().fold(0, gcd))
    input.apply(Combine::globally(BinaryFn::new(0, gcd)))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
