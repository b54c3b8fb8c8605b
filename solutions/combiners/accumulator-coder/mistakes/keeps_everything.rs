// Caught by: small_while_adding
// Keeps every reading, and drops repeats only on the way out.

use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

pub struct SeenFn;

impl CombineFn<i16> for SeenFn {
    type Accumulator = Vec<i16>;
    type Output = Vec<i16>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, seen: &mut Self::Accumulator, reading: i16) {
        seen.push(reading);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        parts.into_iter().flatten().collect()
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i16> {
        BTreeSet::from_iter(all).into_iter().collect()
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        Some(&SeenCoder)
    }
}

struct SeenCoder;

impl Coder<Vec<i16>> for SeenCoder {
    fn encode(&self, seen: &Vec<i16>) -> Vec<u8> {
        let seen = BTreeSet::from_iter(seen);
        let mut bytes = (seen.len() as u32).to_be_bytes().to_vec();
        for temperature in seen {
            bytes.extend(temperature.to_be_bytes());
        }
        bytes
    }

    fn decode(&self, bytes: &[u8]) -> Result<Vec<i16>, DecodeError> {
        let (count, rest) = bytes.split_first_chunk().ok_or(DecodeError::Truncated)?;
        let promised = 2 * u64::from(u32::from_be_bytes(*count));
        let arrived = rest.len() as u64;
        if arrived < promised {
            return Err(DecodeError::Truncated);
        }
        if arrived > promised {
            return Err(DecodeError::Overlong);
        }
        let (pairs, _) = rest.as_chunks();
        Ok(pairs.iter().copied().map(i16::from_be_bytes).collect())
    }
}
