// Caught by: example
// Gives each worker's mean the same weight, however many readings it stands for.

use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

pub struct MyMean;

#[derive(Clone, Debug, Default)]
pub struct Running {
    mean: f64,
    count: u64,
}

impl Running {
    fn add(&mut self, value: f64) {
        self.count += 1;
        self.mean += (value - self.mean) / self.count as f64;
    }
}

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    type Accumulator = Running;
    type Output = f64;

    fn create_accumulator(&self) -> Running {
        Running::default()
    }

    fn add_input(&self, accumulator: &mut Running, reading: T) {
        accumulator.add(reading.to_f64().expect("every built-in number converts"));
    }

    fn merge_accumulators(&self, accumulators: Vec<Running>) -> Running {
        let mut merged = Running::default();
        for part in accumulators.iter().filter(|part| part.count > 0) {
            merged.add(part.mean);
        }
        merged
    }

    fn extract_output(&self, accumulator: Running) -> f64 {
        if accumulator.count == 0 {
            f64::NAN
        } else {
            accumulator.mean
        }
    }
}
