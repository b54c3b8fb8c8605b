//! A combine over very many keys, without windows.
//!
//! With a million keys, a worker seldom meets the same key twice, so folding before the shuffle
//! saves little, and its table is far larger than the processor's cache. Then it is quicker to
//! shuffle first: each element goes to the shard that owns its key, and each shard is an ordinary
//! [`Combining`] with a small table.

use std::sync::{Mutex, OnceLock};

use super::bundle::BUNDLE_SIZE;
use super::{Bundle, Combining, Context, Stamp, Stamps, Step, lock};
use crate::Timestamp;

const SHARDS: usize = 256;

/// Moves each element to the outbox that the hash of its key picks.
pub(crate) type Scatter = fn(Bundle, &mut [Bundle]);

pub(crate) struct Sharding {
    whole: Combining,
    scatter: Scatter,
    /// Decided by the first bundle to arrive. Either way, the results are the same.
    shards: OnceLock<Option<Vec<Combining>>>,
    /// For each worker, the elements that it has set aside for each shard.
    outboxes: Vec<Mutex<Vec<Bundle>>>,
}

impl Sharding {
    pub fn new(whole: Combining, scatter: Scatter, workers: usize) -> Self {
        Self {
            whole,
            scatter,
            shards: OnceLock::new(),
            outboxes: (0..workers).map(|_| Mutex::default()).collect(),
        }
    }

    /// Whether a large bundle has hardly any key twice, which takes tens of thousands of keys.
    fn suggests_many_keys(&self, bundle: &Bundle, context: &Context) -> bool {
        !context.run.keeps_every_merge()
            && bundle.len() >= BUNDLE_SIZE / 2
            && self.whole.distinct_keys(bundle.clone()) > bundle.len() * 29 / 30
    }
}

/// All workers share a shard's one table, so there is nothing to merge later.
fn hand_over(elements: Bundle, shard: &Combining, context: &Context) {
    shard.process(
        elements,
        &Context {
            worker: 0,
            ..*context
        },
    );
}

impl Step for Sharding {
    fn process(&self, bundle: Bundle, context: &Context) {
        let shards = self.shards.get_or_init(|| {
            let shards = (0..SHARDS).map(|_| self.whole.with_workers(1));
            self.suggests_many_keys(&bundle, context)
                .then(|| shards.collect())
        });
        let Some(shards) = shards else {
            return self.whole.process(bundle, context);
        };
        let mut outboxes = lock(&self.outboxes[context.worker]);
        outboxes.resize_with(SHARDS, || {
            bundle.pick(&[]).stamped(Stamps::same(Stamp::CREATED))
        });
        (self.scatter)(bundle, &mut outboxes);
        for (outbox, shard) in outboxes.iter_mut().zip(shards) {
            // Enough elements to be worth loading the shard's table into the cache.
            if outbox.len() >= BUNDLE_SIZE.max(4 * shard.size()) {
                hand_over(outbox.take(), shard, context);
            }
        }
    }

    fn advance(&self, watermark: Timestamp, context: &Context) -> Timestamp {
        let input_has_ended = watermark == Timestamp::END_OF_INPUT;
        let (Some(Some(shards)), true) = (self.shards.get(), input_has_ended) else {
            return self.whole.advance(watermark, context);
        };
        context.on_each_worker(usize::MAX, &|context| {
            for index in (context.worker..SHARDS).step_by(self.outboxes.len()) {
                for outboxes in &self.outboxes {
                    let left_over = lock(outboxes).get_mut(index).map(Bundle::take);
                    if let Some(elements) = left_over {
                        hand_over(elements, &shards[index], context);
                    }
                }
                shards[index].advance(watermark, context);
            }
        });
        watermark
    }
}
