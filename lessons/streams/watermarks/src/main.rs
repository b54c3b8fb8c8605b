#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::prelude::*;

fn main() -> Result<(), Error> {
    let at = Timestamp::from_seconds;
    let uploads = vec![
        vec![(20, at(3)), (21, at(12))],
        vec![(19, at(8))],
        vec![(22, at(16))],
        vec![(18, at(9))],
    ];
    let pipeline = Pipeline::new();
    let readings = pipeline.apply(task::script(uploads));
    let counts = task::apply_transform(readings);
    println!("{}\n", counts.timeline()?);
    counts.apply(Log::of_elements());
    pipeline.run()
}
