// Caught by: endless_fraction
// An f32 has too few digits for an f64 result.

use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

pub struct MyMean;

#[derive(Clone, Debug, Default)]
pub struct Tally {
    sum: f32,
    count: u64,
}

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    type Accumulator = Tally;
    type Output = f64;

    fn create_accumulator(&self) -> Tally {
        Tally::default()
    }

    fn add_input(&self, accumulator: &mut Tally, reading: T) {
        accumulator.sum += reading.to_f32().expect("every built-in number converts");
        accumulator.count += 1;
    }

    fn merge_accumulators(&self, accumulators: Vec<Tally>) -> Tally {
        Tally {
            sum: accumulators.iter().map(|part| part.sum).sum(),
            count: accumulators.iter().map(|part| part.count).sum(),
        }
    }

    fn extract_output(&self, accumulator: Tally) -> f64 {
        f64::from(accumulator.sum / accumulator.count as f32)
    }
}
