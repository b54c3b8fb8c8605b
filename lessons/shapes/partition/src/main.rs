#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(Create::of([-4, 12, 35, 7]));
    let bands = task::apply_transform(readings, vec![0, 30]);
    for (index, band) in bands.iter().enumerate() {
        band.apply(Log::of_elements().with_prefix(&format!("band {index}: ")));
    }
    pipeline.run()
}
