use std::collections::BTreeSet;

use mini_pipeline::prelude::*;

/// The different temperatures among the readings, coldest first.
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
        // There are only 65,536 different `i16`s, so the count fits.
        let mut bytes = (seen.len() as u32).to_be_bytes().to_vec();
        // A `BTreeSet` is walked in order, so equal sets give equal bytes. A `HashSet` works too,
        // if its values are collected and sorted first.
        for temperature in seen {
            bytes.extend(temperature.to_be_bytes());
        }
        bytes
    }

    fn decode(&self, bytes: &[u8]) -> Result<BTreeSet<i16>, DecodeError> {
        let (count, rest) = bytes.split_first_chunk().ok_or(DecodeError::Truncated)?;
        // The count may be damaged, so it is only compared with what really arrived.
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
