// Caught by: only_zero_minutes
// Avoids dividing by zero, and so reports 0 °C for no time at all.

use mini_pipeline::prelude::*;

pub struct WeightedMeanFn;

#[derive(Clone, Debug, Default)]
pub struct Totals {
    degree_minutes: f64,
    minutes: u64,
}

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    type Accumulator = Totals;
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Totals::default()
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, (temperature, minutes): (f64, u32)) {
        so_far.degree_minutes += temperature * f64::from(minutes);
        so_far.minutes += u64::from(minutes);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut merged = Totals::default();
        for part in parts {
            merged.degree_minutes += part.degree_minutes;
            merged.minutes += part.minutes;
        }
        merged
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        all.degree_minutes / all.minutes.max(1) as f64
    }
}
