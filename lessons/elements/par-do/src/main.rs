#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([9, 0]));
    for (road, salt_at, close_at) in [("valley: ", 2, -15), ("pass: ", 5, 0)] {
        readings
            .apply(ParDo::of(model::Alarm { salt_at, close_at }))
            .apply(Log::of_elements().with_prefix(road));
    }
    pipeline.run()
}
