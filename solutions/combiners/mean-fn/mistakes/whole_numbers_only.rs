// Caught by: f32_fractions
// Adds up in an integer, which drops each reading's fraction.

use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

pub struct MyMean;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    sum: i128,
    count: u64,
}

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    type Accumulator = Tally;
    type Output = f64;

    fn create_accumulator(&self) -> Tally {
        Tally::default()
    }

    fn add_input(&self, accumulator: &mut Tally, reading: T) {
        accumulator.sum += reading.to_i128().expect("a reading fits");
        accumulator.count += 1;
    }

    fn merge_accumulators(&self, accumulators: Vec<Tally>) -> Tally {
        Tally {
            sum: accumulators.iter().map(|part| part.sum).sum(),
            count: accumulators.iter().map(|part| part.count).sum(),
        }
    }

    fn extract_output(&self, accumulator: Tally) -> f64 {
        accumulator.sum as f64 / accumulator.count as f64
    }
}
