// Caught by: example
// Merges the scatter within the groups, but not that between them.

use mini_pipeline::prelude::*;

pub struct VarianceFn;

#[derive(Clone, Debug, Default)]
pub struct Group {
    count: f64,
    mean: f64,
    scatter: f64,
}

impl Group {
    fn absorb(&mut self, other: Group) {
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
        so_far.absorb(Group {
            count: 1.0,
            mean: reading,
            scatter: 0.0,
        });
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut merged = Group::default();
        for part in parts {
            let within = merged.scatter + part.scatter;
            merged.absorb(part);
            merged.scatter = within;
        }
        merged
    }

    fn extract_output(&self, all: Self::Accumulator) -> f64 {
        all.scatter / all.count
    }
}
