use mini_pipeline::prelude::*;

use crate::hash::hash;

/// How many of a hash's bits choose its register.
const INDEX_BITS: u32 = 10;
const REGISTERS: usize = 1 << INDEX_BITS;

/// About how many different IDs there are.
pub struct ApproxDistinctFn;

impl CombineFn<u64> for ApproxDistinctFn {
    /// For each register, the highest rank that it has seen, or 0.
    type Accumulator = Vec<u8>;
    type Output = u64;

    fn create_accumulator(&self) -> Self::Accumulator {
        vec![0; REGISTERS]
    }

    fn add_input(&self, ranks: &mut Self::Accumulator, id: u64) {
        // The index and the rank come from different bits, so that neither says anything of the other.
        let bits = hash(id);
        let register = &mut ranks[bits as usize % REGISTERS];
        let rank = bits.leading_zeros() as u8 + 1;
        *register = rank.max(*register);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        // A maximum ignores order, grouping and repeats. So this is exactly the sketch that one worker
        // would have made of all the IDs, and merging adds no error.
        let mut merged = self.create_accumulator();
        for part in parts {
            for (register, &rank) in merged.iter_mut().zip(&part) {
                *register = rank.max(*register);
            }
        }
        merged
    }

    fn extract_output(&self, ranks: Self::Accumulator) -> u64 {
        // A second good sketch keeps the k lowest hashes. If the highest of those lies a share s of the
        // way up to `u64::MAX`, there are about (k - 1) / s IDs. It needs more room for the same error.
        let m = REGISTERS as f64;
        let sum: f64 = ranks.iter().map(|&rank| 0.5_f64.powi(rank.into())).sum();
        let estimate = 0.72 * m * m / sum;
        let empty = ranks.iter().filter(|&&rank| rank == 0).count() as f64;
        if empty > 0.0 && estimate <= 2.5 * m {
            return (m * (m / empty).ln()).round() as u64;
        }
        estimate.round() as u64
    }
}
