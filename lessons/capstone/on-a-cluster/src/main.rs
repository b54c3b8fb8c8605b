#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;
use model::Sensor;

fn main() -> Result<(), Error> {
    let bytes = task::SensorCoder.encode(&Sensor::new("Hut", "a"));
    println!("{bytes:02x?}");

    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([
        (Sensor::new("Hut", "a"), -4),
        (Sensor::new("bay", "a"), 12),
        (Sensor::new("hut", "A"), 3),
    ]));
    task::apply_transform(readings).apply(Log::of_elements());
    pipeline.run()
}
