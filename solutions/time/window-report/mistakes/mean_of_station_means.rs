// Caught by: example
// A quiet station weighs as much as a busy one.

use mini_pipeline::prelude::*;

use crate::model::{Region, Row, Station};

pub fn report(
    readings: PCollection<(Station, i32)>,
    regions: PCollection<(Station, Region)>,
) -> PCollection<Row> {
    let regions = regions.apply(AsMap::view());
    let readings = readings.apply(Mean::per_key());

    readings
        .apply(Map::with_side_input(
            &regions,
            |(station, celsius): (Station, f64), regions: &HashMap<Station, Region>| {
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
