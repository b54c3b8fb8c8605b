// The lesson is in lessons/shapes/flatten/README.md.
// Check your answer with: cargo test -p lesson-flatten

use mini_pipeline::prelude::*;

/// Each station's mean in degrees, over the readings of all three feeds.
pub fn apply_transform(
    radio: PCollection<(&'static str, f64)>,
    notebook: PCollection<(&'static str, f64)>,
    logger: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    todo!("take one mean per station of {radio:?}, {notebook:?} and {logger:?}")
}
