//! The step where branches meet.
//!
//! Branching cuts bundles into smaller ones. If those went on as they are, each pair of a branch
//! and a `Flatten` would double the number of bundles, so small ones are joined up again here.

use std::sync::{Arc, Mutex};

use super::bundle::BUNDLE_SIZE;
use super::{Bundle, Context, Handle, Step, lock};
use crate::Timestamp;
use crate::time::Shape;

impl Handle {
    /// Adds a step that has the elements of this output and of the others.
    pub fn union(&self, others: &[Handle]) -> Self {
        let fits = |other: &&Handle| other.windowing.fits(&self.windowing);
        if let Some(misfit) = others.iter().find(|other| !fits(other)) {
            let is_plain = |input: &Handle| input.windowing.shape == Shape::Global;
            return self.refuse(match is_plain(self) == is_plain(misfit) {
                true => DIFFERENT_WINDOWS,
                false => ONE_WITHOUT_WINDOWS,
            });
        }
        let start = |workers| -> Arc<dyn Step> {
            let held = (0..workers).map(|_| Mutex::default()).collect();
            Arc::new(Flattening { held })
        };
        self.join(others, Box::new(start))
    }
}

const DIFFERENT_WINDOWS: &str =
    "its inputs have different windows or triggers; apply the same `WindowInto` to each";

const ONE_WITHOUT_WINDOWS: &str = "its inputs have different windows, since one has none; if that \
    one is a table to look things up in, make it a side input with `AsMap::view()` and \
    `Map::with_side_input`; if it holds events, apply the same `WindowInto` to it";

struct Flattening {
    /// For each worker, elements that are still too few to send on.
    held: Vec<Mutex<Option<Bundle>>>,
}

impl Step for Flattening {
    fn process(&self, mut bundle: Bundle, context: &Context) {
        if bundle.len() < BUNDLE_SIZE / 2 {
            let mut held = lock(&self.held[context.worker]);
            if let Some(mut earlier) = held.take() {
                earlier.append(bundle);
                bundle = earlier;
            }
            if bundle.len() < BUNDLE_SIZE / 2 {
                *held = Some(bundle);
                return;
            }
        }
        context.send(bundle);
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        for (worker, held) in self.held.iter().enumerate() {
            if let Some(bundle) = lock(held).take() {
                Context { worker, ..*context }.send(bundle);
            }
        }
        watermark
    }
}
