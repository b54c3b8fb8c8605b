#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    for day in [vec![3, 8], vec![]] {
        println!("Readings {day:?}");
        let pipeline = Pipeline::new();
        let readings = pipeline.apply(Create::of(day));
        let floats = readings.apply(Map::new(|reading: i32| f64::from(reading)));
        task::total(readings.clone()).apply(Log::of_elements().with_prefix("  total "));
        task::mean(floats).apply(Log::of_elements().with_prefix("  mean "));
        task::low(readings, -5).apply(Log::of_elements().with_prefix("  low "));
        pipeline.run()?;
    }
    Ok(())
}
