//! Takes a combine's keys and accumulators out as bundles, to be encoded, and puts them back.

use portable_runner::coders::MissingCoder;

use super::ElementCoder;
use crate::runner::Bundle;
use crate::runner::accumulators::Row;
use crate::runner::keys::{Numbering, OneKey};
use crate::{CombineFn, Key};

pub(crate) trait PortableKeys {
    fn coder(&self) -> Result<ElementCoder, MissingCoder>;

    /// Every key, at the position of its number. No key may be numbered afterwards.
    fn take_all(&mut self) -> Bundle;

    fn numbers_of(&mut self, keys: Bundle) -> Vec<usize>;
}

impl PortableKeys for OneKey {
    fn coder(&self) -> Result<ElementCoder, MissingCoder> {
        ElementCoder::of::<()>()
    }

    fn take_all(&mut self) -> Bundle {
        Bundle::of(vec![()])
    }

    fn numbers_of(&mut self, keys: Bundle) -> Vec<usize> {
        vec![0; keys.len()]
    }
}

impl<K: Key> PortableKeys for Numbering<K> {
    fn coder(&self) -> Result<ElementCoder, MissingCoder> {
        ElementCoder::of::<K>()
    }

    fn take_all(&mut self) -> Bundle {
        Bundle::of(std::mem::take(&mut self.keys))
    }

    fn numbers_of(&mut self, keys: Bundle) -> Vec<usize> {
        keys.as_slice()
            .iter()
            .map(|key| self.number_of(key))
            .collect()
    }
}

pub(crate) trait PortableRow {
    fn coder(&self) -> Result<ElementCoder, MissingCoder>;

    /// Every accumulator, at the position of its slot. The row is left empty.
    fn take_all(&mut self) -> Bundle;

    fn extend(&mut self, accumulators: Bundle);
}

impl<T, F: CombineFn<T>> PortableRow for Row<T, F> {
    fn coder(&self) -> Result<ElementCoder, MissingCoder> {
        ElementCoder::of_accumulators(&self.combiner)
    }

    fn take_all(&mut self) -> Bundle {
        Bundle::of(std::mem::take(&mut self.slots))
    }

    fn extend(&mut self, accumulators: Bundle) {
        self.slots.append(&mut accumulators.into_vec());
    }
}
