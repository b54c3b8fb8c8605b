use mini_pipeline::prelude::*;

/// The highest reading, if there is one.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<i32> {
    // Max starts from "nothing seen" and only compares, so no reading is a special case.
    //
    // Reusing Min does work with `!`, which flips every bit. It reverses the order as `-` does,
    // but swaps i32::MIN with i32::MAX, so it cannot overflow:
    //     let flip = |reading: i32| !reading;
    //     input.apply(Map::new(flip)).apply(Min::globally()).apply(Map::new(flip))
    input.apply(Max::globally())
}
