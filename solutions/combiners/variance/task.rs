use mini_pipeline::prelude::*;

/// The mean squared distance of the readings from their mean.
pub struct VarianceFn;

/// A group of readings, described from its own mean so that nothing huge is squared.
#[derive(Clone, Debug, Default)]
pub struct Group {
    count: f64,
    mean: f64,
    /// The sum of the squared distances from `mean`.
    scatter: f64,
}

// A real runner sends accumulators as bytes, and this line tells it how to write them.
mini_pipeline::coder!(Group {
    count,
    mean,
    scatter
});

impl Group {
    fn absorb(&mut self, other: Group) {
        // Two empty groups would make `share` NaN, and NaN never goes away again.
        if other.count == 0.0 {
            return;
        }
        let gap = other.mean - self.mean;
        let share = other.count / (self.count + other.count);
        self.scatter += other.scatter + gap * gap * self.count * share;
        self.mean += gap * share;
        self.count += other.count;
    }
}

impl CombineFn<f64> for VarianceFn {
    type Accumulator = Group;
    type Output = f64;

    fn create_accumulator(&self) -> Self::Accumulator {
        Group::default()
    }

    fn add_input(&self, so_far: &mut Self::Accumulator, reading: f64) {
        // One reading is a group too, so the formula is written once.
        //
        // Worked out for a group of one, it is known as Welford's method:
        //     so_far.count += 1.0;
        //     let gap = reading - so_far.mean;
        //     so_far.mean += gap / so_far.count;
        //     so_far.scatter += gap * (reading - so_far.mean);
        so_far.absorb(Group {
            count: 1.0,
            mean: reading,
            scatter: 0.0,
        });
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut merged = Group::default();
        for part in parts {
            merged.absorb(part);
        }
        merged
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        all.scatter / all.count
    }
}
