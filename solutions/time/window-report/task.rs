use mini_pipeline::prelude::*;

use crate::model::{Region, Row, Station};

/// Each region's mean in each window of `readings`, as rows in the global window.
pub fn report(
    readings: PCollection<(Station, i32)>,
    regions: PCollection<(Station, Region)>,
) -> PCollection<Row> {
    // The table stays in the global window, which every window of the readings can see.
    let regions = regions.apply(AsMap::view());

    // The look-up comes before the mean, so that a busy station weighs more than a quiet one.
    //
    // A second good way reads the window first: key each reading by `(start, region)`, move to the
    // global window, and take the mean there. On an endless stream, only the order below gives
    // a row when its window ends.
    readings
        .apply(Map::with_side_input(
            &regions,
            |(station, celsius): (Station, i32), regions: &HashMap<Station, Region>| {
                (regions.get(station).copied().unwrap_or("unknown"), celsius)
            },
        ))
        .apply(Mean::per_key())
        .apply(Reify::windows())
        .apply(Map::new(|result: Windowed<(Region, f64)>| {
            let (region, mean) = result.value;
            let start = result.window.start;
            Row {
                start,
                region,
                mean,
            }
        }))
        .apply(WindowInto::new(GlobalWindows::create()))
}
