// The lesson is in lessons/time/window-report/README.md.
// Check your answer with: cargo test -p lesson-window-report

use mini_pipeline::prelude::*;

use crate::model::{Region, Row, Station};

/// Each region's mean in each window of `readings`, as rows in the global window.
pub fn report(
    readings: PCollection<(Station, i32)>,
    regions: PCollection<(Station, Region)>,
) -> PCollection<Row> {
    todo!("report on {readings:?} by window, with the regions in {regions:?}")
}
