// Caught by: example
// Sends only the number of values, through Count's coder.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

pub struct SeenFn;

impl CombineFn<i16> for SeenFn {
    type Accumulator = BTreeSet<i16>;
    type Output = Vec<i16>;

    fn create_accumulator(&self) -> Self::Accumulator {
        BTreeSet::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, reading: i16) {
        seen.insert(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.into_iter().flatten().collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i16> {
        all.into_iter().collect()
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        Some(&SeenCoder)
    }
}

struct SeenCoder;

impl Coder<BTreeSet<i16>> for SeenCoder {
    fn encode(&self, seen: &BTreeSet<i16>) -> Vec<u8> {
        mini_pipeline::VarIntCoder.encode(&(seen.len() as u64))
    }

    fn decode(&self, bytes: &[u8]) -> Result<BTreeSet<i16>, DecodeError> {
        let count = mini_pipeline::VarIntCoder.decode(bytes)?;
        Ok((0..count as i16).collect())
    }
}
