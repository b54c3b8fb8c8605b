use std::sync::{Arc, Mutex};

use crate::runner::{Bundle, Context, Handle, Step, lock};
use crate::{Element, Liberty, PCollection, PTransform, Timestamp};

/// For tests: makes a source behave like a message queue, which may deliver an element again.
///
/// Under a schedule that takes [`Liberty::Redeliver`], some elements come twice, with the same
/// timestamp, at once or after other events. Otherwise it changes nothing.
///
/// ```
/// # use mini_pipeline::{AtLeastOnce, Schedule, prelude::*};
/// let numbers = Pipeline::new().apply(Create::of([7])).apply(AtLeastOnce::delivery());
/// let count = |seed| numbers.collect_under(Schedule::seeded(seed)).unwrap().len();
///
/// assert_eq!((0..20).map(count).min(), Some(1));
/// assert_eq!((0..20).map(count).max(), Some(2));
/// ```
#[must_use = "a transform does nothing until it is applied"]
pub struct AtLeastOnce(());

impl AtLeastOnce {
    /// Apply it straight after the source.
    pub fn delivery() -> Self {
        Self(())
    }

    fn after(self, input: &Handle) -> Handle {
        input.then(Box::new(|_| Arc::new(Redelivery::default())))
    }
}

impl<T: Element> PTransform<PCollection<T>> for AtLeastOnce {
    type Output = PCollection<T>;

    fn expand(self, input: PCollection<T>) -> PCollection<T> {
        PCollection::new(self.after(&input.handle))
    }
}

/// The elements that are still to come a second time.
#[derive(Default)]
struct Redelivery(Mutex<Vec<Bundle>>);

impl Step for Redelivery {
    fn process(&self, bundle: Bundle, context: &Context) {
        if bundle.len() > 0 && context.run.bundle_dice.takes(Liberty::Redeliver) {
            let position = context.run.bundle_dice.up_to(bundle.len() - 1);
            lock(&self.0).push(bundle.pick(&[position]));
        }
        context.send(bundle);
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let is_due = |_: &mut Bundle| {
            watermark == Timestamp::END_OF_INPUT || context.run.bundle_dice.up_to(1) == 0
        };
        for copy in lock(&self.0).extract_if(.., is_due) {
            context.note_bundle(&|| format!("delivers {} again", copy.describe(0)));
            context.send(copy);
        }
        watermark
    }
}
