use mini_pipeline::prelude::*;

/// Each station's mean, with no merge of more than 25 accumulators on 100 workers.
pub fn apply_transform(input: PCollection<(String, i32)>) -> PCollection<(String, f64)> {
    // Ten merges of ten, then one more of ten: the square root makes both rounds equally wide.
    //
    // Salting by hand works too, as long as sums and counts pass between the rounds. It helps
    // less, because a worker with many readings sends an accumulator to every sub-key.
    //     type Part = (f64, f64);
    //     let add = || BinaryFn::new((0.0, 0.0), |a: Part, b: Part| (a.0 + b.0, a.1 + b.1));
    //     input
    //         .apply(Map::new(|(station, reading): (String, i32)| {
    //             ((station, reading.rem_euclid(10)), (f64::from(reading), 1.0))
    //         }))
    //         .apply(Combine::per_key(add()))
    //         .apply(Map::new(|((station, _), part): ((String, i32), Part)| (station, part)))
    //         .apply(Combine::per_key(add()))
    //         .apply(Map::new(|(station, (sum, count)): (String, Part)| (station, sum / count)))
    input.apply(Mean::per_key().with_hot_key_fanout(10))
}
