// Caught by: example
// Adds up the minutes, but does not weigh the means by them.

use mini_pipeline::prelude::*;

/// The mean of `(temperature, minutes)` readings, in which every minute counts the same.
pub struct WeightedMeanFn;

/// Some minutes, and their mean temperature. The default has 0 for both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    mean: f64,
    // Wider than one reading's minutes, so that adding them up cannot overflow.
    minutes: u64,
}

// Only a real runner needs this line, to send the accumulator between workers.
mini_pipeline::coder!(Stretch { mean, minutes });

/// One stretch that stands for both of these.
fn blend(a: Stretch, b: Stretch) -> Stretch {
    if b.minutes == 0 {
        return a;
    }
    if a.minutes == 0 {
        return b;
    }
    Stretch {
        mean: (a.mean + b.mean) / 2.0,
        minutes: a.minutes + b.minutes,
    }
}

impl CombineFn<(f64, u32)> for WeightedMeanFn {
    type Accumulator = Stretch;
    type Output = f64;

    fn create_accumulator(&self) -> Stretch {
        Stretch::default()
    }

    fn add_input(&self, so_far: &mut Stretch, (mean, minutes): (f64, u32)) {
        let minutes = u64::from(minutes);
        *so_far = blend(*so_far, Stretch { mean, minutes });
    }

    fn merge_accumulators(&self, parts: Vec<Stretch>) -> Stretch {
        let mut merged = Stretch::default();
        for part in parts {
            merged = blend(merged, part);
        }
        merged
    }

    fn extract_output(&self, all: Stretch) -> f64 {
        if all.minutes == 0 { f64::NAN } else { all.mean }
    }
}
