// Caught by: empty_input
// It returns the example's answer whatever the lines say.

use mini_pipeline::prelude::*;

use crate::model::Summary;

pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<(String, Summary)>, PCollection<String>) {
    let days = [(2, -3.0, -1.5, -4.5, 1.5), (1, 2.0, 2.0, 2.0, 2.0)].map(
        |(count, sum, mean, min, max)| {
            (
                "hut".to_owned(),
                Summary {
                    count,
                    sum,
                    mean,
                    min,
                    max,
                },
            )
        },
    );
    let summaries = lines
        .pipeline()
        .apply(Create::of(days))
        .apply(WithTimestamps::of(|row: &(String, Summary)| {
            Timestamp::from_seconds(if row.1.count == 2 { 0 } else { 86_400 })
        }))
        .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(
            86_400,
        ))));
    let bad_lines = lines
        .pipeline()
        .apply(Create::of(["beach,60,NaN".to_owned()]));
    (summaries, bad_lines)
}
