//! The only place that calls a [`CombineFn`]. It hides the accumulators' type behind slot numbers.

use std::any::Any;
use std::hint::black_box;
use std::marker::PhantomData;
use std::sync::Arc;

use super::Bundle;
use crate::trace::Weigh;
use crate::{CombineFn, DecodeError, Element};

/// A row of accumulators in numbered slots, and the [`CombineFn`] that works on them.
pub(crate) trait Accumulators: Any + Send + Sync {
    /// An empty row for the same combiner.
    fn new_row(&self) -> Box<dyn Accumulators>;

    fn len(&self) -> usize;

    /// Adds a slot with a fresh accumulator.
    fn create(&mut self);

    /// Adds a slot with a copy of the accumulator in `slot`.
    fn copy(&mut self, slot: usize);

    /// Adds each input to the accumulator in the slot that goes with it.
    fn add_inputs(&mut self, slots: &[usize], inputs: Bundle);

    /// Moves the accumulators in `slots` of another row to the end of this one.
    fn take_from(&mut self, other: &mut dyn Accumulators, slots: &[usize]);

    /// Merges the accumulators in `slots`, and leaves the result in the slot `into`.
    fn merge(&mut self, slots: &[usize], into: usize);

    /// Encodes an accumulator and decodes it again. It does nothing if there is no coder.
    fn send_through_coder(&mut self, slot: usize) -> Option<Result<(), DecodeError>>;

    /// Turns every accumulator into its output, and leaves the row empty.
    fn extract_outputs(&mut self) -> Bundle;

    fn describe(&self, slot: usize) -> String;

    /// Keeps a copy of an accumulator, so that a trace can measure it later.
    fn keep(&self, slot: usize) -> Weigh;

    /// The way to send accumulators to a Beam runner.
    #[cfg(feature = "portable")]
    fn portable(&mut self) -> &mut dyn super::portable::PortableRow;
}

pub(crate) fn accumulators_of<T: Element, F: CombineFn<T>>(combiner: F) -> Box<dyn Accumulators> {
    super::learn_coder!(combiners::<T>);
    #[cfg(feature = "portable")]
    combiner.learn_coders();
    Row::empty(Arc::new(combiner))
}

pub(super) struct Row<T, F: CombineFn<T>> {
    pub combiner: Arc<F>,
    pub slots: Vec<F::Accumulator>,
    input: PhantomData<T>,
}

impl<T: Element, F: CombineFn<T>> Row<T, F> {
    fn empty(combiner: Arc<F>) -> Box<dyn Accumulators> {
        Box::new(Self {
            combiner,
            slots: Vec::new(),
            input: PhantomData,
        })
    }

    fn take(&mut self, slot: usize) -> F::Accumulator {
        std::mem::replace(&mut self.slots[slot], self.combiner.create_accumulator())
    }
}

impl<T: Element, F: CombineFn<T>> Accumulators for Row<T, F> {
    fn new_row(&self) -> Box<dyn Accumulators> {
        Self::empty(Arc::clone(&self.combiner))
    }

    fn len(&self) -> usize {
        self.slots.len()
    }

    fn create(&mut self) {
        self.slots.push(self.combiner.create_accumulator());
    }

    fn copy(&mut self, slot: usize) {
        self.slots.push(self.slots[slot].clone());
    }

    fn add_inputs(&mut self, slots: &[usize], inputs: Bundle) {
        let mut slots = slots.iter();
        for input in inputs.into_vec() {
            let slot = *slots.next().expect("a slot for each input");
            self.combiner.add_input(&mut self.slots[slot], input);
        }
    }

    fn take_from(&mut self, other: &mut dyn Accumulators, slots: &[usize]) {
        let Some(other) = (other as &mut dyn Any).downcast_mut::<Self>() else {
            unreachable!("the workers of one step have one combiner")
        };
        for &slot in slots {
            self.slots.push(other.take(slot));
        }
    }

    fn merge(&mut self, slots: &[usize], into: usize) {
        let mut accumulators = Vec::with_capacity(slots.len());
        for &slot in slots {
            accumulators.push(self.take(slot));
        }
        self.slots[into] = self.combiner.merge_accumulators(accumulators);
    }

    fn send_through_coder(&mut self, slot: usize) -> Option<Result<(), DecodeError>> {
        let coder = self.combiner.accumulator_coder()?;
        let decoded = coder.decode(&coder.encode(&self.slots[slot]));
        Some(decoded.map(|accumulator| self.slots[slot] = accumulator))
    }

    fn extract_outputs(&mut self) -> Bundle {
        let mut outputs = Vec::with_capacity(self.slots.len());
        for accumulator in std::mem::take(&mut self.slots) {
            outputs.push(self.combiner.extract_output(accumulator));
        }
        Bundle::of(outputs)
    }

    fn describe(&self, slot: usize) -> String {
        format!("{:?}", self.slots[slot])
    }

    fn keep(&self, slot: usize) -> Weigh {
        let (kept, fresh) = (self.slots[slot].clone(), self.combiner.create_accumulator());
        Box::new(move |meter| {
            let bytes = |it: &F::Accumulator| meter(&|| _ = black_box(it.clone()));
            bytes(&kept).saturating_sub(bytes(&fresh))
        })
    }

    #[cfg(feature = "portable")]
    fn portable(&mut self) -> &mut dyn super::portable::PortableRow {
        self
    }
}
