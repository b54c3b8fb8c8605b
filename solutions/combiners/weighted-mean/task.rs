use mini_pipeline::prelude::*;

/// The mean of `(temperature, minutes)` readings, in which every minute counts the same.
pub struct WeightedMeanFn;

/// Two totals, because totals merge by adding and a quotient does not.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    degree_minutes: f64,
    // Wider than one reading's minutes, so that adding them up cannot overflow.
    minutes: u64,
}

// Only a real runner needs this line, to send the accumulator between workers.
mini_pipeline::coder!(Totals { degree_minutes, minutes });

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
            // These are weighted already, so they are only added.
            merged.degree_minutes += part.degree_minutes;
            merged.minutes += part.minutes;
        }
        merged
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        // Without any minutes this is 0.0 / 0.0, which is NaN, so no `if` is needed.
        //
        // A mean and its minutes would do as an accumulator too. Each merge is then a weighted
        // mean of the parts, and has to skip those whose minutes are 0.
        all.degree_minutes / all.minutes as f64
    }
}
