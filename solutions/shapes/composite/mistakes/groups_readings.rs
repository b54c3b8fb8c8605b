// Caught by: readings_stay_put
// Brings each station's readings to one worker to find their mean.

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
        input.apply(GroupByKey::create()).apply(FlatMap::new(
            move |(station, mut all): (&'static str, Vec<i32>)| {
                let mean = all.iter().copied().map(f64::from).sum::<f64>() / all.len() as f64;
                all.retain(|&reading| (f64::from(reading) - mean).abs() <= self.margin);
                all.into_iter().map(move |reading| (station, reading))
            },
        ))
    }
}

/// What is left after a coarse pass, with a margin of 20, and then a fine one, with 5.
pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    input
        .apply(DropOutliers { margin: 20.0 })
        .apply(DropOutliers { margin: 5.0 })
}
