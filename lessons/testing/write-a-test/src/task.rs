// The lesson is in lessons/testing/write-a-test/README.md.
// Check your answer with: cargo test -p lesson-write-a-test

// Once your test uses these imports, this line can go.
#![allow(unused_imports)]

use checks::assert_contains_in_any_order;
use mini_pipeline::Schedule;
use mini_pipeline::prelude::*;

use crate::model::Transform;

/// Returns if `transform` gives each station's mean, and panics if it does not.
pub fn test_mean_per_station(transform: Transform) {
    todo!("call `transform` ({transform:?}) on readings of your choice, and check its results")
}
