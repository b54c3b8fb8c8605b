// The lesson is in lessons/capstone/on-a-cluster/README.md.
// Check your answer with: cargo test -p lesson-on-a-cluster

use mini_pipeline::prelude::*;

use crate::model::Sensor;

/// For each sensor, its label and the gap between its coldest and its warmest reading.
pub fn apply_transform(input: PCollection<(Sensor, i32)>) -> PCollection<(String, u32)> {
    todo!("find each sensor's range in {input:?}")
}

pub struct SensorCoder;

// This line tells a real runner to use your coder for every `Sensor`.
mini_pipeline::coder!(type Sensor, with SensorCoder);

impl Coder<Sensor> for SensorCoder {
    fn encode(&self, sensor: &Sensor) -> Vec<u8> {
        todo!("turn {sensor:?} into bytes")
    }

    fn decode(&self, bytes: &[u8]) -> Result<Sensor, DecodeError> {
        todo!("read a sensor from {bytes:?}")
    }
}
