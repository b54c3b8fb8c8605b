// Caught by: unlisted_stations
// Loses the readings of stations that the table lacks.

use mini_pipeline::prelude::*;

use crate::model::{Region, Row, Station};

pub fn report(
    readings: PCollection<(Station, i32)>,
    regions: PCollection<(Station, Region)>,
) -> PCollection<Row> {
    let regions = regions.apply(AsMap::view());

    readings
        .apply(FlatMap::with_side_input(
            &regions,
            |(station, celsius): (Station, i32), regions: &HashMap<Station, Region>| {
                regions.get(station).map(|&region| (region, celsius))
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
