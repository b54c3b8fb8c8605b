// Caught by: empty_input
// Empty registers alone make the first formula give about 737.

use mini_pipeline::prelude::*;

use crate::hash::hash;

const INDEX_BITS: u32 = 10;
const REGISTERS: usize = 1 << INDEX_BITS;

pub struct ApproxDistinctFn;

impl CombineFn<u64> for ApproxDistinctFn {
    type Accumulator = Vec<u8>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        vec![0; REGISTERS]
    }

    fn add_input(&self, ranks: &mut Self::Accumulator, id: u64) {
        let bits = hash(id);
        let register = &mut ranks[bits as usize % REGISTERS];
        let rank = bits.leading_zeros() as u8 + 1;
        *register = rank.max(*register);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut merged = self.create_accumulator();
        for part in parts {
            for (register, &rank) in merged.iter_mut().zip(&part) {
                *register = rank.max(*register);
            }
        }
        merged
    }

    fn extract_output(&self, ranks: Self::Accumulator) -> u64 {
        let m = REGISTERS as f64;
        let sum: f64 = ranks.iter().map(|&rank| 0.5_f64.powi(rank.into())).sum();
        let estimate = 0.72 * m * m / sum;

        estimate.round() as u64
    }
}
