use mini_pipeline::{Number, prelude::*};

use crate::{Timed, with_text_keys};

pub fn set_up(job: &str, pairs: Vec<(u64, f64)>) -> Option<Timed> {
    if job == "text-keys" {
        let pairs = Pipeline::new().apply(Create::of(with_text_keys(pairs)));
        return Some(timed(pairs.apply(Mean::per_key())));
    }
    let pairs = Pipeline::new().apply(Create::of(pairs));
    Some(match job {
        "mean" | "hot-key" => timed(pairs.apply(Mean::per_key())),
        "count" => timed(pairs.apply(Count::per_key())),
        "sum" => timed(pairs.apply(Sum::per_key())),
        "min" => timed(pairs.apply(Min::per_key())),
        "max" => timed(pairs.apply(Max::per_key())),
        "windows" => timed(
            pairs
                .apply(WithTimestamps::of(|pair: &(u64, f64)| {
                    Timestamp::from_seconds(pair.1 as i64)
                }))
                .apply(WindowInto::new(FixedWindows::of(Duration::from_secs(60))))
                .apply(Mean::per_key()),
        ),
        _ => return None,
    })
}

fn timed<K: Element, V: Element + Number>(results: PCollection<(K, V)>) -> Timed {
    Box::new(move || {
        results
            .collect()
            .unwrap()
            .iter()
            .map(|row| row.1.as_f64())
            .sum()
    })
}
