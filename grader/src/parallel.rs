//! Spreads independent jobs over the cores.

use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, thread};

/// The results in the order of `items`, or the earliest error. An error starts no further job.
pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    map_by_worker(items, |_, item| job(item))
}

/// Like [`map`], and tells each job the number of its worker, which no job beside it has.
pub fn map_by_worker<T: Sync, R: Send>(
    items: &[T],
    job: impl Fn(usize, &T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let work = &|worker| {
        Vec::from_iter(iter::from_fn(|| {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let result = job(worker, items.get(index)?);
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            Some((index, result))
        }))
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores.min(items.len()))
            .map(|worker| scope.spawn(move || work(worker)))
            .collect();
        let finished = workers.into_iter().map(|worker| worker.join());
        finished
            .flat_map(|results| results.expect("a worker panicked"))
            .collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
