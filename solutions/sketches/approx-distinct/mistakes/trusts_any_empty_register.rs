// Caught by: one_register_stays_empty
// Uses the formula for small counts for as long as any register is empty.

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
        let empty = ranks.iter().filter(|&&rank| rank == 0).count() as f64;
        if empty > 0.0 {
            return (m * (m / empty).ln()).round() as u64;
        }
        estimate.round() as u64
    }
}
