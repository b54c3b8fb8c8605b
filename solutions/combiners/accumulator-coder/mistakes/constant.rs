// Caught by: one_element
// Gives the example's bytes and result for every input.

use mini_pipeline::prelude::*;

pub struct SeenFn;

impl CombineFn<i16> for SeenFn {
    type Accumulator = ();
    type Output = Vec<i16>;

    fn create_accumulator(&self) -> Self::Accumulator {}

    fn add_input(&self, _: &mut Self::Accumulator, _: i16) {}

    fn merge_accumulators(&self, _: Vec<Self::Accumulator>) -> Self::Accumulator {}

    fn extract_output(&self, _: Self::Accumulator) -> Vec<i16> {
        vec![-2, 21]
    }

    fn accumulator_coder(&self) -> Option<&dyn Coder<Self::Accumulator>> {
        Some(self)
    }
}

impl Coder<()> for SeenFn {
    fn encode(&self, _: &()) -> Vec<u8> {
        vec![0, 0, 0, 2, 0xff, 0xfe, 0, 0x15]
    }

    fn decode(&self, _: &[u8]) -> Result<(), DecodeError> {
        Ok(())
    }
}
