// Caught by: example
// Applies only the fine pass, whose mean the wild reading has dragged away.

use mini_pipeline::prelude::*;

use crate::model::Reading;

#[derive(Debug)]
pub struct DropOutliers {
    pub margin: f64,
}

impl PTransform<PCollection<Reading>> for DropOutliers {
    type Output = PCollection<Reading>;

    fn expand(self, input: PCollection<Reading>) -> Self::Output {
        let means = input.apply(Mean::per_key()).apply(AsMap::view());

        input.apply(Filter::with_side_input(
            &means,
            move |&(station, reading): &Reading, means: &HashMap<&'static str, f64>| {
                (f64::from(reading) - means[station]).abs() <= self.margin
            },
        ))
    }
}

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    input.apply(DropOutliers { margin: 5.0 })
}
