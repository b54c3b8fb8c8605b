// Caught by: example
// Gives each worker's mean the same weight, however many readings it stands for.

use mini_pipeline::prelude::*;

pub fn apply_transform(input: PCollection<i32>) -> PCollection<f64> {
    input.apply(Combine::globally(MeanOfMeans))
}

struct MeanOfMeans;

impl CombineFn<i32> for MeanOfMeans {
    type Accumulator = Vec<f64>;
    type Output = f64;

    fn create_accumulator(&self) -> Vec<f64> {
        Vec::new()
    }

    fn add_input(&self, so_far: &mut Vec<f64>, reading: i32) {
        so_far.push(reading.into());
    }

    fn merge_accumulators(&self, parts: Vec<Vec<f64>>) -> Vec<f64> {
        let busy = parts.iter().filter(|part| !part.is_empty());
        busy.map(|part| mean(part)).collect()
    }

    fn extract_output(&self, all: Vec<f64>) -> f64 {
        mean(&all)
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
