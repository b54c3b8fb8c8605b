//! Cases whose input is an accumulator, and whose output is Beam's bytes for it in hex.

use mini_pipeline::{CombineFn, CountAccumulator, CountFn, MeanAccumulator, MeanFn};
use serde_json::Value;

use super::Outcome;
use super::json::field;

pub fn check(name: &str, case: &Value) -> Outcome<()> {
    match name {
        "count_coder" => match field::<Vec<u64>>(case, "input")?[..] {
            [count] => both_ways(CountFn, CountAccumulator(count), case),
            _ => Err("the input must be one count".into()),
        },
        "mean_coder" => {
            let (count, sum) = field(case, "input")?;
            both_ways(
                MeanFn,
                MeanAccumulator {
                    count,
                    sum,
                    lost: 0.0,
                },
                case,
            )
        }
        _ => Err(format!("no coder is called {name:?}").into()),
    }
}

fn both_ways<F: CombineFn<i64>>(combiner: F, value: F::Accumulator, case: &Value) -> Outcome<()> {
    let coder = combiner.accumulator_coder().ok_or("there is no coder")?;
    let bytes = coder.encode(&value);
    let ours = String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    let beams = field::<Vec<String>>(case, "output")?.concat();
    if ours != beams {
        return Err(format!("got the bytes {ours}, but Beam wrote {beams}").into());
    }
    // Compared as printed, so that NaN equals NaN and -0.0 differs from 0.0.
    let decoded = coder.decode(&bytes)?;
    if format!("{decoded:?}") != format!("{value:?}") {
        return Err(format!("Beam's bytes for {value:?} were read as {decoded:?}").into());
    }
    Ok(())
}
