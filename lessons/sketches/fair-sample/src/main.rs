mod dice;
#[cfg(test)]
mod grader;
#[forbid(unsafe_code)]
mod task;

use mini_pipeline::{Schedule, prelude::*};

fn main() -> Result<(), Error> {
    let readings = Pipeline::new().apply(Create::of(1..=5));
    let sample = readings.apply(Combine::globally(task::SampleFn { size: 2 }));
    println!("{}\n", sample.explain()?);

    let mut picked = Vec::new();
    for _ in 0..1_000 {
        picked.extend(sample.collect_under(Schedule::even(2))?.concat());
    }
    println!("In 1,000 samples of 2, each reading should come up about 400 times:");
    for reading in 1..=5 {
        let times = picked.iter().filter(|&&other| other == reading).count();
        println!("  {reading}: {times}");
    }
    Ok(())
}
