use ironbeam::{AverageF64, Element, PCollection, Pipeline, from_vec};

use crate::{Timed, with_text_keys};

pub fn set_up(job: &str, pairs: Vec<(u64, f64)>) -> Option<Timed> {
    let pipeline = Pipeline::default();
    Some(match job {
        "mean" | "hot-key" => timed(from_vec(&pipeline, pairs).combine_values(AverageF64)),
        "text-keys" => timed(from_vec(&pipeline, with_text_keys(pairs)).combine_values(AverageF64)),
        _ => return None,
    })
}

fn timed<K: Element>(results: PCollection<(K, f64)>) -> Timed {
    Box::new(move || {
        results
            .clone()
            .collect_par(None, None)
            .unwrap()
            .iter()
            .map(|row| row.1)
            .sum()
    })
}
