// The lesson is in lessons/streams/watermarks/README.md.
// Check your answer with: cargo test -p lesson-watermarks

use mini_pipeline::prelude::*;

/// How many readings each ten-second window has when the watermark ends it.
pub fn apply_transform(input: PCollection<i32>) -> PCollection<u64> {
    todo!("count the readings of each window in {input:?}")
}

/// Plays the uploads, with a watermark five seconds behind the newest reading.
pub fn script(uploads: Vec<Vec<(i32, Timestamp)>>) -> TestStream<i32> {
    todo!("turn {uploads:?} into a stream")
}
