// Caught by: example
// Aggregates, so each reading waits for the end of its hour and loses its timestamp.

use mini_pipeline::prelude::*;

type Reading = (&'static str, u64, i32);

pub fn apply_transform(input: PCollection<Reading>) -> PCollection<Reading> {
    let hours = WindowInto::new(FixedWindows::of(Duration::from_secs(3600)));
    input.apply(hours).apply(Distinct::create())
}
