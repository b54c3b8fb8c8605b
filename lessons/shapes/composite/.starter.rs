// The lesson is in lessons/shapes/composite/README.md.
// Check your answer with: cargo test -p lesson-composite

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
        todo!(
            "keep what in {input:?} is within {} of its mean",
            self.margin
        )
    }
}

/// What is left after a coarse pass, with a margin of 20, and then a fine one, with 5.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let coarse = DropOutliers { margin: 20.0 };
    todo!("clean {input:?} with {coarse:?}, and then more finely")
}
