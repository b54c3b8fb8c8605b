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
        // `input` forks: one branch becomes a small table, and the other is checked against it.
        let means = input.apply(Mean::per_key()).apply(AsMap::view());

        // The table was made from these very readings, so it has every station.
        input.apply(Filter::with_side_input(
            &means,
            move |&(station, reading): &Reading, means: &HashMap<&'static str, f64>| {
                (f64::from(reading) - means[station]).abs() <= self.margin
            },
        ))
    }
}

/// What is left after a coarse pass, with a margin of 20, and then a fine one, with 5.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    // Each `apply` expands afresh, so the second pass has means of its own.
    input
        .apply(DropOutliers { margin: 20.0 })
        .apply(DropOutliers { margin: 5.0 })
}
