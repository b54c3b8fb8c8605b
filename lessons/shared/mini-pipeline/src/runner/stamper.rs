//! Works out the stamps of what an element-wise step emits.

use super::{Bundle, Context, Stamp, Stamps};
use crate::Timestamp;

/// The half of an [`Emitter`](crate::Emitter) that does not depend on the elements' type.
pub(super) struct Stamper {
    input: Stamps,
    /// Which element of the input is in hand.
    pub position: usize,
    /// The position of the input that each output came from, unless that makes no difference.
    origins: Option<Vec<usize>>,
    /// The outputs that were given a timestamp of their own.
    moved: Vec<(usize, Timestamp)>,
}

impl Stamper {
    pub fn new(bundle: &mut Bundle) -> Self {
        let input = bundle.take_stamps();
        Self {
            origins: (!input.are_all_same()).then(|| Vec::with_capacity(bundle.len())),
            input,
            position: 0,
            moved: Vec::new(),
        }
    }

    pub fn in_hand(&self) -> Stamp {
        self.input.at(self.position)
    }

    /// Notes that the element in hand has one more output.
    #[inline]
    pub fn add_output(&mut self) {
        if let Some(origins) = &mut self.origins {
            origins.push(self.position);
        }
    }

    #[inline]
    pub fn move_output(&mut self, output: usize, timestamp: Timestamp) {
        self.moved.push((output, timestamp));
    }

    /// Stamps the outputs so far, and hands them to the next steps.
    pub fn send(&mut self, outputs: Bundle, context: &Context) {
        let mut stamps = self.input.pick(self.origins.as_deref().unwrap_or(&[]));
        if !self.moved.is_empty() {
            let is_stream = context.run.node(context.node).is_stream;
            let timestamps = stamps.timestamps.spelled_out(outputs.len());
            for (output, new) in self.moved.drain(..) {
                let old = std::mem::replace(&mut timestamps[output], new);
                if is_stream && new < old {
                    return context.fail(format!(
                        "a timestamp in a stream cannot move back, here from {old:?} to {new:?}: \
                        the watermark may have passed that time, and the element would be dropped \
                        as late; keep the earlier time in the value instead"
                    ));
                }
            }
        }
        self.origins.iter_mut().for_each(Vec::clear);
        context.send(outputs.stamped(stamps));
    }
}
