// Caught by: work_is_shared
// Right, but sends every interval to one worker.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<u32>) -> PCollection<u32> {
    input
        .apply(Map::new(|interval: u32| ((), interval)))
        .apply(GroupByKey::create())
        .apply(Map::new(|(_, all): ((), Vec<u32>)| {
            all.into_iter().fold(0, gcd)
        }))
        .apply(Sum::globally())
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
