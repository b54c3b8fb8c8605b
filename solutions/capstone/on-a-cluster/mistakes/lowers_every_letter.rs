// Caught by: beyond_ascii
// Forgets more than `==` does, so a cluster merges two sensors.

use mini_pipeline::prelude::*;

use crate::model::Sensor;

/// For each sensor, its label and the gap between its coldest and its warmest reading.
pub fn apply_transform(input: PCollection<(Sensor, i32)>) -> PCollection<(String, u32)> {
    input
        .apply(Combine::per_key((MinFn, MaxFn)))
        .apply(Map::new(range))
}

fn range((sensor, extremes): (Sensor, (Option<i32>, Option<i32>))) -> (String, u32) {
    let label = format!("{}/{}", sensor.site, sensor.name).to_ascii_lowercase();
    let (coldest, warmest) = (extremes.0.unwrap_or(0), extremes.1.unwrap_or(0));
    (label, warmest.abs_diff(coldest))
}

pub struct SensorCoder;

mini_pipeline::coder!(type Sensor, with SensorCoder);

impl Coder<Sensor> for SensorCoder {
    fn encode(&self, sensor: &Sensor) -> Vec<u8> {
        let mut bytes = Vec::new();
        for text in [&sensor.site, &sensor.name] {
            bytes.extend((text.len() as u32).to_be_bytes());
            bytes.extend(text.to_lowercase().bytes());
        }
        bytes
    }

    fn decode(&self, bytes: &[u8]) -> Result<Sensor, DecodeError> {
        let (site, rest) = first_text(bytes).ok_or(DecodeError::Truncated)?;
        let (name, rest) = first_text(rest).ok_or(DecodeError::Truncated)?;
        match rest {
            [] => Ok(Sensor { site, name }),
            _ => Err(DecodeError::Overlong),
        }
    }
}

/// The text at the start of `bytes`, and the bytes after it.
fn first_text(bytes: &[u8]) -> Option<(String, &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (text, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
    Some((String::from_utf8_lossy(text).into_owned(), rest))
}
