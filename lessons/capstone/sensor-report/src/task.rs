// The lesson is in lessons/capstone/sensor-report/README.md.
// Check your answer with: cargo test -p lesson-sensor-report

use mini_pipeline::prelude::*;

use crate::model::Summary;

/// Each station's summary in windows of one day, and the bad lines.
pub fn apply_transform(
    lines: PCollection<String>,
) -> (PCollection<(String, Summary)>, PCollection<String>) {
    todo!("report on the readings in {lines:?}")
}
