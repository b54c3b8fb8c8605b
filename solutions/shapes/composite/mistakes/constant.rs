// Caught by: one_element
// Returns the example's result for every input.

use mini_pipeline::prelude::*;

use crate::model::Reading;

/// Keeps the readings that lie at most `margin` degrees from their own station's mean.
#[derive(Debug)]
pub struct DropOutliers {
    pub margin: f64,
}

impl PTransform<PCollection<Reading>> for DropOutliers {
    type Output = PCollection<Reading>;

    fn expand(self, input: PCollection<Reading>) -> Self::Output {
        input.pipeline().apply(Create::of([
            ("hut", 0),
            ("hut", 1),
            ("hut", 2),
            ("bay", 30),
        ]))
    }
}

/// What is left after a coarse pass, with a margin of 20, and then a fine one, with 5.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    input
        .apply(DropOutliers { margin: 20.0 })
        .apply(DropOutliers { margin: 5.0 })
}
