#[cfg(test)]
mod grader;
mod model;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let signals = pipeline.apply(Create::of([2, 4, 10]));
    let calibrate = |signal| {
        println!("calibrating {signal}");
        model::calibrate(signal)
    };
    let (mean, frosts) = task::apply_transform(signals, calibrate, |degrees| {
        degrees.apply(Log::of_elements().with_prefix("archived: "));
    });
    mean.apply(Log::of_elements().with_prefix("mean: "));
    frosts.apply(Log::of_elements().with_prefix("frosts: "));
    pipeline.run()
}
