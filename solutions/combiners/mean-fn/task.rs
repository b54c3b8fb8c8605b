use mini_pipeline::prelude::*;
use num_traits::ToPrimitive;

/// The mean of readings of any number type.
pub struct MyMean;

/// Both parts merge by adding, and `Default` starts both from zero.
///
/// A mean and a count would do too, if the merge weighed each mean by its count.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    sum: f64,
    count: u64,
}

// A real runner sends accumulators as bytes, and this line tells it how to write them.
mini_pipeline::coder!(Tally { sum, count });

impl<T: ToPrimitive> CombineFn<T> for MyMean {
    type Accumulator = Tally;
    type Output = f64;

    fn create_accumulator(&self) -> Tally {
        Tally::default()
    }

    fn add_input(&self, accumulator: &mut Tally, reading: T) {
        accumulator.sum += reading.to_f64().expect("every built-in number converts");
        accumulator.count += 1;
    }

    fn merge_accumulators(&self, accumulators: Vec<Tally>) -> Tally {
        Tally {
            sum: accumulators.iter().map(|part| part.sum).sum(),
            count: accumulators.iter().map(|part| part.count).sum(),
        }
    }

    fn extract_output(&self, accumulator: Tally) -> f64 {
        // Dividing loses the count, so it comes last. For no readings, 0.0 / 0.0 is NaN.
        accumulator.sum / accumulator.count as f64
    }
}
