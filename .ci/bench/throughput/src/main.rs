//! Times one aggregation on one engine: `throughput ENGINE JOB PAIRS KEYS`.
//! Or times one of the jobs in `growth.rs`: `throughput growth JOB SIZE`.
//!
//! It prints the median seconds and the total of the results, which must agree between engines.
//! The clock runs from pairs in memory to results in memory.

use std::time::Instant;

mod growth;
mod ours;
mod peer;

/// Runs a job that has been set up, and returns the total of its results.
type Timed = Box<dyn FnMut() -> f64>;

/// The same pairs as `polars_jobs.py` makes.
fn pairs(job: &str, count: u64, keys: u64) -> Vec<(u64, f64)> {
    let pair = |index: u64| {
        let mixed = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 20;
        let is_hot = job == "hot-key" && !index.is_multiple_of(10);
        (if is_hot { 0 } else { mixed % keys }, (index % 3600) as f64)
    };
    (0..count).map(pair).collect()
}

fn with_text_keys(pairs: Vec<(u64, f64)>) -> Vec<(String, f64)> {
    let named = |(key, value)| (format!("station-{key}"), value);
    pairs.into_iter().map(named).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut timed = match &arguments[..] {
        [growth, job, size] if growth == "growth" => growth::set_up(job, size.parse()?),
        [engine, job, count, keys] => {
            let pairs = pairs(job, count.parse()?, keys.parse()?);
            match engine.as_str() {
                "ours" => ours::set_up(job, pairs),
                _ => peer::set_up(job, pairs),
            }
        }
        _ => return Err("usage: throughput ENGINE JOB PAIRS KEYS, or growth JOB SIZE".into()),
    }
    .ok_or("this engine has no such job")?;

    let mut runs = [(); 5].map(|()| {
        let start = Instant::now();
        let total = timed();
        (start.elapsed(), total)
    });
    runs.sort_by_key(|run| run.0);
    println!("{} {}", runs[2].0.as_secs_f64(), runs[2].1);
    Ok(())
}
