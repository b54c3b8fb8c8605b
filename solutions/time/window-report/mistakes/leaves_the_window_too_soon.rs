// Caught by: example
// Every row gets the start of the global window.

use mini_pipeline::prelude::*;

use crate::model::{Region, Row, Station};

pub fn report(
    readings: PCollection<(Station, i32)>,
    regions: PCollection<(Station, Region)>,
) -> PCollection<Row> {
    let regions = regions.apply(AsMap::view());

    readings
        .apply(Map::with_side_input(
            &regions,
            |(station, celsius): (Station, i32), regions: &HashMap<Station, Region>| {
                (regions.get(station).copied().unwrap_or("unknown"), celsius)
            },
        ))
        .apply(Mean::per_key())
        .apply(WindowInto::new(GlobalWindows::create()))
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
}
