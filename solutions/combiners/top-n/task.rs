use mini_pipeline::prelude::*;

/// The `n` highest readings, highest first.
pub struct TopNFn {
    pub n: usize,
}

impl CombineFn<i32> for TopNFn {
    type Accumulator = Vec<i32>;
    type Output = Vec<i32>;

    fn create_accumulator(&self) -> Self::Accumulator {
        Vec::new()
    }

    fn add_input(&self, best: &mut Self::Accumulator, reading: i32) {
        // The list is always highest first, so whoever drops out is at its end.
        //
        // For a large `n`, a `BinaryHeap<Reverse<i32>>` saves shifting the list: push the reading,
        // and pop the lowest if there are now more than `n`.
        let place = best.partition_point(|&kept| kept >= reading);
        best.insert(place, reading);
        best.truncate(self.n);
    }

    fn merge_accumulators(&self, parts: Vec<Self::Accumulator>) -> Self::Accumulator {
        let mut best = parts.concat();
        best.sort_by(|a, b| b.cmp(a));
        // A merged accumulator may travel again, so it has the same bound as any other.
        best.truncate(self.n);
        best
    }

    fn extract_output(&self, all: Self::Accumulator) -> Vec<i32> {
        all
    }
}
