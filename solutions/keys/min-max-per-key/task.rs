use mini_pipeline::prelude::*;

/// Each station with its lowest and its highest reading.
pub fn apply_transform(
    input: PCollection<(&'static str, i32)>,
) -> PCollection<(&'static str, (i32, i32))> {
    // Both accumulators cross between workers together, so there is one shuffle.
    //
    // The Map could also be a `FlatMap`, which needs no `expect`. It drops a `None`:
    //     FlatMap::new(|(station, (low, high)): (_, (Option<i32>, Option<i32>))| {
    //         Some((station, (low?, high?)))
    //     })
    input
        .apply(Combine::per_key((MinFn, MaxFn)))
        .apply(Map::new(
            |(station, (low, high)): (_, (Option<i32>, Option<i32>))| {
                let reason = "a station is only here because it has a reading";
                (station, (low.expect(reason), high.expect(reason)))
            },
        ))
}
