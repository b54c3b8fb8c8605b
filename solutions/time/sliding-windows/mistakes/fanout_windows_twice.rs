// Caught by: example
// A hand-made fanout that windows again before its second round, and so repeats results.

use mini_pipeline::prelude::*;

type Part = (f64, f64);

pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, f64)> {
    let windows = SlidingWindows::of(Duration::from_secs(30)).every(Duration::from_secs(10));
    let add = || BinaryFn::new((0.0, 0.0), |a: Part, b: Part| (a.0 + b.0, a.1 + b.1));
    input
        .apply(WindowInto::new(windows))
        .apply(Map::new(|(station, celsius): (&'static str, i32)| {
            ((station, celsius.rem_euclid(2)), (f64::from(celsius), 1.0))
        }))
        .apply(Combine::per_key(add()))
        .apply(Map::new(
            |((station, _), part): ((&'static str, i32), Part)| (station, part),
        ))
        .apply(WindowInto::new(windows))
        .apply(Combine::per_key(add()))
        .apply(Map::new(|(station, (sum, count)): (&'static str, Part)| {
            (station, sum / count)
        }))
}
